//! What the screen remembers, and how the session's updates change it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use blackjack_game::{Action, Step};
use blackjack_protocol::{
    Event, Hint, LeaveReason, Listing, Message, Notice, PromptId, Record, TableId,
};

use super::{
    bet::BetField,
    dialog::{Body, Dialog, Page},
    input::StrayKeyGuard,
    log::Log,
    theme::Theme,
};
use crate::{
    keyboard::Field,
    narrate::{self, Line, tell},
    session::{Check, Connectivity, SnapshotCause, State, Update, is_suspicious},
    typed::Panel,
    wording::say,
};

/// How long results stay on the felt for a player who has not moved on to the next round.
const RESULTS_TIME: Duration = Duration::from_secs(4);

/// How long a refusal stays up at the table, where other things want its place.
const REMARK_TIME: Duration = Duration::from_secs(6);

/// A player who has pressed nothing for this long may be looking elsewhere.
const INATTENTION: Duration = Duration::from_secs(10);

/// Something for the terminal to do, apart from showing cells.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Ring,
    Repaint,
    Suspend,
    Copy(String),
}

/// What has the keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Connecting,
    Name,
    Dialog,
    Chat,
    Lobby,
    Table,
}

/// What checking the shuffles at this table has found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ShuffleStatus {
    Checked,
    NotChecked,
    OftenNotChecked,
    /// This round was false, which no later round makes up for.
    False(u64),
}

impl ShuffleStatus {
    fn of(round: u64, check: &Check, doubts: usize) -> Self {
        match check {
            Check::Checked => Self::Checked,
            Check::NotChecked(_) if is_suspicious(doubts) => Self::OftenNotChecked,
            Check::NotChecked(_) => Self::NotChecked,
            Check::False(_) => Self::False(round),
        }
    }
}

/// What the screen holds for the table that the player is at. It is reset on joining another.
#[derive(Default)]
pub(super) struct TableUi {
    pub(super) log: Log,
    /// The latest moves of the round. They are kept out of `log`, where they would bury the chat.
    pub(super) commentary: Log,
    pub(super) bet: BetField,
    pub(super) shuffle: Option<ShuffleStatus>,
    /// Whether the server has said that play is interrupted.
    pub(super) interrupted: bool,
    /// The prompt that a hint was last asked for, and the hint once it has come.
    pub(super) hint: Option<(PromptId, Option<Hint>)>,
    results: Option<(Arc<Record>, Instant)>,
}

pub(super) struct App {
    pub(super) theme: Theme,
    pub(super) table: TableUi,
    pub(super) dialog: Option<Dialog>,
    pub(super) name: Field,
    /// The line for chat and slash commands. It keeps its text while it is closed.
    pub(super) chat: Field,
    pub(super) chatting: bool,
    /// The last line sent, for when the server refuses it.
    pub(super) last_chat: String,
    /// The lobby's cursor, which stays on its table while the list changes.
    pub(super) chosen_table: Option<TableId>,
    pub(super) guard: StrayKeyGuard,
    pub(super) effects: Vec<Effect>,
    /// What is printed once the screen is gone: the farewell, and warnings that must not be missed.
    pub(super) exit_lines: Vec<Line>,
    /// Whether a round was false at any table. Only the first is repeated in `exit_lines`.
    saw_false_round: bool,
    /// Why the last thing tried did not work, and until when to say so.
    pub(super) remark: Option<(Line, Option<Instant>)>,
}

impl App {
    pub(super) fn new(theme: Theme) -> Self {
        Self {
            theme,
            table: TableUi::default(),
            dialog: None,
            name: Field::default(),
            chat: Field::default(),
            chatting: false,
            last_chat: String::new(),
            chosen_table: None,
            guard: StrayKeyGuard::default(),
            effects: Vec::new(),
            exit_lines: Vec::new(),
            saw_false_round: false,
            remark: None,
        }
    }

    pub(super) fn focus(&self, state: &State) -> Focus {
        match state.connectivity() {
            Connectivity::Connecting => Focus::Connecting,
            Connectivity::Naming => Focus::Name,
            _ if self.dialog.is_some() => Focus::Dialog,
            _ if self.chatting => Focus::Chat,
            _ if state.view().is_some() => Focus::Table,
            _ => Focus::Lobby,
        }
    }

    /// The lobby's cursor: its row, and the table there.
    pub(super) fn chosen<'a>(&self, state: &'a State) -> Option<(usize, &'a Listing)> {
        let mut rows = state.lobby()?.tables.iter().enumerate();
        let first = rows.clone().next();
        rows.find(|(_, it)| Some(&it.table) == self.chosen_table.as_ref()).or(first)
    }

    /// The hint for the open prompt.
    pub(super) fn hint(&self, state: &State) -> Option<&Hint> {
        let (prompt, hint) = self.table.hint.as_ref()?;
        hint.as_ref().filter(|_| state.prompt().is_some_and(|open| open.id == *prompt))
    }

    /// A finished round that has not yet been up for long enough to read.
    pub(super) fn fresh_results(&self, now: Instant) -> Option<&Record> {
        self.table.results.as_ref().filter(|(_, until)| now < *until).map(|(record, _)| &**record)
    }

    pub(super) fn remark(&self, now: Instant) -> Option<&Line> {
        let (line, until) = self.remark.as_ref()?;
        until.is_none_or(|until| now < until).then_some(line)
    }

    pub(super) fn say(&mut self, line: Line, state: &State, now: Instant) {
        let fleeting = self.focus(state) == Focus::Table;
        self.remark = Some((line, fleeting.then_some(now + REMARK_TIME)));
    }

    /// When the screen will next look different if nothing happens.
    pub(super) fn next_change(&self, state: &State, now: Instant) -> Option<Instant> {
        let left = state.deadline().and_then(|deadline| deadline.checked_duration_since(now));
        let second = left.map(|left| match left.subsec_nanos() {
            0 => now + left.min(Duration::from_secs(1)),
            nanos => now + Duration::new(0, nanos),
        });
        let remark = self.remark.as_ref().and_then(|(_, until)| *until);
        let results = self.table.results.as_ref().map(|(_, until)| *until);
        let changes = [second, remark, results].into_iter().flatten().filter(|at| *at > now);
        changes.chain(self.guard.due()).min()
    }

    pub(super) fn take(&mut self, update: &Update, state: &State, now: Instant) {
        let lang = state.options().lang;
        let lines = narrate::update(update, state);
        match update {
            Update::Arrived(SnapshotCause::Joined) => self.arrive(state),
            Update::Arrived(SnapshotCause::Reconnected) => {
                self.table.log.push([tell!(Good, lang, "reconnected")]);
                (self.table.commentary, self.table.interrupted) = (Log::default(), false);
            }
            Update::Event(event) => self.follow(event, lines, state, now),
            Update::Missed(record) => self.settle(record, state, now),
            Update::Asked if !self.guard.pressed_within(INATTENTION, now) => self.ring(),
            Update::Hurry(_) => self.ring(),
            Update::Checked { round, check, doubts } => {
                self.note_check(ShuffleStatus::of(*round, check, *doubts), lines, state)
            }
            Update::Message(message) => self.read(message, lines),
            Update::Show(panel) => self.show(*panel, lines),
            Update::Refused(_) | Update::Mistyped(_) => {
                self.dialog.iter_mut().for_each(|dialog| dialog.submitted = false);
                lines.into_iter().for_each(|line| self.say(line, state, now));
            }
            Update::Operator => lines.into_iter().for_each(|line| self.say(line, state, now)),
            Update::TokenTrouble(_) => {
                self.exit_lines.extend(lines.clone());
                self.table.log.push(lines);
            }
            Update::Ended(_) => self.exit_lines.extend(lines),
            Update::Tables { asked: true } if state.view().is_some() => {
                self.open(Page::text(lines))
            }
            _ => {}
        }
        if state.is_settled() && *state.connectivity() == Connectivity::Online {
            self.dialog.take_if(|dialog| dialog.submitted);
        }
        if matches!(update, Update::Reconnecting { .. }) {
            self.dialog.iter_mut().for_each(|dialog| dialog.submitted = false);
        }
    }

    fn arrive(&mut self, state: &State) {
        let Some(view) = state.view() else { return };
        let lang = state.options().lang;
        self.table = TableUi::default();
        self.table.log.push(self.exit_lines.clone());
        self.table.log.push([tell!(Quiet, lang, "screen-welcome")]);
        self.table.log.push(view.stacked.then(|| tell!(Warning, lang, "stacked")));
        let alone =
            !view.players.iter().any(|it| it.online && !it.bot && Some(it.id) != state.id());
        if state.invites() && alone && !view.seated().any(|it| it.bot) {
            self.table.log.push([tell!(Quiet, lang, "screen-alone")]);
        }
        self.dialog =
            (state.invites() && alone && !state.has_bet()).then(|| Page::Invitation.into());
        let resumed = narrate::resumed(state);
        self.remark = resumed.clone().filter(|_| self.dialog.is_some()).map(|line| (line, None));
        self.table.log.push(resumed);
    }

    fn follow(&mut self, event: &Event, lines: Vec<Line>, state: &State, now: Instant) {
        let mine = state.view().zip(state.id()).and_then(|(view, id)| view.bet_of(id));
        match event {
            // The table is gone. Opening a page stops the rest of a half-typed chat line from
            // being taken as keys in the lobby.
            Event::Closed | Event::Left { .. } if state.view().is_none() => {
                (self.dialog, self.chatting) = (None, false);
                if !matches!(event, Event::Left { reason: LeaveReason::Chose, .. }) {
                    self.open(Page::text(lines));
                }
            }
            Event::Betting { .. } => {}
            Event::BetPlaced { bet, .. } => {
                if Some(bet) == mine {
                    (self.table.bet, self.table.results) = (BetField::default(), None);
                }
            }
            Event::Dealt(_) => {
                self.table.commentary = Log::default();
                self.table.commentary.push(narrate::naturals(state));
            }
            Event::Step(Step::Turn { seat, .. }) => {
                if mine.is_some_and(|bet| bet.seat == *seat) {
                    self.ring();
                }
            }
            // The cards are on the felt, so only what comes of them needs saying.
            Event::Step(
                step
                @ (Step::Drew { .. } | Step::Acted { action: Action::Hit | Action::Stand, .. }),
            ) => {
                self.table.commentary.push(narrate::commentary(step, state));
            }
            Event::Step(_) => self.table.commentary.push(lines),
            Event::Settled(record) => self.settle(record, state, now),
            _ => self.table.log.push(lines),
        }
    }

    fn settle(&mut self, record: &Arc<Record>, state: &State, now: Instant) {
        let lang = state.options().lang;
        let dealer = lang.profit(record.dealer.profit);
        let Line { tone, text } = narrate::own_result(record, state)
            .unwrap_or_else(|| tell!(Quiet, lang, "screen-dealer-result", profit = dealer));
        let text = say!(lang, "screen-round-result", round = record.round, result = text);
        self.table.log.push([tone.line(text)]);
        self.table.commentary = Log::default();
        self.table.results = (!state.has_bet()).then(|| (record.clone(), now + RESULTS_TIME));
    }

    fn note_check(&mut self, shuffle: ShuffleStatus, lines: Vec<Line>, state: &State) {
        if let ShuffleStatus::False(round) = shuffle {
            self.ring();
            if !std::mem::replace(&mut self.saw_false_round, true) {
                self.exit_lines.extend(lines.clone());
            }
            let title = say!(state.options().lang, "screen-false", round = round);
            self.dialog = Some(Page::Text { title, lines: lines.clone() }.into());
        }
        if shuffle != ShuffleStatus::Checked {
            self.table.log.push(lines);
        }
        if !matches!(self.table.shuffle, Some(ShuffleStatus::False(_))) {
            self.table.shuffle = Some(shuffle);
        }
    }

    fn read(&mut self, message: &Message, lines: Vec<Line>) {
        match message {
            Message::Hint(hint) => {
                self.table.hint.iter_mut().for_each(|it| it.1 = Some(hint.clone()))
            }
            Message::History { rounds, .. } if !rounds.is_empty() => {
                self.open(Page::History(rounds.clone()))
            }
            Message::Review(_) | Message::History { .. } => self.open(Page::text(lines)),
            Message::Notice { code: code @ (Notice::Interrupted | Notice::Restored), .. } => {
                self.table.interrupted = *code == Notice::Interrupted;
                self.table.log.push(lines);
            }
            _ => self.table.log.push(lines),
        }
    }

    fn show(&mut self, panel: Panel, lines: Vec<Line>) {
        match panel {
            Panel::Table => {}
            Panel::Standings => self.dialog = Some(Page::Standings.into()),
            Panel::Invitation => self.dialog = Some(Page::Invitation.into()),
            Panel::Help | Panel::Settings | Panel::Result => self.open(Page::text(lines)),
        }
    }

    /// A late reply never takes the place of a form that is being filled in.
    fn open(&mut self, page: Page) {
        if !self.dialog.as_ref().is_some_and(|it| matches!(it.body, Body::Form(_))) {
            self.dialog = Some(page.into());
        }
    }

    fn ring(&mut self) {
        if !self.effects.contains(&Effect::Ring) {
            self.effects.push(Effect::Ring);
        }
    }
}
