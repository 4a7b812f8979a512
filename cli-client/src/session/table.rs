//! At a table: the view, the open prompt and the clock.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use blackjack_game::Chips;
use blackjack_protocol::{
    Choice, ErrorCode, Event, LeaveReason, Phase, PlayerId, Prompt, PromptId, Question, Record,
    Refusal, Request, Sensitive, Snapshot, Status, View,
};

use super::{Check, Connectivity, Ending, SnapshotCause, State, Update, audit::Audit};
use crate::typed::InputError;

/// The warning comes this long before the time is up, or for the last third of a short time.
const WARNING: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct Table {
    pub(super) view: View,
    pub(super) code: Sensitive,
    pub(super) prompt: Option<Prompt>,
    /// Whether an answer to the prompt is on its way.
    pub(super) answered: bool,
    /// An answer that was on its way when the connection broke.
    unconfirmed: Option<Request>,
    /// A request that the server has accepted, but whose events, which follow the `ok`, are yet to come.
    pub(super) awaiting_events: Option<Request>,
    pub(super) deadline: Option<Instant>,
    warn_at: Option<Instant>,
    /// Whether the player wants no seat.
    pub(super) watching: bool,
    /// Whether events are ignored until a snapshot comes.
    syncing: bool,
    pub(super) audit: Audit,
}

impl Table {
    /// The connection broke. The server sends the prompt and the clock again if they still hold.
    pub(super) fn suspend<'a>(&mut self, mut unanswered: impl Iterator<Item = &'a Request>) {
        let answer = unanswered.find(|it| matches!(it, Request::Bet { .. } | Request::Act { .. }));
        self.unconfirmed = answer.cloned().or(self.unconfirmed.take());
        (self.prompt, self.deadline, self.warn_at, self.syncing) = (None, None, None, true);
    }

    /// Clears `awaiting_events` once the view shows the request's result. Only a request about the
    /// player's own place or bet is waited for.
    pub(super) fn note_events(&mut self, me: PlayerId) {
        let is_out = self.view.player(me).is_some_and(|it| it.status == Status::Out);
        self.awaiting_events.take_if(|request| match request {
            Request::Bet { .. } => self.view.bet_of(me).is_some(),
            Request::Sit => !is_out && !self.watching,
            Request::SitOut => is_out,
            Request::Watch => self.watching,
            // Its event drops this whole `Table`.
            Request::Leave => false,
            _ => true,
        });
    }
}

impl State {
    pub(super) fn arrive(&mut self, Snapshot { code, view, .. }: Snapshot) {
        let Some(me) = self.id() else { return };
        let before = self.table.take().filter(|table| table.view.table == view.table);
        let arrival = match (&before, &self.connectivity) {
            (None, _) => SnapshotCause::Joined,
            (Some(_), Connectivity::Online) => SnapshotCause::Synced,
            (Some(_), _) => SnapshotCause::Reconnected,
        };
        let before = before.filter(|table| table.audit.is_for(me));
        let (mut audit, unconfirmed) =
            before.map_or_else(|| (Audit::new(me), None), |it| (it.audit, it.unconfirmed));
        let (missed, check) = audit.resume(&view);
        self.table = Some(Table {
            watching: view.is_watching(me),
            view,
            code,
            prompt: None,
            answered: false,
            unconfirmed,
            awaiting_events: None,
            deadline: None,
            warn_at: None,
            syncing: false,
            audit,
        });
        (self.connectivity, self.lobby) = (Connectivity::Online, None);
        self.updates.extend(missed.clone().map(Update::Missed));
        self.report(check);
        self.tell(Update::Arrived(arrival));
        self.reveal();
        missed.inspect(|record| self.count_round(record));
    }

    pub(super) fn take_event(&mut self, seq: u64, event: Event) {
        let (Some(me), Some(table)) = (self.id(), &mut self.table) else { return };
        if table.syncing {
            return;
        }
        let mut view = table.view.clone();
        if view.apply(seq, &event).is_err() {
            table.syncing = true;
            return self.send(Request::Sync);
        }
        let check = table.audit.observe(&table.view, &event, &view);
        table.watching = view.is_watching(me);
        table.view = view;
        table.note_events(me);
        if matches!(event, Event::BetsClosed { .. } | Event::Settled(_)) {
            table.deadline = None;
        }
        self.tell(Update::Event(event.clone()));
        self.report(check);
        match event {
            Event::BetsClosed { .. } => self.reveal(),
            Event::Settled(record) => self.count_round(&record),
            Event::Left { player, reason, .. } if player == me => {
                self.depart(reason == LeaveReason::Chose);
            }
            Event::Transferred { to, .. } if to == me => self.take_name_from_table(),
            Event::Closed => self.depart(false),
            // Everyone starts anew, so the player has to sit down again.
            Event::NewEvening => self.lost(crate::connection::ConnectError::Closed),
            _ => {}
        }
    }

    fn depart(&mut self, by_choice: bool) {
        (self.table, self.lobby) = (None, None);
        if !by_choice && !self.attended {
            self.end(Ending::Done);
        }
    }

    fn report(&mut self, check: Option<(u64, Check)>) {
        let check = check.filter(|_| self.checks_shuffle);
        if let (Some((round, check)), Some(table)) = (check, &mut self.table) {
            let doubts = table.audit.tally(&check);
            self.tell(Update::Checked { round, check, doubts });
        }
    }

    fn reveal(&mut self) {
        let Some(table) = self.table.as_mut().filter(|it| it.view.phase == Phase::Shuffling) else {
            return;
        };
        if let Some(request) = table.audit.reveal(&table.view) {
            self.send(request);
        }
    }

    fn count_round(&mut self, record: &Arc<Record>) {
        let played = self.id().is_some_and(|me| record.player(me).is_some());
        self.rounds_played += u64::from(played || self.options.watch);
        if self.options.rounds.is_some_and(|rounds| self.rounds_played >= rounds.get()) {
            self.quit();
        }
    }

    pub(super) fn ask(&mut self, prompt: Prompt, now: Instant) {
        let Some(table) = self.table.as_mut().filter(|_| prompt.question != Question::Unknown)
        else {
            return;
        };
        let in_flight = self.pending.values().any(|request| answers(request, prompt.id));
        let resend = table.unconfirmed.take().filter(|request| answers(request, prompt.id));
        let expires_in_ms = prompt.expires_in_ms;
        table.awaiting_events = None;
        (table.prompt, table.answered) = (Some(prompt), in_flight || resend.is_some());
        self.set_clock(expires_in_ms, now);
        match resend {
            Some(request) => self.send(request),
            None if !in_flight && !self.finishing => self.tell(Update::Asked),
            None => {}
        }
    }

    pub(super) fn close_prompt(&mut self, id: PromptId) {
        if let Some(table) = &mut self.table {
            table.prompt.take_if(|prompt| prompt.id == id);
        }
        self.tell(Update::Changed);
    }

    pub(super) fn answer_refused(&mut self, id: PromptId, refusal: Refusal) {
        let stale = refusal.code == ErrorCode::StalePrompt;
        self.tell(Update::Refused(refusal));
        let open = |table: &&mut Table| table.prompt.as_ref().is_some_and(|it| it.id == id);
        // A finishing player stands by themselves, and would be refused in a loop. The prompt is
        // left to time out instead.
        if stale || self.finishing {
            self.close_prompt(id);
        } else if let Some(table) = self.table.as_mut().filter(open) {
            table.answered = false;
            self.tell(Update::Asked);
        }
    }

    pub(super) fn bet(&mut self, amount: Chips) {
        let prompt = self.bet_limits().and(self.prompt()).map(|prompt| prompt.id);
        let (Some(prompt), Some(table)) = (prompt, &mut self.table) else {
            return self.tell(Update::Mistyped(InputError::NotAsked));
        };
        table.answered = true;
        let commitment = self.checks_shuffle.then(|| table.audit.commit(amount));
        self.send(Request::Bet { prompt, amount, commitment });
    }

    pub(super) fn choose(&mut self, action: Choice) {
        let (Some(prompt), Some(table)) = (self.prompt().cloned(), &mut self.table) else {
            return self.tell(Update::Mistyped(InputError::NotAsked));
        };
        if !prompt.question.choices().contains(&action) {
            return self.tell(Update::Mistyped(InputError::NotOffered(action)));
        }
        table.answered = true;
        table.audit.decide(prompt.id, action, &table.view);
        self.send(Request::Act { prompt: prompt.id, action });
    }

    /// Gives the answer that risks nothing more, if a question is open.
    pub(super) fn stand(&mut self) {
        let choices = self.prompt().map(|prompt| prompt.question.choices()).unwrap_or_default();
        if let Some(choice) =
            choices.iter().find(|it| matches!(it, Choice::Stand | Choice::Decline))
        {
            self.choose(*choice);
        }
    }

    pub(super) fn set_clock(&mut self, expires_in_ms: Option<u64>, now: Instant) {
        if let Some(table) = &mut self.table {
            let left = expires_in_ms.map(Duration::from_millis);
            table.deadline = left.and_then(|left| now.checked_add(left));
            table.warn_at = table.deadline.zip(left).map(|(end, left)| end - WARNING.min(left / 3));
        }
        self.tell(Update::Changed);
    }

    /// When to call [`Self::warn_of_deadline`].
    pub(super) fn warning_due(&self) -> Option<Instant> {
        self.prompt().and(self.table.as_ref()?.warn_at)
    }

    pub(super) fn warn_of_deadline(&mut self, now: Instant) {
        self.table.iter_mut().for_each(|table| table.warn_at = None);
        if let Some(deadline) = self.deadline() {
            self.tell(Update::Hurry(deadline.saturating_duration_since(now)));
        }
    }
}

fn answers(request: &Request, id: PromptId) -> bool {
    matches!(request, Request::Bet { prompt, .. } | Request::Act { prompt, .. } if *prompt == id)
}
