//! Three servers on one PostgreSQL and one NATS, and the play that every test has on them.

use std::{
    collections::HashMap,
    process::{Output, Stdio},
    thread,
};

use futures::future::join_all;
use serde_json::{Value, json};

use crate::{
    nats::Nats,
    postgres::{PASSWORD, Postgres},
    support::{Player, Server, blackjack},
};

pub(crate) const BET: i64 = 100;

/// With time enough that no clock runs out, however slow the machine.
pub(crate) const FLAGS: &[&str] = &[
    "--min-players",
    "3",
    "--bet-time",
    "5m",
    "--turn-time",
    "5m",
    "--max-tables-per-address",
    "1000",
];

pub(crate) struct Fleet {
    pub(crate) servers: Vec<Server>,
    pub(crate) postgres: Postgres,
    pub(crate) nats: Nats,
}

impl Fleet {
    pub(crate) fn start() -> Self {
        let (postgres, nats) = (Postgres::start(), Nats::start(""));
        let urls = [(); 3].map(|()| (postgres.url(), nats.url()));
        Self::on(postgres, nats, urls)
    }

    /// Starts a server for each pair of URLs, all at the same moment and on an empty database.
    pub(crate) fn on(postgres: Postgres, nats: Nats, urls: [(String, String); 3]) -> Self {
        let servers = thread::scope(|scope| {
            let starting = urls.map(|(store, nats)| {
                scope.spawn(move || {
                    Server::stored(&[&["--store", &store, "--nats", &nats], FLAGS].concat())
                })
            });
            starting.map(|server| server.join().unwrap()).into()
        });
        Self { servers, postgres, nats }
    }

    pub(crate) fn restart(&mut self, server: usize, flags: &[&str]) {
        let (store, nats) = (self.postgres.url(), self.nats.url());
        self.servers[server].restart(&[&["--store", &store, "--nats", &nats], flags].concat());
    }

    /// One player on each server, in the seat of that number. The first server hosts `main`.
    pub(crate) async fn seat(&self) -> Vec<Player> {
        let mut players = Vec::new();
        for (server, name) in self.servers.iter().zip(["pobi", "제이슨", "crong"]) {
            players.push(server.player(name).await);
        }
        players
    }

    /// The same, after one round and in the middle of a later one.
    pub(crate) async fn seat_mid_hand(&self) -> Vec<Player> {
        let mut players = self.seat().await;
        finish_round(&mut players).await;
        reach_a_turn(&mut players).await;
        players
    }

    /// Takes `player` to another server, as a load balancer would. Gives the snapshot.
    pub(crate) async fn bring_back(&self, player: &mut Player, server: usize) -> Value {
        let heard = std::mem::take(&mut player.heard);
        *player = player.again(self.servers[server].address).await;
        player.heard.splice(..0, heard);
        player.join("main").await
    }

    /// Checks that no round was lost or paid twice, and that nobody was shown what is not stored.
    pub(crate) fn audit(&self, server: usize, players: &[Player]) {
        let server = &self.servers[server];
        let file = server.home().join("rounds.jsonl");
        let history = printed(server, &["history", server.link(), "--format", "json"]);
        std::fs::write(&file, &history).unwrap();
        printed(server, &["verify", file.to_str().unwrap()]);
        let rounds: Vec<Value> = history.lines().map(|it| it.parse().unwrap()).collect();
        let seen = players.iter().map(|player| player.view().rounds_finished()).max();
        assert!(Some(rounds.len() as u64) >= seen && !rounds.is_empty(), "{seen:?}: {history}");

        let mut chips = HashMap::new();
        for (number, round) in (1..).zip(&rounds) {
            assert_eq!(round["round"], number);
            for result in round["players"].as_array().unwrap() {
                let chips = chips.entry(&result["player"]).or_insert(100_000);
                *chips += result["profit"].as_i64().unwrap();
                assert_eq!(result["chips"], *chips, "round {number}");
            }
        }
        let mut events = HashMap::new();
        for frame in players.iter().flat_map(|player| &player.heard) {
            assert_ne!(frame["type"], "timed_out");
            if let Some(seq) = frame["seq"].as_u64().filter(|_| frame["type"] != "snapshot") {
                assert_eq!(*events.entry(seq).or_insert(frame), frame);
            }
            if frame["type"] == "settled" {
                let stored = &rounds[frame["round"].as_u64().unwrap() as usize - 1];
                assert_eq!(frame["players"], stored["players"]);
            }
        }
        assert!(self.servers.iter().all(|server| !server.log().contains(PASSWORD)));
    }
}

/// Has everyone play until the round that is open is paid.
pub(crate) async fn finish_round(players: &mut [Player]) {
    let last = players.iter().map(|player| player.view().rounds_finished()).max().unwrap() + 1;
    join_all(players.iter_mut().map(async |player| {
        while player.view().rounds_finished() < last {
            step(player).await;
        }
    }))
    .await;
}

/// Has everyone bet until it is the first seat's turn. Nobody has read the prompt for it.
pub(crate) async fn reach_a_turn(players: &mut [Player]) {
    join_all(players.iter_mut().map(async |player| {
        while !matches!(step(player).await, it if it["type"] == "turn" && it["seat"] == 0) {}
    }))
    .await;
}

/// Reads a frame, and answers it if it is a prompt.
async fn step(player: &mut Player) -> Value {
    let frame = player.next().await.unwrap_or_else(|| panic!("{:?}", player.heard.last()));
    if frame["type"] == "prompt" {
        player.send(Player::answer(&frame, BET)).await;
    }
    frame
}

pub(crate) async fn all_hear(players: &mut [Player], notice: &str) {
    let notice = json!({"type": "notice", "code": notice});
    join_all(players.iter_mut().map(|player| player.until_match(notice.clone()))).await;
}

/// Runs another command of the program to its end, with `beside`'s data folder.
pub(crate) fn run(beside: &std::path::Path, arguments: &[&str]) -> Output {
    blackjack(beside).args(arguments).stdin(Stdio::null()).output().unwrap()
}

/// The output of a command that must succeed.
pub(crate) fn printed(server: &Server, arguments: &[&str]) -> String {
    let output = run(server.home(), arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
