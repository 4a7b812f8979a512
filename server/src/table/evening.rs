//! What happens between rounds: starting an evening or a match, and bringing it to a result.

use std::sync::Arc;

use blackjack_protocol::{Award, EveningResult, Event, Phase, Reason, Refusal, Status};

use super::{Table, format::Next, season, state::has_stakes};
use crate::time::Now;

/// How many of the dealer's pauses a result stands alone, before open play begins anew.
const RESULT_PAUSES: u32 = 10;

impl Table {
    /// The result that waits for the coach's awards, which [`Table::award`] takes.
    pub(crate) fn unjudged(&self) -> Option<&Arc<EveningResult>> {
        self.state.unjudged.as_ref()
    }

    pub(crate) fn award(&mut self, now: Now, evening: u64, awards: Vec<Award>) {
        self.now = now;
        let Some(mut result) = self.state.unjudged.take_if(|it| it.evening == evening) else {
            return;
        };
        Arc::make_mut(&mut result).awards.extend_from_slice(&awards);
        self.journal.add_result(result);
        if self.view().result.as_ref().is_some_and(|shown| shown.evening == evening) {
            self.emit(Event::Awarded { evening, awards });
        }
        self.advance();
    }

    /// Takes the next step that lies between rounds. Says whether there was one.
    pub(super) fn step_evening(&mut self) -> bool {
        if self.update_standings() {
            return true;
        }
        let view = self.view();
        if view.hash.is_some() || view.closed || !self.has_rested() {
            return false;
        }
        match self.format().next(view) {
            _ if view.finishing && !has_stakes(view) && self.has_result() => self.finish_evening(),
            Next::Finish => self.finish_evening(),
            _ if view.phase == Phase::Betting || view.paused => return false,
            Next::Wait | Next::CountDown => return false,
            Next::Start => self.start_evening(),
            Next::Reseat(seats) => self.emit(Event::Reseated { seats }),
            Next::Round => self.open_betting(),
        }
        true
    }

    /// Says whether they changed.
    pub(super) fn update_standings(&mut self) -> bool {
        let events = self.format().standings(self.view());
        let changed = !events.is_empty();
        events.into_iter().for_each(|event| self.emit(event));
        changed
    }

    /// The owner's `start`.
    pub(super) fn ask_to_start(&mut self) -> Result<(), Refusal> {
        let view = self.view();
        if !view.over && !view.is_gathering() {
            // Open play begins by itself, perhaps just before this came.
            return if self.has_result() { Err(Reason::AlreadyStarted.into()) } else { Ok(()) };
        }
        if view.seated().all(|player| player.bot) {
            return Err(Reason::NobodySeated.into());
        }
        view.settings.check_knockout(view.seated().count())?;
        self.start_evening();
        Ok(())
    }

    /// The owner's `finish`.
    pub(super) fn ask_to_finish(&mut self) -> Result<(), Refusal> {
        if !self.has_result() && !has_stakes(self.view()) {
            return Err(Reason::NothingToFinish.into());
        }
        if !self.view().finishing {
            self.emit(Event::Finishing);
        }
        Ok(())
    }

    /// Gives everyone fresh chips, where they are.
    pub(super) fn start_evening(&mut self) {
        self.emit(Event::Started { chips: self.view().settings.chips });
        self.clear_tallies();
        for player in self.view().seated().map(|player| player.id).collect::<Vec<_>>() {
            _ = self.set_status(player, Status::Playing);
        }
        self.format().opening(self.view()).into_iter().for_each(|event| self.emit(event));
        self.forget_absent();
        self.pause_dealer(1);
    }

    /// Begins an evening with nobody in it.
    pub(super) fn reset_evening(&mut self) {
        self.cut_evening_short();
        self.emit(Event::NewEvening);
        self.clear_tallies();
        self.stack(Vec::new());
    }

    /// Ends the evening between rounds, for people who stay at the table.
    pub(super) fn finish_evening(&mut self) {
        self.cancel_betting();
        self.cut_evening_short();
    }

    /// Ends the open round now, and ranks the evening if there is anything to rank.
    pub(super) fn cut_evening_short(&mut self) {
        self.finish_round();
        if !self.has_result() {
            return;
        }
        let mut result = EveningResult::of(self.view(), self.now.unix_ms);
        result.awards = self.state.highlights.awards(&result.places);
        season::add(&mut self.state.season, &result);
        tracing::info!(evening = result.evening, rounds = result.rounds, "evening finished");
        let result = Arc::new(result);
        self.state.unjudged = Some(Arc::clone(&result));
        self.journal.add_result(Arc::clone(&result));
        self.emit(Event::Finished(result));
        self.pause_dealer(RESULT_PAUSES);
    }

    /// Whether the evening would have a result, were it to end now.
    fn has_result(&self) -> bool {
        let view = self.view();
        !view.over && (view.last.is_some() || view.match_state.is_some())
    }

    fn clear_tallies(&mut self) {
        (self.state.highlights, self.state.hidden.missed) = Default::default();
        self.journal.save_all();
    }
}
