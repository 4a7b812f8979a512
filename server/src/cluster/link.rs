//! A run of messages between a table's host and one relay, under one epoch.
//!
//! NATS keeps the order of what one connection sends, but can lose any of it. A link repairs
//! nothing. It counts, and breaks at the first gap or silence; the relay then opens another, on
//! which everyone joins again and gets a snapshot.

use std::{sync::Arc, time::Duration};

use async_nats::Subject;
use blackjack_protocol::TableId;
use bytes::Bytes;
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    sync::mpsc,
    time::{Instant, timeout, timeout_at},
};

use super::{
    Cluster,
    packet::{Kind, LinkId, Packet},
};
use crate::store::postgres::{Holder, ServerId};

/// A quiet end says this often how much it has sent, which shows up a lost last message.
const BEAT: Duration = Duration::from_secs(1);

const SILENCE: Duration = Duration::from_secs(3);

const OPENING: Duration = Duration::from_secs(1);

/// A relay takes no more requests while the host has yet to receive so many.
const WINDOW: u64 = 64;

/// The most packets that wait for one end. Any more are lost.
const INBOX: usize = 1024;

/// Why a link is of no further use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Broken {
    #[error("the other server ended the link")]
    Ended,
    #[error("a message was lost")]
    Gap,
    #[error("the other server does not answer")]
    Silent,
    #[error("a message cannot be read")]
    Garbled,
}

/// One end. Dropping it tells the other.
#[derive(Debug)]
pub(super) struct Link {
    cluster: Arc<Cluster>,
    id: LinkId,
    peer: Subject,
    inbox: mpsc::Receiver<Packet>,
    intake: Intake,
    sent: u64,
    /// How many parts the other end has been told that this one received.
    confirmed: u64,
    sent_at: Instant,
    heard_at: Instant,
}

impl Link {
    /// The relay's end, once the host has answered.
    pub(super) async fn open(
        cluster: &Arc<Cluster>,
        table: &TableId,
        host: Holder,
    ) -> Result<Self, Broken> {
        let id = LinkId { relay: cluster.store.server(), number: cluster.clock.stamp() };
        let mut link = Self::new(cluster, id, host.server, host.epoch);
        link.post(Kind::Open, table.to_string().into());
        let answer = timeout(OPENING, link.inbox.recv()).await.ok().flatten();
        link.intake.take(answer.ok_or(Broken::Silent)?)?;
        link.heard_at = Instant::now();
        Ok(link)
    }

    /// The host's end.
    pub(super) fn accept(cluster: &Arc<Cluster>, open: &Packet) -> Self {
        let mut link = Self::new(cluster, open.link, open.from, open.epoch);
        link.post(Kind::Beat, Bytes::new());
        link
    }

    fn new(cluster: &Arc<Cluster>, id: LinkId, peer: ServerId, epoch: i64) -> Self {
        let (sender, inbox) = mpsc::channel(INBOX);
        cluster.links.insert(id, sender);
        let (now, intake) = (Instant::now(), Intake { epoch, ..Intake::default() });
        let (cluster, peer) = (Arc::clone(cluster), cluster.subject(peer));
        Self {
            cluster,
            id,
            peer,
            inbox,
            intake,
            sent: 0,
            confirmed: 0,
            sent_at: now,
            heard_at: now,
        }
    }

    pub(super) fn number(&self) -> u64 {
        self.id.number
    }

    pub(super) fn heard_at(&self) -> Instant {
        self.heard_at
    }

    pub(super) fn has_room(&self) -> bool {
        self.sent < self.intake.delivered + WINDOW
    }

    pub(super) fn send(&mut self, message: &impl Serialize) {
        let mut rest = Bytes::from(serde_json::to_vec(message).expect("a message has no map"));
        let room = self.cluster.bus.max_payload() - Packet::HEADER_BYTES;
        while !rest.is_empty() {
            let part = rest.split_to(room.min(rest.len()));
            self.sent += 1;
            self.post(if rest.is_empty() { Kind::Last } else { Kind::Part }, part);
        }
    }

    /// The next message, or `None` after anything else that the link did. It can be cancelled.
    pub(super) async fn receive<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Broken> {
        let (beat_at, lost_at) = (self.sent_at + BEAT, self.heard_at + SILENCE);
        let packet = timeout_at(beat_at.min(lost_at), self.inbox.recv()).await.ok().flatten();
        let now = Instant::now();
        let message = match packet {
            Some(packet) => {
                self.heard_at = now;
                self.intake.take(packet)?
            }
            None if now >= lost_at => return Err(Broken::Silent),
            None => None,
        };
        if now >= beat_at || self.intake.received >= self.confirmed + WINDOW / 2 {
            self.post(Kind::Beat, Bytes::new());
        }
        message.map(|json| serde_json::from_slice(&json).map_err(|_| Broken::Garbled)).transpose()
    }

    fn post(&mut self, kind: Kind, body: Bytes) {
        let (from, Intake { epoch, received, .. }) = (self.cluster.store.server(), &self.intake);
        let (epoch, received) = (*epoch, *received);
        let packet = Packet { kind, from, link: self.id, epoch, sent: self.sent, received, body };
        self.cluster.bus.post(&self.peer, packet.encode());
        (self.sent_at, self.confirmed) = (Instant::now(), received);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.cluster.links.remove(&self.id);
        self.post(Kind::End, Bytes::new());
    }
}

/// Checks the packets that come in, and joins them into messages.
#[derive(Debug, Default)]
struct Intake {
    epoch: i64,
    received: u64,
    /// How many parts the other end says that it has received.
    delivered: u64,
    parts: Vec<u8>,
}

impl Intake {
    fn take(&mut self, packet: Packet) -> Result<Option<Vec<u8>>, Broken> {
        match packet.kind {
            _ if packet.epoch != self.epoch => return Ok(None),
            Kind::End => return Err(Broken::Ended),
            Kind::Open | Kind::Beat => {}
            Kind::Part | Kind::Last => self.received += 1,
        }
        if packet.sent != self.received {
            return Err(Broken::Gap);
        }
        self.delivered = packet.received;
        self.parts.extend_from_slice(&packet.body);
        Ok((packet.kind == Kind::Last).then(|| std::mem::take(&mut self.parts)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes in a packet that has been through its encoding.
    fn take(intake: &mut Intake, kind: Kind, epoch: i64, sent: u64, body: &'static str) -> String {
        let (from, link) = (ServerId(1), LinkId { relay: ServerId(2), number: 3 });
        let packet = Packet { kind, from, link, epoch, sent, received: 4, body: body.into() };
        assert_eq!(Packet::decode(packet.encode()).as_ref(), Some(&packet));
        assert_eq!(Packet::decode(packet.encode().slice(..Packet::HEADER_BYTES - 1)), None);
        match intake.take(packet) {
            Ok(message) => String::from_utf8(message.unwrap_or_default()).unwrap(),
            Err(broken) => format!("{broken:?}"),
        }
    }

    #[test]
    fn parts_are_joined_and_older_epochs_are_dropped() {
        let intake = &mut Intake { epoch: 7, ..Intake::default() };
        assert_eq!(take(intake, Kind::Part, 7, 1, "black"), "");
        assert_eq!(take(intake, Kind::Last, 6, 2, "bird"), "");
        assert_eq!(take(intake, Kind::End, 6, 2, ""), "");
        assert_eq!(take(intake, Kind::Beat, 7, 1, ""), "");
        assert_eq!(take(intake, Kind::Last, 7, 2, "jack"), "blackjack");
        assert_eq!(take(intake, Kind::End, 7, 2, ""), "Ended");
    }

    #[test]
    fn a_loss_shows_at_the_next_packet_of_any_kind() {
        for (kind, sent) in [(Kind::Beat, 1), (Kind::Part, 2), (Kind::Last, 2)] {
            assert_eq!(take(&mut Intake::default(), kind, 0, sent, ""), "Gap");
        }
    }
}
