//! One connection in a task of its own, so that waiting on it is cancel-safe.

use std::time::Duration;

use blackjack_protocol::ServerKey;
use tokio::{sync::mpsc, task::JoinHandle};

use crate::{
    Connector, Link,
    connection::{ConnectError, Connection},
};

/// Frames read ahead of the front end. Past this, the server sees a slow reader.
const READ_AHEAD: usize = 256;

pub(super) enum SocketEvent {
    Opened(ServerKey),
    Frame(String),
    Lost(ConnectError),
}

/// Dropping it hangs up.
pub(super) struct SocketTask {
    /// It holds only what the player asked for, so it needs no bound.
    outgoing: mpsc::UnboundedSender<String>,
    events: mpsc::Receiver<SocketEvent>,
    task: JoinHandle<()>,
}

impl SocketTask {
    /// Connects after `delay`.
    pub(super) fn dial(link: Link, connector: Connector, delay: Duration) -> Self {
        let (outgoing, frames) = mpsc::unbounded_channel();
        let (reporter, events) = mpsc::channel(READ_AHEAD);
        let task = tokio::spawn(async move {
            let opening = async {
                tokio::time::sleep(delay).await;
                Connection::open(&link, &connector).await
            };
            let opened = tokio::select! {
                opened = opening => opened,
                () = reporter.closed() => return,
            };
            let ended = async { relay(opened?, frames, &reporter).await };
            if let Err(cause) = ended.await {
                _ = reporter.send(SocketEvent::Lost(cause)).await;
            }
        });
        Self { outgoing, events, task }
    }

    /// A frame that cannot be sent is followed by [`SocketEvent::Lost`].
    pub(super) fn send(&self, frame: String) {
        _ = self.outgoing.send(frame);
    }

    pub(super) async fn next(&mut self) -> SocketEvent {
        self.events.recv().await.unwrap_or(SocketEvent::Lost(ConnectError::Closed))
    }

    pub(super) async fn close(self) {
        drop((self.outgoing, self.events));
        _ = tokio::time::timeout(Duration::from_secs(2), self.task).await;
    }
}

async fn relay(
    (mut connection, server): (Connection, ServerKey),
    mut frames: mpsc::UnboundedReceiver<String>,
    reporter: &mpsc::Sender<SocketEvent>,
) -> Result<(), ConnectError> {
    _ = reporter.send(SocketEvent::Opened(server)).await;
    loop {
        tokio::select! {
            biased;
            frame = frames.recv() => match frame {
                Some(frame) => connection.send(frame).await?,
                None => break,
            },
            frame = connection.receive() => {
                _ = reporter.send(SocketEvent::Frame(frame?)).await;
            }
        }
    }
    connection.close().await;
    Ok(())
}
