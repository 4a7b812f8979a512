//! Moving a round from one phase to the next.

use std::mem::take;

use blackjack_game::{Card, Step, shuffle::Secret};
use blackjack_protocol::{Event, Phase, Record};
use rand::RngExt;

use super::{Table, state::Asked};

/// How many of the dealer's pauses the results stay up before betting opens again.
const RESULT_PAUSES: u32 = 3;

impl Table {
    /// Takes the round's next step, if that waits for nobody. Says whether there was one.
    pub(super) fn deal_on(&mut self) -> bool {
        let rested = self.dealer_has_rested();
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
        let view = self.view();
        let enough =
            view.last.is_some() || view.seated().count() as i64 >= view.settings.min_players;
        enough && !view.paused && view.seated().any(|player| !player.bot)
    }

    pub(super) fn open_betting(&mut self) {
        let secret = Secret::from(self.rng.random::<[u8; 32]>());
        self.state.hidden.secret = Some(secret);
        self.unsaved.hidden = true;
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
        self.pause_dealer(1);
    }

    fn deal(&mut self) {
        let dealer = self.state.dealer().expect("betting has closed");
        let round = dealer.deal(&self.view().stakes()).expect("every bet was checked");
        self.dealer = Some(dealer);
        // The shoe must be stored with the first card that is shown of it.
        self.unsaved.hidden = true;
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

    pub(super) fn first_prompt(&self, fits: impl Fn(&Asked) -> bool) -> Option<Asked> {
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
        self.unsaved.hidden = true;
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
