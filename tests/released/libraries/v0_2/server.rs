//! `blackjack-server`: addresses and tunnels, the way in for SSH, and more upkeep of a store.

use std::{fmt::Debug, io, time::Duration};

use blackjack_protocol::{Addresses, Name, PlayerId, Refusal, Sensitive};
use blackjack_server::{
    Banned, Config, DeadTables, Dropped, Limits, Secrets, Server, ServerHandle, StoreError,
    StoreLocation, Visitor,
};
use serde_json::json;
use tokio::net::TcpStream;

use crate::support::Player;

#[tokio::test]
async fn a_program_names_its_address_and_looks_after_its_store() {
    let folder = tempfile::tempdir().unwrap();
    let store = StoreLocation::File(folder.path().join("store.sqlite"));
    let listen = Some("127.0.0.1:0".parse().unwrap());
    let config = Config { listen, store: store.clone(), ..Config::default() };
    let server = Server::start(config).await.unwrap();
    let mut addresses = Addresses::default();
    addresses.url = Some("https://cards.example".into());
    server.handle().set_addresses(addresses);
    let mut pobi = Player::hello(server.address(), "pobi", None).await;
    assert_eq!(pobi.order(json!({"type": "addresses"})).await["url"], "https://cards.example");
    let secrets: Result<Secrets, StoreError> = Secrets::read(&store).await;
    let code = secrets.unwrap().main_code;
    assert_eq!(server.handle().main_code_now(&code).await, Ok(server.main_code().clone()));
    server.stop().await;

    assert_eq!(store.bans().await, Ok(Vec::<Banned>::new()));
    assert_eq!(store.lift_ban(PlayerId::from([1; 8])).await, Ok(()));
    let dropped = store.drop_tables(Duration::ZERO, DeadTables::All).await;
    assert_eq!(dropped, Ok(Dropped::default()));
    assert_eq!(store.salvage(&folder.path().join("copy")).await, Ok(Vec::<String>::new()));
}

#[expect(dead_code, reason = "only compiled: `blackjack-ssh` runs these")]
async fn a_program_lets_guests_in_its_own_way(server: Server, code: Sensitive) {
    let () = server.handle().share_asked().await;
    server.accept_ssh(move |stream: TcpStream, visitor: Result<Visitor, &'static str>| {
        let (code, visitor) = (code.clone(), visitor.unwrap());
        async move {
            let _: Result<bool, Refusal> = visitor.try_code(&code).await;
            let _: Result<(Sensitive, Option<Name>), Refusal> = visitor.recognise(&[], &code).await;
            visitor.connect(stream);
            visitor.stopping().await;
        }
    });
}

traits! { Visitor => Debug }
traits! { ServerHandle, Secrets => Debug + Clone }
traits! { Banned => Debug + Clone + Eq }
traits! { DeadTables => Debug + Copy + Eq }
traits! { Dropped => Debug + Copy + Default + Eq }

fields! { Limits { ssh_sessions: usize, ssh_sessions_per_address: usize } }
fields! { Secrets { operator_key: Sensitive, main_code: Sensitive } }
fields! { Banned { player: PlayerId, name: Name, until_ms: u64 } }
variants! { DeadTables { WithoutSeason, All } }
fields! { Dropped { tables: usize, rounds: usize, kept: usize } }

items! {
    Server::has_new_store => fn(&Server) -> bool;
    Server::handle => fn(&Server) -> ServerHandle;
    Server::ssh_host_seed => fn(&Server) -> [u8; 32];
    ServerHandle::set_addresses => fn(&ServerHandle, Addresses);
    ServerHandle::listen_for_tunnel => fn(&ServerHandle) -> io::Result<u16>;
    ServerHandle::trust_tunnel => fn(&ServerHandle, bool);
    Visitor::limits => fn(&Visitor) -> &Limits;
}
