//! One table's logic, as a state machine with no sockets, store or clock.
//!
//! Requests, the time and randomness go in. [`Output`]s, a [`Commit`] and the next deadline come
//! out.
//!
//! # The order of calls
//!
//! 1. [`Table::create`] or [`Table::restore`]. No time passes until someone joins.
//! 2. Any number of inputs: [`Table::join`], [`Table::request`], [`Table::disconnect`] and
//!    [`Table::tick`].
//! 3. [`Table::commit`], which the caller must store before it delivers [`Table::outputs`].
//! 4. Back to 2, with a `tick` no later than [`Table::next_deadline`].
//!
//! # The parts
//!
//! | Component | Keeps |
//! |---|---|
//! | [`State`] | All that is stored: the public view, the secrets, the open prompts |
//! | [`Journal`] | What has changed since the last commit |
//! | [`Prompts`] | Which prompts have been sent |
//! | [`Clock`] | The countdown on them |
//! | [`Attendance`] | Who is offline or idle, and since when |
//! | [`Pacing`] | The dealer's pauses |
//! | [`Format`] | The rules of the kind of game |
//!
//! None of them knows `Table`, which works them in `seating`, `answers`, `round` and `owner`.

mod answers;
mod attendance;
mod bots;
mod clock;
mod format;
mod journal;
mod owner;
mod pacing;
mod prompts;
mod round;
mod seating;
#[cfg(test)]
mod simulation;
mod state;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use blackjack_game::{Dealer, Round, Rules, Seat, Step};
use blackjack_protocol::{
    ErrorCode, Event, LeaveReason, MAX_CHAT_CHARS, Message, Phase, Player, PlayerId, Reason,
    Refusal, Sensitive, Settings, Snapshot, Status, TableId, View, plain_text,
};
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

pub(crate) use self::seating::{JoinRequest, Wish, no_such_table};
use self::{
    attendance::Attendance, clock::Clock, format::Format, journal::Journal, pacing::Pacing,
    prompts::Prompts, state::State,
};
use crate::{
    audience::{PlayerRequest, TableRequest},
    keys::Keys,
    limits::Limits,
    outbox::Frame,
    store::{Commit, Saved, StoreError},
    time::Now,
};

/// What all of a server's tables have in common.
#[derive(Debug, Clone)]
pub(crate) struct TableEnv {
    pub(crate) keys: Arc<Keys>,
    pub(crate) limits: Limits,
    /// What a new table starts from. Its pace is the fastest that a guest can set.
    pub(crate) settings: Settings,
}

/// Who sent a request.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Caller {
    pub(crate) player: PlayerId,
    pub(crate) operator: bool,
}

/// Something to deliver, in order, once the commit that goes with it is stored.
#[derive(Debug)]
pub(crate) enum Output {
    /// For everyone at the table.
    All(Frame),
    /// For one player, if they are connected.
    To(PlayerId, Message),
    /// For the caller, who gets everything that follows it.
    Snapshot(Box<Snapshot>),
    /// This player gets nothing further.
    Dismiss(PlayerId),
}

/// How a request that was not refused is answered.
#[derive(Debug)]
pub(crate) enum Reply {
    /// With `ok`, if it has an id.
    Done,
    /// By the snapshot among the outputs.
    Snapshot,
    /// With odds, which take too long to work out at the table.
    Hint(Rules, Box<Round>, Seat),
}

#[derive(Debug)]
pub(crate) struct Table {
    state: State,
    journal: Journal,
    prompts: Prompts,
    clock: Clock,
    attendance: Attendance,
    pacing: Pacing,
    /// Follows from the state, and is kept to shuffle only once a round.
    dealer: Option<Dealer>,
    /// Whether nobody has come since the table was loaded. Time stands still until then.
    dormant: bool,
    env: Arc<TableEnv>,
    rng: StdRng,
    now: Now,
    outputs: Vec<Output>,
}

impl Table {
    fn new(state: State, journal: Journal, env: Arc<TableEnv>, rng: StdRng, now: Now) -> Self {
        Self {
            dealer: state.dealer(),
            state,
            journal,
            prompts: Prompts::default(),
            clock: Clock::default(),
            attendance: Attendance::new(env.limits.seat_hold),
            pacing: Pacing::new(now.instant),
            dormant: true,
            env,
            rng,
            now,
            outputs: Vec::new(),
        }
    }

    /// A table that does not exist until its first commit is stored.
    pub(crate) fn create(
        id: TableId,
        settings: Settings,
        owner: Option<PlayerId>,
        env: Arc<TableEnv>,
        rng: StdRng,
        now: Now,
    ) -> Self {
        let view = View { owner, ..View::new(id, settings) };
        let mut table = Self::new(State::new(view), Journal::default(), env, rng, now);
        table.journal.save_all();
        table
    }

    /// The table as it was last stored, with nobody connected.
    pub(crate) fn restore(
        saved: &Saved,
        env: Arc<TableEnv>,
        rng: StdRng,
        now: Now,
    ) -> Result<Self, StoreError> {
        let (journal, state) = Journal::open(saved)?;
        let mut table = Self::new(state, journal, env, rng, now);
        let people = table.view().players.iter().filter(|it| it.online && !it.bot);
        for player in people.map(|player| player.id).collect::<Vec<_>>() {
            table.emit(Event::Presence { player, online: false });
        }
        Ok(table)
    }

    pub(crate) fn view(&self) -> &View {
        &self.state.view
    }

    /// What `join` and links take.
    pub(crate) fn code(&self) -> Sensitive {
        self.state.code(&self.env.keys)
    }

    /// Everything that changed since the last call.
    pub(crate) fn commit(&mut self) -> Option<Commit> {
        self.journal.commit(&self.state, || self.state.code(&self.env.keys), self.now.unix_ms)
    }

    /// Makes the next commit a checkpoint, for a table that is about to leave memory.
    pub(crate) fn fold_journal(&mut self) {
        self.journal.fold();
    }

    pub(crate) fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.outputs.drain(..)
    }

    /// When [`Table::tick`] is next due. A table that waits for nothing has no deadline.
    pub(crate) fn next_deadline(&self) -> Option<Instant> {
        let view = self.view();
        let reveals_due = (view.phase == Phase::Shuffling).then_some(self.pacing.reveals_due);
        let own = [self.clock.deadline(), Some(self.pacing.rests_until), reveals_due];
        (own.into_iter().flatten())
            .chain(self.attendance.deadlines(!view.queue.is_empty()))
            .filter(|deadline| *deadline > self.now.instant && !self.dormant)
            .min()
    }

    /// Carries out a request from someone at the table. A refusal changes nothing.
    pub(crate) fn request(
        &mut self,
        now: Now,
        caller: Caller,
        request: TableRequest,
    ) -> Result<Reply, Refusal> {
        self.now = now;
        self.present(caller.player).ok_or(Reason::NotAtTable)?;
        let reply = match request {
            TableRequest::Answer(answer) => {
                self.answer(caller.player, answer).map(|()| Reply::Done)
            }
            TableRequest::Player(request) => self.serve(caller, request),
            TableRequest::Owner(request) => self.command(caller, request).map(|()| Reply::Done),
        }?;
        self.advance();
        Ok(reply)
    }

    /// Acts on every deadline that has passed.
    pub(crate) fn tick(&mut self, now: Now) {
        self.now = now;
        self.advance();
    }

    /// Does everything that needs nobody's answer, then asks for the answers that are needed. Every
    /// input ends with this, so an answer that races its time-out is taken first.
    ///
    /// 1. Those who have stayed away too long leave, so that no time-out is played for them.
    /// 2. The clock runs out, before anything can restart it.
    /// 3. One change at a time, most urgent first, until there is none. Settings come first, since
    ///    they say how many bots to seat; and seats before the round, so that whoever can sit is
    ///    dealt in.
    /// 4. The clock is set for whatever is now asked.
    /// 5. Prompts go out last, since they carry the time that is left.
    fn advance(&mut self) {
        if self.dormant {
            return;
        }
        for player in self.attendance.take_gone(self.now.instant) {
            self.leave(player, LeaveReason::Gone);
        }
        self.expire_clock();
        while self.apply_next_settings() || self.reconcile_seating() || self.step_round() {}
        self.set_clock();
        self.prompts.send(&self.state, self.expires_in_ms(), &mut self.outputs);
    }

    /// Begins every wait, as the first person comes to a table that was loaded.
    fn wake(&mut self) {
        let now = self.now.instant;
        self.attendance.restart(&self.state.view, now);
        // Those who were about to reveal need time to reconnect.
        self.pacing = Pacing { reveals_due: now + attendance::GRACE, ..Pacing::new(now) };
        self.dormant = false;
    }

    /// The one way in which the public state changes.
    fn emit(&mut self, event: Event) {
        let frame = Frame::from(event.encode(self.state.view.seq + 1));
        self.state.apply(&event).expect("a table's own events fit it");
        self.journal.add(&event, &frame);
        self.attendance.observe(&event, self.now.instant);
        if restarts_clock(&event) {
            self.clock.stop();
        }
        self.outputs.push(Output::All(frame));
        self.prompts.close_stale(&self.state, &mut self.outputs);
    }

    fn serve(&mut self, caller: Caller, request: PlayerRequest) -> Result<Reply, Refusal> {
        let player = caller.player;
        match request {
            PlayerRequest::Sit => self.sit(player)?,
            PlayerRequest::SitOut => self.set_status(player, Status::Out)?,
            PlayerRequest::Watch => self.unseat(player, LeaveReason::Chose),
            PlayerRequest::Leave => self.leave(player, LeaveReason::Chose),
            PlayerRequest::Chat { text } => self.chat(player, &text)?,
            PlayerRequest::Hint => return self.hint(player),
            PlayerRequest::Sync => {
                self.send_snapshot(player);
                return Ok(Reply::Snapshot);
            }
            PlayerRequest::Operator { .. } if caller.operator => self.greet_operator(player),
            PlayerRequest::Operator { .. } => return Err(Reason::WrongKey.into()),
        }
        Ok(Reply::Done)
    }

    fn format(&self) -> &'static dyn Format {
        format::of(self.view())
    }

    fn expires_in_ms(&self) -> Option<u64> {
        self.clock.left_ms(self.now.instant)
    }

    fn tell_all(&mut self, message: &Message) {
        self.outputs.push(Output::All(message.encode(None).into()));
    }

    fn present(&self, player: PlayerId) -> Option<&Player> {
        self.view().player(player).filter(|player| player.present)
    }

    fn send_snapshot(&mut self, player: PlayerId) {
        let seat = self.view().player(player).and_then(|player| player.seat);
        let snapshot =
            Snapshot { sealed_bet: None, seat, code: self.code(), view: self.view().clone() };
        self.outputs.push(Output::Snapshot(Box::new(snapshot)));
        if let expires_in_ms @ Some(_) = self.expires_in_ms() {
            self.outputs.push(Output::To(player, Message::Clock { expires_in_ms }));
        }
        self.prompts.forget(player);
    }

    fn chat(&mut self, player: PlayerId, text: &str) -> Result<(), Refusal> {
        let name = self.present(player).ok_or(Reason::NotAtTable)?.name.clone();
        let text = plain_text(text);
        if !(1..=MAX_CHAT_CHARS).contains(&text.chars().count()) {
            let message = format!("a chat line has 1 to {MAX_CHAT_CHARS} characters");
            return Err(Refusal::new(ErrorCode::BadMessage, message));
        }
        self.tell_all(&Message::Chat { player, name, text });
        Ok(())
    }

    fn hint(&self, player: PlayerId) -> Result<Reply, Refusal> {
        let view = self.view();
        if !view.settings.hints {
            return Err(Reason::HintsOff.into());
        }
        let (seat, round) = self
            .state
            .asked_of(player)
            .and_then(|asked| Some((asked.seat, view.play.clone()?)))
            .ok_or(Reason::NothingToHint)?;
        Ok(Reply::Hint(view.settings.rules, Box::new(round), seat))
    }
}

/// Whether `event` ends what the clock was timing. Insurance is offered to all on one clock.
fn restarts_clock(event: &Event) -> bool {
    match event {
        Event::Step(Step::Insured { .. }) => false,
        Event::Betting { .. } | Event::BetsClosed { .. } | Event::Step(_) => true,
        _ => false,
    }
}
