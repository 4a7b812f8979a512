//! Coming back to the same hand.

use std::fs;

use tempfile::TempDir;

use crate::{ONE_PLAYER, TWO_WINS, program::Program, support::Server};

fn join(home: &TempDir, server: &Server, name: &str) -> Program {
    Program::start_in(home.path(), &["join", server.link(), "--name", name])
}

#[test]
fn the_client_comes_back_by_itself_after_the_server_is_killed_mid_hand() {
    let mut server = Server::stored(&["--stack", ONE_PLAYER]);
    let mut pobi = Program::join(&server, "pobi", &[]);
    pobi.answer("bet?", "1000");
    pobi.expect("Another card for pobi?");
    server.kill();
    pobi.answer("Reconnecting", "y\nn");
    server.restart(&[]);
    pobi.feed("").printed(&[
        "Reconnected.",
        "pobi's cards: 2 of Hearts, 8 of Spades (10)",
        "Another card for pobi?",
        "Ace of Clubs - total: 21",
        "Chips: pobi 101,000",
    ]);
}

#[test]
fn a_round_that_a_crash_interrupted_is_still_checked() {
    // The second player holds betting open, so that the crash falls between commitment and reveal.
    let mut server = Server::stored(&["--min-players", "2"]);
    let mut players = ["pobi", "jason"].map(|name| Program::join(&server, name, &[]));
    players[0].answer("bet?", "100");
    players[1].expect("pobi bets 100.");
    server.restart(&[]);
    for player in &mut players {
        player.expect("Reconnected.");
    }
    players[0].send("n");
    players[1].send("100");
    players.iter_mut().for_each(Program::end_input);
    for mut player in players {
        player.expect("✓ Shuffle checked.");
    }
}

#[test]
fn a_killed_client_resumes_its_hand_when_it_is_started_again() {
    let (home, server) = (TempDir::new().unwrap(), Server::start(&["--stack", ONE_PLAYER]));
    let mut pobi = join(&home, &server, "pobi");
    pobi.answer("bet?", "1000");
    pobi.expect("Another card for pobi?");
    drop(pobi);
    join(&home, &server, "Pobi")
        .feed("y\nn\n")
        .printed(&["pobi's cards: 2 of Hearts, 8 of Spades (10)", "Chips: pobi 101,000"]);
}

#[test]
fn each_name_is_a_player_and_the_newest_connection_wins() {
    let (home, server) = (TempDir::new().unwrap(), Server::start(&[]));
    let mut first = join(&home, &server, "pobi");
    first.expect("bet?");
    let mut jason = join(&home, &server, "jason");
    first.expect("jason sat down in seat 2.");
    join(&home, &server, "pobi").expect("How much does pobi bet?");
    first.wait().failed(1, "connected again from somewhere else");
    jason.command("/say still here", "<jason> still here");
}

#[test]
fn a_token_follows_its_server_to_another_address() {
    let (home, server) = (TempDir::new().unwrap(), Server::stored(&["--stack", TWO_WINS]));
    join(&home, &server, "pobi").feed("500\nn\n").printed(&["You won 500!"]);
    join(&home, &Server::start(&[]), "pobi").feed("").printed(&["100,000 chips  you"]);
    let mut old = server;
    old.kill();
    let moved = Server::stored(&["--store", old.store().to_str().unwrap()]);
    join(&home, &moved, "pobi").feed("").printed(&["100,500 chips  you"]);
}

#[test]
fn a_damaged_token_file_is_reported_and_left_alone() {
    let (home, server) = (TempDir::new().unwrap(), Server::start(&[]));
    let file = home.path().join("tokens.json");
    fs::write(&file, "{oops").unwrap();
    join(&home, &server, "pobi").feed("100\n").printed(&["tokens.json is damaged", "## Profits"]);
    assert_eq!(fs::read_to_string(file).unwrap(), "{oops");
}

#[test]
fn a_hit_that_a_restored_backup_takes_back_is_not_called_false() {
    let mut server = Server::stored(&["--stack", "2H 3D 3S 9C 4C 8D"]);
    let mut pobi = Program::join(&server, "pobi", &[]);
    pobi.command("1000", "Another card for pobi?");
    let copy = server.home().join("copy.sqlite");
    let copy = copy.to_str().unwrap();
    Program::start_in(server.home(), &["backup", copy]).wait().printed(&[]);
    pobi.command("y", "You have 9.");
    server.restart(&["--store", copy]);
    pobi.answer("Reconnected.", "n");
    pobi.expect("pobi stands on 5.");
    pobi.expect("Round 1 is not checked: the table went back in time");
}
