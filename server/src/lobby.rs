//! What all connections and tables share: which tables are in memory, and who is connected.

use std::sync::Arc;

use blackjack_protocol::{
    Message, Notice, PlayerId, Reason, Refusal, RequestId, Sensitive, SettingsChanges, TableId,
};
use dashmap::{DashMap, Entry};
use futures::future::join_all;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use crate::{
    actor::{self, Handle, unavailable},
    directory::Directory,
    gate::{Address, Gate, Permit},
    keys::random_table_id,
    metrics::Metrics,
    outbox::Outbox,
    store::{Commit, Listed, Store, StoreError},
    table::{Caller, House, Now, Table},
};

#[derive(Debug)]
pub(crate) struct Lobby {
    pub(crate) house: Arc<House>,
    pub(crate) store: Arc<dyn Store>,
    pub(crate) directory: Directory,
    pub(crate) gate: Gate,
    pub(crate) metrics: Metrics,
    /// The threads that odds may take: half the cores, so that tables always have the others.
    pub(crate) thinkers: Arc<Semaphore>,
    pub(crate) stopping: CancellationToken,
    /// The other servers, from when this one listens to them.
    #[cfg(feature = "cluster")]
    pub(crate) cluster: std::sync::OnceLock<Arc<crate::cluster::Cluster>>,
    tables: DashMap<TableId, Handle>,
    players: DashMap<PlayerId, Arc<Outbox>>,
}

impl Lobby {
    pub(crate) async fn open(house: House, store: Arc<dyn Store>) -> Result<Self, StoreError> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            directory: Directory::new(store.listings().await?),
            gate: Gate::new(&house.limits),
            metrics: Metrics::new(),
            thinkers: Arc::new(Semaphore::new(cores.div_ceil(2))),
            stopping: CancellationToken::new(),
            #[cfg(feature = "cluster")]
            cluster: std::sync::OnceLock::new(),
            tables: DashMap::new(),
            players: DashMap::new(),
            house: Arc::new(house),
            store,
        })
    }

    /// The actor for `table`, which is started if need be. It finds out whether there is one.
    /// Starting it counts against the `visitor`, or else one could load every stored table.
    pub(crate) fn reach(
        self: &Arc<Self>,
        table: TableId,
        visitor: Option<Address>,
    ) -> Result<Handle, Refusal> {
        let counts = !table.is_main();
        self.start(table, || counts.then(|| self.table_permit(visitor)).transpose())
    }

    /// Opens a table that `caller` owns, and gives its id and code.
    pub(crate) async fn create(
        self: &Arc<Self>,
        caller: Caller,
        address: Address,
        changes: SettingsChanges,
    ) -> Result<(TableId, Sensitive), Refusal> {
        let settings = self.house.permit(caller, &self.house.settings, &changes)?;
        let permit = self.table_permit(Some(address))?;
        loop {
            let (id, house) = (random_table_id(), Arc::clone(&self.house));
            let (owner, rng) = (Some(caller.player), rand::make_rng());
            let mut table =
                Table::create(id.clone(), settings.clone(), owner, house, rng, Now::read());
            table.stack(changes.stack.clone().unwrap_or_default());
            let commit = table.commit().expect("a new table is not stored yet");
            let listed = commit.summary.as_ref().and_then(|summary| summary.listed.clone());
            if self.store.create(commit).await? {
                tracing::info!(table = %id, owner = %caller.player, "table created");
                self.relist(&id, listed);
                self.start(id.clone(), || Ok(Some(permit)))?;
                return Ok((id, table.code()));
            }
        }
    }

    fn table_permit(&self, address: Option<Address>) -> Result<Permit, Refusal> {
        self.gate.tables.take(address).map_err(|_| Reason::TooManyTables.into())
    }

    fn start(
        self: &Arc<Self>,
        table: TableId,
        permit: impl FnOnce() -> Result<Option<Permit>, Refusal>,
    ) -> Result<Handle, Refusal> {
        match self.tables.entry(table) {
            Entry::Occupied(running) => Ok(running.get().clone()),
            Entry::Vacant(_) if self.stopping.is_cancelled() => Err(unavailable()),
            Entry::Vacant(vacant) => {
                let handle = actor::spawn(self, vacant.key().clone(), permit()?);
                Ok(vacant.insert(handle).clone())
            }
        }
    }

    /// Forgets a table's actor, unless someone can still reach it or it has work left.
    pub(crate) fn retire(&self, table: &TableId, is_done: impl FnOnce() -> bool) -> bool {
        self.tables.remove_if(table, |_, handle| handle.is_last() && is_done()).is_some()
    }

    pub(crate) async fn commit(&self, commit: Commit) -> Result<(), StoreError> {
        let rounds = commit.rounds.len() as u64;
        let news = commit.summary.as_ref().map(|it| (commit.table.clone(), it.listed.clone()));
        self.store.commit(commit).await?;
        self.metrics.rounds.inc_by(rounds);
        if let Some((table, listed)) = news {
            self.relist(&table, listed);
        }
        Ok(())
    }

    fn relist(&self, table: &TableId, listed: Option<Listed>) {
        #[cfg(feature = "cluster")]
        if let Some(cluster) = self.cluster.get() {
            cluster.announce_listing(table, listed.clone());
        }
        self.directory.update(table, listed);
    }

    /// False while a server of a cluster is cut off, so that a load balancer passes it over.
    pub(crate) fn is_healthy(&self) -> bool {
        #[cfg(feature = "cluster")]
        if let Some(cluster) = self.cluster.get() {
            return cluster.is_whole();
        }
        true
    }

    /// Makes `outbox` the player's one connection.
    pub(crate) fn connect(&self, player: PlayerId, outbox: &Arc<Outbox>) {
        #[cfg(feature = "cluster")]
        if let Some(cluster) = self.cluster.get() {
            cluster.announce_connection(player, outbox);
        }
        if let Some(older) = self.players.insert(player, Arc::clone(outbox)) {
            older.replace();
        }
        if self.stopping.is_cancelled() {
            outbox.close(&Notice::ShuttingDown.into());
        }
    }

    #[cfg(feature = "cluster")]
    pub(crate) fn connection_of(&self, player: PlayerId) -> Option<Arc<Outbox>> {
        self.players.get(&player).map(|outbox| Arc::clone(&outbox))
    }

    pub(crate) fn disconnect(&self, player: PlayerId, outbox: &Arc<Outbox>) {
        self.players.remove_if(&player, |_, newest| Arc::ptr_eq(newest, outbox));
    }

    pub(crate) fn refuse(&self, outbox: &Outbox, re: Option<&RequestId>, refusal: Refusal) {
        self.metrics.count_refusal(refusal.code);
        outbox.send(&Message::Error(refusal), re);
    }

    /// Has every table store and send what it holds, and then end.
    pub(crate) async fn stop_tables(&self) {
        let tables: Vec<Handle> = self.tables.iter().map(|handle| handle.clone()).collect();
        join_all(tables.into_iter().map(Handle::stop)).await;
    }

    pub(crate) fn say_goodbye(&self) {
        self.players.iter().for_each(|outbox| outbox.close(&Notice::ShuttingDown.into()));
    }
}

/// The cause goes to the log, and not to the client.
impl From<StoreError> for Refusal {
    fn from(cause: StoreError) -> Self {
        tracing::error!(%cause, "the store failed");
        unavailable()
    }
}
