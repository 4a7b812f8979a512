//! How the user wants to play.

use std::{num::NonZeroU64, path::PathBuf};

use blackjack_protocol::{Name, Sensitive};

use crate::{Lang, Link};

/// What [`play`](crate::play) or a [`Client`](crate::Client) is to do.
#[derive(Debug, Clone)]
pub struct Options {
    /// The server, and perhaps the table.
    pub link: Link,
    /// Who plays. Without a name, the player is asked.
    pub name: Option<Name>,
    /// The language to speak.
    pub lang: Lang,
    /// Whether to use lines even on a terminal.
    pub plain: bool,
    /// Whether the full screen keeps to ASCII, without suit symbols or drawn lines.
    pub ascii: bool,
    /// Leaves after playing this many rounds, or watching them under `watch`.
    pub rounds: Option<NonZeroU64>,
    /// Whether to ask for no seat.
    pub watch: bool,
    /// Whether to ring the terminal's bell on the player's turn.
    pub bell: bool,
    /// Claims the owner's powers at every table.
    pub operator_key: Option<Sensitive>,
    /// Certificates to trust in place of the system's.
    pub ca_file: Option<PathBuf>,
    /// The folder that holds the token file.
    pub home: PathBuf,
    /// Set if the server runs in this process.
    pub hosting: Option<Hosting>,
}

/// What only the player who hosts is told. The invitation is shown on sitting down.
#[derive(Debug, Clone)]
pub struct Hosting {
    /// The host's table as guests reach it.
    pub guest_link: Link,
    /// The round that the stored evening had reached, if the server took one up.
    pub resumed: Option<u64>,
}
