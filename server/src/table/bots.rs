//! Players that the server plays for, from the public view alone.

use blackjack_game::basic_strategy;
use blackjack_protocol::{Bet, Choice, Event, LeaveReason, Name, PlayerId};

use super::{Table, state::Topic};

/// A bot bets this share of the starting chips.
const BETS_PER_BUY_IN: i64 = 100;

impl Table {
    /// Adds or sends away one bot, towards the number in the settings. Says whether it did.
    pub(super) fn mend_bots(&mut self) -> bool {
        let view = self.view();
        let seated = view.seated().filter(|player| player.bot).count() as i64;
        let wanted = if view.closed { 0 } else { view.settings.bots };
        if seated > wanted
            && let Some(bot) = self.idle_bot()
        {
            self.leave(bot, LeaveReason::Removed);
            return true;
        }
        if seated >= wanted {
            return false;
        }
        // Bots take the last seats, so that people act first.
        let Some(seat) = self.free_seats().next_back() else { return false };
        let (player, name) = self.next_bot();
        self.admit(player, name, true);
        self.emit(Event::Seated { player, seat });
        true
    }

    /// A bot comes back to its own chips, and never takes a person's name.
    fn next_bot(&self) -> (PlayerId, Name) {
        let bot = |number: u64| {
            let name = format!("Bot {number}").parse().expect("it is a plain name");
            (PlayerId::from(number.to_be_bytes()), name)
        };
        let available = |(id, name): &(PlayerId, Name)| match self.view().player(*id) {
            Some(known) => !known.present && self.view().bet_of(*id).is_none(),
            None => !self.has_name(name),
        };
        (1..).map(bot).find(available).expect("a table has fewer players than there are numbers")
    }

    /// The bot that can best be spared: the last to come that has no hand to finish.
    pub(super) fn idle_bot(&self) -> Option<PlayerId> {
        let view = self.view();
        view.seated().filter(|it| it.bot && view.bet_of(it.id).is_none()).map(|it| it.id).max()
    }

    /// Bots bet only as betting closes, so they rest while no person plays.
    pub(super) fn place_bots_bets(&mut self) {
        let bots = self.view().seated().filter(|player| player.bot);
        let bots: Vec<_> = bots.filter_map(|bot| Some((bot.id, bot.seat?, bot.chips))).collect();
        for (player, seat, chips) in bots {
            if chips < self.view().settings.min_bet {
                self.rebuy(player);
            }
            let limits = self.bet_limits(self.present(player).expect("it is seated"));
            let usual = self.view().settings.chips / BETS_PER_BUY_IN;
            let amount = usual.clamp(*limits.start(), *limits.end());
            self.place_bet(Bet { seat, player, amount, commitment: None });
        }
    }

    /// Answers one bot's prompt. A turn takes one of the dealer's pauses, so that it can be followed.
    pub(super) fn play_a_bot(&mut self, rested: bool) -> bool {
        let view = self.view();
        let asked = self.first_prompt(|asked| view.player(asked.player).is_some_and(|it| it.bot));
        let Some(asked) = asked.filter(|it| rested || it.topic == Topic::Insurance) else {
            return false;
        };
        let turn =
            view.play.as_ref().and_then(|round| Some((round.turn()?, round.dealer.cards[0])));
        let choice = turn.map_or(Choice::Decline, |((spot, hand), dealer)| {
            basic_strategy(hand, dealer, &spot.choices(hand, &view.settings.rules)).into()
        });
        self.decide(asked.seat, choice);
        true
    }
}
