//! The lobby, the owner's controls and the rest of an evening, in line mode.

use crate::{
    TWO_WINS,
    program::{Program, run},
    support::{OPERATOR_KEY, Server},
};

fn link_after(program: &mut Program, words: &str) -> String {
    program.expect(words);
    program.expect("\n").trim().into()
}

#[test]
fn an_owner_runs_a_private_table() {
    let server = Server::start(&[]);
    let mut owner = Program::join(&server, "pobi", &[]);
    owner.send("/create private rules=casino min-bet=1k name=Friday night");
    let link = link_after(&mut owner, "blackjack join ");
    owner.expect("## Table Friday night (casino, bets from 1,000)");

    let mut guest = Program::start(&["join", &link, "--name", "지훈", "--lang", "ko"]);
    guest.expect("지훈의 베팅 금액은?");
    guest.command("/pause", "방장만 할 수 있습니다.");
    guest.send("/말 안녕 \x1b[2J");
    owner.expect("<지훈> 안녕 \u{fffd}[2J");
    guest.command("/쉬기", "잠시 쉽니다.");
    guest.command("/앉기", "게임에 돌아왔습니다.");

    owner.command("/pause", "The table is paused.");
    owner.command("/set max-bet=5", "above the maximum");
    owner.command("/set hints=off", "hints off");
    owner.command("/bots 1", "(bot) sat down");
    owner.command("/resume", "The pause is over.");
    owner.send("/newlink");
    let new_link = link_after(&mut owner, "a new link: ");
    run(&["join", &link, "--name", "late"], "").failed(1, "no table with that code");

    let mut pest = Program::start(&["join", &new_link, "--name", "pest"]);
    owner.expect("pest sat down");
    owner.send("/remove PEST");
    pest.expect("The owner removed you");
    pest.wait().printed(&[]);

    owner.send("/owner 지훈");
    guest.answer("방장이 되었습니다.", "/close");
    owner.wait().printed(&["The owner closed the table."]);
}

#[test]
fn the_lobby_stays_current_and_a_number_picks_a_table() {
    let server = Server::start(&[]);
    let mut pobi = Program::join(&server, "pobi", &[]);
    pobi.command("/leave", "Which table?");
    let mut jason = Program::join(&server, "jason", &[]);
    jason.command("/create name=Den", "## Table Den");
    pobi.expect("2.  Den");
    pobi.command("nowhere", "no table with that code");
    pobi.command("2", "## Table Den");
    pobi.command("/join main", "## Table main");
    pobi.command("/leave", "Which table?");
    pobi.command("", "## Table Den");
}

#[test]
fn a_whole_link_leads_to_its_table_if_that_is_on_this_server() {
    let server = Server::start(&["--private", "--public-url", "https://cards.example"]);
    let direct = format!("http://{}/t/{}", server.address, server.code());
    let mut pobi = Program::start(&["join", &direct, "--name", "pobi"]);
    pobi.answer("bet?", "/create name=Den");
    pobi.expect("## Table Den");
    pobi.command(
        "/join https://other.example/t/ab",
        "run: blackjack join https://other.example/t/ab",
    );
    pobi.command(&format!("/join https://cards.example/t/{}", server.code()), "## Table main");
    pobi.command("/leave", "Which table?");
    pobi.command(&direct, "## Table main");
}

#[test]
fn a_watcher_takes_no_seat_at_a_table_picked_in_the_lobby() {
    let server = Server::start(&[]);
    let mut mina = Program::join(&server, "mina", &["--watch"]);
    mina.command("/leave", "Which table?");
    mina.command("main", "Watching: mina");
}

#[test]
fn a_script_can_move_between_tables() {
    let server = Server::start(&["--stack", TWO_WINS]);
    let input = "100\nn\n/leave\n/create name=Den\n/leave\nmain\n200\nn\n";
    run(&["join", server.link(), "--name", "pobi"], input).printed(&[
        "You won 100!",
        "## Table Den",
        "## Table main",
        "You leave with 100,300 chips (+300 at this table).",
    ]);
}

#[test]
fn a_ninth_watches_and_gets_the_next_seat() {
    let server = Server::start(&["--bet-time", "10m"]);
    let mut seated: Vec<_> =
        (1..=8).map(|n| Program::join(&server, &format!("p{n}"), &[])).collect();
    let mut ninth = Program::join(&server, "ninth", &[]);
    ninth.expect("The table is full.");
    seated[2].send("/quit");
    ninth.expect("ninth sat down in seat 3.");
}

#[test]
fn the_operator_proves_it_with_the_key() {
    let server = Server::start(&[]);
    run(&["join", server.link(), "--name", "a", "--operator-key", "guess"], "")
        .failed(1, "not the operator's key");
    let mut typed = Program::join(&server, "typed", &[]);
    typed.command("/pause", "Only the table's owner");
    typed.command(&format!("/operator {OPERATOR_KEY}"), "You are the operator");
    typed.command("/pause", "The table is paused.");
    let mut flagged = Program::join(&server, "flagged", &["--operator-key", OPERATOR_KEY]);
    flagged.command("/resume", "The pause is over.");
}

#[test]
fn whoever_is_given_a_lost_name_can_come_back_under_it() {
    let server = Server::start(&["--stack", TWO_WINS]);
    run(&["join", server.link(), "--name", "pobi"], "500\nn\n").printed(&["You won 500!"]);
    let home = tempfile::tempdir().unwrap();
    let join = |name| Program::start_in(home.path(), &["join", server.link(), "--name", name]);
    let mut again = join("pobi again");
    again.expect("How much");
    let mut owner = Program::join(&server, "owner", &["--operator-key", OPERATOR_KEY, "--watch"]);
    owner.send("/transfer pobi, pobi again");
    again.answer("pobi again now plays as pobi", "/quit");
    again.wait().printed(&[]);
    join("pobi").feed("").printed(&["100,500 chips  you"]);
}
