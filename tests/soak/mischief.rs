//! Clients that misbehave, each at a bounded rate. Being refused or cut off only ends one attempt.

use std::{cell::RefCell, collections::BTreeMap, net::SocketAddr, time::Duration};

use futures::{SinkExt, StreamExt, future::join_all};
use rand::RngExt;
use serde_json::{Value, json};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpSocket, TcpStream},
    time::{sleep, timeout},
};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

use crate::support::{PATIENCE, Player, Server};

/// A name and its token.
type Account = (String, String);

pub(crate) struct Mischief {
    address: SocketAddr,
    veteran: Account,
    chatter: Account,
    founder: Account,
    sleepers: Vec<Account>,
    done: RefCell<BTreeMap<&'static str, u64>>,
}

impl Mischief {
    /// `veteran` has rounds to review at `main`.
    pub(crate) async fn new(server: &Server, veteran: &Player) -> Self {
        let account = async |name: String| (name.clone(), server.guest(&name).await.token);
        Self {
            address: server.address,
            veteran: (veteran.name.clone(), veteran.token.clone()),
            chatter: account("chatter".into()).await,
            founder: account("founder".into()).await,
            sleepers: join_all((0..8).map(|number| account(format!("sleeper {number}")))).await,
            done: RefCell::default(),
        }
    }

    /// How often each kind was carried through.
    pub(crate) fn done(&self) -> BTreeMap<&'static str, u64> {
        self.done.borrow().clone()
    }

    /// Never returns.
    pub(crate) async fn run(&self) {
        let stall = |account| self.repeat("stalls", 1000, move || self.stall(account));
        tokio::join!(
            self.repeat("review floods", 30, || self.abandon_reviews()),
            self.repeat("hang-ups", 50, || self.hang_up_halfway()),
            self.repeat("garbage", 50, || self.send_garbage()),
            self.repeat("tables", 100, || self.churn_a_table()),
            self.repeat("newcomers", 200, || self.pass_through()),
            self.repeat("chat floods", 500, || self.flood_the_chat()),
            join_all(self.sleepers.iter().map(stall)),
        );
    }

    async fn repeat<Attempt: Future<Output = Option<()>>>(
        &self,
        kind: &'static str,
        pause_ms: u64,
        attempt: impl Fn() -> Attempt,
    ) {
        loop {
            let done = timeout(2 * PATIENCE, attempt()).await.expect(kind);
            *self.done.borrow_mut().entry(kind).or_default() += u64::from(done.is_some());
            sleep(Duration::from_millis(pause_ms)).await;
        }
    }

    pub(crate) async fn abandon_reviews(&self) -> Option<()> {
        let mut socket = self.watch(&self.veteran).await?;
        for _ in 0..4 {
            socket.send(json!({"type": "review"})).await?;
        }
        // Its answer shows that the server has read the four.
        socket.ask(json!({"type": "sync"})).await.map(drop)
    }

    async fn hang_up_halfway(&self) -> Option<()> {
        TcpStream::connect(self.address)
            .await
            .ok()?
            .write_all(b"GET /ws HTTP/1.1\r\nHo")
            .await
            .ok()?;
        let half_a_frame = b"\x81\xfe\x10\x00mask{\"type\":";
        self.connect().await?.0.get_mut().write_all(half_a_frame).await.ok()
    }

    async fn send_garbage(&self) -> Option<()> {
        let noise: [u8; 2048] = rand::rng().random();
        TcpStream::connect(self.address).await.ok()?.write_all(&noise).await.ok()?;
        let mut socket = self.connect().await?.0;
        for message in [Message::binary(noise.to_vec()), "[".repeat(9000).into(), "{}".into()] {
            socket.send(message).await.ok()?;
        }
        socket.get_mut().write_all(&noise).await.ok()
    }

    /// Half of the tables are closed, and half just left.
    async fn churn_a_table(&self) -> Option<()> {
        let mut socket = self.hello(&self.founder).await?;
        let created = socket.ask(json!({"type": "create", "bots": 2})).await?;
        socket.ask(json!({"type": "join", "table": created["code"]})).await?;
        socket.ask(json!({"type": if rand::random() { "close" } else { "leave" }})).await.map(drop)
    }

    async fn pass_through(&self) -> Option<()> {
        let name = format!("guest {}", rand::random::<u32>());
        self.watch(&(name, "none".into())).await?.ask(json!({"type": "leave"})).await.map(drop)
    }

    async fn flood_the_chat(&self) -> Option<()> {
        let mut socket = self.watch(&self.chatter).await?;
        for _ in 0..100 {
            socket.send(json!({"type": "chat", "text": "ㅋ".repeat(300)})).await?;
        }
        sleep(Duration::from_millis(500)).await;
        Some(())
    }

    /// Asks for page after page, and reads none.
    async fn stall(&self, account: &Account) -> Option<()> {
        let mut socket = self.watch(account).await?;
        for _ in 0..150 {
            if socket.send(json!({"type": "history", "last": 50})).await.is_none() {
                break;
            }
            sleep(Duration::from_millis(400)).await;
        }
        Some(())
    }

    async fn connect(&self) -> Option<Socket> {
        let tcp = TcpSocket::new_v4().unwrap();
        // Or the system would hold all that a stalled reader leaves unread.
        tcp.set_recv_buffer_size(16 << 10).unwrap();
        let tcp = tcp.connect(self.address).await.ok()?;
        tcp.set_nodelay(true).ok()?;
        Some(Socket(client_async(format!("ws://{}/ws", self.address), tcp).await.ok()?.0))
    }

    async fn hello(&self, (name, token): &Account) -> Option<Socket> {
        let mut socket = self.connect().await?;
        socket.ask(json!({"type": "hello", "version": 1, "name": name, "token": token})).await?;
        Some(socket)
    }

    async fn watch(&self, account: &Account) -> Option<Socket> {
        let mut socket = self.hello(account).await?;
        socket.ask(json!({"type": "join", "table": "main", "watch": true})).await?;
        Some(socket)
    }
}

struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    async fn send(&mut self, request: Value) -> Option<()> {
        self.0.send(request.to_string().into()).await.ok()
    }

    /// `None` if it is refused.
    async fn ask(&mut self, mut request: Value) -> Option<Value> {
        request["id"] = 1.into();
        self.send(request).await?;
        loop {
            let Message::Text(text) = self.0.next().await?.ok()? else { continue };
            let reply: Value = serde_json::from_str(&text).unwrap();
            if reply["re"] == 1 {
                return (reply["type"] != "error").then_some(reply);
            }
        }
    }
}
