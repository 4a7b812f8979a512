//! What the operator decides, and why it may not work.

use std::{io, net::SocketAddr, path::PathBuf};

use blackjack_protocol::{Sensitive, SettingsChanges, SettingsError};
use ipnet::IpNet;

use crate::{
    http::{ListenError, TlsFiles, tls::TlsError},
    limits::Limits,
    store::{StoreError, StoreLocation},
};

/// How to run a server. The default listens on every interface and stores nothing.
#[derive(Debug, Clone, Default)]
pub struct Config {
    /// Where to listen. Without an address, the default port on every interface.
    pub listen: Option<SocketAddr>,
    /// Where tables are kept.
    pub store: StoreLocation,
    /// The URLs of the NATS through which servers that share a PostgreSQL store are one lobby.
    pub nats: Option<Sensitive>,
    /// Settings for `main` that override the stored ones.
    pub main: SettingsChanges,
    /// Whether `main` starts a fresh evening.
    pub new_evening: bool,
    /// Serves HTTPS and `wss` with these.
    pub tls: Option<TlsFiles>,
    /// Whether a client in this process needs a way in that takes no certificate.
    pub hosted: bool,
    /// Where to serve Prometheus metrics.
    pub metrics_listen: Option<SocketAddr>,
    /// The operator's key. Without one, it follows from the store's secret.
    pub operator_key: Option<Sensitive>,
    /// Origins besides the server's own whose pages may connect. `*` is any.
    pub allowed_origins: Vec<String>,
    /// Proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// What clients can take.
    pub limits: Limits,
}

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// An address cannot be bound.
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        /// Which.
        address: SocketAddr,
        /// Why.
        cause: io::Error,
    },
    /// The certificate or its key cannot be used.
    #[error("cannot use {} for TLS: {cause}", file.display())]
    Tls {
        /// Which of the two.
        file: PathBuf,
        /// Why.
        cause: String,
    },
    /// The store cannot be used.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// NATS cannot be used.
    #[error("cannot use NATS: {0}")]
    Nats(String),
    /// The settings for `main` cannot be played, alone or together with the stored ones.
    #[error(transparent)]
    Settings(#[from] SettingsError),
}

impl From<ListenError> for StartError {
    fn from(ListenError { address, cause }: ListenError) -> Self {
        Self::Listen { address, cause }
    }
}

impl From<TlsError> for StartError {
    fn from(TlsError { file, cause }: TlsError) -> Self {
        Self::Tls { file, cause }
    }
}
