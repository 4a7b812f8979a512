//! A server that opens no socket, for a game within one process.

use std::net::{Ipv4Addr, SocketAddr};

use super::{Server, open};
use crate::config::{Config, StartError};

impl Server {
    /// As [`Self::start`], but it listens nowhere, whatever `config` says. The only way in is
    /// [`ServerHandle::connect`](super::ServerHandle::connect), and its addresses have port 0.
    pub async fn start_offline(config: Config) -> Result<Self, StartError> {
        let (lobby, main) = open(&config).await?;
        Ok(Self::new(config, lobby, &main, SocketAddr::from((Ipv4Addr::LOCALHOST, 0))))
    }
}
