//! What connections ask of a table, and how they reach it.

use blackjack_protocol::{Refusal, RequestId, TableId};
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use crate::{
    audience::TableRequest,
    client::{Subscription, unavailable},
    table::{Caller, JoinRequest},
};

/// The most commands that wait for one table. A connection that finds it full stops reading.
pub(super) const MAILBOX: usize = 64;

/// Tells a connection whether it was let in, once its snapshot is on its way.
pub(crate) type Admission = oneshot::Sender<Result<(), Refusal>>;

#[derive(Debug)]
pub(crate) enum Command {
    Join(Join),
    Request {
        subscription: Subscription,
        id: Option<RequestId>,
        caller: Caller,
        request: TableRequest,
        read_at: Instant,
    },
    /// The connection went to another table if it `moved`, or else it ended.
    Detach {
        subscription: Subscription,
        moved: bool,
    },
    /// The server is about to be shared. The sender hears once the table is stored as private, and
    /// is dropped if it is not.
    MakePrivate(oneshot::Sender<()>),
    /// The server is stopping.
    Stop,
}

/// A connection asks to be let in. Dropping this refuses it as unavailable.
#[derive(Debug)]
pub(crate) struct Join {
    pub(crate) subscription: Subscription,
    pub(crate) id: Option<RequestId>,
    pub(crate) request: JoinRequest,
    pub(crate) admission: Admission,
}

/// Commands are boxed, because a channel keeps room for dozens of them at every table.
#[derive(Debug)]
pub(crate) struct Mailbox(mpsc::Receiver<Box<Command>>);

impl Mailbox {
    pub(crate) async fn next(&mut self) -> Command {
        self.0.recv().await.map_or(Command::Stop, |command| *command)
    }

    pub(super) fn try_next(&mut self) -> Option<Command> {
        self.0.try_recv().ok().map(|command| *command)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The way to a table's actor, which stays in memory while anyone but the lobby holds one.
#[derive(Debug, Clone)]
pub(crate) struct Handle {
    pub(crate) table: TableId,
    mailbox: mpsc::Sender<Box<Command>>,
}

impl Handle {
    pub(super) fn new(table: TableId) -> (Self, Mailbox) {
        let (mailbox, commands) = mpsc::channel(MAILBOX);
        (Self { table, mailbox }, Mailbox(commands))
    }

    pub(crate) async fn send(&self, command: Box<Command>) -> Result<(), Refusal> {
        self.mailbox.send(command).await.map_err(|_| unavailable())
    }

    pub(crate) async fn join(
        &self,
        subscription: Subscription,
        id: Option<RequestId>,
        request: JoinRequest,
    ) -> Result<(), Refusal> {
        let (admission, admitted) = oneshot::channel();
        self.send(Box::new(Command::Join(Join { subscription, id, request, admission }))).await?;
        admitted.await.map_err(|_| unavailable())?
    }

    pub(crate) async fn make_private(&self) -> Result<(), Refusal> {
        let (done, stored) = oneshot::channel();
        self.send(Box::new(Command::MakePrivate(done))).await?;
        stored.await.map_err(|_| unavailable())
    }

    pub(crate) async fn detach(&self, subscription: Subscription, moved: bool) {
        _ = self.send(Box::new(Command::Detach { subscription, moved })).await;
    }

    /// Returns once the actor has stored everything and ended.
    pub(crate) async fn stop(self) {
        _ = self.send(Box::new(Command::Stop)).await;
        self.mailbox.closed().await;
    }

    pub(crate) fn is_last(&self) -> bool {
        self.mailbox.strong_count() == 1
    }
}
