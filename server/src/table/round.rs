//! Moving a round from one phase to the next.

use std::{mem::take, time::Duration};

use blackjack_game::{Card, Step, shuffle::Secret};
use blackjack_protocol::{Bet, Event, Phase, Record};
use rand::RngExt;

use super::{
    Table, bots,
    state::{Asked, Topic},
};

/// How many of the dealer's pauses the results stay up before betting opens again.
const RESULT_PAUSES: u32 = 3;

impl Table {
    /// Takes the round's next step, if that waits for nobody. Says whether there was one.
    pub(super) fn step_round(&mut self) -> bool {
        let rested = self.pacing.rests_until <= self.now.instant;
        match self.view().phase {
            Phase::Waiting if rested && self.can_open_betting() => self.open_betting(),
            Phase::Betting if self.can_close_betting() => self.close_betting(),
            Phase::Shuffling if rested && !self.awaits_reveals() => self.deal(),
            Phase::Playing => return self.play_on(rested),
            _ => return false,
        }
        true
    }

    /// Ends the open round now: returns the bets if betting is open, or else stands every hand.
    pub(super) fn finish_round(&mut self) {
        if self.view().phase == Phase::Betting {
            for bet in self.view().bets.clone() {
                self.return_bet(bet.player);
            }
        }
        if self.view().phase == Phase::Shuffling {
            self.deal();
        }
        while self.view().phase == Phase::Playing {
            match self.first_prompt(|_| true) {
                Some(asked) => self.decide_by_default(asked),
                None => _ = self.play_on(true),
            }
        }
    }

    fn can_open_betting(&self) -> bool {
        !self.view().paused && self.format().can_open_round(self.view())
    }

    pub(super) fn open_betting(&mut self) {
        let secret = Secret::from(self.rng.random::<[u8; 32]>());
        self.state.hidden.secret = Some(secret);
        self.journal.save_hidden();
        let round = self.view().rounds_finished() + 1;
        self.emit(Event::Betting { round, commitment: secret.commitment() });
    }

    fn can_close_betting(&self) -> bool {
        let view = self.view();
        !view.paused && !view.bets.is_empty() && !self.awaits_answers()
    }

    pub(super) fn close_betting(&mut self) {
        self.place_bots_bets();
        let hash = self.view().terms_hash().expect("betting is open");
        self.emit(Event::BetsClosed { hash });
        self.pacing.await_reveals(self.now.instant);
        self.pause_dealer(1);
    }

    /// Bots bet only as betting closes, so they rest while no person plays.
    fn place_bots_bets(&mut self) {
        let bots = self.view().seated().filter(|player| player.bot);
        let bots: Vec<_> = bots.filter_map(|bot| Some((bot.id, bot.seat?, bot.chips))).collect();
        for (player, seat, chips) in bots {
            if chips < self.view().settings.min_bet {
                self.rebuy(player);
            }
            let amount = bots::bet(self.view(), self.present(player).expect("it is seated"));
            self.place_bet(Bet { seat, player, amount, commitment: None });
        }
    }

    fn awaits_reveals(&self) -> bool {
        let revealed = &self.state.hidden.revealed;
        let mut silent = (self.view().bets.iter())
            .filter(|bet| bet.commitment.is_some() && revealed[bet.seat.index()].is_none());
        self.now.instant < self.pacing.reveals_due
            && silent.any(|bet| self.present(bet.player).is_some())
    }

    fn deal(&mut self) {
        let dealer = self.state.dealer().expect("betting has closed");
        let round = dealer.deal(&self.view().stakes()).expect("every bet was checked");
        self.dealer = Some(dealer);
        // The shoe must be stored with the first card that is shown of it.
        self.journal.save_hidden();
        self.emit(Event::Dealt(round));
        self.pause_dealer(1);
    }

    fn play_on(&mut self, rested: bool) -> bool {
        if let Some(asked) = self.first_prompt(|asked| self.has_walked_away(asked)) {
            self.decide_by_default(asked);
            return true;
        }
        if self.state.open_prompts().next().is_some() {
            return self.play_a_bot(rested);
        }
        let round = self.view().play.as_ref().expect("a round is being played");
        match self.dealer.as_ref().and_then(|dealer| dealer.next_step(round)) {
            Some(Step::DealerRevealed { .. } | Step::DealerDrew { .. }) | None if !rested => {
                return false;
            }
            Some(step) => {
                self.emit(Event::Step(step));
                self.pause_dealer(1);
            }
            None => self.settle(),
        }
        true
    }

    /// Answers one bot's prompt. A turn takes one of the dealer's pauses, so that it can be followed.
    fn play_a_bot(&mut self, rested: bool) -> bool {
        let view = self.view();
        let asked = self.first_prompt(|asked| view.player(asked.player).is_some_and(|it| it.bot));
        let asked = asked.filter(|it| rested || it.topic == Topic::Insurance);
        asked.map(|asked| self.decide(asked.seat, bots::choice(self.view()))).is_some()
    }

    pub(super) fn pause_dealer(&mut self, paces: u32) {
        let pace = Duration::from_millis(self.view().settings.pace_ms);
        self.pacing.rests_until = self.now.instant + pace * paces;
    }

    fn first_prompt(&self, fits: impl Fn(&Asked) -> bool) -> Option<Asked> {
        self.state.open_prompts().find(fits)
    }

    fn has_walked_away(&self, asked: &Asked) -> bool {
        self.view().seated_at(asked.seat).is_none_or(|player| player.id != asked.player)
    }

    fn settle(&mut self) {
        let (view, hidden) = (&self.state.view, &mut self.state.hidden);
        let secret = hidden.secret.take().expect("a round has a secret");
        let revealed = take(&mut hidden.revealed);
        let record = Record::settle(
            view,
            secret,
            |it| revealed[it.index()],
            &hidden.stack,
            self.now.unix_ms,
        )
        .expect("a round is being played");
        hidden.stack.drain(..record.shuffle.stack.len());
        self.dealer = None;
        self.emit(Event::Settled(record.into()));
        self.refresh_stack();
        self.pause_dealer(RESULT_PAUSES);
    }

    /// Puts `cards` first, in place of any others, for every round whose betting has not closed.
    pub(crate) fn stack(&mut self, cards: Vec<Card>) {
        self.state.hidden.next_stack = Some(cards);
        self.journal.save_hidden();
        if self.view().hash.is_none() {
            self.refresh_stack();
        }
    }

    fn refresh_stack(&mut self) {
        let hidden = &mut self.state.hidden;
        if let Some(cards) = hidden.next_stack.take() {
            hidden.stack = cards;
        }
        let stacked = !hidden.stack.is_empty();
        if stacked != self.view().stacked {
            self.emit(Event::Stacked { stacked });
        }
    }
}
