//! A player's time on one server, for either front end.
//!
//! ```text
//! let mut session = Session::start(options, attended);
//! loop {
//!     select! {
//!         update = session.next() => show(narrate::update(&update, session.state())),
//!         line = input.next() => session.run(session.state().read(&line)?),
//!     }
//! }
//! session.close().await;
//! ```
//!
//! [`State`] holds all the logic and touches no socket, file or clock. [`Session`] does as it says.

mod audit;
mod entry;
mod menu;
mod state;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) mod unplugged;
mod update;
mod wire;

use std::time::Instant;

pub(crate) use audit::{Check, Lie, RECENT_CHECKS, Unproven};
use state::Effect;
pub(crate) use state::{Connectivity, State};
pub(crate) use update::{Arrival, Ending, Update};
use wire::{Signal, Wire};

use crate::{Options, presence::Presence, tokens::TokenFile, typed::Command};

/// Connects, joins, reconnects, and takes part in the shuffle, all by itself.
pub(crate) struct Session {
    state: State,
    tokens: TokenFile,
    presence: Presence,
    wire: Option<Wire>,
}

impl Session {
    /// Starts connecting. `attended` says that a person is at a terminal, who can use the lobby
    /// and choose another name, and for whom it is worth reconnecting for longer.
    pub(crate) fn start(options: Options, attended: bool) -> Self {
        let tokens = TokenFile::in_folder(&options.home);
        let presence = Presence::in_folder(&options.home);
        let mut session =
            Self { state: State::new(options, attended), tokens, presence, wire: None };
        session.carry_out();
        session
    }

    /// Everything to show, as of the last update.
    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// Does what the player asks. Results and refusals come as updates.
    pub(crate) fn run(&mut self, command: Command) {
        self.state.run(command);
        self.carry_out();
    }

    /// Waits for the next update. Cancel-safe.
    pub(crate) async fn next(&mut self) -> Update {
        loop {
            if let Some(update) = self.state.next_update() {
                return update;
            }
            let alarm = self.state.alarm().map(|at| tokio::time::sleep_until(at.into()));
            tokio::select! {
                signal = or_never(self.wire.as_mut().map(Wire::next)) => self.take(signal),
                () = or_never(alarm) => self.state.ring(Instant::now()),
            }
            self.carry_out();
        }
    }

    /// Sends what is still to be sent, and hangs up. Without a [`Command::Quit`] first, the server
    /// holds the seat for a while.
    pub(crate) async fn close(self) {
        if let Some(wire) = self.wire {
            wire.close().await;
        }
    }

    fn take(&mut self, signal: Signal) {
        match signal {
            Signal::Opened(server) => {
                self.state
                    .opened(server, self.tokens.load(), |name| self.presence.is_claimed(name));
            }
            Signal::Frame(frame) => self.state.receive(&frame, Instant::now()),
            Signal::Lost(cause) => self.state.lost(cause),
        }
    }

    fn carry_out(&mut self) {
        while let Some(effect) = self.state.next_effect() {
            match effect {
                Effect::Dial(delay) => self.wire = Some(Wire::dial(self.state.options(), delay)),
                Effect::HangUp => self.wire = None,
                Effect::Send(frame) => self.wire.iter().for_each(|wire| wire.send(frame.clone())),
                Effect::Keep(entry) => {
                    self.presence.claim(&entry.name);
                    if let Err(error) = self.tokens.save(entry) {
                        self.state.token_trouble(error);
                    }
                }
            }
        }
    }
}

/// Waits for `future`, or for ever without one.
pub(crate) async fn or_never<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => std::future::pending().await,
    }
}
