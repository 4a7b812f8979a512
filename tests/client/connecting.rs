//! Reaching a server, or saying why not.

use std::{
    fs,
    io::{Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    thread,
};

use rcgen::{BasicConstraints, CertificateParams, IsCa, KeyPair};
use tempfile::TempDir;
use tokio::net::TcpSocket;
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

/// Bound, so that no other test takes the port, and not listening.
pub(crate) struct DeadPort {
    pub(crate) address: SocketAddr,
    _socket: TcpSocket,
}

impl DeadPort {
    pub(crate) fn new() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        Self { address: socket.local_addr().unwrap(), _socket: socket }
    }
}

/// A self-signed certificate and its key, in files.
struct Certificate {
    file: String,
    key: String,
    _folder: TempDir,
}

impl Certificate {
    fn new(hosts: &[&str], adjust: impl FnOnce(&mut CertificateParams)) -> Self {
        let hosts = Vec::from_iter(hosts.iter().map(ToString::to_string));
        let (mut params, key) =
            (CertificateParams::new(hosts).unwrap(), KeyPair::generate().unwrap());
        adjust(&mut params);
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("cert.pem", params.self_signed(&key).unwrap().pem()),
            ("key.pem", key.serialize_pem()),
        ];
        let [file, key] = files.map(|(name, pem)| {
            let path = folder.path().join(name);
            fs::write(&path, pem).unwrap();
            path.to_str().unwrap().to_owned()
        });
        Self { file, key, _folder: folder }
    }

    fn server(&self) -> Server {
        Server::start(&["--tls-cert", &self.file, "--tls-key", &self.key])
    }

    fn join_trusting(&self, trusted: &Self) -> Finished {
        let server = self.server();
        join(&format!("wss://{}", server.address), &["--ca-file", &trusted.file])
    }
}

/// What `openssl req -x509` adds.
fn as_authority(params: &mut CertificateParams) {
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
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
    let dead = DeadPort::new();
    let address = dead.address.to_string();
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
    let certificate = Certificate::new(&["127.0.0.1"], |_| ());
    let (server, Certificate { file: cert, key, .. }) = (certificate.server(), &certificate);
    let link = &format!("wss://{}", server.address);
    join(link, &[]).failed(1, "--ca-file");
    join(link, &["--ca-file", key]).failed(1, "no PEM certificate");
    join(link, &["--ca-file", cert]).printed(&["## Table main"]);
    run(&["history", link, "--ca-file", cert], "").printed(&[]);
}

#[test]
fn the_certificate_that_openssl_makes_is_taken_with_or_without_a_host() {
    for hosts in [&["127.0.0.1"][..], &[]] {
        let certificate = Certificate::new(hosts, as_authority);
        certificate.join_trusting(&certificate).printed(&["## Table main"]);
    }
}

#[test]
fn a_ca_file_may_be_saved_by_windows() {
    let certificate = Certificate::new(&[], as_authority);
    let server = certificate.server();
    let pem = fs::read_to_string(&certificate.file).unwrap().replace('\n', "\r\n");
    let text = format!("\u{feff}{pem}");
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        fs::write(&certificate.file, bytes).unwrap();
        let link = format!("wss://{}", server.address);
        join(&link, &["--ca-file", &certificate.file]).printed(&["## Table main"]);
    }
}

#[test]
fn a_ca_file_excuses_no_other_certificate_host_or_date_and_is_not_advised_again() {
    let [own, other] = [(); 2].map(|()| Certificate::new(&[], as_authority));
    let elsewhere = Certificate::new(&["cards.test"], as_authority);
    let expired = Certificate::new(&[], |params| {
        as_authority(params);
        params.not_after = rcgen::date_time_ymd(2001, 1, 1);
    });
    for (ended, cause) in [
        (other.join_trusting(&own), "is not in the CA file"),
        (elsewhere.join_trusting(&elsewhere), "cards.test"),
        (expired.join_trusting(&expired), "expired"),
    ] {
        ended.failed(1, cause);
        assert!(!ended.errors.contains("--ca-file"), "{ended:?}");
    }
}
