//! PostgreSQL without NATS, TLS, and the move from SQLite.

use nix::sys::signal::Signal;
use serde_json::json;

use crate::{
    flags::complaint,
    fleet::{finish_round, printed, reach_a_turn},
    nats::Nats,
    postgres::{PASSWORD, Postgres},
    support::{Server, blackjack},
};

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_server_without_nats_has_the_database_to_itself() {
    let (postgres, nats) = (Postgres::start(), Nats::start(""));
    let store = ["--store", &postgres.url()];
    let mut server = Server::stored(&store);
    let mut players = [server.player("pobi").await];
    finish_round(&mut players).await;
    reach_a_turn(&mut players).await;
    for more in [&[][..], &["--nats", &nats.url()]] {
        let said = complaint(1, &[&["serve"], &store[..], more].concat());
        assert!(said.contains("start every server with --nats"), "{said}");
    }

    server.restart(&store);
    let mut back = players[0].again(server.address).await;
    back.join("main").await;
    assert_eq!(back.view().play, players[0].view().play);
    let rounds = back.view().rounds_finished();
    let pruned = printed(&server, &[&["prune", "--older-than", "1ms"], &store[..]].concat());
    assert!(pruned.starts_with(&format!("deleted {rounds} round")), "{pruned}");
    finish_round(&mut [back]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn both_services_can_be_reached_over_tls_and_a_refusal_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let [real, other] = ["real", "other"].map(|name| {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let (pem, path) =
            ([made.cert.pem(), made.signing_key.serialize_pem()], folder.path().join(name));
        std::fs::write(&path, &pem[0]).unwrap();
        std::fs::write(path.with_extension("key"), &pem[1]).unwrap();
        (pem, path.display().to_string())
    });
    let postgres = Postgres::start();
    postgres.require_tls(&real.0[0], &real.0[1]);
    let url = |query: &str| format!("{}?{query}", postgres.url());
    let verified = url(&format!("sslmode=verify-full&sslrootcert={}", real.1));
    let server = Server::stored(&["--store", &verified]);
    finish_round(&mut [server.player("pobi").await]).await;
    for unchecked in ["", "sslmode=require"] {
        printed(&server, &["prune", "--older-than", "1day", "--store", &url(unchecked)]);
    }
    for (url, cause) in [
        (url("sslmode=disable"), "no encryption"),
        (url("sslmode=verify-full"), "certificate"),
        (url(&format!("sslrootcert={}", other.1)), "certificate"),
        (verified.replace("127.0.0.1", "localhost"), "certificate"),
        (url("sslrootcert=nowhere"), "cannot read sslrootcert nowhere"),
        (verified.replace(PASSWORD, "after2"), "password authentication failed"),
    ] {
        let said = complaint(1, &["serve", "--store", &url]);
        assert!(said.contains(cause), "{said}");
    }

    let nats = Nats::start(&format!("tls {{ cert_file: \"{0}\", key_file: \"{0}.key\" }}", real.1));
    let secure = nats.url().replace("nats:", "tls:");
    // The lone server is still running, so the store refuses whoever gets past NATS.
    for (trusted, url, cause) in [
        (&real.1, secure.clone(), "another server has it open"),
        (&other.1, secure.clone(), "certificate"),
        (&real.1, secure.replace(PASSWORD, "after2"), "authorization violation"),
    ] {
        let mut serve = blackjack(folder.path());
        serve.args(["serve", "--listen", "127.0.0.1:0", "--store", &verified, "--nats", &url]);
        let said =
            serve.args(["--log", "trace"]).env("SSL_CERT_FILE", trusted).output().unwrap().stderr;
        let said = String::from_utf8(said).unwrap();
        assert!(said.contains(cause) && !said.contains("ter2"), "{said}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_sqlite_store_moves_whole_and_only_to_a_database_that_is_unused() {
    let postgres = Postgres::start();
    let mut server = Server::stored(&["--private"]);
    let code = server.code().to_owned();
    let mut players = [server.player("제이슨").await];
    players[0].order(json!({"type": "create", "private": false, "name": "사랑방"})).await;
    for _ in 0..60 {
        finish_round(&mut players).await;
    }
    reach_a_turn(&mut players).await;
    let history =
        |server: &Server| printed(server, &["history", server.link(), "--format", "json"]);
    let (rounds, list) = (history(&server), players[0].order(json!({"type": "list"})).await);
    let (file, url) = (server.store().display().to_string(), postgres.url());
    let migrate = ["migrate", "--from", &file, "--to", &url];
    assert!(complaint(1, &migrate).contains("another server has it open"));

    // Killed, so that the hand is in the journal and in no checkpoint.
    server.kill();
    let copied = format!("copied 2 tables and {} rounds", rounds.lines().count());
    assert!(printed(&server, &migrate).starts_with(&copied));
    server.restart(&["--store", &url]);
    let mut back = players[0].again(server.address).await;
    assert_eq!((&back.id, server.code()), (&players[0].id, &*code));
    assert_eq!(back.order(json!({"type": "list"})).await["tables"], list["tables"]);
    back.join(&code).await;
    assert_eq!((&back.view().play, history(&server)), (&players[0].view().play, rounds));
    finish_round(&mut [back]).await;

    assert!(complaint(1, &migrate).contains("a server is running on the target"));
    server.signal(Signal::SIGTERM);
    server.wait();
    assert!(complaint(1, &migrate).contains("has tables already"));
}
