//! What a client cannot take too much of.

use serde_json::json;
use tokio_tungstenite::{
    connect_async,
    tungstenite::{Error, client::IntoClientRequest},
};

use crate::{
    players,
    support::{PATIENCE, Player, Server},
};

/// The open socket, or the status of the refusal.
async fn upgrade(
    server: &Server,
    header: &'static str,
    value: &str,
) -> Result<impl use<> + Sized, u16> {
    let mut request = format!("ws://{}/ws", server.address).into_client_request().unwrap();
    request.headers_mut().insert(header, value.parse().unwrap());
    connect_async(request).await.map_err(|error| match error {
        Error::Http(response) => response.status().as_u16(),
        error => panic!("{error}"),
    })
}

#[tokio::test]
async fn a_flood_is_refused_but_an_answer_to_a_prompt_never_is() {
    let server = Server::start(&["--message-rate", "2"]);
    let mut pobi = server.player("pobi").await;
    for _ in 0..100 {
        pobi.send(json!({"type": "list"})).await;
    }
    for _ in 0..10 {
        pobi.play_round(10).await;
    }
    let refusals: Vec<_> = pobi.heard.iter().filter(|frame| frame["type"] == "error").collect();
    assert!(refusals.len() > 50);
    assert!(refusals.iter().all(|it| it["code"] == "rate_limited" && it["retry_in_ms"].is_u64()));
}

#[tokio::test]
async fn chat_new_players_and_wrong_codes_each_have_a_rate() {
    let flags =
        ["--chat-rate", "1", "--new-player-rate-per-address", "2", "--wrong-code-rate", "2"];
    let server = Server::start(&[&flags[..], &["--private"]].concat());
    let (mut pobi, mut guesser) = (server.player("pobi").await, server.guest("guesser").await);
    pobi.order(json!({"type": "chat", "text": "one"})).await;
    assert_eq!(pobi.refused(json!({"type": "chat", "text": "two"})).await, "rate_limited");

    let hello = json!({"type": "hello", "version": 1, "name": "third"});
    assert_eq!(Player::connect(server.address).await.refused(hello).await, "rate_limited");

    for (code, refusal) in [
        ("2222-2222-2222", "no_such_table"),
        ("2222-2222-2223", "no_such_table"),
        ("2222-2222-2224", "rate_limited"),
        (server.code(), "rate_limited"),
    ] {
        assert_eq!(guesser.refused(json!({"type": "join", "table": code})).await, refusal);
    }
    // Neither limit keeps out a player who is coming back.
    assert_eq!(pobi.again(server.address).await.join("main").await["seat"], 0);
}

#[tokio::test]
async fn connecting_again_buys_no_more_chat() {
    let server = Server::start(&["--chat-rate", "1"]);
    let mut pobi = server.player("pobi").await;
    pobi.order(json!({"type": "chat", "text": "one"})).await;
    let mut pobi = pobi.again(server.address).await;
    pobi.join("main").await;
    assert_eq!(pobi.refused(json!({"type": "chat", "text": "two"})).await, "rate_limited");
}

#[tokio::test]
async fn a_class_that_lost_its_places_comes_back_by_id_and_then_by_code() {
    let server = Server::start(&["--private", "--wrong-code-rate", "2"]);
    let by_id = json!({"type": "join", "table": "main"});
    for number in 0..4 {
        let pupil = server.guest(&format!("pupil {number}")).await;
        let mut pupil = pupil.again(server.address).await;
        assert_eq!(pupil.refused(by_id.clone()).await, "no_such_table");
        pupil.join(server.code()).await;
    }
    let mut guesser = server.guest("guesser").await.again(server.address).await;
    for refusal in ["no_such_table", "no_such_table", "no_such_table", "rate_limited"] {
        assert_eq!(guesser.refused(by_id.clone()).await, refusal);
    }
}

#[tokio::test]
async fn connections_are_capped_by_what_is_live() {
    let server = Server::start(&["--max-connections", "2"]);
    let mut two = players(&server, 2).await;
    assert_eq!(upgrade(&server, "x-nothing", "").await.err(), Some(503));
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    two.pop();
    let room = async { while upgrade(&server, "x-nothing", "").await.is_err() {} };
    tokio::time::timeout(PATIENCE, room).await.unwrap();
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for (proxy, another_address) in [("192.0.2.9", Some(429)), ("127.0.0.0/8", None)] {
        let server = Server::start(&["--max-connections-per-address", "1", "--trust-proxy", proxy]);
        let _first = upgrade(&server, "x-forwarded-for", "198.51.100.1").await.unwrap();
        assert_eq!(upgrade(&server, "x-forwarded-for", "198.51.100.1").await.err(), Some(429));
        assert_eq!(
            upgrade(&server, "x-forwarded-for", "198.51.100.2").await.err(),
            another_address
        );
    }
}

#[tokio::test]
async fn a_page_from_another_origin_is_refused_unless_allowed() {
    let flags = ["--allow-origin", "https://Friend.example/", "--public-url", "https://bj.example"];
    let server = Server::start(&flags);
    for (origin, status) in [
        (format!("http://{}", server.address).as_str(), None),
        ("https://friend.example", None),
        ("https://bj.example", None),
        ("https://friend.example.evil.example", Some(403)),
        ("http://127.0.0.1:1", Some(403)),
        ("null", Some(403)),
    ] {
        assert_eq!(upgrade(&server, "origin", origin).await.err(), status, "{origin}");
    }
}

#[tokio::test]
async fn loading_a_stored_table_counts_against_an_address_as_creating_one_does() {
    let flags = ["--max-tables-per-address", "1"];
    let mut server = Server::stored(&flags);
    let created = server.guest("guest").await.order(json!({"type": "create"})).await;
    server.restart(&flags);
    let mut guest = server.guest("guest").await;
    guest.join(created["code"].as_str().unwrap()).await;
    assert_eq!(guest.refused(json!({"type": "create"})).await, "too_many_tables");
}

#[tokio::test]
async fn tables_watchers_and_the_queue_are_capped() {
    for cap in ["--max-tables", "--max-tables-per-address"] {
        let server = Server::start(&[cap, "1"]);
        let mut guest = server.guest("guest").await;
        guest.order(json!({"type": "create"})).await;
        assert_eq!(guest.refused(json!({"type": "create"})).await, "too_many_tables");
        guest.join("main").await;
    }
    let server = Server::start(&["--max-watchers", "2", "--max-queue", "1"]);
    let mut all = players(&server, 10).await;
    assert_eq!(all[9].until("error").await["reason"], "queue_full");
    let join = json!({"type": "join", "table": "main"});
    assert_eq!(server.guest("one too many").await.refused(join).await, "table_full");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn running_out_of_file_descriptors_is_survived() {
    let server = Server::stored(&[]);
    let mut pobi = server.player("pobi").await;
    rlimit::prlimit(server.id() as i32, rlimit::Resource::NOFILE, Some((40, 40)), None).unwrap();
    let crowd: Vec<_> = (0..60).map(|_| std::net::TcpStream::connect(server.address)).collect();
    while !server.log().contains("cannot accept") {
        assert!(pobi.play_round(10).await["round"].as_u64() < Some(5_000));
    }
    pobi.play_round(10).await;
    drop(crowd);
    server.player("jason").await;
}
