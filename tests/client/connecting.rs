//! Reaching a server, or saying why not.

use std::{
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    thread,
};

use tokio_tungstenite::tungstenite::{self, Message};

use crate::{
    program::{Finished, run},
    support::Server,
};

fn join(link: &str, flags: &[&str]) -> Finished {
    run(&[&["join", link, "--name", "pobi"], flags].concat(), "")
}

/// The address of something else, which serves one connection.
fn stranger(serve: fn(TcpStream)) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || serve(listener.accept().unwrap().0));
    address
}

#[test]
fn a_bare_address_or_a_socket_address_leads_to_main() {
    let server = Server::start(&[]);
    for link in [server.address.to_string(), format!("ws://{}/ws", server.address)] {
        run(&["join", &link], format!("{}\n", link.len())).printed(&["## Table main"]);
    }
    join(&format!("{}/t/nowhere", server.address), &[]).failed(1, "no table with that code");
    join("ftp://pc", &[]).failed(2, "a link begins with http://");
}

#[test]
fn a_port_that_nobody_listens_on_is_refused() {
    // Bound, so that no other test takes the port, and not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = socket.local_addr().unwrap().to_string();
    join(&address, &[]).failed(1, "connection refused");
    join(&address, &["--lang", "ko"]).failed(1, "연결을 거부했습니다");
}

#[test]
fn a_web_server_is_not_a_blackjack_server() {
    let address = stranger(|mut stream| {
        _ = stream.read(&mut [0; 1024]);
        _ = stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
    });
    join(&address, &[]).failed(1, "is not a blackjack server");
}

#[test]
fn https_to_a_server_without_tls_points_at_the_link_and_not_at_certificates() {
    let server = Server::start(&[]);
    join(&format!("https://{}", server.address), &[]).failed(1, "http or https");
}

#[test]
fn another_version_is_named_as_the_cause() {
    let address = stranger(|stream| {
        let mut socket = tungstenite::accept(stream).unwrap();
        socket.read().unwrap();
        let refusal = r#"{"type":"error","code":"unsupported_version","message":"version 2"}"#;
        socket.send(Message::text(refusal)).unwrap();
    });
    join(&address, &[]).failed(1, "another version");
}

#[test]
fn wss_needs_a_certificate_that_is_trusted() {
    let folder = tempfile::tempdir().unwrap();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let files = [("cert.pem", made.cert.pem()), ("key.pem", made.signing_key.serialize_pem())];
    let [cert, key] = &files.map(|(name, pem)| {
        let path = folder.path().join(name);
        fs::write(&path, pem).unwrap();
        path.to_str().unwrap().to_owned()
    });
    let server = Server::start(&["--tls-cert", cert, "--tls-key", key]);
    let link = &format!("wss://{}", server.address);
    join(link, &[]).failed(1, "--ca-file");
    join(link, &["--ca-file", key]).failed(1, "no PEM certificate");
    join(link, &["--ca-file", cert]).printed(&["## Table main"]);
    run(&["history", link, "--ca-file", cert], "").printed(&[]);
}
