//! What the start screen needs of the program around it, since this crate knows no server.

use std::io;

use blackjack_protocol::{SettingsChanges, View};

use crate::{Connector, Lang, Options};

/// Runs the server for a game that is chosen on the start screen, one at a time.
pub trait Launcher {
    /// What there is to choose from. It must leave the store as it is.
    fn offer(&self, opponents: Opponents) -> impl Future<Output = Result<Offer, LaunchError>>;

    /// Starts a server, and points `options` at its table. Gives the way in if the server does not
    /// listen on the network.
    fn launch(
        &mut self,
        opponents: Opponents,
        plan: Plan,
        options: &mut Options,
    ) -> impl Future<Output = Result<Option<Connector>, LaunchError>>;

    /// How many connections the running server has.
    fn connections(&self) -> usize;

    /// Stops that server. Gives a warning of its own, if the player should read one.
    fn stop(&mut self) -> impl Future<Output = Option<String>>;

    /// Keeps the player's choice of language for the next start.
    fn remember(&self, lang: Lang) -> io::Result<()>;
}

/// Whom a game is for. Each has its own server and store.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponents {
    /// People, over the network.
    Friends,
    /// Bots alone, with no network.
    Bots,
}

/// Where the choices for a game start from.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Offer {
    /// The table as it was last stored, if it ever was.
    pub stored: Option<View>,
    /// What the environment asks for.
    pub preset: Plan,
    /// Who would carry the traffic of friends elsewhere, if the server can be shared.
    pub share_service: Option<String>,
}

/// The game to start.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// Settings that override the stored ones.
    pub changes: SettingsChanges,
    /// Whether to end the stored evening, and begin another.
    pub fresh: bool,
    /// Whether to let friends in from anywhere, through a tunnel.
    pub share: bool,
}

/// Why a server did not start. The causes that a newcomer meets are told in their language.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LaunchError {
    /// Another program listens on this port.
    #[error("port {0} is in use")]
    PortInUse(u16),
    /// Another server has the store.
    #[error("the store is in use")]
    StoreInUse,
    /// Any other cause, in words.
    #[error("{0}")]
    Other(String),
}
