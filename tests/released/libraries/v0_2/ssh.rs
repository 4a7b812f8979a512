//! `blackjack-ssh`: a server inside another program, with SSH on its port.

use std::{fmt::Debug, io, path::Path};

use blackjack_server::{Config, Server};
use blackjack_ssh::{HostKey, HostKeyError, serve};

use crate::ssh::Guest;

#[tokio::test]
async fn a_program_lets_a_guest_in() {
    let config = Config { listen: Some("127.0.0.1:0".parse().unwrap()), ..Config::default() };
    let server = Server::start(config).await.unwrap();
    let key = HostKey::of(&server);
    serve(&server, key.clone());
    let mut guest = Guest::piped(server.address(), "main", None, "--name pobi").await;
    guest.expect("bet?").await;
    assert_eq!(guest.connection.host_key, key.fingerprint());
    server.stop().await;
}

traits! { HostKey => Debug + Clone }
traits! { HostKeyError => std::error::Error }

items! {
    serve => fn(&Server, HostKey);
    HostKey::of => fn(&Server) -> HostKey;
    HostKey::read => fn(&Path) -> Result<Option<HostKey>, HostKeyError>;
    HostKey::keep => fn(&HostKey, &Path) -> io::Result<()>;
    HostKey::fingerprint => fn(&HostKey) -> String;
}
