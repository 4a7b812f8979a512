//! What must hold of each store of each release.

use serde_json::{Value, json};

use crate::{
    json_lines,
    likeness::assert_kept,
    program::{Program, run},
    stored::Stored,
    support::{Player, Server},
};

/// The player whose turn it was.
pub(crate) const POBI: &str = "포비";

impl Stored {
    /// The private link of that time, at the server's address of today.
    fn link(&self, server: &Server) -> String {
        let code = &self.files.json("table.json")["snapshot"]["code"];
        format!("http://{}/t/{}", server.address, code.as_str().unwrap())
    }

    fn export(&self, server: &Server, flags: &[&str]) -> String {
        run(&[&["history", &self.link(server)], flags].concat(), "").printed(&[]).output.clone()
    }
}

/// Takes one card and stands. Gives the round's record.
pub(crate) async fn finish_the_hand(player: &mut Player, prompt: &Value) -> Value {
    player.order(json!({"type": "act", "prompt": prompt["prompt"], "action": "hit"})).await;
    player.act("stand").await;
    player.until("settled").await
}

/// Makes a test of each check, for each kind of store.
macro_rules! on_every_store {
    ($($check:ident,)+) => {
        mod sqlite {
            $(on_every_store!(@test Sqlite $check);)+
        }

        #[cfg(all(unix, feature = "cluster"))]
        mod postgres {
            $(on_every_store!(@test Postgres $check #[ignore = "needs PostgreSQL"]);)+
        }
    };
    (@test $backend:ident $check:ident $(#[$ignored:meta])?) => {
        #[tokio::test]
        $(#[$ignored])?
        async fn $check() {
            for release in crate::Release::all() {
                super::$check(&release.store(crate::stored::Backend::$backend)).await;
            }
        }
    };
}

on_every_store! {
    the_private_link_shows_a_stranger_the_whole_table,
    every_token_is_still_its_player,
    the_operators_key_is_the_same,
    the_hand_goes_on_with_the_same_prompt_and_the_same_cards_to_come,
    a_real_join_returns_to_the_hand_with_the_token_file,
    the_history_is_exported_the_same,
    every_exported_round_still_verifies,
}

async fn the_private_link_shows_a_stranger_the_whole_table(store: &Stored) {
    let (server, mut table) = (store.serve(), store.files.json("table.json")["snapshot"].take());
    assert_eq!(server.link(), store.link(&server));
    let mut stranger = server.guest("stranger").await;
    let by_id = json!({"type": "join", "table": table["table"]});
    assert_eq!(stranger.refused(by_id).await, "no_such_table");

    let watch = json!({"type": "join", "table": table["code"], "watch": true});
    let mut snapshot = stranger.order(watch).await;
    snapshot["players"].as_array_mut().unwrap().retain(|it| it["player"] != stranger.id);
    table["seat"] = Value::Null;
    assert_kept("snapshot", &table, &snapshot);
}

async fn every_token_is_still_its_player(store: &Stored) {
    let (server, table) = (store.serve(), store.files.json("table.json"));
    let players = table["snapshot"]["players"].as_array().unwrap();
    for then in players.iter().filter(|it| it["bot"] != true) {
        let mut player = store.player(&server, then["name"].as_str().unwrap()).await;
        assert_eq!(player.id, then["player"]);
        // Only a player who has a place there can join a private table by its id.
        assert_eq!(player.join("main").await["seat"], then["seat"]);
    }
}

async fn the_operators_key_is_the_same(store: &Stored) {
    assert_eq!(store.operator_key(), store.files.json("table.json")["operator_key"]);
}

async fn the_hand_goes_on_with_the_same_prompt_and_the_same_cards_to_come(store: &Stored) {
    let (server, table) = (store.serve(), store.files.json("table.json"));
    let mut pobi = store.player(&server, POBI).await;
    assert_kept("snapshot", &table["snapshot"], &pobi.join("main").await);
    let prompt = pobi.until("prompt").await;
    assert_kept("prompt", &table["prompt"], &prompt);
    assert_kept("settled", &table["ending"], &finish_the_hand(&mut pobi, &prompt).await);
    assert!(pobi.prompt("bet").await["prompt"].as_u64() > prompt["prompt"].as_u64());
}

async fn a_real_join_returns_to_the_hand_with_the_token_file(store: &Stored) {
    let (server, ending) = (store.serve(), store.files.json("table.json")["ending"].take());
    let join = ["join", &store.link(&server), "--name", POBI, "--rounds", "1"];
    Program::start_in(server.home(), &join).feed("hit\nstand\n").printed(&["## Profits"]);

    let before = (ending["round"].as_u64().unwrap() - 1).to_string();
    let export = store.export(&server, &["--after", &before]);
    assert_kept("record", &json!([ending]), &json_lines(&export).into());
    run(&["verify", "-"], export).printed(&["1 checked, 0 not checked, 0 false"]);
}

async fn the_history_is_exported_the_same(store: &Stored) {
    let server = store.serve();
    let (then, now) = (store.files.text("history.jsonl"), store.export(&server, &[]));
    assert_eq!(then.lines().count(), now.lines().count());
    for (then, now) in json_lines(&then).iter().zip(json_lines(&now)) {
        assert_kept("record", then, &now);
    }

    let then = store.files.text("history.csv");
    let now = store.export(&server, &["--format", "csv"]);
    assert_eq!(then.split("\r\n").count(), now.split("\r\n").count());
    for (then, now) in then.split("\r\n").zip(now.split("\r\n")) {
        let with_more_columns = now.starts_with(&format!("{then},"));
        assert!(then == now || with_more_columns, "released: {then}\n     now: {now}");
    }
}

async fn every_exported_round_still_verifies(store: &Stored) {
    let rounds = store.files.text("history.jsonl").lines().count();
    run(&["verify", store.files.file("history.jsonl").to_str().unwrap()], "")
        .printed(&[&format!("{rounds} rounds: {rounds} checked, 0 not checked, 0 false.")]);
}
