//! Starting and stopping.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use blackjack_protocol::{Phase, Sensitive, Settings, SettingsError, TableId, View};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use crate::{
    config::Config,
    door::{Door, Listener, Trust, tls},
    keys::Keys,
    lobby::Lobby,
    store::{Store, StoreError},
    table::{House, Now, Table},
};

/// The longest that stopping waits for the store, at each of two steps.
const STORE_WAIT: Duration = Duration::from_secs(5);

/// The longest that stopping waits for clients to take their last message.
const CLIENT_WAIT: Duration = Duration::from_millis(500);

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
    door: Arc<Door>,
    address: SocketAddr,
    local_address: SocketAddr,
    metrics_address: Option<SocketAddr>,
    main_code: Sensitive,
    resumed: Option<Resumed>,
}

impl Server {
    /// Opens the store, brings `main` in line with `config`, and accepts players.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        #[cfg(not(feature = "cluster"))]
        if config.nats.is_some() {
            return Err(StartError::Nats(crate::NO_CLUSTER.into()));
        }
        // All that can fail comes before the store, which a failed start must not change.
        let tls = config.tls.as_ref().map(tls::acceptor).transpose()?;
        let public = config.listen.map_or_else(Listener::bind_default, Listener::bind)?;
        let loopback = || Listener::bind((Ipv4Addr::LOCALHOST, 0).into());
        let plain = (config.hosted && tls.is_some()).then(loopback).transpose()?;
        let metrics = config.metrics_listen.map(Listener::bind).transpose()?;
        ease_process_limits();

        let (lobby, main) = open(&config).await?;
        let server = Self {
            address: public.address,
            local_address: reachable(plain.as_ref().unwrap_or(&public).address),
            metrics_address: metrics.as_ref().map(|listener| listener.address),
            main_code: main.code(),
            resumed: Resumed::of(main.view()),
            door: Arc::new(Door {
                lobby,
                trust: Trust { proxies: config.trusted_proxies, origins: config.allowed_origins },
                connections: TaskTracker::new(),
            }),
        };
        let door = || Arc::clone(&server.door);
        tokio::spawn(door().serve(public, tls));
        plain.map(|listener| tokio::spawn(door().serve(listener, None)));
        metrics.map(|listener| tokio::spawn(door().serve_metrics(listener)));
        Ok(server)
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
        self.door.lobby.house.keys.operator_key()
    }

    /// What `main` came back with, if anyone has played there this evening.
    pub fn resumed(&self) -> Option<Resumed> {
        self.resumed
    }

    /// How many connections are open.
    pub fn connections(&self) -> usize {
        self.door.connections.len()
    }

    /// Stores everything, tells the players, and lets go of the store. It takes a bounded time.
    pub async fn stop(self) {
        let Door { lobby, connections, .. } = &*self.door;
        lobby.stopping.cancel();
        _ = timeout(STORE_WAIT, lobby.stop_tables()).await;
        #[cfg(feature = "cluster")]
        if let Some(cluster) = lobby.cluster.get() {
            _ = timeout(CLIENT_WAIT, cluster.leave()).await;
        }
        lobby.say_goodbye();
        connections.close();
        _ = tokio::join!(
            timeout(CLIENT_WAIT, connections.wait()),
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

/// The lobby, and `main` as it is stored.
async fn open(config: &Config) -> Result<(Arc<Lobby>, Table), StartError> {
    #[cfg(feature = "cluster")]
    if let Some(nats) = &config.nats {
        return crate::cluster::join(config, nats).await;
    }
    let store = config.store.open().await?;
    let main = open_main(&*store, config).await?;
    Ok((open_lobby(store, &main, config).await?, main))
}

pub(crate) async fn open_lobby(
    store: Arc<dyn Store>,
    main: &Table,
    config: &Config,
) -> Result<Arc<Lobby>, StoreError> {
    let settings = Settings { name: String::new(), ..main.view().coming_settings().clone() };
    let house = House { settings, ..house(&*store, config) };
    Ok(Arc::new(Lobby::open(house, store).await?))
}

pub(crate) fn house(store: &dyn Store, config: &Config) -> House {
    let keys = Keys::new(&store.secret(), config.operator_key.clone());
    House { keys, limits: config.limits.clone(), settings: Settings::default() }
}

/// Stores the server's own table as the configuration wants it. Its actor starts with its first guest.
pub(crate) async fn open_main(store: &dyn Store, config: &Config) -> Result<Table, StartError> {
    let (id, house, now) = (TableId::main(), Arc::new(house(store, config)), Now::read());
    let saved = store.load(&id).await?;
    let mut table = match &saved {
        Some(saved) => Table::restore(saved, house, rand::make_rng(), now)?,
        None => {
            let settings = Settings::default().with(&config.main)?;
            Table::create(id.clone(), settings, None, house, rand::make_rng(), now)
        }
    };
    table.reopen(&config.main, config.new_evening)?;
    match (table.commit(), saved) {
        (Some(commit), Some(_)) => store.commit(commit).await?,
        (Some(commit), None) => {
            store.create(commit).await?.then_some(()).ok_or(StoreError::InUse)?
        }
        (None, _) => {}
    }
    store.release(&id).await;
    Ok(table)
}

impl Resumed {
    fn of(view: &View) -> Option<Self> {
        let people = view.players.iter().filter(|player| !player.bot).count();
        let in_progress = view.phase != Phase::Waiting && !view.bets.is_empty();
        let round = view.rounds_finished() + u64::from(in_progress);
        (in_progress || view.last.is_some()).then_some(Self { people, round, in_progress })
    }
}

/// "Every interface" can be bound, but not connected to.
fn reachable(address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        (Ipv4Addr::LOCALHOST, address.port()).into()
    } else {
        address
    }
}
