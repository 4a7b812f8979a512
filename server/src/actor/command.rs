//! What connections ask of a table, and how they reach it.

use blackjack_protocol::{ErrorCode, Refusal, Request, RequestId, TableId};
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use crate::{
    outbox::Line,
    table::{Arrival, Caller},
};

/// The most commands that wait for one table. A connection that finds it full stops reading.
pub(super) const MAILBOX: usize = 64;

/// Boxed, because a channel keeps room for dozens of them at every table.
pub(super) type Mailbox = mpsc::Receiver<Box<Command>>;

/// Tells a connection whether it was let in, once its snapshot is on its way.
pub(crate) type Admission = oneshot::Sender<Result<(), Refusal>>;

#[derive(Debug)]
pub(crate) enum Command {
    Join {
        line: Line,
        id: Option<RequestId>,
        arrival: Arrival,
        admission: Admission,
    },
    Request {
        line: Line,
        id: Option<RequestId>,
        caller: Caller,
        request: Request,
        read_at: Instant,
    },
    /// The connection went to another table if it `moved`, or else it ended.
    Part {
        line: Line,
        moved: bool,
    },
    /// The server is stopping.
    Stop,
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
        (Self { table, mailbox }, commands)
    }

    pub(crate) async fn send(&self, command: Box<Command>) -> Result<(), Refusal> {
        self.mailbox.send(command).await.map_err(|_| unavailable())
    }

    pub(crate) async fn join(
        &self,
        line: Line,
        id: Option<RequestId>,
        arrival: Arrival,
    ) -> Result<(), Refusal> {
        let (admission, admitted) = oneshot::channel();
        self.send(Box::new(Command::Join { line, id, arrival, admission })).await?;
        admitted.await.map_err(|_| unavailable())?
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

pub(crate) fn unavailable() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "the server cannot do that just now; try again shortly")
}
