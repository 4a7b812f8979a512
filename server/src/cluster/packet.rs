//! One NATS message between the two ends of a link: a fixed header, then bytes.

use bytes::{Buf, BufMut, Bytes};

use crate::store::postgres::ServerId;

/// Names a link on both of its servers. A relay numbers its links in rising order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct LinkId {
    pub(super) relay: ServerId,
    pub(super) number: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Asks for a link to the table that the body names.
    Open,
    /// Carries only its header.
    Beat,
    /// A part of a message that is too long for NATS.
    Part,
    /// A whole message, or its last part.
    Last,
    /// The sender has no such link, or no longer.
    End,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Packet {
    pub(super) kind: Kind,
    pub(super) from: ServerId,
    pub(super) link: LinkId,
    /// The table's epoch.
    pub(super) epoch: i64,
    /// How many parts the sender has sent, this one included.
    pub(super) sent: u64,
    /// How many it has received.
    pub(super) received: u64,
    pub(super) body: Bytes,
}

impl Packet {
    pub(super) const HEADER_BYTES: usize = 1 + 6 * 8;

    pub(super) fn encode(&self) -> Bytes {
        let mut bytes = Vec::with_capacity(Self::HEADER_BYTES + self.body.len());
        bytes.put_u8(self.kind as u8);
        bytes.put_i64(self.from.0);
        bytes.put_i64(self.link.relay.0);
        bytes.put_u64(self.link.number);
        bytes.put_i64(self.epoch);
        bytes.put_u64(self.sent);
        bytes.put_u64(self.received);
        bytes.put_slice(&self.body);
        bytes.into()
    }

    pub(super) fn decode(mut bytes: Bytes) -> Option<Self> {
        const KINDS: [Kind; 5] = [Kind::Open, Kind::Beat, Kind::Part, Kind::Last, Kind::End];
        if bytes.len() < Self::HEADER_BYTES {
            return None;
        }
        Some(Self {
            kind: *KINDS.get(usize::from(bytes.get_u8()))?,
            from: ServerId(bytes.get_i64()),
            link: LinkId { relay: ServerId(bytes.get_i64()), number: bytes.get_u64() },
            epoch: bytes.get_i64(),
            sent: bytes.get_u64(),
            received: bytes.get_u64(),
            body: bytes,
        })
    }
}
