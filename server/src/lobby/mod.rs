//! What all connections share: the tables in memory, who is connected, and the public list.

mod addresses;
mod directory;
mod peers;
mod players;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

pub(crate) use self::peers::{NoPeers, Peers};
use self::{addresses::AddressBook, directory::Directory, players::Players, tables::Tables};
use crate::{
    actor::{ActorEnv, Placement},
    client::Client,
    coach::Coach,
    keys::Keys,
    limits::{Limits, Quotas},
    metrics::Metrics,
    store::{Store, StoreError},
    table::TableEnv,
};

/// The parts, put together. It has no logic of its own.
#[derive(Debug)]
pub(crate) struct Lobby {
    pub(crate) tables: Arc<Tables>,
    pub(crate) players: Arc<Players>,
    pub(crate) directory: Arc<Directory>,
    pub(crate) addresses: AddressBook,
    pub(crate) peers: Arc<dyn Peers>,
    pub(crate) quotas: Arc<Quotas>,
    pub(crate) coach: Coach,
    pub(crate) store: Arc<dyn Store>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) stopping: CancellationToken,
    pub(crate) env: Arc<TableEnv>,
}

impl Lobby {
    pub(crate) async fn open(
        env: TableEnv,
        store: Arc<dyn Store>,
        placement: Arc<dyn Placement>,
        peers: Arc<dyn Peers>,
    ) -> Result<Arc<Self>, StoreError> {
        let directory = Arc::new(Directory::new(env.settings.clone()));
        directory.replace(store.listings().await?);
        let (env, metrics) = (Arc::new(env), Arc::new(Metrics::new()));
        let (quotas, stopping) = (Arc::new(Quotas::new(&env.limits)), CancellationToken::new());
        let coach = Coach::new(Arc::clone(&store));
        let actors = ActorEnv {
            table: Arc::clone(&env),
            store: Arc::clone(&store),
            placement,
            coach: coach.clone(),
            metrics: Arc::clone(&metrics),
        };
        let players = Arc::new(Players::new(&peers, &stopping));
        let tables = Tables::new(actors, &players, &directory, &peers, &quotas, &stopping);
        Ok(Arc::new(Self {
            tables,
            players,
            directory,
            addresses: AddressBook::default(),
            peers,
            quotas,
            coach,
            store,
            metrics,
            stopping,
            env,
        }))
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.env.limits
    }

    pub(crate) fn keys(&self) -> &Keys {
        &self.env.keys
    }

    pub(crate) fn new_client(&self) -> Arc<Client> {
        Client::new(self.limits().backlog_bytes, &self.metrics)
    }
}
