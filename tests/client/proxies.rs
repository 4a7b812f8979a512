//! Proxies on the way to a server. Each is a stand-in on loopback.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::mpsc::{self, Receiver},
    thread,
};

use crate::{
    connecting::DeadPort,
    program::{Finished, Program},
    support::{Server, blackjack},
};

/// 127.0.0.1 to the system, which asks no name server, and a distant name to the client.
const DISTANT: &str = "0x7f000001";

const TUNNEL: &str = "HTTP/1.1 200 Connection established\r\n\r\n";

struct Proxy {
    address: SocketAddr,
    /// The head of each request.
    asked: Receiver<String>,
}

impl Proxy {
    fn start(serve: impl Fn(&str, TcpStream) + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, (tell, asked)) = (listener.local_addr().unwrap(), mpsc::channel());
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let lines = BufReader::new(&client).lines().map(Result::unwrap);
                let head =
                    String::from_iter(lines.take_while(|it| !it.is_empty()).map(|it| it + "\r\n"));
                tell.send(head.clone()).unwrap();
                serve(&head, client);
            }
        });
        Self { address, asked }
    }

    /// It leads to `server`, whichever address is asked for.
    fn to(server: SocketAddr) -> Self {
        Self::start(move |_, mut client| {
            client.write_all(TUNNEL.as_bytes()).unwrap();
            splice(client, TcpStream::connect(server).unwrap());
        })
    }

    fn answering(status: &'static str) -> Self {
        Self::start(move |_, mut client| {
            write!(client, "HTTP/1.1 {status}\r\nContent-Length: 0\r\n\r\n").unwrap();
        })
    }

    fn url(&self) -> String {
        format!("http://{}", self.address)
    }
}

fn splice(one: TcpStream, other: TcpStream) {
    for (mut from, mut to) in [(one.try_clone().unwrap(), other.try_clone().unwrap()), (other, one)]
    {
        thread::spawn(move || {
            _ = io::copy(&mut from, &mut to);
            _ = to.shutdown(Shutdown::Write);
        });
    }
}

fn join(link: &str, flags: &[&str], env: &[(&str, &str)]) -> Finished {
    let home = tempfile::tempdir().unwrap();
    let mut command = blackjack(home.path());
    for name in ["http_proxy", "https_proxy", "no_proxy"] {
        command.env_remove(name).env_remove(name.to_uppercase());
    }
    command.args(["join", link, "--name", "pobi"]).args(flags).envs(env.iter().copied());
    Program::spawn(&mut command).feed("")
}

fn distant(address: SocketAddr) -> String {
    format!("{DISTANT}:{}", address.port())
}

#[test]
fn a_server_that_only_the_proxy_reaches_is_joined_with_its_password() {
    let (server, blocked) = (Server::start(&[]), DeadPort::new());
    let (proxy, link) = (Proxy::to(server.address), distant(blocked.address));
    let url = format!("http://pobi:p%40ss@{}", proxy.address);
    join(&link, &[], &[("http_proxy", &url)]).printed(&["## Table main"]);
    let head = proxy.asked.try_recv().unwrap();
    assert!(head.starts_with(&format!("CONNECT {link} HTTP/1.1\r\n")), "{head}");
    assert!(head.contains("Proxy-Authorization: Basic cG9iaTpwQHNz\r\n"), "{head}");
}

#[test]
fn loopback_and_no_proxy_never_ask_the_proxy() {
    let (server, proxy) = (Server::start(&[]), Proxy::answering("403 Forbidden"));
    let env = [("http_proxy", &*proxy.url()), ("no_proxy", DISTANT)];
    join(&server.address.to_string(), &[], &env[..1]).printed(&["## Table main"]);
    join(&distant(server.address), &[], &env).printed(&["## Table main"]);
    assert!(proxy.asked.try_recv().is_err());
}

#[test]
fn whatever_the_proxy_does_wrong_the_direct_way_still_works() {
    let (server, dead) = (Server::start(&[]), DeadPort::new());
    let hangs_up = Proxy::start(|_, mut client| client.write_all(TUNNEL.as_bytes()).unwrap());
    let proxies = [Proxy::answering("407 Who?"), Proxy::answering("502 Bad Gateway"), hangs_up];
    let unusable =
        [format!("http://{}", dead.address), format!("socks5://{}", dead.address), "?!".into()];
    for url in proxies.iter().map(Proxy::url).chain(unusable) {
        join(&distant(server.address), &[], &[("http_proxy", &url)]).printed(&["## Table main"]);
    }
    assert!(proxies.iter().all(|proxy| proxy.asked.try_recv().is_ok()));
}

#[test]
fn when_both_ways_fail_the_proxy_is_named_and_its_password_is_not() {
    let blocked = DeadPort::new();
    let link = distant(blocked.address);
    for (status, cause) in [
        ("407 Who?", "asks for a password"),
        (
            "302 Found\r\nLocation: http://portal.test/in?id=1",
            "redirects to http://portal.test/in.",
        ),
        ("403 Forbidden", "refuses (403 Forbidden)"),
        ("503 No", "cannot reach the server"),
    ] {
        let proxy = Proxy::answering(status);
        let env = [("http_proxy", &*format!("http://pobi:hunter2@{}", proxy.address))];
        let ended = join(&link, &[], &env);
        ended.failed(1, cause);
        ended.failed(1, &format!("the proxy {}", proxy.address));
        assert!(!ended.errors.contains("hunter2"));
        join(&link, &["--lang", "ko"], &env).failed(1, "프록시가");
    }
    join(&link, &[], &[("http_proxy", &blocked.address.to_string())]).failed(1, "does not answer");
    join(&link, &[], &[("http_proxy", "socks5://127.0.0.1:1")]).failed(1, "Only an http:// proxy");
}

#[test]
fn a_proxy_in_front_of_the_server_is_named_and_the_link_is_not_blamed() {
    let server = Server::start(&[]);
    let address = server.address;
    let strips_upgrade = Proxy::start(move |head, client| {
        let mut server = TcpStream::connect(address).unwrap();
        let kept = head.split_inclusive('\n').filter(|it| !it.to_lowercase().contains("upgrade"));
        write!(server, "{}\r\n", String::from_iter(kept)).unwrap();
        splice(client, server);
    });
    for (proxy, cause) in [
        (strips_upgrade, "drops the Upgrade header"),
        (Proxy::answering("101 Switching Protocols"), "drops the Upgrade header"),
        (Proxy::answering("401 Unauthorized"), "asks for a password"),
        (Proxy::answering("403 Forbidden"), "forbids the connection"),
        (
            Proxy::answering("308 Moved\r\nLocation: https://cards.test/ws"),
            "to https://cards.test/ws",
        ),
    ] {
        join(&proxy.url(), &[], &[]).failed(1, cause);
        join(&proxy.url(), &["--lang", "ko"], &[]).failed(1, "프록시");
    }
}

#[tokio::test]
async fn health_is_confirmed_only_by_the_server_itself() {
    let check =
        async |link: String| blackjack_cli_client::check_health(&link.parse().unwrap()).await;
    let (server, dead) = (Server::start(&[]), DeadPort::new());
    assert_eq!(check(server.link().into()).await, Ok(()));
    assert_eq!(check(dead.address.to_string()).await.unwrap_err(), "connection refused");

    let (waiting, stranger) = (Proxy::answering("502 No"), Proxy::answering("200 OK"));
    assert_eq!(check(waiting.url()).await.unwrap_err(), "it answers 502 Bad Gateway");
    assert_eq!(
        check(stranger.url() + "/cards/t/main").await.unwrap_err(),
        "no blackjack server answers"
    );
    assert!(stranger.asked.recv().unwrap().starts_with("GET /cards/healthz HTTP/1.1\r\n"));
}
