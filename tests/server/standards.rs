//! Where RFC 6455 and RFC 9110 say what a server must send.

use std::time::Duration;

use futures::StreamExt;
use serde_json::json;
use tempfile::TempDir;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{PATIENCE, Player, Server, blackjack};

/// What `openssl x509 -req` makes when it is given no extensions.
const V1_CERTIFICATE: &str = "-----BEGIN CERTIFICATE-----
MIIBJDCBywIUN+7bDNt+1zvfV+aXLENCBLnNacYwCgYIKoZIzj0EAwIwFDESMBAG
A1UEAwwJbG9jYWxob3N0MCAXDTI2MTIyNTEzNDUyNloYDzIxMjYxMjAxMTM0NTI2
WjAUMRIwEAYDVQQDDAlsb2NhbGhvc3QwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC
AARS8pENVII5F/ucKntmW4xhdKgnyOLx1Y9tJsNvOZDOxok71Y+NGvOwArQAGx0i
uObW7A7Vh+w1qNpggAC6zM6RMAoGCCqGSM49BAMCA0gAMEUCIQCOrIryki5qpU8x
21Ao2sGkv0Zjyftz4Ru3yXwN5JBYVgIgbJjiRxSa8H3WUgcsNQQiDA6yT3lscaVZ
vQgBn3HqKEY=
-----END CERTIFICATE-----
";

async fn close_code(player: &mut Player) -> u16 {
    loop {
        let message = timeout(PATIENCE, player.socket.next()).await.unwrap();
        if let Message::Close(frame) = message.unwrap().unwrap() {
            return frame.expect("a close has a code").code.into();
        }
    }
}

/// The head of the response to `request`, in lower case.
async fn head(stream: &mut TcpStream, request: &str) -> String {
    stream.write_all(format!("{request}\r\nHost: test\r\n\r\n").as_bytes()).await.unwrap();
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(stream.read_u8().await.unwrap().to_ascii_lowercase().into());
    }
    head
}

#[tokio::test]
async fn a_frame_that_breaks_the_protocol_gets_its_close_code() {
    let server = Server::start(&[]);
    // Each has a mask of zeros.
    for (frame, code) in [
        (&b"\x83\x80\0\0\0\0"[..], 1002),
        (b"\xc1\x80\0\0\0\0", 1002),
        (b"\x81\x81\0\0\0\0\xff", 1007),
        (b"\x81\xff\0\0\0\0\x01\0\0\0\0\0\0\0", 1009),
        (b"\x88\x82\0\0\0\0\x0f\xa0", 4000),
    ] {
        let mut player = Player::connect(server.address).await;
        player.socket.get_mut().write_all(frame).await.unwrap();
        assert_eq!(close_code(&mut player).await, code, "{frame:x?}");
    }
}

#[tokio::test]
async fn so_does_a_client_that_says_no_hello_or_goes_silent() {
    let server = Server::start(&["--handshake-time", "1s"]);
    assert_eq!(close_code(&mut Player::connect(server.address).await).await, 1008);

    let server = Server::start(&["--silence-time", "1s"]);
    let (mut silent, mut bytes) = (server.guest("silent").await, Vec::new());
    // Read past the library, which would answer the pings.
    timeout(PATIENCE, silent.socket.get_mut().read_to_end(&mut bytes)).await.unwrap().unwrap();
    assert!(bytes.ends_with(&[[0x88, 2], 1008_u16.to_be_bytes()].concat()), "{bytes:x?}");
}

#[tokio::test]
async fn a_client_that_is_dropped_for_its_backlog_is_told_to_try_again() {
    let server = Server::start(&["--max-backlog", "1"]);
    let mut pobi = server.guest("pobi").await;
    pobi.send(json!({"type": "join", "table": "main", "id": 1})).await;
    assert_eq!(close_code(&mut pobi).await, 1013);
}

#[cfg(unix)]
#[tokio::test]
async fn being_replaced_is_a_normal_close_and_a_shutdown_is_going_away() {
    let server = Server::start(&[]);
    let mut older = server.player("pobi").await;
    let mut newer = older.again(server.address).await;
    assert_eq!(close_code(&mut older).await, 1000);
    server.signal(nix::sys::signal::SIGTERM);
    assert_eq!(close_code(&mut newer).await, 1001);
}

#[tokio::test]
async fn a_refusal_says_what_would_be_accepted() {
    let server = Server::start(&["--ssh", "on"]);
    let upgrade = ["426", "upgrade: websocket", "sec-websocket-version: 13", "connection: upgrade"];
    for (request, expected) in [
        ("POST / HTTP/1.1", &["405", "allow: get, head"][..]),
        ("SEARCH / HTTP/1.1", &["405"]),
        ("GET /ws HTTP/1.1", &upgrade),
    ] {
        let head = head(&mut TcpStream::connect(server.address).await.unwrap(), request).await;
        assert!(expected.iter().all(|line| head.contains(line)), "{head}");
    }
}

#[tokio::test]
async fn a_busy_connection_is_told_before_it_is_closed() {
    let server = Server::start(&["--handshake-time", "1s"]);
    let mut stream = TcpStream::connect(server.address).await.unwrap();
    assert!(!head(&mut stream, "HEAD / HTTP/1.1").await.contains("connection: close"));
    while !head(&mut stream, "HEAD / HTTP/1.1").await.contains("connection: close") {
        sleep(Duration::from_millis(50)).await;
    }
    assert!(stream.read_u8().await.is_err());
}

#[test]
fn a_v1_certificate_is_named_as_the_cause() {
    let home = TempDir::new().unwrap();
    let key = rcgen::KeyPair::generate().unwrap().serialize_pem();
    std::fs::write(home.path().join("old.pem"), V1_CERTIFICATE).unwrap();
    std::fs::write(home.path().join("key.pem"), key).unwrap();
    let mut serve = blackjack(home.path());
    serve.current_dir(&home).args(["serve", "--listen", "127.0.0.1:0"]);
    let output = serve.args(["--tls-cert", "old.pem", "--tls-key", "key.pem"]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("old.pem for TLS: it is an X.509 v1 certificate"), "{said}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_health_check_fails_while_the_store_cannot_be_written() {
    use rlimit::{INFINITY, Resource, prlimit};
    let server = Server::stored(&[]);
    let room = |bytes| prlimit(server.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None);
    let mut pobi = server.player("pobi").await;
    let prompt = pobi.prompt("bet").await;

    room(0).unwrap();
    assert_eq!(pobi.refused(Player::answer(&prompt, 10)).await, "unavailable");
    let health = server.get("/healthz");
    assert!(health.contains(" 503 ") && health.contains("cannot be written"), "{health}");
    room(INFINITY).unwrap();
    let healthy = async {
        while !server.get("/healthz").starts_with("HTTP/1.1 200") {
            sleep(Duration::from_millis(50)).await;
        }
    };
    timeout(PATIENCE, healthy).await.unwrap();
}
