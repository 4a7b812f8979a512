//! The life of a tunnel's program.

use std::{fs, net::TcpListener};

use nix::sys::signal::{SIGKILL, SIGTERM};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    ON_LOOPBACK, ONE_WINNING_HAND, STRAIGHT, addresses_when, after,
    program::{Program, run},
    serve, socket_of,
    support::{OPERATOR_KEY, Player, Server},
    terminal::Terminal,
    wait_until, wins_a_round,
};

#[tokio::test]
async fn serve_prints_the_private_link_and_again_when_the_owner_replaces_it() {
    let flags = ["--share-command", STRAIGHT, "--operator-key", OPERATOR_KEY];
    let mut server = serve(&[&flags[..], &ONE_WINNING_HAND].concat());
    let address = after(&mut server, "listening on http://").parse().unwrap();
    server.expect("can read the traffic");
    let link = after(&mut server, "\nshared at ");
    let (url, code) = link.split_once("/t/").unwrap();
    assert!(code.len() > 10 && url != format!("http://{address}"), "{link}");
    wins_a_round(&link, &[]);

    let mut operator = Player::hello(address, "pobi", None).await;
    operator.order(json!({"type": "operator", "key": OPERATOR_KEY})).await;
    operator.join(code).await;
    operator.order(json!({"type": "new_invitation"})).await;
    let code = operator.until("invitation").await["code"].clone();
    assert_eq!(after(&mut server, "shared at "), format!("{url}/t/{}", code.as_str().unwrap()));
}

#[tokio::test]
async fn a_tunnel_that_ends_is_started_again_and_guests_hear_of_its_new_address() {
    let folder = TempDir::new().unwrap();
    let mark = folder.path().join("mark").display().to_string();
    let command = format!(
        "if [ -e {mark} ]; then echo http://localhost:{{port}}; exec sleep 600; fi
         echo http://127.0.0.1:{{port}}
         until [ -e {mark} ]; do sleep 0.05; done
         printf '\\033[31mthe line went dead\\033[0m\\r\\n' >&2"
    );
    let server = Server::start(&["--share-command", &command]);
    let (mut operator, mut guest) = (server.operator("pobi").await, server.guest("jason").await);
    let port = socket_of(&addresses_when(&mut operator, "shared").await).port();
    guest.order(json!({"type": "addresses"})).await;

    fs::write(mark, "").unwrap();
    let ended = operator.until("addresses").await;
    assert_eq!(ended["url"], json!(null));
    assert_eq!(ended["sharing"]["state"], "ended");
    assert_eq!(ended["sharing"]["detail"], "the line went dead");
    guest
        .until_match(json!({"type": "addresses", "url": format!("http://localhost:{port}")}))
        .await;
}

#[tokio::test]
async fn nothing_runs_until_the_operator_asks() {
    let folder = TempDir::new().unwrap();
    let mark = folder.path().join("mark");
    let command = format!("touch {}; {STRAIGHT}", mark.display());
    let server = Server::start(&["--share", "off", "--share-command", &command]);
    let (mut operator, mut guest) = (server.operator("pobi").await, server.player("jason").await);
    addresses_when(&mut operator, "off").await;
    assert_eq!(guest.refused(json!({"type": "share"})).await, "not_operator");
    assert!(!mark.exists());

    operator.order(json!({"type": "share"})).await;
    let tunnel = socket_of(&addresses_when(&mut operator, "shared").await);
    let code = guest.until("invitation").await["code"].clone();
    let mut friend = Player::hello(tunnel, "crong", None).await;
    assert_eq!(friend.refused(json!({"type": "join", "table": "main"})).await, "no_such_table");
    friend.join(code.as_str().unwrap()).await;
}

#[tokio::test]
async fn a_missing_program_is_named_and_the_game_goes_on() {
    let server = Server::start(&["--share-command", "no-such-tunnel {port}"]);
    let addresses = addresses_when(&mut server.operator("pobi").await, "missing_program").await;
    assert_eq!(addresses["sharing"]["detail"], "no-such-tunnel");
    assert!(server.log().contains("no-such-tunnel is not installed. Install it"));
    server.player("jason").await.play_round(10).await;
}

#[tokio::test]
async fn a_link_that_does_not_answer_is_given_as_unconfirmed() {
    let deaf = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", deaf.local_addr().unwrap());
    let server = Server::start(&["--share-command", &format!("echo {url}; exec sleep 600")]);
    drop(deaf.accept().unwrap());
    wait_until(|| server.log().contains("not confirmed yet: "));
    assert_eq!(addresses_when(&mut server.operator("pobi").await, "unconfirmed").await["url"], url);
}

#[test]
fn the_tunnel_and_its_children_end_with_the_server_however_that_ends() {
    for signal in [SIGTERM, SIGKILL] {
        let folder = TempDir::new().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        // Both hold the pipe open while they live, and one of them ignores SIGTERM.
        let command =
            format!("exec 3>{}; (trap '' TERM; {STRAIGHT}) & exec sleep 600", pipe.display());
        let mut server = serve(&["--share-command", &command]);
        let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
        server.expect("shared at ");
        assert!(!reader.is_finished());
        server.process.signal(signal);
        wait_until(|| reader.is_finished());
    }
}

#[test]
fn the_tunnel_can_neither_read_the_terminal_nor_draw_on_it() {
    let command = format!("(echo SCRIBBLE >/dev/tty); cat; echo SCRIBBLE >&2; {STRAIGHT}");
    let flags = ["host", "--name", "pobi", "--plain", "--share-command", &command];
    let mut host = Terminal::start(&[&flags[..], &ON_LOOPBACK].concat(), &[]);
    assert!(!host.expect_output("works from anywhere").contains("SCRIBBLE"));
}

#[test]
fn a_host_who_is_not_at_the_table_is_told_the_link() {
    let flags = ["host", "--name", "pobi", "--share-command", STRAIGHT];
    let mut host = Program::start(&[&flags[..], &ON_LOOPBACK, &ONE_WINNING_HAND].concat());
    host.end_input();
    wins_a_round(&after(&mut host, "shared at "), &[]);
}

#[test]
fn a_tunnel_that_cannot_be_meant_is_refused_with_the_choices() {
    for (flags, cause) in [
        (&["--share", "ngrok"][..], "--share-command"),
        (&["--share", "ssh://me@127.0.0.1:x"], "port"),
        (&["--share-command", " "], "{port}"),
        (&["--share", "ssh://127.0.0.1", "--share-command", "true"], "only one"),
    ] {
        run(&[&["serve"][..], &ON_LOOPBACK, flags].concat(), "").failed(2, cause);
    }
}
