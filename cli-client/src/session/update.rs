//! What a session tells its front end.

use std::{sync::Arc, time::Duration};

use blackjack_protocol::{Event, Message, Record, Refusal};

use super::Check;
use crate::{
    connection::ConnectError,
    tokens::TokenError,
    typed::{InputError, Panel},
};

/// Something happened. The [`State`](super::State) already includes it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Update {
    /// Ask for a name and run [`Command::Name`](crate::typed::Command::Name). It comes at the
    /// start, and again after a name is refused.
    NameNeeded,
    /// The connection is lost, and the session is trying again. `attempt` counts from 1.
    Reconnecting { attempt: u32 },
    /// The player is at a table, whose view is new.
    Arrived(SnapshotCause),
    /// The view took in this event.
    Event(Event),
    /// A round that the player was in ended while the connection was away.
    Missed(Arc<Record>),
    /// A prompt is open: a new one, or the same again after a refusal or a reconnect.
    Asked,
    /// The prompt closed, the clock changed, or the like. There is nothing to say.
    Changed,
    /// Only this long is left to answer the open prompt.
    Hurry(Duration),
    /// A round was checked. `doubts` counts the unchecked rounds among the latest few.
    Checked { round: u64, check: Check, doubts: usize },
    /// The list of tables came: `asked` for, or because it changed.
    Tables { asked: bool },
    /// `Chat`, `Notice`, `Hint`, `Review`, `History` or `Invitation`.
    Message(Message),
    /// The server took the operator's key.
    Operator,
    /// The server refused a request.
    Refused(Refusal),
    /// A command could not be run.
    Mistyped(InputError),
    /// The player asked to see this.
    Show(Panel),
    /// Play goes on, but the player will be a stranger after a restart.
    TokenTrouble(TokenError),
    /// The session is over, and gives this update from now on.
    Ended(Ending),
}

/// Why there is a new view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SnapshotCause {
    Joined,
    Reconnected,
    /// The view was replaced on a connection that never broke.
    Synced,
}

/// Why a session is over.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Ending {
    /// The player quit, played their rounds, or has no table any more.
    Done,
    /// The server was never reached.
    Unreachable(ConnectError),
    /// The server did not come back in so many attempts.
    Lost { attempts: u32, cause: ConnectError },
    /// The server turned the player away, or they connected again elsewhere.
    Refused(Refusal),
}
