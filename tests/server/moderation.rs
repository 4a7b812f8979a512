//! Keeping a table, and a server, pleasant.

use serde_json::{Value, json};

use crate::support::{Player, Server};

/// A player whose proxy says that they are at `address`.
async fn from(server: &Server, address: &str, name: &str, token: Option<&str>) -> Player {
    let mut player = Player::connect_through_proxy(server.address, address).await;
    player.say_hello(name, token).await;
    player
}

fn join() -> Value {
    json!({"type": "join", "table": "main"})
}

#[tokio::test]
async fn the_owner_mutes_a_player_clears_the_chat_and_turns_it_off() {
    let server = Server::start(&[]);
    let (mut owner, mut troll) = (server.operator("owner").await, server.player("troll").await);
    owner.join("main").await;
    let (chat, clap) =
        (json!({"type": "chat", "text": "hi"}), json!({"type": "react", "reaction": "clap"}));
    assert_eq!(troll.refused(json!({"type": "mute", "player": owner.id})).await, "not_owner");
    assert_eq!(troll.refused(json!({"type": "react", "reaction": "rude"})).await, "bad_message");
    owner.order(json!({"type": "mute", "player": troll.id})).await;
    troll.order(json!({"type": "leave"})).await;
    troll.join("main").await;
    assert_eq!(troll.ask(chat.clone()).await["code"], "not_allowed");
    assert_eq!(troll.refused(clap.clone()).await, "muted");

    owner.order(json!({"type": "unmute", "player": troll.id})).await;
    troll.order(clap).await;
    assert_eq!(owner.until("reaction").await["player"], troll.id);
    owner.order(json!({"type": "clear_chat"})).await;
    troll.until("chat_cleared").await;
    owner.order(json!({"type": "configure", "chat": false})).await;
    assert_eq!(troll.refused(chat).await, "chat_off");
}

#[tokio::test]
async fn reactions_and_claims_are_rate_limited() {
    let server = Server::start(&["--chat-rate", "12"]);
    let mut pobi = server.player("pobi").await;
    pobi.order(json!({"type": "react", "reaction": "wow"})).await;
    assert_eq!(pobi.refused(json!({"type": "chat", "text": "hi"})).await, "rate_limited");
    let mut causes = Vec::new();
    for _ in 0..12 {
        causes.push(pobi.refused(json!({"type": "claim", "table": "main", "name": "x"})).await);
    }
    assert_eq!([&causes[9], &causes[11]], ["no_claim", "rate_limited"]);
}

#[tokio::test]
async fn a_ban_outlasts_a_restart_and_a_new_name_and_warns_of_a_shared_address() {
    let flags = ["--trust-proxy", "127.0.0.1"];
    let mut server = Server::stored(&flags);
    let mut operator = server.operator("operator").await;
    let mut troll = from(&server, "192.0.2.7", "troll", None).await;
    let mut flatmate = from(&server, "192.0.2.7", "flatmate", None).await;
    for player in [&mut operator, &mut troll, &mut flatmate] {
        player.order(join()).await;
    }
    let mut ban = json!({"type": "ban", "player": troll.id, "for_ms": 3_600_000});
    assert_eq!(flatmate.refused(ban.clone()).await, "not_owner");
    assert_eq!(operator.refused(ban.clone()).await, "shared_address");
    ban["shared"] = true.into();
    operator.order(ban).await;
    troll.until_match(json!({"type": "left", "player": troll.id, "reason": "removed"})).await;
    let log = server.log();
    assert!(log.contains("player banned") && log.contains("from=192.0.2.7"), "{log}");

    server.restart(&flags);
    for (address, token) in [("192.0.2.7", None), ("198.51.100.1", Some(&*troll.token))] {
        let mut again = from(&server, address, "angel", token).await;
        let refusal = again.ask(join()).await;
        assert!(refusal["reason"] == "banned" && refusal["retry_in_ms"].as_u64() > Some(3_000_000));
        assert_eq!(again.refused(json!({"type": "create"})).await, "banned");
    }
    from(&server, "192.0.2.7", "flatmate", Some(&flatmate.token)).await.order(join()).await;
    from(&server, "198.51.100.1", "stranger", None).await.order(join()).await;
}

#[tokio::test]
async fn a_ban_reaches_a_player_who_has_moved_to_another_table() {
    let server = Server::start(&["--trust-proxy", "127.0.0.1"]);
    let mut operator = server.operator("operator").await;
    let mut troll = from(&server, "192.0.2.7", "troll", None).await;
    operator.order(join()).await;
    troll.order(join()).await;
    let code = troll.order(json!({"type": "create"})).await["code"].clone();
    troll.join(code.as_str().unwrap()).await;
    operator.until_match(json!({"type": "left", "player": troll.id})).await;

    operator.order(json!({"type": "ban", "player": troll.id, "for_ms": 3_600_000})).await;
    while troll.next().await.is_some() {}
    let mut again = troll.again(server.address).await;
    assert_eq!(again.refused(json!({"type": "join", "table": code})).await, "banned");
}

#[tokio::test]
async fn closed_tables_do_not_count_but_what_one_address_stores_is_bounded() {
    let server = Server::start(&["--max-tables-per-address", "1", "--message-rate", "1000"]);
    let mut pobi = server.guest("pobi").await;
    for _ in 0..16 {
        let code = pobi.order(json!({"type": "create"})).await["code"].clone();
        pobi.join(code.as_str().unwrap()).await;
        pobi.order(json!({"type": "close"})).await;
    }
    assert_eq!(pobi.refused(json!({"type": "create"})).await, "rate_limited");
}
