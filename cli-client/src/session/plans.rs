//! Answers that the player gives before they are asked: a move chosen ahead, and the same bet again.

use blackjack_game::{Chips, HandState};
use blackjack_protocol::{Choice, Event, Question};

use super::{State, Update};
use crate::typed::InputError;

/// What became of a move that was chosen ahead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ahead {
    Chosen(Choice),
    TakenBack,
    Played(Choice),
    /// The turn never came, or did not offer it.
    Lapsed(Choice),
}

/// A change to "same bet again".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SameBet {
    On,
    Off,
    /// The player missed a turn, and may not be there.
    Stopped,
}

#[derive(Debug, Default)]
pub(super) struct Plans {
    /// The move, and the round that it is for.
    ahead: Option<(Choice, u64)>,
    same_bet: bool,
    /// Whether the last bet is the one that cost the player all their chips.
    rebought: bool,
}

impl State {
    /// The move that the player has chosen for their coming turn.
    pub(crate) fn ahead(&self) -> Option<Choice> {
        Some(self.table.as_ref()?.plans.ahead?.0)
    }

    /// What can be chosen ahead: nothing, unless the player's hand waits for its first move.
    pub(crate) fn choices_ahead(&self) -> Vec<Choice> {
        let choices = || {
            let view = self.view()?;
            let (round, seat) = (view.play.as_ref()?, view.bet_of(self.id()?)?.seat);
            let spot = round.spot(seat).filter(|spot| spot.actions.is_empty())?;
            let hand = spot.hands.first().filter(|hand| hand.state == HandState::Open)?;
            let is_turn = round.turn().is_some_and(|(spot, _)| spot.seat == seat);
            let waits = !is_turn && self.prompt().is_none() && round.dealer.has_hidden_card();
            waits.then(|| spot.choices(hand, &view.settings.rules))
        };
        choices().into_iter().flatten().map(Choice::from).collect()
    }

    /// Whether each bet is placed without asking, as long as the last one is within the limits.
    pub(crate) fn same_bet(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.plans.same_bet)
    }

    /// The bet to offer again.
    pub(crate) fn usual_bet(&self) -> Option<Chips> {
        let rebought = self.table.as_ref()?.plans.rebought;
        self.me()?.last_bet.filter(|_| !rebought)
    }

    pub(super) fn choose_ahead(&mut self, choice: Option<Choice>) {
        // The turn may have come while the player was choosing.
        let is_turn = self.prompt().is_some_and(|it| matches!(it.question, Question::Turn { .. }));
        let offered = self.choices_ahead();
        let Some(table) = &mut self.table else { return };
        let update = match choice {
            Some(choice) if is_turn => return self.choose(choice),
            Some(choice) if offered.contains(&choice) => {
                table.plans.ahead = Some((choice, table.view.round));
                Update::Ahead(Ahead::Chosen(choice))
            }
            Some(choice) if !offered.is_empty() => Update::Mistyped(InputError::NotOffered(choice)),
            None if table.plans.ahead.take().is_some() => Update::Ahead(Ahead::TakenBack),
            _ => Update::Mistyped(InputError::NothingAhead),
        };
        self.tell(update);
    }

    pub(super) fn keep_bet(&mut self, on: bool) {
        let Some(table) = &mut self.table else { return };
        table.plans.same_bet = on;
        self.tell(Update::SameBet(if on { SameBet::On } else { SameBet::Off }));
        if self.bet_limits().is_some() {
            self.answer_as_planned();
        }
    }

    /// Answers the open prompt if the player has said how, and tells whether it did.
    pub(super) fn answer_as_planned(&mut self) -> bool {
        if let Some(limits) = self.bet_limits().filter(|_| self.same_bet()) {
            let Some(amount) = limits.repeatable() else { return false };
            self.bet(amount);
            return true;
        }
        let Some(Question::Turn { actions, .. }) = self.prompt().map(|it| it.question.clone())
        else {
            return false;
        };
        let Some(table) = &mut self.table else { return false };
        let Some((choice, round)) = table.plans.ahead.take() else { return false };
        let fits = round == table.view.round && actions.contains(&choice);
        self.tell(Update::Ahead(if fits { Ahead::Played(choice) } else { Ahead::Lapsed(choice) }));
        if fits {
            self.choose(choice);
        }
        fits
    }

    /// Drops the plans that `event` has overtaken.
    pub(super) fn revise_plans(&mut self, event: &Event) {
        let (Some(me), Some(table)) = (self.id(), &mut self.table) else { return };
        match *event {
            Event::Rebought { player, .. } if player == me => table.plans.rebought = true,
            Event::BetPlaced { bet, .. } if bet.player == me => table.plans.rebought = false,
            Event::TimedOut { seat } if table.view.shown_at(seat).is_some_and(|it| it.id == me) => {
                self.stop_same_bet();
            }
            Event::Settled(_) => self.lapse(),
            _ => {}
        }
    }

    pub(super) fn stop_same_bet(&mut self) {
        if self.table.as_mut().is_some_and(|table| std::mem::take(&mut table.plans.same_bet)) {
            self.tell(Update::SameBet(SameBet::Stopped));
        }
    }

    /// The hand that a move was chosen for is gone.
    pub(super) fn lapse(&mut self) {
        if let Some((choice, _)) = self.table.as_mut().and_then(|table| table.plans.ahead.take()) {
            self.tell(Update::Ahead(Ahead::Lapsed(choice)));
        }
    }
}
