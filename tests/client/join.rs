//! `blackjack join` through pipes.

use crate::{
    ONE_PLAYER, TWO_PLAYERS, TWO_WINS,
    program::{Finished, Program, run},
    support::Server,
};

fn script(server: &Server, flags: &[&str], input: &str) -> Finished {
    run(&[&["join", server.link(), "--name", "pobi"], flags].concat(), input)
}

#[test]
fn two_players_see_the_same_round_each_in_their_own_language() {
    let server = Server::start(&["--stack", TWO_PLAYERS, "--min-players", "2"]);
    let mut pobi = Program::join(&server, "pobi", &["--lang", "ko", "--rounds", "1"]);
    pobi.send("1만\ny\nn");
    let jason = run(&["join", server.link(), "--rounds", "1"], "jason\n20k\nn\n");
    pobi.wait().printed(&[
        "pobi의 베팅 금액은?",
        "딜러와 pobi, jason에게 2장을 나누었습니다.\n딜러: 3다이아몬드\npobi카드: 2하트, 8스페이드\n",
        "pobi는 한장의 카드를 더 받겠습니까?(예는 y, 아니오는 n)\npobi카드: 2하트, 8스페이드, A클로버\n",
        "딜러는 16이하라 한장의 카드를 더 받았습니다.",
        "딜러 카드: 3다이아몬드, 9클로버, 8다이아몬드 - 결과: 20\n",
        "## 최종 승패\n딜러: 1승 1패\npobi: 승\njason: 패\n\n## 최종 수익\n딜러: 10000\n",
        "pobi 110,000 / jason 80,000",
    ]);
    jason.printed(&[
        "What is your name?",
        "The shoe is stacked",
        "It is pobi's turn.",
        "Another card for jason?",
        "## Profits\nDealer: 10000\npobi: 10000\njason: -20000\n",
        "pobi 110,000 / jason 80,000",
        "Round 1 is not checked: the shoe was stacked.",
    ]);
    assert!(!jason.output.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn when_the_input_ends_the_hand_stands_and_the_round_is_checked() {
    let server = Server::start(&["--bots", "3", "--rules", "casino"]);
    script(&server, &[], "100\n").printed(&["## Profits", "✓ Shuffle checked.", "You leave with"]);
}

#[test]
fn lines_wait_for_their_question_and_enter_repeats_the_bet() {
    let server = Server::start(&["--stack", TWO_WINS]);
    let input = "/table\n5\n1,500\n/hint\nn\n\nmaybe\ny\n/review\n/history\n/standings\n/quit\n";
    script(&server, &[], input).printed(&[
        "The minimum bet is 10.",
        "Hint: stand.",
        "Another card for pobi?",
        "You won 1,500!",
        "pobi bets 1,500.",
        "Please answer",
        "Rounds: 2, decisions: ",
        "you chose hit, but stand",
        "Round 1: dealer 17, pobi 20 (+1,500)",
        "## Standings",
    ]);
}

#[test]
fn naturals_and_busts_are_announced_as_they_happen() {
    let server = Server::start(&["--stack", "AS 7D KS TC KH 7D QS TC 5H"]);
    script(&server, &[], "101\n100\ny\n").printed(&[
        "pobi has blackjack!",
        "You won 151!",
        "pobi busts with 25.",
        "The dealer turns over",
    ]);
}

#[test]
fn casino_choices_and_a_rebuy_go_through() {
    let stack = "8H AD 8S 9C 3C 2D 9S";
    let server = Server::start(&["--rules", "casino", "--chips", "350", "--stack", stack]);
    script(&server, &[], "100\ny\np\nd\nn\ny\n").printed(&[
        "pobi takes insurance for 50.",
        "pobi splits",
        "pobi doubles",
        "You lost 350.",
        "Start again with 350 chips?",
        "pobi starts again with 350 chips.",
    ]);
}

#[test]
fn it_warns_before_the_time_runs_out() {
    let flags = ["--stack", TWO_PLAYERS, "--min-players", "2", "--turn-time", "1500ms"];
    let server = Server::start(&flags);
    let mut pobi = Program::join(&server, "pobi", &[]);
    let mut jason = Program::join(&server, "jason", &[]);
    pobi.send("100");
    jason.send("100\nn");
    pobi.expect("1 second left to answer!");
    pobi.expect("Time ran out: you stood on 10.");
    pobi.expect("## Results");
}

#[test]
fn commands_work_while_nothing_is_asked() {
    let server = Server::start(&["--min-players", "2"]);
    let mut pobi = Program::join(&server, "pobi", &[]);
    pobi.command("/help", "/standings");
    pobi.command("/table", "starts when 2 are seated");
    pobi.command("/dance", "There is no command /dance.");
    pobi.send("/quit");
    pobi.wait().printed(&[]);
}

#[test]
fn input_that_ends_is_not_left_waiting_for_a_question_that_never_comes() {
    script(&Server::start(&["--min-players", "2"]), &[], "").printed(&["starts when 2 are seated"]);
    let server = Server::start(&["--stack", ONE_PLAYER]);
    script(&server, &[], "all\nn\nn\n100\n/standings\n").printed(&[
        "You are sitting out.",
        "Nothing is being asked",
        "## Standings",
    ]);
}

#[test]
fn quitting_returns_a_bet_only_while_betting_is_open() {
    let server = Server::start(&["--stack", TWO_PLAYERS, "--min-players", "2"]);
    let mut players = ["pobi", "jason", "mina"].map(|name| Program::join(&server, name, &[]));
    players[2].command("500", "mina bets 500.");
    players[2].command("/quit", "You leave with 100,000 chips");
    players[0].answer("mina left the table.", "100");
    players[1].send("100\nn");
    players[0].answer("Another card", "/quit");
    players[0].expect("Your hand stands");
    players[1].expect("pobi: -100\n");
}

#[test]
fn a_watcher_needs_no_input() {
    let server = Server::start(&["--stack", ONE_PLAYER]);
    let mut watcher = Program::join(&server, "mina", &["--watch", "--rounds", "1"]);
    watcher.end_input();
    script(&server, &[], "100\ny\nn\n").printed(&[]);
    watcher.wait().printed(&["You are watching", "pobi bets 100.", "pobi: win"]);
}

#[test]
fn it_gives_up_on_a_pipe_of_wrong_answers() {
    script(&Server::start(&[]), &[], &"y\n".repeat(50)).failed(1, "50 answers in a row");
}

#[test]
fn a_name_that_is_taken_ends_a_script_and_is_otherwise_asked_again() {
    let server = Server::start(&[]);
    let _pobi = Program::join(&server, "POBI", &[]);
    script(&server, &[], "100\n").failed(1, "already has that name");
    run(&["join", server.link()], "pobi\n딜러\n포비\n").printed(&[
        "already has that name",
        "the dealer's",
        "포비  100,000 chips  you",
    ]);
    run(&["join", server.link()], "").failed(1, "--name");
}

#[cfg(unix)]
#[test]
fn a_signal_ends_a_client_whose_output_nobody_reads() {
    use std::{
        io::Write,
        os::{fd::OwnedFd, unix::net::UnixStream},
        process::Stdio,
    };

    use crate::{program::Process, support::blackjack};

    // A socket, since that can be filled to the brim without blocking.
    let (mut output, _unread) = UnixStream::pair().unwrap();
    output.set_nonblocking(true).unwrap();
    while output.write(&[0]).is_ok() {}
    output.set_nonblocking(false).unwrap();
    let (server, home) = (Server::start(&[]), tempfile::TempDir::new().unwrap());
    let mut jason = Program::join(&server, "jason", &[]);
    let mut command = blackjack(home.path());
    command
        .args(["join", server.link(), "--name", "pobi"])
        .stdin(Stdio::piped())
        .stdout(OwnedFd::from(output));
    let mut pobi = Process(command.spawn().unwrap());
    jason.expect("pobi sat down");
    pobi.signal(nix::sys::signal::SIGTERM);
    assert!(pobi.status().is_some());
}

#[test]
fn zero_rounds_are_refused_in_plain_words() {
    run(&["join", "--rounds", "0", "127.0.0.1:0"], "").failed(2, "1 or more");
}
