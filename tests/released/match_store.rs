//! What must hold of the stores that each release from 0.2.0 on left in the middle of a match.

use serde_json::{Value, json};

use crate::{
    json_lines,
    likeness::{assert_columns_kept, assert_kept, assert_lines_kept},
    ssh::{Connection, Guest},
    stored::{JASON, POBI, Stored},
    support::Server,
};

pub(crate) const FLAGS: [&str; 4] = ["--ssh", "on", "--trust-proxy", "127.0.0.1"];

/// Created the table, was knocked out of the match while sitting out, and left.
pub(crate) const FOUNDER: &str = "honux";

pub(crate) const BANNED: &str = "troll";

/// Watched from the same address as the banned player.
pub(crate) const SPARED: &str = "=crong";

/// Only ever named in a proxy's header.
pub(crate) const BANNED_ADDRESS: &str = "192.0.2.7";

/// The number of the key with which a guest played the first evening.
pub(crate) const SSH_KEY: u8 = 21;

/// Plays the last round, and gives its record, the result, the coach's awards and the season.
pub(crate) async fn play_to_the_podium(store: &Stored, server: &Server, code: &str) -> [Value; 4] {
    let mut pobi = store.player(server, POBI).await;
    let mut jason = store.player(server, JASON).await;
    pobi.join(code).await;
    jason.join(code).await;
    let (record, _) = tokio::join!(pobi.play_round(23_456), jason.play_round(0));
    let (result, awards) = (pobi.until("finished").await, pobi.until("awarded").await);
    [record, result, awards, pobi.order(json!({"type": "season"})).await]
}

/// The fingerprint that an SSH client sees.
pub(crate) async fn host_key(server: &Server) -> String {
    Connection::open(server.address, Default::default()).await.unwrap().host_key
}

on_every_store! {
    with_a_match:
    the_match_and_the_season_stand_as_they_did_and_the_bet_is_still_sealed,
    the_match_goes_on_to_the_same_podium_and_season,
    the_results_are_exported_the_same,
    the_founder_gets_the_table_back_and_hears_what_they_missed,
    the_ban_keeps_out_its_player_and_their_address_but_not_the_spared,
    the_host_key_is_the_same_and_a_guests_key_is_still_their_player,
}

async fn the_match_and_the_season_stand_as_they_did_and_the_bet_is_still_sealed(store: &Stored) {
    let (server, table) = (store.serve(), store.files.json("table.json"));
    let mut jason = store.player(&server, JASON).await;
    assert_kept("snapshot", &table["snapshot"], &jason.join(&store.code()).await);
    assert_kept("season", &table["season"], &jason.order(json!({"type": "season"})).await);
    assert_kept("review", &table["review"], &jason.order(json!({"type": "review"})).await);

    let mut pobi = store.player(&server, POBI).await;
    let rivals = pobi.join(&store.code()).await;
    assert_eq!((&rivals["bets"], &rivals["sealed_bet"]), (&json!([]), &Value::Null));
    assert_kept("prompt", &table["prompt"], &pobi.until("prompt").await);
}

async fn the_match_goes_on_to_the_same_podium_and_season(store: &Stored) {
    let (server, then) = (store.serve(), store.files.json("table.json")["ending"].take());
    let now = play_to_the_podium(store, &server, &store.code()).await;
    assert_kept("ending", &then, &json!(now));
    let export = json_lines(&store.export(&server, &["--results", "--after", "2"]));
    assert_kept("export", &json!([{"places": then[1]["places"]}]), &export.into());
}

async fn the_results_are_exported_the_same(store: &Stored) {
    let server = store.serve();
    assert_lines_kept(&store.files.text("results.jsonl"), &store.export(&server, &["--results"]));
    let csv = store.export(&server, &["--results", "--format", "csv"]);
    assert_columns_kept(&store.files.text("results.csv"), &csv);
}

async fn the_founder_gets_the_table_back_and_hears_what_they_missed(store: &Stored) {
    let (server, table) = (store.serve(), store.files.json("table.json"));
    let mut founder = store.player(&server, FOUNDER).await;
    assert_ne!(table["snapshot"]["owner"], founder.id);
    assert_eq!(founder.join(&store.code()).await["owner"], founder.id);
    assert_kept("missed", &table["missed"], &founder.until("missed").await);
}

async fn the_ban_keeps_out_its_player_and_their_address_but_not_the_spared(store: &Stored) {
    assert!(store.report("bans").contains(BANNED));
    let (server, elsewhere) = (store.serve_with(&FLAGS), "198.51.100.1");
    for (name, address, reason) in [
        (BANNED, elsewhere, Some("banned")),
        ("newcomer", BANNED_ADDRESS, Some("banned")),
        (SPARED, BANNED_ADDRESS, None),
        ("stranger", elsewhere, None),
    ] {
        let mut player = store.player_at(&server, name, address).await;
        let reply = player.ask(json!({"type": "join", "table": store.code()})).await;
        let kind = if reason.is_some() { "error" } else { "snapshot" };
        assert_eq!((&reply["type"], reply["reason"].as_str()), (&json!(kind), reason), "{name}");
    }
}

/// The data folder has no key file here, so the host key follows from the store alone.
async fn the_host_key_is_the_same_and_a_guests_key_is_still_their_player(store: &Stored) {
    let (server, then) = (store.serve_with(&FLAGS), store.files.json("table.json")["ssh"].take());
    assert_eq!(host_key(&server).await, then["host_key"]);
    let mut pobi = store.player(&server, POBI).await;
    pobi.join(&store.code()).await;
    let guest = Guest::piped(server.address, &store.code(), Some(SSH_KEY), "--watch").await;
    // A key that is not known is asked for a name, and this makes it join as someone else.
    guest.send("stranger\n").await;
    let joined = pobi.until("joined").await;
    assert_eq!((&joined["player"], &joined["name"]), (&then["player"], &then["name"]));
}
