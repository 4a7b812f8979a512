//! SSH on every server of a cluster.

#[path = "../ssh/guest.rs"]
mod guest;

use self::guest::Guest;
use crate::{nats::Nats, postgres::Postgres, support::Server};

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn every_server_has_the_same_host_key_and_knows_a_player_s_key() {
    let (postgres, nats) = (Postgres::start(), Nats::start(""));
    let flags = ["--ssh", "on", "--store", &postgres.url(), "--nats", &nats.url()];
    let servers = [(); 2].map(|()| Server::stored(&flags));
    let mut first = Guest::piped(servers[0].address, "main", Some(1), "--name pobi").await;
    first.expect("How much does pobi bet?").await;

    let mut second = Guest::piped(servers[1].address, "main", Some(1), "").await;
    assert_eq!(second.connection.host_key, first.connection.host_key);
    second.send("1000\n").await;
    second.expect("pobi bets 1,000.").await;
    assert_eq!(first.wait().await.status, Some(1));
}
