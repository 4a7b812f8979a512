//! A conversation with every type of request. Its shoe is stacked, so that it can be had again.

use std::{collections::BTreeMap, fmt::Write, time::Duration};

use blackjack_game::shuffle::Secret;
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::support::{OPERATOR_KEY, Player, Server};

const FLAGS: [&str; 4] = ["--message-rate", "1000", "--bet-time", "5m"];

/// Under an ace, pobi splits eights and doubles while jason surrenders. Then pobi has a natural
/// and jason goes bust.
const STACK: &str = "8H TS AD 8S 6S 5C 3C 9D 2D TC 2C  AS 9H 7D KS 7H TD KD";

pub(super) async fn record() -> String {
    let mut talk = Talk {
        server: Server::start(&FLAGS),
        connections: BTreeMap::new(),
        lines: format!("{}\n", json!({"serve": FLAGS})),
        requests: Vec::new(),
    };
    let code = arrive(&mut talk).await;
    play(&mut talk).await;
    run_the_table(&mut talk, &code).await;

    let schema: Value =
        serde_json::from_str(include_str!("../../../protocol/schema.json")).unwrap();
    for request in schema["$defs"]["ClientFrame"]["oneOf"].as_array().unwrap() {
        let kind = &request["properties"]["type"]["const"];
        assert!(talk.requests.contains(kind), "the conversation needs a {kind} request");
    }
    talk.lines
}

/// Gives the code of the table that pobi and jason then sit at.
async fn arrive(talk: &mut Talk) -> Value {
    talk.ask("pobi", json!({"type": "identify", "nonce": "21".repeat(16)})).await;
    talk.refused("pobi", json!({"type": "list"})).await;
    talk.refused("pobi", json!({"type": "hello", "version": 1, "name": "딜러"})).await;
    talk.hello("pobi", "포비").await;
    talk.ask("pobi", json!({"type": "list", "follow": true})).await;
    talk.ask("pobi", json!({"type": "list", "page": 1})).await;
    talk.refused("pobi", json!({"type": "operator", "key": "wrong"})).await;
    talk.ask("pobi", json!({"type": "operator", "key": OPERATOR_KEY})).await;
    let create = json!({
        "type": "create", "name": "금요일", "private": true, "rules": "casino", "decks": 2,
        "soft17": "hit", "soft21": "ask", "payout": "6:5", "surrender": true, "chips": 1000,
        "min_bet": 20, "max_bet": 1000, "min_players": 2, "bots": 0, "bet_time_ms": 300_000,
        "turn_time_ms": 300_000, "pace_ms": 0, "hints": true,
        "stack": STACK.split_whitespace().collect::<Vec<_>>(),
    });
    let code = talk.ask("pobi", create).await["code"].take();
    talk.ask("pobi", json!({"type": "join", "table": code})).await;

    talk.hello("jason", "jason").await;
    talk.refused("jason", json!({"type": "join", "table": "nowhere"})).await;
    talk.ask("jason", json!({"type": "join", "table": code, "watch": true})).await;
    talk.ask("jason", json!({"type": "chat", "text": "안녕하세요"})).await;
    talk.ask("jason", json!({"type": "sit"})).await;
    code
}

async fn play(talk: &mut Talk) {
    let secret = Secret::from([21; 32]);
    let prompt = talk.wait("pobi", "prompt").await["prompt"].take();
    talk.refused("pobi", json!({"type": "bet", "prompt": prompt, "amount": 1})).await;
    let bet =
        json!({"type": "bet", "prompt": prompt, "amount": 100, "commitment": secret.commitment()});
    talk.ask("pobi", bet.clone()).await;
    talk.refused("pobi", bet).await;
    talk.answer("jason", json!({"type": "bet", "amount": 200})).await;
    let hash = talk.wait("pobi", "bets_closed").await["hash"].take();
    talk.ask("pobi", json!({"type": "reveal", "hash": hash, "secret": secret})).await;
    talk.act("pobi", "insure").await;
    talk.act("jason", "decline").await;

    talk.wait("pobi", "prompt").await;
    talk.ask("pobi", json!({"type": "hint"})).await;
    talk.ask("pobi", json!({"type": "sync"})).await;
    for action in ["split", "double", "hit", "stand"] {
        talk.act("pobi", action).await;
    }
    talk.act("jason", "surrender").await;

    talk.answer("pobi", json!({"type": "bet", "amount": 100})).await;
    talk.answer("jason", json!({"type": "bet", "amount": 900})).await;
    talk.act("jason", "hit").await;
    talk.act("jason", "rebuy").await;
    talk.wait("jason", "prompt").await;
}

async fn run_the_table(talk: &mut Talk, code: &Value) {
    let (pobi, jason) = (talk.latest("pobi", "welcome"), talk.latest("jason", "welcome"));
    talk.ask("pobi", json!({"type": "review"})).await;
    talk.ask("pobi", json!({"type": "history", "last": 1})).await;
    talk.refused("jason", json!({"type": "pause"})).await;
    talk.ask("pobi", json!({"type": "pause"})).await;
    talk.ask("pobi", json!({"type": "resume"})).await;
    talk.ask("jason", json!({"type": "sit_out"})).await;
    talk.ask("jason", json!({"type": "watch"})).await;
    talk.ask("jason", json!({"type": "leave"})).await;
    talk.ask("jason", json!({"type": "history", "table": code, "after": 1})).await;
    talk.refused("pobi", json!({"type": "configure", "min_bet": 5000})).await;
    talk.ask("pobi", json!({"type": "configure", "name": "토요일", "max_bet": null})).await;
    talk.ask("pobi", json!({"type": "new_invitation"})).await;
    let code = talk.wait("pobi", "invitation").await["code"].take();

    let crong = talk.hello("crong", "crong").await["player"].take();
    talk.ask("crong", json!({"type": "join", "table": code, "watch": true})).await;
    talk.ask("pobi", json!({"type": "transfer", "from": jason["player"], "to": crong})).await;
    talk.ask("pobi", json!({"type": "hand_over", "player": crong})).await;
    let honux = talk.hello("honux", "honux").await["player"].take();
    talk.ask("honux", json!({"type": "join", "table": code, "watch": true})).await;
    talk.ask("crong", json!({"type": "remove", "player": honux})).await;
    talk.ask("crong", json!({"type": "close"})).await;
    talk.wait("pobi", "closed").await;

    let again = json!({"type": "hello", "version": 1, "name": "포비", "token": pobi["token"]});
    talk.ask("pobi again", again).await;
    talk.ask("pobi again", json!({"type": "quick_join"})).await;
    talk.wait("pobi again", "prompt").await;
}

struct Connection {
    player: Player,
    /// How many frames `wait` has gone past.
    passed: usize,
}

struct Talk {
    server: Server,
    connections: BTreeMap<&'static str, Connection>,
    lines: String,
    /// The type of each request so far.
    requests: Vec<Value>,
}

impl Talk {
    async fn hello(&mut self, who: &'static str, name: &str) -> Value {
        self.ask(who, json!({"type": "hello", "version": 1, "name": name})).await
    }

    async fn act(&mut self, who: &'static str, action: &str) {
        self.answer(who, json!({"type": "act", "action": action})).await;
    }

    async fn answer(&mut self, who: &'static str, mut request: Value) {
        request["prompt"] = self.wait(who, "prompt").await["prompt"].take();
        self.ask(who, request).await;
    }

    async fn ask(&mut self, who: &'static str, request: Value) -> Value {
        let reply = self.exchange(who, request).await;
        assert_ne!(reply["type"], "error", "{}", self.lines);
        reply
    }

    async fn refused(&mut self, who: &'static str, request: Value) {
        assert_eq!(self.exchange(who, request).await["type"], "error", "{}", self.lines);
    }

    async fn exchange(&mut self, who: &'static str, mut request: Value) -> Value {
        if !self.connections.contains_key(who) {
            let player = Player::connect(self.server.address).await;
            self.connections.insert(who, Connection { player, passed: 0 });
        }
        self.requests.push(request["type"].clone());
        request["id"] = self.requests.len().into();
        self.note(who, "sent", &request);
        self.connections.get_mut(who).unwrap().player.send(request.clone()).await;
        let reply = loop {
            let frame = self.read(who).await.unwrap();
            if frame["re"] == request["id"] {
                break frame;
            }
        };
        // Only so that the file reads in order: a frame that is late is noted further down.
        for who in self.connections.keys().copied().collect::<Vec<_>>() {
            while let Ok(Some(_)) = timeout(Duration::from_millis(30), self.read(who)).await {}
        }
        reply
    }

    /// The next frame of this type after the last that was waited for.
    async fn wait(&mut self, who: &'static str, kind: &str) -> Value {
        loop {
            let Connection { player, passed } = self.connections.get_mut(who).unwrap();
            let Some(frame) = player.heard.get(*passed) else {
                self.read(who).await.unwrap();
                continue;
            };
            *passed += 1;
            if frame["type"] == kind {
                return frame.clone();
            }
        }
    }

    fn latest(&self, who: &str, kind: &str) -> Value {
        self.connections[who].player.heard.iter().rfind(|it| it["type"] == kind).unwrap().clone()
    }

    async fn read(&mut self, who: &'static str) -> Option<Value> {
        let frame = self.connections.get_mut(who).unwrap().player.next().await?;
        self.note(who, "got", &frame);
        Some(frame)
    }

    fn note(&mut self, who: &str, verb: &str, frame: &Value) {
        writeln!(self.lines, "{}", json!({"connection": who, verb: frame})).unwrap();
    }
}
