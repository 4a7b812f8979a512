//! `blackjack host`.

use tempfile::TempDir;

use crate::{
    ONE_PLAYER, TWO_PLAYERS,
    program::{Program, run},
    support::Server,
};

const RUNS_ON: &str = "The server is still running.";

fn host(home: &TempDir, flags: &[&str]) -> Program {
    let always = ["host", "--listen", "127.0.0.1:0", "--pace", "0", "--name", "pobi"];
    Program::start_in(home.path(), &[&always, flags].concat())
}

fn invitation(host: &mut Program) -> String {
    host.expect("blackjack join ");
    host.expect("\n").trim().into()
}

#[test]
fn the_host_owns_the_table_and_the_server_outlasts_their_seat() {
    let home = TempDir::new().unwrap();
    let mut host = host(&home, &["--private", "--min-players", "2", "--stack", TWO_PLAYERS]);
    let mut guest = Program::start(&["join", &invitation(&mut host), "--name", "jason"]);
    host.send("10000\ny\nn");
    guest.send("20000\nn");
    for player in [&mut host, &mut guest] {
        player.expect("Dealer: 10000\npobi: 10000\njason: -20000\n");
    }
    host.expect("bet?");
    host.command("/set min-bet=20", "bets from 20");
    host.command("/quit", RUNS_ON);
    guest.expect("pobi left the table.");
    guest.send("100");
    guest.feed("").printed(&["## Round 2", "## Profits"]);
}

#[test]
fn a_host_alone_stops_the_server_on_leaving() {
    let home = TempDir::new().unwrap();
    let played = host(&home, &["--stack", ONE_PLAYER]).feed("100\ny\nn\n");
    assert!(
        !played
            .printed(&["listening on http://127.0.0.1:", "You won 100!"])
            .output
            .contains(RUNS_ON)
    );
    host(&home, &[]).feed("/quit\n").printed(&["--new", "100,100 chips"]);
    host(&home, &["--new"]).feed("/quit\n").printed(&["100,000 chips"]);
}

#[test]
fn people_at_another_table_keep_the_server_running() {
    let home = TempDir::new().unwrap();
    let mut host = host(&home, &[]);
    let mut guest = Program::start(&["join", &invitation(&mut host), "--name", "jason"]);
    guest.send("/create private");
    host.expect("jason left the table.");
    host.command("/quit", RUNS_ON);
}

#[test]
fn a_host_without_input_serves_until_it_is_interrupted() {
    let home = TempDir::new().unwrap();
    let mut host = host(&home, &[]);
    host.end_input();
    let link = invitation(&mut host);
    host.expect(RUNS_ON);
    run(&["join", &link, "--name", "jason"], "100\n").printed(&["to jason and the dealer", "✓"]);
    #[cfg(unix)]
    {
        host.process.signal(nix::sys::signal::SIGINT);
        host.wait().printed(&[]);
    }
}

#[test]
fn a_killed_host_comes_back_to_the_same_hand_as_the_owner() {
    let home = TempDir::new().unwrap();
    let mut first = host(&home, &["--stack", ONE_PLAYER]);
    first.answer("bet?", "100");
    first.expect("Another card");
    drop(first);
    host(&home, &[]).feed("y\nn\n").printed(&["you, owner", "You won 100!"]);
}

#[test]
fn the_invitation_is_the_public_link_with_its_qr_code() {
    let home = TempDir::new().unwrap();
    host(&home, &["--public-url", "https://cards.example"])
        .feed("/quit\n")
        .printed(&["blackjack join https://cards.example/t/main\n", "█ ▄▄▄▄▄ █"]);
}

#[test]
fn a_port_in_use_gets_advice() {
    let taken = Server::start(&[]);
    run(&["host", "--listen", &taken.address.to_string()], "").failed(1, "--listen");
}

#[test]
fn the_servers_warnings_go_to_a_file_without_any_secret() {
    let home = TempDir::new().unwrap();
    let mut host = host(&home, &["--private"]);
    let link = invitation(&mut host);
    host.expect("bet?");
    host.command("/operator a-mistyped-key", "key");
    let errors = host.feed("/quit\n").errors;
    let log = std::fs::read_to_string(home.path().join("host.log")).unwrap();
    assert!(log.contains("wrong operator's key") && errors.contains(&log), "{log}\n{errors}");
    assert!(errors.contains("host.log"), "{errors}");
    let code = link.rsplit('/').next().unwrap();
    assert!(!log.contains(code) && !log.contains("a-mistyped-key"), "{log}");
}
