//! Opening a connection to whichever of a URL's hosts answers.
//!
//! The driver bounds only the time for TCP to connect, and would wait for ever for a host that
//! accepts and then says nothing.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use futures::future::BoxFuture;
use tokio::{task::JoinHandle, time::timeout};
use tokio_postgres::{Client, Config, Error};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{PostgresUrl, errors::describe, tls, url::UNREAD_VARIABLES};
use crate::store::StoreError;

/// The time for each host, unless the URL has a `connect_timeout`.
const HOST_PATIENCE: Duration = Duration::from_secs(2);

/// A client, and the task that carries its messages.
type Connection = (Client, JoinHandle<()>);

#[derive(Clone)]
pub(super) struct Connector {
    hosts: Arc<[Config]>,
    host_patience: Duration,
    tls: MakeRustlsConnect,
    /// The host to try first: the one after the last that failed.
    preferred: Arc<AtomicUsize>,
}

impl Connector {
    pub(super) fn new(url: &PostgresUrl) -> Result<Self, StoreError> {
        for name in UNREAD_VARIABLES.iter().filter(|name| std::env::var_os(name).is_some()) {
            tracing::warn!("{name} is set, but is not read: only the store's URL counts");
        }
        let host_patience = url.hosts[0].get_connect_timeout().copied().unwrap_or(HOST_PATIENCE);
        let hosts = url.hosts.iter().map(|it| it.clone().connect_timeout(host_patience).clone());
        let tls = tls::connector(&url.trust, url.identity.as_deref())?;
        Ok(Self { hosts: hosts.collect(), host_patience, tls, preferred: Arc::default() })
    }

    /// Time enough to try every host, and then to use the last.
    pub(super) fn patience(&self) -> Duration {
        self.host_patience.saturating_mul(self.hosts.len() as u32 + 1)
    }

    /// The last host that it tries has for as long as the caller waits.
    pub(super) async fn open(&self) -> Result<Connection, Error> {
        let (first, count) = (self.preferred.load(Relaxed), self.hosts.len());
        for index in (first..first + count - 1).map(|index| index % count) {
            match timeout(self.host_patience, self.open_at(index)).await {
                Ok(Ok(connection)) => return Ok(connection),
                Ok(Err(error)) => tracing::debug!(index, cause = describe(&error), "a host failed"),
                Err(_) => tracing::debug!(index, "a host is silent"),
            }
        }
        self.open_at((first + count - 1) % count).await
    }

    async fn open_at(&self, index: usize) -> Result<Connection, Error> {
        let attempt = Attempt { connector: self, index };
        let (client, connection) = self.hosts[index].connect(self.tls.clone()).await?;
        std::mem::forget(attempt);
        // Its failure shows in the client's next statement.
        Ok((client, tokio::spawn(async { _ = connection.await })))
    }
}

/// Passes a host over when dropped, which also happens if the caller stops waiting.
struct Attempt<'a> {
    connector: &'a Connector,
    index: usize,
}

impl Drop for Attempt<'_> {
    fn drop(&mut self) {
        let Connector { hosts, preferred, .. } = self.connector;
        _ = preferred.compare_exchange(
            self.index,
            (self.index + 1) % hosts.len(),
            Relaxed,
            Relaxed,
        );
    }
}

impl deadpool_postgres::Connect for Connector {
    fn connect(&self, _: &Config) -> BoxFuture<'_, Result<Connection, Error>> {
        Box::pin(self.open())
    }
}
