//! One table's logic, as a state machine with no sockets, store or clock.
//!
//! Requests, the time and randomness go in. [`Output`]s, a [`Commit`](crate::store::Commit) and the
//! next deadline come out. The caller must store the commit before it delivers the outputs.

mod answers;
mod bots;
mod clock;
mod dealing;
mod journal;
mod owner;
mod prompts;
mod seating;
#[cfg(test)]
mod simulation;
mod state;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, sync::Arc, time::Duration};

use blackjack_game::{Dealer, Round, Rules, SEATS, Seat};
use blackjack_protocol::{
    ErrorCode, Event, LeaveReason, MAX_CHAT_CHARS, Message, Name, Player, PlayerId, Reason,
    Refusal, Request, Sensitive, Settings, Snapshot, Status, TableId, View, plain_text,
};
use rand::rngs::StdRng;
use tokio::time::Instant;

pub(crate) use self::seating::{Arrival, Wish, no_such_table};
use self::{
    clock::Timers,
    journal::Unsaved,
    state::{Asked, State},
};
use crate::{config::Limits, keys::Keys};

/// A message as it goes on the wire, encoded once for everyone.
pub(crate) type Frame = Arc<str>;

/// The time, on both of the clocks that a table needs.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Now {
    /// For deadlines, which a change of the system's time must not move.
    pub(crate) instant: Instant,
    /// For what is stored.
    pub(crate) unix_ms: u64,
}

impl Now {
    pub(crate) fn read() -> Self {
        let since_epoch = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self { instant: Instant::now(), unix_ms: since_epoch.as_millis() as u64 }
    }
}

/// What all of a server's tables have in common.
#[derive(Debug)]
pub(crate) struct House {
    pub(crate) keys: Keys,
    pub(crate) limits: Limits,
    /// What a new table starts from. Its pace is the fastest that a guest can set.
    pub(crate) settings: Settings,
}

/// Who sent a request.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(feature = "cluster", derive(serde::Serialize, serde::Deserialize))]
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
    /// All that survives a restart.
    state: State,
    unsaved: Unsaved,
    house: Arc<House>,
    rng: StdRng,
    now: Now,
    timers: Timers,
    /// Follows from the state, and is kept to shuffle only once a round.
    dealer: Option<Dealer>,
    /// The prompt that each seat's player has been sent and has not answered.
    told: [Option<Asked>; SEATS],
    /// Bets missed in a row.
    misses: HashMap<PlayerId, u32>,
    outputs: Vec<Output>,
}

impl Table {
    fn new(state: State, house: Arc<House>, rng: StdRng, now: Now) -> Self {
        Self {
            dealer: state.dealer(),
            state,
            unsaved: Unsaved::default(),
            house,
            rng,
            now,
            timers: Timers::new(now.instant),
            told: [None; SEATS],
            misses: HashMap::new(),
            outputs: Vec::new(),
        }
    }

    /// A table that does not exist until its first commit is stored.
    pub(crate) fn create(
        id: TableId,
        settings: Settings,
        owner: Option<PlayerId>,
        house: Arc<House>,
        rng: StdRng,
        now: Now,
    ) -> Self {
        let view = View { owner, ..View::new(id, settings) };
        let mut table = Self::new(State::new(view), house, rng, now);
        table.unsaved.checkpoint = true;
        table
    }

    pub(crate) fn view(&self) -> &View {
        &self.state.view
    }

    /// What `join` and links take.
    pub(crate) fn code(&self) -> Sensitive {
        let view = self.view();
        if view.settings.private {
            self.house.keys.table_code(&view.table, self.state.hidden.invitation)
        } else {
            view.table.as_str().into()
        }
    }

    pub(crate) fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.outputs.drain(..)
    }

    /// Carries out a request from someone at the table. A refusal changes nothing.
    pub(crate) fn request(
        &mut self,
        now: Now,
        caller: Caller,
        request: Request,
    ) -> Result<Reply, Refusal> {
        self.now = now;
        let player = caller.player;
        let name = self.present(player).ok_or(Reason::NotAtTable)?.name.clone();
        match request {
            Request::Bet { prompt, amount, commitment } => {
                self.bet(player, prompt, amount, commitment)?;
            }
            Request::Act { prompt, action } => self.act(player, prompt, action)?,
            Request::Reveal { hash, secret } => self.reveal(player, hash, secret)?,
            Request::Sit => self.sit(player)?,
            Request::SitOut => self.set_status(player, Status::Out)?,
            Request::Watch => self.unseat(player, LeaveReason::Chose),
            Request::Leave => self.leave(player, LeaveReason::Chose),
            Request::Chat { text } => self.chat(player, name, &text)?,
            Request::Hint => return self.hint(player),
            Request::Sync => {
                self.send_snapshot(player);
                self.advance();
                return Ok(Reply::Snapshot);
            }
            Request::Operator { .. } if caller.operator => self.greet_operator(player),
            request => self.command(caller, request)?,
        }
        self.advance();
        Ok(Reply::Done)
    }

    /// Acts on every deadline that has passed.
    pub(crate) fn tick(&mut self, now: Now) {
        self.now = now;
        self.advance();
    }

    /// Does everything that needs nobody's answer, then asks for the answers that are needed.
    fn advance(&mut self) {
        if self.timers.dormant {
            return;
        }
        self.expire_holds();
        self.expire_clock();
        while self.apply_next_settings() || self.mend_seating() || self.deal_on() {}
        self.set_clock();
        self.send_prompts();
    }

    /// The one way in which the public state changes.
    fn emit(&mut self, event: Event) {
        let seq = self.state.view.seq + 1;
        let frame = Frame::from(event.encode(seq));
        self.state.apply(&event).expect("a table's own events fit it");
        self.unsaved.add(&event, &frame);
        self.timers.observe(&event, self.now.instant);
        self.outputs.push(Output::All(frame));
        self.close_stale_prompts();
    }

    fn tell_all(&mut self, message: &Message) {
        self.outputs.push(Output::All(message.encode(None).into()));
    }

    fn present(&self, player: PlayerId) -> Option<&Player> {
        self.view().player(player).filter(|player| player.present)
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(self.view().settings.pace_ms)
    }

    fn send_snapshot(&mut self, player: PlayerId) {
        let seat = self.view().player(player).and_then(|player| player.seat);
        let snapshot = Snapshot { seat, code: self.code(), view: self.view().clone() };
        self.outputs.push(Output::Snapshot(Box::new(snapshot)));
        if let expires_in_ms @ Some(_) = self.expires_in_ms() {
            self.outputs.push(Output::To(player, Message::Clock { expires_in_ms }));
        }
        self.forget_told(player);
    }

    fn chat(&mut self, player: PlayerId, name: Name, text: &str) -> Result<(), Refusal> {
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
