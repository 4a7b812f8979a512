//! While nothing fails, three servers are one lobby.

use serde_json::json;

use crate::{
    fleet::{Fleet, finish_round, reach_a_turn},
    nats::Nats,
    postgres::Postgres,
    support::OPERATOR_KEY,
};

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn players_on_three_servers_share_a_table_however_small_a_message_must_be() {
    let (postgres, nats) = (Postgres::start(), Nats::start("max_payload: 1024"));
    let urls = [(); 3].map(|()| (postgres.url(), nats.url()));
    let fleet = Fleet::on(postgres, nats, urls);
    let mut players = fleet.seat().await;
    let mut watcher = fleet.servers[1].guest("watcher").await;
    watcher.order(json!({"type": "join", "table": "main", "watch": true})).await;
    players.push(watcher);
    for _ in 0..10 {
        finish_round(&mut players).await;
    }
    reach_a_turn(&mut players).await;
    let text = "안녕".repeat(150);
    players[1].order(json!({"type": "chat", "text": text})).await;
    for listener in &mut players[1..] {
        assert_eq!(listener.until("chat").await["text"], text);
    }
    finish_round(&mut players).await;
    fleet.audit(2, &players);
    for player in &players {
        let count = |kind: &str| player.heard.iter().filter(|it| it["type"] == kind).count();
        assert_eq!((count("snapshot"), count("error"), count("notice")), (1, 0, 0));
    }
    assert!(!players[3].heard.iter().any(|frame| frame["type"] == "prompt"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn every_server_lists_and_reaches_every_table() {
    let fleet = Fleet::start();
    let [first, second, third] = &fleet.servers[..] else { unreachable!() };
    let mut owner = first.guest("owner").await;
    let mut guest = second.guest("guest").await;
    guest.order(json!({"type": "list", "follow": true})).await;
    let secret = owner.order(json!({"type": "create", "private": true})).await;
    let open = owner.order(json!({"type": "create", "name": "사랑방"})).await;
    owner.join(open["code"].as_str().unwrap()).await;
    while guest.until("tables").await["tables"][1]["people"] != 1 {}
    assert_eq!(guest.order(json!({"type": "list"})).await["tables"].as_array().unwrap().len(), 2);
    assert_eq!(guest.order(json!({"type": "quick_join"})).await["table"], open["table"]);

    // A refusal leaves a guest where they were, and a move takes them away from there.
    assert_eq!(
        guest.refused(json!({"type": "join", "table": secret["table"]})).await,
        "no_such_table"
    );
    assert_eq!(guest.refused(json!({"type": "pause"})).await, "not_owner");
    let code = secret["code"].as_str().unwrap();
    guest.join(code).await;
    owner.until_match(json!({"type": "left", "player": guest.id})).await;
    let mut twin = third.guest("guest").await;
    assert_eq!(twin.refused(json!({"type": "join", "table": code})).await, "name_taken");

    let mut operator = third.player("operator").await;
    operator.order(json!({"type": "operator", "key": OPERATOR_KEY})).await;
    operator.join(code).await;
    operator.order(json!({"type": "remove", "player": guest.id})).await;
    guest.until_match(json!({"type": "left", "reason": "removed"})).await;
    assert_eq!(guest.refused(json!({"type": "sit"})).await, "not_at_table");
    assert_eq!(guest.refused(json!({"type": "join", "table": code})).await, "removed");
    operator.order(json!({"type": "leave"})).await;
    operator.join(code).await;
    operator.send(json!({"type": "leave"})).await;
    operator.join(code).await;
    assert_eq!(operator.order(json!({"type": "sync"})).await["type"], "snapshot");
    assert!(fleet.servers.iter().all(|server| !server.log().contains(code)));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn the_newest_connection_wins_on_whichever_server() {
    let fleet = Fleet::start();
    let mut players = fleet.seat_mid_hand().await;
    let prompt = players[0].prompt("turn").await;
    for (server, joins) in [(1, false), (2, true), (1, true), (0, true), (2, true)] {
        let mut newer = players[0].again(fleet.servers[server].address).await;
        assert_eq!(newer.id, players[0].id);
        if joins {
            assert_eq!(newer.join("main").await["seat"], 0);
            assert_eq!(newer.prompt("turn").await["prompt"], prompt["prompt"]);
        }
        let mut older = std::mem::replace(&mut players[0], newer);
        older.until_match(json!({"type": "error", "code": "replaced"})).await;
        assert_eq!(older.next().await, None);
    }
    assert_eq!(players[0].order(json!({"type": "hint"})).await["type"], "hint");
    players[0].order(json!({"type": "sync"})).await;
    finish_round(&mut players).await;
    fleet.audit(0, &players);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_flood_of_answers_costs_the_others_on_its_server_nothing() {
    let fleet = Fleet::start();
    let mut players = fleet.seat_mid_hand().await;
    let mut flooder = fleet.servers[1].player("flooder").await;
    for _ in 0..1500 {
        flooder.send(json!({"type": "act", "prompt": 0, "action": "hit"})).await;
    }
    for _ in 0..1500 {
        assert_eq!(flooder.until("error").await["code"], "stale_prompt");
    }
    finish_round(&mut players).await;
    assert_eq!(players[1].heard.iter().filter(|it| it["type"] == "snapshot").count(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_ban_reaches_a_player_at_another_table_on_another_server() {
    let fleet = Fleet::start();
    let mut operator = fleet.servers[0].operator("operator").await;
    operator.join("main").await;
    let mut troll = fleet.servers[1].player("troll").await;
    let code = troll.order(json!({"type": "create"})).await["code"].clone();
    troll.join(code.as_str().unwrap()).await;
    operator.until_match(json!({"type": "left", "player": troll.id})).await;

    let ban = json!({"type": "ban", "player": troll.id, "for_ms": 3_600_000, "shared": true});
    operator.order(ban).await;
    while troll.next().await.is_some() {}
    let mut again = troll.again(fleet.servers[2].address).await;
    assert_eq!(again.refused(json!({"type": "join", "table": code})).await, "banned");
}
