//! One connection, as the lobby, the tables and the coach see it.

mod jobs;

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::SeqCst},
};

use blackjack_protocol::{ErrorCode, Message, Refusal, RequestId};

use self::jobs::Jobs;
use crate::{
    lock,
    metrics::Metrics,
    outbox::{Frame, Outbox},
};

#[derive(Debug)]
pub(crate) struct Client {
    pub(crate) outbox: Outbox,
    pub(crate) jobs: Jobs,
    origin: Mutex<Origin>,
    refused_answers: AtomicU32,
    subscriptions: AtomicU64,
    metrics: Arc<Metrics>,
}

/// Orders a player's connections across servers: the greater is the newer. On a lone server all
/// are equal, and the last to arrive wins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Origin {
    /// When it said hello.
    pub(crate) stamp: u64,
    /// The number of the link that it is relayed on, if it is another server's.
    pub(crate) link: Option<u64>,
}

impl Client {
    pub(crate) fn new(backlog_bytes: usize, metrics: &Arc<Metrics>) -> Arc<Self> {
        Arc::new(Self {
            outbox: Outbox::new(backlog_bytes),
            jobs: Jobs::default(),
            origin: Mutex::default(),
            refused_answers: AtomicU32::new(0),
            subscriptions: AtomicU64::new(0),
            metrics: Arc::clone(metrics),
        })
    }

    /// Sends a message that belongs to no table's stream.
    pub(crate) fn send(&self, message: &Message, re: Option<&RequestId>) {
        self.outbox.push(message.encode(re).into());
    }

    /// Answers a request that has no reply of its own, if it has an id.
    pub(crate) fn acknowledge(&self, re: Option<&RequestId>) {
        if re.is_some() {
            self.send(&Message::Ok, re);
        }
    }

    pub(crate) fn refuse(&self, re: Option<&RequestId>, refusal: Refusal) {
        self.metrics.count_refusal(refusal.code);
        self.send(&Message::Error(refusal), re);
    }

    /// Ends the connection, with `last` as its last message.
    pub(crate) fn close(&self, last: &Message) {
        self.outbox.close(Some(last.encode(None).into()));
    }

    /// Ends a connection whose player has a newer one.
    pub(crate) fn replace(&self) {
        self.close(&Message::Error(replaced()));
    }

    pub(crate) fn origin(&self) -> Origin {
        *lock(&self.origin)
    }

    pub(crate) fn set_origin(&self, origin: Origin) {
        *lock(&self.origin) = origin;
    }

    /// How many answers to prompts were refused since the last call.
    pub(crate) fn take_refused_answers(&self) -> u32 {
        self.refused_answers.swap(0, SeqCst)
    }

    pub(crate) fn count_refused_answer(&self) {
        self.refused_answers.fetch_add(1, SeqCst);
    }

    pub(crate) fn subscribe(self: &Arc<Self>) -> Subscription {
        let number = self.subscriptions.fetch_add(1, SeqCst) + 1;
        let dismissed = AtomicBool::new(false);
        Subscription(Arc::new(Shared { client: Arc::clone(self), number, dismissed }))
    }
}

pub(crate) fn replaced() -> Refusal {
    Refusal::new(ErrorCode::Replaced, "you connected again from somewhere else")
}

pub(crate) fn unavailable() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "the server cannot do that just now; try again shortly")
}

/// A client's place at one table, which the connection and the table's actor share. A newer
/// subscription's first frame silences the older ones, so nothing from the last table can follow
/// the next one's snapshot.
#[derive(Debug, Clone)]
pub(crate) struct Subscription(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    client: Arc<Client>,
    number: u64,
    dismissed: AtomicBool,
}

impl Subscription {
    pub(crate) fn client(&self) -> &Arc<Client> {
        &self.0.client
    }

    pub(crate) fn send(&self, frame: Frame) {
        self.client().outbox.push_in_order(self.0.number, frame);
    }

    /// For a client that the table has let in, perhaps again.
    pub(crate) fn admit(&self) {
        self.0.dismissed.store(false, SeqCst);
    }

    /// Lets the connection know that it is no longer at the table.
    pub(crate) fn dismiss(&self) {
        self.0.dismissed.store(true, SeqCst);
        self.client().outbox.wake();
    }

    pub(crate) fn is_dismissed(&self) -> bool {
        self.0.dismissed.load(SeqCst)
    }
}

impl PartialEq for Subscription {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn nothing_from_the_last_table_follows_the_next() {
        let client = Client::new(100, &Arc::new(Metrics::new()));
        let (last, next) = (client.subscribe(), client.subscribe());
        last.send("before".into());
        next.send("snapshot".into());
        last.send("after".into());
        last.dismiss();
        assert_eq!(client.outbox.next().await.unwrap(), ["before", "snapshot"].map(Frame::from));
        assert!(!next.is_dismissed());
    }
}
