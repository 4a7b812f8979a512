//! `blackjack-server`: a server inside another program, and the upkeep of its store.

use std::{
    fmt::{Debug, Display},
    io,
    net::SocketAddr,
    path::PathBuf,
    time::Duration,
};

use blackjack_protocol::{Sensitive, SettingsChanges, SettingsError};
use blackjack_server::{
    Config, Copied, Limits, NO_CLUSTER, Resumed, Server, StartError, StoreError, StoreLocation,
    TlsFiles,
};
use ipnet::IpNet;

use crate::support::Player;

#[tokio::test]
async fn a_program_serves_a_round_and_keeps_its_store() {
    let folder = tempfile::tempdir().unwrap();
    let store = StoreLocation::File(folder.path().join("store.sqlite"));
    let config = Config {
        listen: Some("127.0.0.1:0".parse().unwrap()),
        store: store.clone(),
        main: SettingsChanges { pace_ms: Some(0), ..SettingsChanges::default() },
        limits: Limits { connections: 10, ..Limits::default() },
        ..Config::default()
    };
    // Spawned, since a program may rely on these futures being `Send`.
    let started: Result<Server, StartError> = tokio::spawn(Server::start(config)).await.unwrap();
    let server = started.unwrap();
    let mut pobi = Player::hello(server.address(), "pobi", None).await;
    pobi.join(server.main_code().expose()).await;
    assert_eq!(pobi.play_round(100).await["round"], 1);
    assert_eq!(server.connections(), 1);
    let () = tokio::spawn(server.stop()).await.unwrap();

    let copy = folder.path().join("copy.sqlite");
    assert_eq!(store.back_up(&copy).await, Ok(()));
    assert_eq!(store.prune(Duration::from_secs(3600)).await, Ok(0_usize));
    let copied: Result<Copied, StoreError> = store.copy_from(&copy).await;
    assert!(copied.is_err());
}

const _: fn(PathBuf, PathBuf) -> TlsFiles = |certificate, key| TlsFiles { certificate, key };

#[cfg(feature = "cluster")]
mod cluster {
    use blackjack_server::PostgresUrl;

    use super::{Debug, Display, StoreLocation};

    traits! { PostgresUrl => Debug + Display + Clone + Eq + std::str::FromStr<Err = String> }
    variants! { StoreLocation { Postgres(PostgresUrl) } }
}

traits! { Limits => Default }
traits! { StoreLocation => Display }
traits! { StartError => From<StoreError> + From<SettingsError> }

traits! { Config => Debug + Clone + Default }
traits! { TlsFiles, Limits => Debug + Clone }
traits! { StartError => std::error::Error }
traits! { Resumed => Debug + Copy + Eq }
traits! { Server => Debug }
traits! { StoreLocation => Debug + Clone + Default + Eq }
traits! { StoreError => Clone + Eq + std::error::Error }

fields! { Config {
    listen: Option<SocketAddr>, store: StoreLocation, nats: Option<Sensitive>,
    main: SettingsChanges, new_evening: bool, tls: Option<TlsFiles>, hosted: bool,
    metrics_listen: Option<SocketAddr>, operator_key: Option<Sensitive>,
    allowed_origins: Vec<String>, trusted_proxies: Vec<IpNet>, limits: Limits
} }
fields! { TlsFiles { certificate: PathBuf, key: PathBuf } }
fields! { Limits {
    message_bytes: usize, messages_per_second: u32, chats_per_minute: u32, backlog_bytes: usize,
    handshake: Duration, silence: Duration, connections: usize, connections_per_address: usize,
    new_players: u32, new_players_per_address: u32, tables: usize, tables_per_address: usize,
    wrong_codes: u32, watchers: usize, queue: usize, seat_hold: Duration
} }
variants! { StartError {
    Listen { address: SocketAddr, cause: io::Error }, Tls { file: PathBuf, cause: String },
    Store(StoreError), Nats(String), Settings(SettingsError)
} }
fields! { Resumed { people: usize, round: u64, in_progress: bool } }
variants! { StoreLocation { Memory, File(PathBuf) } }
fields! { Copied { tables: usize, rounds: usize } }
traits! { Copied => Debug + Copy + Eq }
variants! { StoreError {
    InUse, Newer { found: usize, known: usize }, Damaged(String), Failed(String)
} }

items! {
    NO_CLUSTER => &str;
    Server::address => fn(&Server) -> SocketAddr;
    Server::local_address => fn(&Server) -> SocketAddr;
    Server::metrics_address => fn(&Server) -> Option<SocketAddr>;
    Server::main_code => fn(&Server) -> &Sensitive;
    Server::operator_key => fn(&Server) -> &Sensitive;
    Server::resumed => fn(&Server) -> Option<Resumed>;
    Server::connections => fn(&Server) -> usize;
    StoreLocation::from_url => fn(&str) -> Result<StoreLocation, String>;
    StoreLocation::is_shared => fn(&StoreLocation) -> bool;
}
