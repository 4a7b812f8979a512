//! At a table: the view, the open prompt and the clock.

use std::time::{Duration, Instant};

use blackjack_game::Chips;
use blackjack_protocol::{
    Choice, ErrorCode, Event, LeaveReason, Phase, PlayerId, Prompt, PromptId, Question, Record,
    Refusal, Request, Sensitive, Snapshot, Status, View,
};

use super::{
    Connectivity, Ending, SnapshotCause, State, Update,
    audit::{Audit, Finding},
    plans::Plans,
};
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
    /// The player's latest bet, which the view does not show while it is sealed.
    pub(super) sealed_bet: Option<Chips>,
    /// The account that was left over when a name was given back, until the server drops it.
    swapped_out: Option<PlayerId>,
    pub(super) audit: Audit,
    pub(super) plans: Plans,
}

impl Table {
    pub(super) fn has_bet(&self, me: PlayerId) -> bool {
        let seat = self.view.player(me).and_then(|player| player.seat);
        self.view.bet_of(me).is_some() || seat.is_some_and(|seat| self.view.sealed.contains(&seat))
    }

    /// Keeps track of `swapped_out`, and says whether `event` only drops that account. It looks
    /// like a departure, though no person has left.
    fn drops_swapped_account(&mut self, event: &Event, me: PlayerId) -> bool {
        match *event {
            Event::Transferred { from, .. } => self.swapped_out = (from != me).then_some(from),
            Event::Joined { player, .. } => _ = self.swapped_out.take_if(|it| *it == player),
            Event::Left { player, .. } => {
                return self.swapped_out.take_if(|it| *it == player).is_some();
            }
            _ => {}
        }
        false
    }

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
        let has_bet = self.has_bet(me);
        self.awaiting_events.take_if(|request| match request {
            Request::Bet { .. } => has_bet,
            Request::Sit => !is_out && !self.watching,
            Request::SitOut => is_out,
            Request::Watch => self.watching,
            Request::Start => !self.view.over && !self.view.is_gathering(),
            // Its event drops this whole `Table`.
            Request::Leave => false,
            _ => true,
        });
    }
}

impl State {
    /// Takes a snapshot, which was `asked` for or not.
    pub(super) fn arrive(
        &mut self,
        Snapshot { code, view, sealed_bet, .. }: Snapshot,
        asked: bool,
    ) {
        let Some(me) = self.id() else { return };
        let is_known = |it: &&mut Table| (&it.view.table, it.view.seq) == (&view.table, view.seq);
        if let Some(table) = self.table.as_mut().filter(is_known).filter(|it| !asked && !it.syncing)
        {
            let finding = table.audit.review(&view);
            table.view = view;
            self.report(finding);
            return self.tell(Update::Changed);
        }
        if self.view().is_some_and(|before| before.table != view.table) {
            self.report_open_lie();
        }
        let before = self.table.take().filter(|table| table.view.table == view.table);
        let arrival = match (&before, &self.connectivity) {
            (None, _) => SnapshotCause::Joined,
            (Some(_), Connectivity::Online) => SnapshotCause::Synced,
            (Some(_), _) => SnapshotCause::Reconnected,
        };
        let is_new_code = before.as_ref().is_none_or(|table| table.code != code);
        let is_same_round = before.as_ref().is_some_and(|it| it.view.hash == view.hash);
        let (mut audit, unconfirmed, plans) = match before.filter(|it| it.audit.is_for(me)) {
            Some(table) => (table.audit, table.unconfirmed, table.plans),
            None => (Audit::new(me), None, Plans::default()),
        };
        let (missed, finding) = audit.resume(&view, sealed_bet);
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
            sealed_bet,
            swapped_out: None,
            audit,
            plans,
        });
        (self.connectivity, self.lobby) = (Connectivity::Online, None);
        self.claim_offer.take_if(|_| arrival == SnapshotCause::Joined);
        if is_new_code {
            self.remember_table();
        }
        self.keep_result();
        self.updates.extend(missed.clone().map(Update::Missed));
        self.report(finding);
        self.tell(Update::Arrived(arrival));
        let has_notes = self.setup.skips_check || self.setup.note.is_some();
        if !std::mem::replace(&mut self.has_arrived, true) && has_notes {
            self.tell(Update::Notes);
        }
        if !is_same_round {
            self.lapse();
        }
        self.reveal();
        if let Some(record) = missed {
            self.count_round(&record);
        }
    }

    pub(super) fn take_event(&mut self, seq: u64, event: Event) {
        let (Some(me), Some(table)) = (self.id(), &mut self.table) else { return };
        let mut view = table.view.clone();
        if table.syncing || view.apply(seq, &event).is_err() {
            return self.resync();
        }
        let finding = table.audit.observe(&table.view, &event, &view);
        table.watching = view.is_watching(me);
        let before = std::mem::replace(&mut table.view, view);
        table.note_events(me);
        if matches!(event, Event::BetsClosed { .. } | Event::Settled(_) | Event::Finished(_)) {
            table.deadline = None;
        }
        let is_silent = table.drops_swapped_account(&event, me);
        self.keep_result();
        self.tell(if is_silent { Update::Changed } else { Update::Event(event.clone()) });
        self.report(finding);
        self.revise_plans(&event);
        match event {
            Event::BetsClosed { .. } => self.reveal(),
            Event::Settled(record) => self.count_round(&record),
            Event::Settings { pending, .. } => {
                let before = if pending { before.coming_settings() } else { &before.settings };
                self.tell(Update::SettingsChanged { before: before.clone().into(), pending });
            }
            Event::Left { player, reason, .. } if player == me => {
                self.depart(reason == LeaveReason::Chose);
            }
            Event::Transferred { to, .. } if to == me => self.take_name_from_table(),
            Event::ClaimEnded { player, granted: true } if player == me => self.claim_granted(),
            Event::Closed => self.depart(false),
            // The table has forgotten everyone, and reconnecting is how the player sits down again.
            Event::NewEvening => self.lost(crate::connection::ConnectError::Closed),
            _ => {}
        }
    }

    /// Ignores events until the snapshot that it asks for has come.
    fn resync(&mut self) {
        if self.table.as_mut().is_some_and(|table| !std::mem::replace(&mut table.syncing, true)) {
            self.send(Request::Sync);
        }
    }

    /// An event of a known type could not be read. A snapshot makes up for it, and the player is
    /// told only when it happens a second time.
    pub(super) fn garbled(&mut self) {
        self.garbled = self.garbled.saturating_add(1);
        if self.garbled == 2 {
            self.tell(Update::Garbled);
        }
        self.resync();
    }

    fn keep_result(&mut self) {
        let Some(view) = self.view() else { return };
        self.result = view.result.clone().map(|result| (result, view.settings.name.clone()));
    }

    fn depart(&mut self, by_choice: bool) {
        self.report_open_lie();
        (self.table, self.lobby, self.claim_offer) = (None, None, None);
        if !by_choice && !self.attended {
            self.end(Ending::Done);
        }
    }

    /// Tells of a lie in a round whose end the player will not see.
    pub(super) fn report_open_lie(&mut self) {
        self.report(self.table.as_ref().and_then(|table| table.audit.leave()));
    }

    fn report(&mut self, finding: Option<Finding>) {
        let finding = finding.filter(|_| !self.setup.skips_check);
        if let (Some((round, check)), Some(table)) = (finding, &mut self.table) {
            let doubts = table.audit.tally(&check);
            // A round of an earlier evening goes by its number in the table's history.
            let round = Some(table.view.evening_round(round)).filter(|it| *it > 0).unwrap_or(round);
            self.tell(Update::Checked { round, check, doubts });
        }
    }

    fn reveal(&mut self) {
        if let Some(request) = self.table.as_mut().and_then(|it| it.audit.reveal(&it.view)) {
            self.send(request);
        }
    }

    /// Someone who has gone out of a match counts its other rounds too, or would never leave.
    fn count_round(&mut self, record: &Record) {
        let (Some(me), Some(view)) = (self.id(), self.view()) else { return };
        let entered = view.running_match().is_some_and(|it| it.entrant(me).is_some());
        self.rounds_played +=
            u64::from(record.player(me).is_some() || entered || self.options.watch);
    }

    /// Whether the round that was just settled may have ended the evening: the standings that would
    /// tell have not come yet, or they show the last round played or one player left.
    pub(super) fn is_result_due(&self) -> bool {
        self.view().is_some_and(|view| {
            let played = view.evening_round(view.rounds_finished());
            let is_decided = view.running_match().is_some_and(|it| {
                let is_alone = it.remaining().count() < it.entrants.len().min(2);
                u64::from(it.played) < played || it.played >= it.rounds || is_alone
            });
            view.phase == Phase::Waiting && ((view.finishing && played > 0) || is_decided)
        })
    }

    pub(super) fn ask(&mut self, prompt: Prompt, now: Instant) {
        let Some(table) = self.table.as_mut().filter(|_| prompt.question != Question::Unknown)
        else {
            return;
        };
        let in_flight = self.pending.values().any(|request| answers(request, prompt.id));
        let resend = table.unconfirmed.take().filter(|request| answers(request, prompt.id));
        // The server repeats the open prompt after every snapshot, and the player is asked once.
        let is_known = table.prompt.as_ref().is_some_and(|open| open.id == prompt.id);
        let expires_in_ms = prompt.expires_in_ms;
        table.awaiting_events = None;
        (table.prompt, table.answered) = (Some(prompt), in_flight);
        self.set_clock(expires_in_ms, now);
        match resend {
            Some(Request::Bet { amount, .. }) => self.bet(amount),
            Some(Request::Act { action, .. }) => self.choose(action),
            _ if in_flight || is_known || self.finishing => {}
            _ => {
                if !self.answer_as_planned() {
                    self.tell(Update::Asked);
                }
            }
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
        (table.answered, table.sealed_bet) = (true, Some(amount));
        let secret = rand::random::<[u8; 32]>().into();
        let commitment = (!self.setup.skips_check).then(|| table.audit.commit(amount, secret));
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
        if let Some(table) = &mut self.table {
            table.warn_at = None;
        }
        if let Some(deadline) = self.deadline() {
            self.tell(Update::Hurry(deadline.saturating_duration_since(now)));
        }
    }
}

fn answers(request: &Request, id: PromptId) -> bool {
    matches!(request, Request::Bet { prompt, .. } | Request::Act { prompt, .. } if *prompt == id)
}
