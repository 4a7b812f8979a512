//! A release's store, killed in the middle of a hand, with its token file and its exported history.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    Release, json_lines,
    likeness::assert_kept,
    program::{Program, run},
    support::{Player, Server},
};

/// The player whose turn it was.
pub(crate) const POBI: &str = "포비";

impl Release {
    /// A data folder with copies of the store and the token file.
    fn home(&self) -> TempDir {
        let home = TempDir::new().unwrap();
        for name in ["store.sqlite", "tokens.json"] {
            fs::write(home.path().join(name), fs::read(self.file(name)).unwrap()).unwrap();
        }
        home
    }

    fn serve(&self) -> Server {
        Server::stored_in(self.home(), &[])
    }

    /// The key that a server on the store prints, when it is given none.
    pub(crate) fn operator_key(&self) -> String {
        let home = self.home();
        let mut server = Program::start_in(home.path(), &["serve", "--listen", "127.0.0.1:0"]);
        server.expect("--operator-key ");
        server.expect("\n").trim().into()
    }

    /// The private link of that time, at the server's address of today.
    fn link(&self, server: &Server) -> String {
        let code = &self.json("table.json")["snapshot"]["code"];
        format!("http://{}/t/{}", server.address, code.as_str().unwrap())
    }

    fn export(&self, server: &Server, flags: &[&str]) -> String {
        run(&[&["history", &self.link(server)], flags].concat(), "").printed(&[]).output.clone()
    }

    /// Connects the player of that name with the token from the file.
    pub(crate) async fn player(&self, server: &Server, name: &str) -> Player {
        let file = self.json("tokens.json");
        let entry = file["tokens"].as_array().unwrap().iter().find(|it| it["name"] == name);
        Player::hello(server.address, name, entry.unwrap()["token"].as_str()).await
    }
}

/// Takes one card and stands. Gives the round's record.
pub(crate) async fn finish_the_hand(player: &mut Player, prompt: &Value) -> Value {
    player.order(json!({"type": "act", "prompt": prompt["prompt"], "action": "hit"})).await;
    player.act("stand").await;
    player.until("settled").await
}

#[tokio::test]
async fn the_private_link_shows_a_stranger_the_whole_table() {
    for release in Release::all() {
        let (server, mut table) = (release.serve(), release.json("table.json")["snapshot"].take());
        assert_eq!(server.link(), release.link(&server));
        let mut stranger = server.guest("stranger").await;
        let by_id = json!({"type": "join", "table": table["table"]});
        assert_eq!(stranger.refused(by_id).await, "no_such_table");

        let watch = json!({"type": "join", "table": table["code"], "watch": true});
        let mut snapshot = stranger.order(watch).await;
        snapshot["players"].as_array_mut().unwrap().retain(|it| it["player"] != stranger.id);
        table["seat"] = Value::Null;
        assert_kept("snapshot", &table, &snapshot);
    }
}

#[tokio::test]
async fn every_token_is_still_its_player() {
    for release in Release::all() {
        let (server, table) = (release.serve(), release.json("table.json"));
        let players = table["snapshot"]["players"].as_array().unwrap();
        for then in players.iter().filter(|it| it["bot"] != true) {
            let mut player = release.player(&server, then["name"].as_str().unwrap()).await;
            assert_eq!(player.id, then["player"]);
            // Only a player who has a place there can join a private table by its id.
            assert_eq!(player.join("main").await["seat"], then["seat"]);
        }
    }
}

#[test]
fn the_operators_key_is_the_same() {
    for release in Release::all() {
        assert_eq!(release.operator_key(), release.json("table.json")["operator_key"]);
    }
}

#[tokio::test]
async fn the_hand_goes_on_with_the_same_prompt_and_the_same_cards_to_come() {
    for release in Release::all() {
        let (server, table) = (release.serve(), release.json("table.json"));
        let mut pobi = release.player(&server, POBI).await;
        assert_kept("snapshot", &table["snapshot"], &pobi.join("main").await);
        let prompt = pobi.until("prompt").await;
        assert_kept("prompt", &table["prompt"], &prompt);
        assert_kept("settled", &table["ending"], &finish_the_hand(&mut pobi, &prompt).await);
        assert!(pobi.prompt("bet").await["prompt"].as_u64() > prompt["prompt"].as_u64());
    }
}

#[test]
fn a_real_join_returns_to_the_hand_with_the_token_file() {
    for release in Release::all() {
        let (server, ending) = (release.serve(), release.json("table.json")["ending"].take());
        let join = ["join", &release.link(&server), "--name", POBI, "--rounds", "1"];
        Program::start_in(server.home(), &join).feed("hit\nstand\n").printed(&["## Profits"]);

        let before = (ending["round"].as_u64().unwrap() - 1).to_string();
        let export = release.export(&server, &["--after", &before]);
        assert_kept("record", &json!([ending]), &json_lines(&export).into());
        run(&["verify", "-"], export).printed(&["1 checked, 0 not checked, 0 false"]);
    }
}

#[test]
fn the_history_is_exported_the_same() {
    for release in Release::all() {
        let server = release.serve();
        let (then, now) = (release.text("history.jsonl"), release.export(&server, &[]));
        assert_eq!(then.lines().count(), now.lines().count());
        for (then, now) in json_lines(&then).iter().zip(json_lines(&now)) {
            assert_kept("record", then, &now);
        }

        let then = release.text("history.csv");
        let now = release.export(&server, &["--format", "csv"]);
        assert_eq!(then.split("\r\n").count(), now.split("\r\n").count());
        for (then, now) in then.split("\r\n").zip(now.split("\r\n")) {
            let with_more_columns = now.starts_with(&format!("{then},"));
            assert!(then == now || with_more_columns, "released: {then}\n     now: {now}");
        }
    }
}

#[test]
fn every_exported_round_still_verifies() {
    for release in Release::all() {
        let rounds = release.text("history.jsonl").lines().count();
        run(&["verify", release.file("history.jsonl").to_str().unwrap()], "")
            .printed(&[&format!("{rounds} rounds: {rounds} checked, 0 not checked, 0 false.")]);
    }
}
