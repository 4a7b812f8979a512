//! The frames that wait for one connection. Adding to it never waits, so a table never waits for a
//! socket.

use std::{
    future::poll_fn,
    mem::take,
    sync::{Arc, Mutex},
    task::{Poll, Waker},
};

use blackjack_protocol::{ErrorCode, Message, Refusal, RequestId};
use tokio::sync::Semaphore;

use crate::{lock, table::Frame};

const ERRANDS: usize = 4;

#[derive(Debug)]
pub(crate) struct Outbox {
    backlog_bytes: usize,
    queue: Mutex<Queue>,
    /// Bounds the slow replies that are being worked out for it.
    pub(crate) errands: Semaphore,
    #[cfg(feature = "cluster")]
    pub(crate) origin: crate::cluster::Origin,
}

#[derive(Debug, Default)]
struct Queue {
    frames: Vec<Frame>,
    bytes: usize,
    /// Whether no more frames are taken, and the connection is to end.
    closed: bool,
    /// The newest [`Line`] that has been used.
    line: u64,
    /// Whether that line's table has sent the player away.
    dismissed: bool,
    lines_opened: u64,
    refused_answers: u32,
    /// The connection's task, which is the only one that waits.
    waker: Option<Waker>,
}

impl Outbox {
    pub(crate) fn new(backlog_bytes: usize) -> Arc<Self> {
        Arc::new(Self {
            backlog_bytes,
            queue: Mutex::default(),
            errands: Semaphore::new(ERRANDS),
            #[cfg(feature = "cluster")]
            origin: crate::cluster::Origin::default(),
        })
    }

    /// Sends a message that belongs to no table's stream.
    pub(crate) fn send(&self, message: &Message, re: Option<&RequestId>) {
        let frame = message.encode(re).into();
        self.change(|queue| self.add(queue, frame));
    }

    /// Answers a request that has no reply of its own, if it has an id.
    pub(crate) fn acknowledge(&self, re: Option<&RequestId>) {
        if re.is_some() {
            self.send(&Message::Ok, re);
        }
    }

    /// Ends the connection, after `last` and whatever waits before it.
    pub(crate) fn close(&self, last: &Message) {
        let frame = last.encode(None).into();
        // In one step, so that of two who close it at once only one is heard.
        self.change(|queue| {
            self.add(queue, frame);
            queue.closed = true;
        });
    }

    /// Ends the connection, after whatever waits.
    #[cfg(feature = "cluster")]
    pub(crate) fn end(&self) {
        self.change(|queue| queue.closed = true);
    }

    /// Ends a connection whose player has a newer one.
    pub(crate) fn replace(&self) {
        self.close(&Message::Error(replaced()));
    }

    pub(crate) fn is_closed(&self) -> bool {
        lock(&self.queue).closed
    }

    /// Everything that waits, once there is something. `None` when the connection is to end.
    pub(crate) async fn next(&self) -> Option<Vec<Frame>> {
        self.wait(|queue| match (take(&mut queue.bytes), queue.closed) {
            (0, false) => None,
            (0, true) => Some(None),
            _ => Some(Some(take(&mut queue.frames))),
        })
        .await
    }

    pub(crate) async fn closed(&self) {
        self.wait(|queue| queue.closed.then_some(())).await;
    }

    /// How many answers to prompts were refused since the last call.
    pub(crate) fn take_refused_answers(&self) -> u32 {
        take(&mut lock(&self.queue).refused_answers)
    }

    pub(crate) fn count_refused_answer(&self) {
        let mut queue = lock(&self.queue);
        queue.refused_answers = queue.refused_answers.saturating_add(1);
    }

    pub(crate) fn open_line(self: &Arc<Self>) -> Line {
        let mut queue = lock(&self.queue);
        queue.lines_opened += 1;
        Line { outbox: Arc::clone(self), number: queue.lines_opened }
    }

    fn add(&self, queue: &mut Queue, frame: Frame) {
        if queue.bytes > self.backlog_bytes {
            // The client has fallen behind. It comes back through a snapshot.
            (queue.frames, queue.bytes, queue.closed) = (Vec::new(), 0, true);
        } else if !queue.closed {
            queue.bytes += frame.len();
            queue.frames.push(frame);
        }
    }

    fn change(&self, change: impl FnOnce(&mut Queue)) {
        let mut queue = lock(&self.queue);
        change(&mut queue);
        let waker = queue.waker.take();
        drop(queue);
        waker.into_iter().for_each(Waker::wake);
    }

    async fn wait<T>(&self, mut ready: impl FnMut(&mut Queue) -> Option<T>) -> T {
        poll_fn(|context| {
            let mut queue = lock(&self.queue);
            ready(&mut queue).map(Poll::Ready).unwrap_or_else(|| {
                queue.waker.get_or_insert_with(|| context.waker().clone());
                Poll::Pending
            })
        })
        .await
    }
}

pub(crate) fn replaced() -> Refusal {
    Refusal::new(ErrorCode::Replaced, "you connected again from somewhere else")
}

/// One table's way into an outbox. A newer line's first frame silences the older ones, so nothing
/// from the last table can follow the next one's snapshot.
#[derive(Debug, Clone)]
pub(crate) struct Line {
    pub(crate) outbox: Arc<Outbox>,
    number: u64,
}

impl Line {
    pub(crate) fn send(&self, frame: Frame) {
        self.outbox.change(|queue| {
            if self.number >= queue.line {
                (queue.line, queue.dismissed) = (self.number, false);
                self.outbox.add(queue, frame);
            }
        });
    }

    /// Lets the connection know that it is no longer at the table.
    pub(crate) fn dismiss(&self) {
        self.outbox.change(|queue| queue.dismissed |= self.number == queue.line);
    }

    pub(crate) fn shares_outbox(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.outbox, &other.outbox)
    }

    pub(crate) fn is_dismissed(&self) -> bool {
        let queue = lock(&self.outbox.queue);
        queue.dismissed && self.number == queue.line
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.shares_outbox(other) && self.number == other.number
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn nothing_from_the_last_table_follows_the_next() {
        let outbox = Outbox::new(100);
        let (last, next) = (outbox.open_line(), outbox.open_line());
        last.send("before".into());
        next.send("snapshot".into());
        last.send("after".into());
        last.dismiss();
        assert_eq!(outbox.next().await.unwrap(), ["before", "snapshot"].map(Frame::from));
        assert!(!next.is_dismissed());
    }

    #[tokio::test]
    async fn a_backlog_ends_the_connection_and_is_freed() {
        let outbox = Outbox::new(100);
        let (line, frame) = (outbox.open_line(), Frame::from("ten bytes."));
        (0..50).for_each(|_| line.send(Arc::clone(&frame)));
        assert_eq!(Arc::strong_count(&frame), 1);
        assert_eq!(outbox.next().await, None);
    }
}
