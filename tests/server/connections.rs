//! Connections that come back, go silent, stop reading, or were never players.

use futures::StreamExt;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use crate::{
    nines, play_together, players,
    support::{PATIENCE, Player, Server},
};

#[tokio::test]
async fn the_newest_connection_keeps_the_seat_when_the_old_one_closes_afterwards() {
    let server = Server::start(&["--stack", &nines()]);
    let mut old = server.player("pobi").await;
    old.bet(10).await;
    let prompt = old.prompt("turn").await;

    let mut new = old.again(server.address).await;
    assert_eq!(new.join("main").await["seat"], 0);
    assert_eq!(old.until("error").await["code"], "replaced");
    assert_eq!(old.next().await, None);
    drop(old);

    assert_eq!(new.prompt("turn").await["prompt"], prompt["prompt"]);
    new.order(Player::answer(&prompt, 10)).await;
    new.until("settled").await;
    new.play_round(10).await;
    assert!(new.view().players[0].online);
}

#[tokio::test]
async fn an_unknown_token_gains_no_seat_and_no_chips() {
    let (server, other) = (Server::start(&[]), Server::start(&[]));
    let pobi = server.player("pobi").await;
    let mut stranger = other.guest("pobi").await.again(server.address).await;
    assert_ne!(stranger.id, pobi.id);
    assert_eq!(stranger.refused(json!({"type": "join", "table": "main"})).await, "name_taken");
}

#[tokio::test]
async fn reconnecting_as_each_phase_changes_gives_a_consistent_view_and_the_open_prompt() {
    let server = Server::stored(&["--min-players", "2", "--pace", "1ms", "--rules", "casino"]);
    let (mut steady, mut flaky) = (server.player("steady").await, server.player("flaky").await);
    let steady = tokio::spawn(async move {
        loop {
            steady.play_round(10).await;
        }
    });
    while flaky.view().round <= 8 {
        let prompt = flaky.until("prompt").await;
        flaky.send(Player::answer(&prompt, 10)).await;
        flaky = flaky.again(server.address).await;
        flaky.join("main").await;
    }
    assert!(flaky.view().players.iter().all(|player| player.rounds >= 8));
    assert!(!steady.is_finished());
    steady.abort();
}

#[tokio::test]
async fn a_silent_connection_is_noticed_and_a_quiet_one_is_kept() {
    let server = Server::start(&["--silence-time", "3s"]);
    let (mut quiet, silent) = (server.player("quiet").await, server.player("silent").await);
    // Only a socket that is being read answers pings.
    let gone = quiet.until_match(json!({"type": "presence", "online": false})).await;
    assert_eq!(gone["player"], silent.id);
    // These keep a proxy from taking the connection for idle.
    while !timeout(PATIENCE, quiet.socket.next()).await.unwrap().unwrap().unwrap().is_ping() {}
    quiet.order(json!({"type": "sync"})).await;
}

#[tokio::test]
async fn one_who_stops_reading_is_dropped_and_the_others_notice_nothing() {
    let flags = ["--max-backlog", "50000", "--chat-rate", "99999999", "--message-rate", "9999999"];
    let server = Server::start(&[&flags[..], &["--silence-time", "1h"]].concat());
    let (mut talker, deaf) = (server.player("talker").await, server.player("deaf").await);
    // The system's buffers take some megabytes before the server's own queue grows.
    for _ in 0..3_000 {
        for _ in 0..20 {
            talker.send(json!({"type": "chat", "text": "🂡".repeat(300)})).await;
        }
        for _ in 0..20 {
            talker.until("chat").await;
        }
        talker.heard.clear();
        if !talker.view().players[1].online {
            break;
        }
    }
    assert!(!talker.view().players[1].online);
    let mut back = deaf.again(server.address).await;
    assert_eq!(back.join("main").await["seat"], 1);
    talker.order(json!({"type": "sync"})).await;
    play_together(&mut [talker, back], 10).await;
}

#[tokio::test]
async fn browsers_previews_and_noise_take_no_seat() {
    let server = Server::start(&[]);
    let mut pobi = server.player("pobi").await;
    for (path, status) in
        [("/", 200), ("/t/main", 200), ("/healthz", 200), ("/ws", 426), ("/x", 404)]
    {
        assert!(server.get(path).starts_with(&format!("HTTP/1.1 {status}")), "{path}");
    }
    let mut rng = StdRng::seed_from_u64(1);
    for upgraded in [false, true].repeat(10) {
        let noise: Vec<u8> = (0..rng.random_range(1..5_000)).map(|_| rng.random()).collect();
        if upgraded {
            let mut guest = Player::connect(server.address).await;
            _ = guest.socket.get_mut().write_all(&noise).await;
        } else {
            _ = TcpStream::connect(server.address).await.unwrap().write_all(&noise).await;
        }
    }
    pobi.play_round(10).await;
    assert_eq!(pobi.view().players.len(), 1);
    assert!(!server.log().contains("panicked"));
}

#[tokio::test]
async fn a_class_of_forty_at_one_address_all_get_in() {
    let server = Server::start(&[]);
    let all = players(&server, 40).await;
    assert_eq!((all[39].view().seated().count(), all[39].view().queue.len()), (8, 32));
}

#[tokio::test]
async fn a_handshake_that_is_never_finished_is_cut_off() {
    let server = Server::start(&["--handshake-time", "1s"]);
    let mut stalled = TcpStream::connect(server.address).await.unwrap();
    stalled.write_all(b"GET /ws HTTP/1.1\r\n").await.unwrap();
    let mut nameless = Player::connect(server.address).await;
    assert_eq!(nameless.until("error").await["reason"], "no_hello");
    assert_eq!(nameless.next().await, None);
    _ = timeout(PATIENCE, stalled.read_to_end(&mut Vec::new())).await.unwrap();
}
