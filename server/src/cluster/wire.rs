//! What a relay and a host say on a link, as JSON. A connection at the table is a session, which
//! the relay numbers.

use blackjack_protocol::{Refusal, RequestId};
use serde::{Deserialize, Serialize};

use crate::table::{Arrival, Caller, Frame};

/// From the relay: a connection's [`Command`](crate::actor::Command).
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Up {
    Join {
        session: u64,
        /// When the connection said hello.
        stamp: u64,
        id: Option<RequestId>,
        arrival: Arrival,
    },
    Request {
        session: u64,
        caller: Caller,
        /// As a client sends it, so that a host of an earlier release can refuse just this one.
        frame: String,
    },
    Part {
        session: u64,
        moved: bool,
    },
}

/// From the host: all that the table has had to say to the relay's connections since the last.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Down {
    /// Each frame once, however many get it.
    pub(crate) frames: Vec<Frame>,
    pub(crate) news: Vec<(u64, News)>,
}

/// What happened to one session.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum News {
    /// Answers its oldest join that has no answer.
    Verdict(Result<(), Refusal>),
    /// It gets the frames at these places.
    Frames(Vec<usize>),
    /// So many of its answers to prompts were refused, which count against its rate.
    Refused(u32),
    /// It is no longer at the table.
    Dismissed,
    /// Its connection is to end.
    Closed,
}
