//! One task for each table in memory.
//!
//! When a commit fails or the table panics, the actor throws the table away and loads it again.
//! What it had not shown is lost, and the players are asked again.

mod command;
mod delivery;
mod hosting;
mod members;
#[cfg(feature = "cluster")]
mod relaying;
#[cfg(feature = "cluster")]
mod roaming;
#[cfg(test)]
mod tests;

use std::{ops::ControlFlow, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use blackjack_protocol::{Message, Notice, Refusal, TableId};
use futures::FutureExt;
use tokio::time::{Instant, timeout_at};

pub(crate) use self::command::{Admission, Command, Handle, unavailable};
use self::{command::Mailbox, delivery::Delivery, members::Members};
use crate::{
    gate::Permit,
    lobby::Lobby,
    metrics::Counted,
    store::{Saved, StoreError},
    table::{Frame, Now, Table, no_such_table},
};

/// How long after a failure the table is loaded again.
const RETRY: Duration = Duration::from_millis(500);

/// How long an actor without a table stays, for the connections that are about to ask it.
const VACANCY: Duration = Duration::from_millis(50);

#[derive(Debug)]
struct Actor {
    table: TableId,
    lobby: Arc<Lobby>,
    mailbox: Mailbox,
    members: Members,
    held: Vec<Delivery>,
    /// Whether the members were told that play waits.
    interrupted: bool,
}

/// Why an actor has no table to run.
#[derive(Debug, Clone, Copy)]
enum Ending {
    Idle,
    Missing,
    Stopped,
}

/// Starts the actor for `table`, which holds `permit` for as long as it runs.
pub(crate) fn spawn(lobby: &Arc<Lobby>, table: TableId, permit: Option<Permit>) -> Handle {
    let (handle, mailbox) = Handle::new(table.clone());
    let counted = Counted::on(&lobby.metrics.tables);
    let (lobby, members) = (Arc::clone(lobby), Members::default());
    let mut actor = Actor { table, lobby, mailbox, members, held: Vec::new(), interrupted: false };
    tokio::spawn(async move {
        actor.run().await;
        drop((permit, counted));
    });
    handle
}

impl Actor {
    async fn run(&mut self) {
        loop {
            let ended = AssertUnwindSafe(self.load_and_host()).catch_unwind().await;
            let ended = ended.unwrap_or_else(|_| Err(StoreError::Failed("it panicked".into())));
            if let Err(cause) = &ended {
                self.interrupt(cause);
            }
            self.lobby.store.release(&self.table).await;
            let next = match ended {
                Ok(Ending::Stopped) => ControlFlow::Break(()),
                Ok(Ending::Idle) => ControlFlow::Continue(()),
                Ok(Ending::Missing) => self.turn_away(no_such_table(), VACANCY).await,
                Err(_) => self.turn_away(unavailable(), RETRY).await,
            };
            if next.is_break() || self.lobby.retire(&self.table, || self.mailbox.is_empty()) {
                return;
            }
        }
    }

    async fn load_and_host(&mut self) -> Result<Ending, StoreError> {
        #[cfg(feature = "cluster")]
        if let Some(cluster) = self.lobby.cluster.get().cloned() {
            // Boxed, or else every table of a server that runs alone would hold room for it.
            return Box::pin(self.roam(&cluster)).await;
        }
        match self.lobby.store.load(&self.table).await? {
            Some(saved) => self.restore_and_host(saved).await,
            None => Ok(Ending::Missing),
        }
    }

    async fn restore_and_host(&mut self, saved: Saved) -> Result<Ending, StoreError> {
        let house = Arc::clone(&self.lobby.house);
        let table = Table::restore(&saved, house, rand::make_rng(), Now::read())?;
        drop(saved);
        #[cfg(feature = "cluster")]
        return self.host_while_held(table).await;
        #[cfg(not(feature = "cluster"))]
        self.host(table).await
    }

    fn interrupt(&mut self, cause: &StoreError) {
        self.withdraw();
        #[cfg(feature = "cluster")]
        self.members.forget_relayed();
        if !std::mem::replace(&mut self.interrupted, true) {
            tracing::error!(table = %self.table, %cause, "play waits until the table recovers");
            self.lobby.metrics.interruptions.inc();
            self.notify(Notice::Interrupted);
        }
    }

    fn resume(&mut self) {
        if std::mem::take(&mut self.interrupted) {
            tracing::info!(table = %self.table, "play goes on");
            self.notify(Notice::Restored);
        }
    }

    fn notify(&self, notice: Notice) {
        let frame = Frame::from(Message::from(notice).encode(None));
        self.members.iter().for_each(|member| member.line.send(frame.clone()));
    }

    /// Refuses every command for a while. Breaks if the server is stopping.
    async fn turn_away(&mut self, refusal: Refusal, time: Duration) -> ControlFlow<()> {
        let until = Instant::now() + time;
        while let Ok(command) = timeout_at(until, self.mailbox.recv()).await {
            self.decline(command.map_or(Command::Stop, |command| *command), &refusal)?;
        }
        ControlFlow::Continue(())
    }

    fn decline(&mut self, command: Command, refusal: &Refusal) -> ControlFlow<()> {
        match command {
            Command::Join { admission, .. } => _ = admission.send(Err(refusal.clone())),
            Command::Request { line, id, .. } => {
                line.outbox.count_refused_answer();
                self.lobby.refuse(&line.outbox, id.as_ref(), refusal.clone());
            }
            Command::Part { line, .. } => _ = self.members.remove(&line),
            Command::Stop => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }
}
