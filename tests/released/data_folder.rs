//! The small files that each release from 0.2.0 on keeps beside the store and the tokens.

use std::fs;

use tempfile::TempDir;

use crate::{
    Release,
    match_store::{FLAGS, host_key},
    stored::{Backend, POBI, Stored},
    support::Server,
    terminal::Terminal,
};

#[tokio::test]
async fn the_host_keys_file_gives_the_same_fingerprint_on_a_new_store() {
    for Stored { files, .. } in Stored::with_a_match(Backend::Sqlite) {
        let home = TempDir::new().unwrap();
        fs::copy(files.file("ssh_host_key"), home.path().join("ssh_host_key")).unwrap();
        let server = Server::stored_in(home, &FLAGS);
        assert_eq!(host_key(&server).await, files.json("table.json")["ssh"]["host_key"]);
    }
}

#[test]
fn the_file_of_visits_leads_from_the_lobby_to_the_private_table() {
    for store in Stored::with_a_match(Backend::Sqlite) {
        let server = store.serve();
        fs::copy(store.files.file("tables.json"), server.home().join("tables.json")).unwrap();
        let join = ["join", &server.address.to_string(), "--plain", "--name", POBI];
        let home = ("BLACKJACK_HOME", server.home().to_str().unwrap());
        let mut pobi = Terminal::start(&join, &[home]);
        pobi.expect_output("1.  토요일");
        pobi.expect_output("Which table?");
        pobi.press("1\r");
        pobi.expect_output("## Table 토요일");
    }
}

/// The game against bots is in an ordinary store, so only the name of its file is left to check.
#[test]
fn the_start_screen_finds_the_language_and_the_game_against_bots() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("language"), "ko\n").unwrap();
    fs::copy(Release::named("0.2.0").file("store.sqlite"), home.path().join("bots.sqlite"))
        .unwrap();
    let home = ("BLACKJACK_HOME", home.path().to_str().unwrap());
    let mut pobi = Terminal::start(&["--plain"], &[home]);
    let menu = pobi.expect_output(".  봇과 게임하기");
    pobi.expect_output("(번호)");
    pobi.press(format!("{}\r", menu.chars().rfind(char::is_ascii_digit).unwrap()));
    pobi.expect_output("저장된 게임 이어서 하기");
}
