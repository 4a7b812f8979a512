//! Several servers as one lobby.
//!
//! PostgreSQL decides which server runs a table: its host. On any other server that has someone at
//! the table, the table's actor is a relay, with a [`Link`] to the host over NATS.

mod branch;
mod bus;
mod gossip;
mod joining;
mod link;
mod origin;
mod packet;
mod wire;

use std::{fmt::Display, sync::Arc};

use async_nats::{Subject, Subscriber};
use blackjack_protocol::{Sensitive, TableId};
use dashmap::DashMap;
use futures::StreamExt;
use tokio::sync::mpsc;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{
    bus::Bus,
    origin::Clock,
    packet::{Kind, LinkId, Packet},
};
pub(crate) use self::{
    joining::join,
    link::{Broken, Link},
    origin::Origin,
    wire::{Down, News, Up},
};
use crate::{
    StartError, StoreError, StoreLocation,
    keys::Keys,
    lobby::Lobby,
    store::{
        Store,
        postgres::{Company, PostgresStore},
    },
};

/// Of all that servers say to each other. It is part of every subject.
const VERSION: u32 = 1;

#[derive(Debug)]
pub(crate) struct Cluster {
    pub(crate) store: Arc<PostgresStore>,
    bus: Bus,
    /// Starts every subject. It follows from the store, so that several lobbies can share a NATS.
    prefix: String,
    clock: Clock,
    links: DashMap<LinkId, mpsc::Sender<Packet>>,
    /// The epoch of each table that this server hosts, and what is cancelled when it stops.
    hosted: DashMap<TableId, (i64, CancellationToken)>,
    branches: TaskTracker,
    left: CancellationToken,
}

/// Relays can link to a table for as long as this lives.
#[derive(Debug)]
pub(crate) struct Tenure<'a> {
    cluster: &'a Cluster,
    table: TableId,
}

impl Cluster {
    async fn connect(store: &StoreLocation, nats: &Sensitive) -> Result<Arc<Self>, StartError> {
        let StoreLocation::Postgres(url) = store else {
            return Err(StartError::Nats(
                "servers can share only a store that is given as postgres://…".into(),
            ));
        };
        let bus = Bus::connect(nats).await.map_err(StartError::Nats)?;
        let store = Arc::new(PostgresStore::open(url, Company::Cluster).await?);
        tracing::info!(server = %store.server(), "joined the cluster");
        let name = Keys::new(&store.secret(), None).cluster_name();
        Ok(Arc::new(Self {
            store,
            bus,
            prefix: format!("blackjack.{VERSION}.{name}"),
            clock: Clock::default(),
            links: DashMap::new(),
            hosted: DashMap::new(),
            branches: TaskTracker::new(),
            left: CancellationToken::new(),
        }))
    }

    /// Listens to the other servers from now on.
    async fn listen(self: &Arc<Self>, lobby: &Arc<Lobby>) {
        let packets = self.bus.subscribe(self.subject(self.store.server())).await;
        let players = self.bus.subscribe(self.subject(gossip::PLAYERS)).await;
        let tables = self.bus.subscribe(self.subject(gossip::TABLES)).await;
        _ = lobby.cluster.set(Arc::clone(self));
        let (cluster, lobby) = (Arc::clone(self), Arc::clone(lobby));
        tokio::spawn(self.left.clone().run_until_cancelled_owned(async move {
            tokio::join!(
                cluster.sort(&lobby, packets),
                cluster.follow_players(&lobby, players),
                gossip::follow_tables(&lobby, tables),
            )
        }));
    }

    /// Tells the relays of the tables that have stopped, so that they take them over at once.
    pub(crate) async fn leave(&self) {
        self.left.cancel();
        self.branches.close();
        self.branches.wait().await;
        if self.bus.is_connected() {
            self.bus.flush().await;
        }
    }

    /// Whether this server can host and relay just now.
    pub(crate) fn is_whole(&self) -> bool {
        self.bus.is_connected() && self.store.has_lease()
    }

    /// Returns when NATS is lost, or at once if it is.
    pub(crate) async fn outage(&self) -> StoreError {
        self.bus.outage().await;
        StoreError::Failed("NATS cannot be reached".into())
    }

    pub(crate) fn begin_tenure(&self, table: &TableId, epoch: i64) -> Tenure<'_> {
        tracing::info!(%table, epoch, "hosting");
        self.hosted.insert(table.clone(), (epoch, CancellationToken::new()));
        Tenure { cluster: self, table: table.clone() }
    }

    fn subject(&self, topic: impl Display) -> Subject {
        format!("{}.{topic}", self.prefix).into()
    }

    /// Gives each packet to its link. One that has none is answered, so that its sender moves on.
    async fn sort(self: &Arc<Self>, lobby: &Arc<Lobby>, mut packets: Subscriber) {
        while let Some(message) = packets.next().await {
            let Some(packet) = Packet::decode(message.payload) else { continue };
            if let Some(inbox) = self.links.get(&packet.link) {
                _ = inbox.try_send(packet);
                continue;
            }
            let accepted = packet.kind == Kind::Open && self.accept(lobby, &packet).is_some();
            if !accepted && packet.kind != Kind::End {
                let (to, from) = (self.subject(packet.from), self.store.server());
                let end = Packet { kind: Kind::End, from, body: Default::default(), ..packet };
                self.bus.post(&to, end.encode());
            }
        }
    }

    fn accept(self: &Arc<Self>, lobby: &Arc<Lobby>, open: &Packet) -> Option<()> {
        let table: TableId = str::from_utf8(&open.body).ok()?.parse().ok()?;
        // This also loads a table that the store says is here, after a release that failed.
        let handle = lobby.reach(table.clone(), None).ok()?;
        let tenure = self.hosted.get(&table).filter(|it| it.0 == open.epoch)?.1.clone();
        let link = Link::accept(self, open);
        self.branches.spawn(branch::run(Arc::clone(lobby), handle, link, tenure));
        Some(())
    }
}

impl Drop for Tenure<'_> {
    fn drop(&mut self) {
        if let Some((_, (_, tenure))) = self.cluster.hosted.remove(&self.table) {
            tenure.cancel();
        }
    }
}
