//! Several servers as one lobby.
//!
//! PostgreSQL decides which server runs a table: its host. On any other server that has someone at
//! the table, the table's actor is a relay, with a [`Link`] to the host over NATS.

mod broadcast;
mod bus;
mod clock;
mod host_link;
mod link;
mod packet;
mod placement;
mod relay_link;
mod wire;

use std::{fmt::Display, sync::Arc};

use async_nats::{Subject, Subscriber};
use blackjack_protocol::{Sensitive, TableId};
use dashmap::DashMap;
use futures::StreamExt;
use tokio::sync::mpsc;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::Instrument;

use self::{
    bus::Bus,
    clock::HybridClock,
    link::{Broken, Link},
    packet::{Kind, LinkId, Packet},
    wire::{Down, News, Up},
};
use crate::{
    config::StartError,
    keys::Keys,
    lobby::Lobby,
    store::{
        Store, StoreError, StoreLocation,
        postgres::{PostgresStore, SharingMode},
    },
};

/// The version of what servers say to each other. It is part of every subject.
const VERSION: u32 = 1;

#[derive(Debug)]
pub(crate) struct Cluster {
    pub(crate) store: Arc<PostgresStore>,
    bus: Bus,
    /// Starts every subject. It follows from the store, so that several lobbies can share a NATS.
    prefix: String,
    clock: HybridClock,
    links: DashMap<LinkId, mpsc::Sender<Packet>>,
    /// The epoch of each table that this server hosts, and what is cancelled when it stops.
    hosted: DashMap<TableId, (i64, CancellationToken)>,
    host_links: TaskTracker,
    left: CancellationToken,
}

/// Relays can link to a table for as long as this lives.
#[derive(Debug)]
struct Hosting {
    cluster: Arc<Cluster>,
    table: TableId,
}

impl Cluster {
    pub(crate) async fn connect(
        store: &StoreLocation,
        nats: &Sensitive,
    ) -> Result<Arc<Self>, StartError> {
        let StoreLocation::Postgres(url) = store else {
            return Err(StartError::Nats(
                "servers can share only a store that is given as postgres://…".into(),
            ));
        };
        let bus = Bus::connect(nats).await.map_err(StartError::Nats)?;
        let store = Arc::new(PostgresStore::open(url, SharingMode::Cluster).await?);
        tracing::info!(server = %store.server(), "joined the cluster");
        let name = hex::encode(&Keys::new(&store.secret(), None).derive("cluster")[..8]);
        Ok(Arc::new(Self {
            store,
            bus,
            prefix: format!("blackjack.{VERSION}.{name}"),
            clock: HybridClock::default(),
            links: DashMap::new(),
            hosted: DashMap::new(),
            host_links: TaskTracker::new(),
            left: CancellationToken::new(),
        }))
    }

    /// Listens to the other servers from now on.
    pub(crate) async fn listen(self: &Arc<Self>, lobby: &Arc<Lobby>) {
        let packets = self.bus.subscribe(self.subject(self.store.server())).await;
        let players = self.bus.subscribe(self.subject(broadcast::PLAYERS)).await;
        let tables = self.bus.subscribe(self.subject(broadcast::TABLES)).await;
        let (cluster, lobby) = (Arc::clone(self), Arc::clone(lobby));
        tokio::spawn(self.left.clone().run_until_cancelled_owned(async move {
            tokio::join!(
                cluster.dispatch(&lobby, packets),
                cluster.follow_players(&lobby, players),
                broadcast::follow_tables(&lobby, tables),
            )
        }));
    }

    /// Returns when NATS is lost, or at once if it is.
    async fn outage(&self) -> StoreError {
        self.bus.outage().await;
        StoreError::Failed("NATS cannot be reached".into())
    }

    fn begin_hosting(self: &Arc<Self>, table: &TableId, epoch: i64) -> Hosting {
        tracing::info!(%table, epoch, "hosting");
        self.hosted.insert(table.clone(), (epoch, CancellationToken::new()));
        Hosting { cluster: Arc::clone(self), table: table.clone() }
    }

    fn subject(&self, topic: impl Display) -> Subject {
        format!("{}.{topic}", self.prefix).into()
    }

    /// Gives each packet to its link. One that has none is answered, so that its sender moves on.
    async fn dispatch(self: &Arc<Self>, lobby: &Arc<Lobby>, mut packets: Subscriber) {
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
        let handle = lobby.tables.reach(table.clone(), None).ok()?;
        let tenure = self.hosted.get(&table).filter(|it| it.0 == open.epoch)?.1.clone();
        let link = Link::accept(self, open);
        let span = tracing::error_span!("link", %table, relay = %open.from);
        self.host_links
            .spawn(host_link::run(Arc::clone(lobby), handle, link, tenure).instrument(span));
        Some(())
    }
}

impl Hosting {
    async fn outage(&self) -> StoreError {
        self.cluster.outage().await
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        if let Some((_, (_, tenure))) = self.cluster.hosted.remove(&self.table) {
            tenure.cancel();
        }
    }
}
