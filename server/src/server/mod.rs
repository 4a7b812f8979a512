//! Builds the parts and wires them together, and stops them again.

#[cfg_attr(not(feature = "cluster"), path = "no_cluster.rs")]
mod cluster;
mod handle;
mod main_table;
mod offline;
mod secrets;
mod ssh;

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, OnceLock},
    time::Duration,
};

use blackjack_protocol::{Phase, Sensitive, Settings, SettingsChanges, TableId, View};
use futures::future::BoxFuture;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

pub use self::{handle::ServerHandle, secrets::Secrets};
use crate::{
    actor::{Placement, RunHere},
    config::{Config, StartError},
    http::{HeaderPolicy, HttpServer, Listener, tls},
    keys::Keys,
    lobby::{Lobby, NoPeers, Peers},
    store::{Store, StoreError, StoreLocation},
    table::{StoredTable, Table, TableEnv},
};

/// The longest that stopping waits for the store, at each of two steps.
const STORE_WAIT: Duration = Duration::from_secs(5);

/// The longest that stopping waits for clients to take their last message.
const CLIENT_WAIT: Duration = Duration::from_millis(500);

/// The same for SSH sessions, which have a terminal to restore.
const VISITOR_WAIT: Duration = Duration::from_secs(3);

/// What `main` came back with from the store.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Resumed {
    /// How many people have chips there.
    pub people: usize,
    /// The number of the latest round that had a bet.
    pub round: u64,
    /// Whether that round is still being played.
    pub in_progress: bool,
}

/// A running server. Dropping it without [`Server::stop`] leaves it running.
#[derive(Debug)]
pub struct Server {
    http: Arc<HttpServer>,
    address: SocketAddr,
    local_address: SocketAddr,
    metrics_address: Option<SocketAddr>,
    main_code: Sensitive,
    resumed: Option<Resumed>,
}

impl Server {
    /// Opens the store, brings `main` in line with `config`, and accepts players.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        // All that can fail comes before the store, which a failed start must not change.
        let tls = config.tls.as_ref().map(tls::acceptor).transpose()?;
        let public = config.listen.map_or_else(Listener::bind_default, Listener::bind)?;
        let plain = (config.hosted && tls.is_some()).then(Listener::bind_loopback).transpose()?;
        let metrics = config.metrics_listen.map(Listener::bind).transpose()?;
        ease_process_limits();

        let (lobby, main) = open(&config).await?;
        let server = Self {
            local_address: reachable(plain.as_ref().unwrap_or(&public).address),
            metrics_address: metrics.as_ref().map(|listener| listener.address),
            ..Self::new(config, lobby, &main, public.address)
        };
        server.http.listen(public, tls);
        if let Some(listener) = plain {
            server.http.listen(listener, None);
        }
        if let Some(listener) = metrics {
            server.http.listen_for_scrapes(listener);
        }
        Ok(server)
    }

    /// Accepts nobody yet.
    fn new(config: Config, lobby: Arc<Lobby>, main: &Table, address: SocketAddr) -> Self {
        Self {
            address,
            local_address: address,
            metrics_address: None,
            main_code: main.code(),
            resumed: Resumed::of(main.view()),
            http: Arc::new(HttpServer {
                lobby,
                policy: HeaderPolicy::new(config.trusted_proxies, config.allowed_origins),
                connections: TaskTracker::new(),
                ssh: OnceLock::new(),
                visitors: TaskTracker::new(),
            }),
        }
    }

    /// `main` as `store` has it, if it does. It changes nothing, and a server may be running.
    pub async fn stored_main(store: &StoreLocation) -> Result<Option<View>, StoreError> {
        let (_, saved) = store.peek(&TableId::main()).await?;
        saved.map(|saved| StoredTable::read(&saved).map(StoredTable::into_view)).transpose()
    }

    /// The address that it is bound to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where a client on this machine connects. If [`Config::hosted`], it takes no TLS.
    pub fn local_address(&self) -> SocketAddr {
        self.local_address
    }

    /// Where it serves metrics.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_address
    }

    /// The code in the link to `main`, as it was at the start.
    pub fn main_code(&self) -> &Sensitive {
        &self.main_code
    }

    /// What a client sends to prove that it is the operator's.
    pub fn operator_key(&self) -> &Sensitive {
        self.http.lobby.keys().operator_key()
    }

    /// What `main` came back with, if anyone has played there this evening.
    pub fn resumed(&self) -> Option<Resumed> {
        self.resumed
    }

    /// Whether its store was made at this start.
    pub fn has_new_store(&self) -> bool {
        self.http.lobby.store.is_new()
    }

    /// How many connections are open.
    pub fn connections(&self) -> usize {
        self.http.connections.len()
    }

    /// For the tasks that keep the server reachable.
    pub fn handle(&self) -> ServerHandle {
        ServerHandle { http: Arc::clone(&self.http) }
    }

    /// Stores everything, tells the players, and lets go of the store. It takes a bounded time.
    pub async fn stop(self) {
        let HttpServer { lobby, connections, visitors, .. } = &*self.http;
        lobby.stopping.cancel();
        _ = timeout(STORE_WAIT, lobby.tables.stop()).await;
        _ = timeout(CLIENT_WAIT, lobby.peers.leave()).await;
        lobby.players.say_goodbye();
        connections.close();
        visitors.close();
        _ = tokio::join!(
            timeout(CLIENT_WAIT, connections.wait()),
            timeout(VISITOR_WAIT, visitors.wait()),
            timeout(STORE_WAIT, lobby.store.close())
        );
    }
}

fn ease_process_limits() {
    if let Err(cause) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::debug!(%cause, "cannot raise the limit on open files");
    }
    // With a handler, a store that outgrows `ulimit -f` pauses play as a full disk does.
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    {
        use tokio::signal::unix::{SignalKind, signal};
        const SIGXFSZ: i32 = 25;
        _ = signal(SignalKind::from_raw(SIGXFSZ));
    }
}

/// Opens the store, alone or in a cluster. Gives the lobby, and `main` as it is stored. Boxed,
/// so that it is compiled here and not in the caller's crate.
fn open(config: &Config) -> BoxFuture<'_, Result<(Arc<Lobby>, Table), StartError>> {
    Box::pin(async move {
        if let Some(nats) = &config.nats {
            return cluster::open(config, nats).await;
        }
        let store = config.store.open().await?;
        let env = table_env(&*store, config);
        let main = main_table::open(&*store, &env, config).await?;
        let placement = Arc::new(RunHere(Arc::clone(&store)));
        Ok((open_lobby(store, &env, &main, placement, Arc::new(NoPeers)).await?, main))
    })
}

fn table_env(store: &dyn Store, config: &Config) -> Arc<TableEnv> {
    let keys = Arc::new(Keys::new(&store.secret(), config.operator_key.clone()));
    Arc::new(TableEnv {
        keys,
        limits: config.limits.clone(),
        settings: Settings::default(),
        generation: store.generation(),
    })
}

/// New tables start from the settings of `main`, but with no name and with open play.
async fn open_lobby(
    store: Arc<dyn Store>,
    env: &TableEnv,
    main: &Table,
    placement: Arc<dyn Placement>,
    peers: Arc<dyn Peers>,
) -> Result<Arc<Lobby>, StartError> {
    let unnamed = Settings { name: String::new(), ..main.view().coming_settings().clone() };
    let open_play = SettingsChanges { match_rounds: Some(None), ..SettingsChanges::default() };
    let settings = unnamed.with(&open_play).unwrap_or_default();
    Ok(Lobby::open(TableEnv { settings, ..env.clone() }, store, placement, peers).await?)
}

impl Resumed {
    fn of(view: &View) -> Option<Self> {
        let people = view.players.iter().filter(|player| !player.bot).count();
        let in_progress = view.phase != Phase::Waiting && !view.bets.is_empty();
        let round = view.rounds_finished() + u64::from(in_progress);
        (in_progress || view.last.is_some()).then_some(Self { people, round, in_progress })
    }
}

/// An address to connect to. "Every interface" can be bound, but not connected to.
fn reachable(address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        (Ipv4Addr::LOCALHOST, address.port()).into()
    } else {
        address
    }
}
