//! A single message is lost, and nothing else goes wrong.

use serde_json::json;

use crate::{
    fleet::{BET, Fleet, all_hear, finish_round, reach_a_turn},
    nats::Nats,
    postgres::Postgres,
    support::Player,
    tap::Tap,
};

/// A fleet with a tap on each server's NATS, and one on the first server's PostgreSQL.
fn tapped() -> (Fleet, [Tap; 3], Tap) {
    let (postgres, nats) = (Postgres::start(), Nats::start(""));
    let (taps, store) =
        ([(); 3].map(|()| Tap::on_nats(nats.port)), Tap::on_postgres(postgres.port));
    let mut urls = taps.each_ref().map(|tap| (postgres.url(), Nats::url_at(tap.port)));
    urls[0].0 = Postgres::url_at(store.port);
    (Fleet::on(postgres, nats, urls), taps, store)
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_lost_prompt_answer_or_event_is_made_up_for() {
    let (fleet, taps, _) = tapped();
    let mut players = fleet.seat().await;
    // The host's own player goes to a relay, so that every prompt and answer is relayed.
    fleet.bring_back(&mut players[0], 1).await;
    for (server, text) in [(0, r#"kind\":\"turn"#), (2, r#"type\":\"bet"#), (0, "settled")] {
        finish_round(&mut players).await;
        taps[server].lose(text);
        // Not every round has a turn.
        for _ in 0..20 {
            if !taps[server].has_lost_it() {
                finish_round(&mut players).await;
            }
        }
        assert!(taps[server].has_lost_it(), "{text}");
    }

    reach_a_turn(&mut players).await;
    let prompt = players[0].prompt("turn").await;
    taps[1].lose(r#"type\":\"act"#);
    assert_eq!(players[0].refused(Player::answer(&prompt, BET)).await, "unavailable");
    assert_eq!(players[0].prompt("turn").await["prompt"], prompt["prompt"]);
    players[0].order(Player::answer(&prompt, BET)).await;
    finish_round(&mut players).await;
    fleet.audit(0, &players);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn lost_news_of_a_table_or_a_connection_is_made_up_for() {
    let (fleet, taps, _) = tapped();
    let mut players = fleet.seat().await;
    taps[2].lose(r#""stamp""#);
    let mut newer = players[1].again(fleet.servers[2].address).await;
    players[1].order(json!({"type": "sync"})).await;
    newer.join("main").await;
    players[1].until_match(json!({"type": "error", "code": "replaced"})).await;

    // An older connection that nobody has ended cannot take the seat back.
    let mut older = fleet.servers[1].guest("late").await;
    taps[0].lose(r#""stamp""#);
    let mut newer = older.again(fleet.servers[0].address).await;
    newer.join("main").await;
    older.send(json!({"type": "join", "table": "main"})).await;
    older.until_match(json!({"type": "error", "code": "replaced"})).await;

    taps[0].lose("unheard of");
    let table = newer.order(json!({"type": "create", "name": "unheard of"})).await["table"].clone();
    let mut list = players[2].order(json!({"type": "list", "follow": true})).await;
    while list["tables"][1]["table"] != table {
        list = players[2].until("tables").await;
    }
    assert!(taps.iter().all(Tap::has_lost_it));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_round_whose_commit_got_no_answer_is_paid_once() {
    let (fleet, _, store) = tapped();
    let mut players = fleet.seat_mid_hand().await;
    let round = players[0].view().round;
    store.lose(format!(r#""round":{round},"time_ms""#).leak());
    finish_round(&mut players).await;
    all_hear(&mut players[..1], "restored").await;
    assert!(store.has_lost_it());
    let paid = |it: &&serde_json::Value| it["type"] == "settled" && it["round"] == round;
    assert_eq!(players.iter().flat_map(|player| &player.heard).find(paid), None);
    players[0].order(json!({"type": "sync"})).await;
    finish_round(&mut players).await;
    fleet.audit(0, &players);
}
