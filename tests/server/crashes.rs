//! Kills the real server at random moments under play. `KILLS` says how often.

use std::{collections::BTreeMap, net::SocketAddr, time::Duration};

use blackjack_game::shuffle::Secret;
use blackjack_protocol::{Record, Verdict};
use futures::{SinkExt, future::join_all};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use crate::support::{Player, Server};

const TABLES: usize = 3;
const SEATS: usize = 4;

/// A player, and everything that they have been shown over all their connections.
struct Witness {
    player: Player,
    table: String,
    /// The last event and the cards on the table, when the connection went.
    seq: u64,
    cards: BTreeMap<u64, Vec<Value>>,
    settled: Vec<Value>,
}

impl Witness {
    async fn come_back(&mut self, address: SocketAddr) {
        self.player = self.player.again(address).await;
        let snapshot = self.player.join(&self.table).await;
        assert!(snapshot["seq"].as_u64().unwrap() >= self.seq, "events that were shown are gone");
        assert!(snapshot["seat"].is_u64());
        if snapshot["phase"] == "shuffling" {
            self.reveal(&snapshot).await;
        }
    }

    fn secret(&self) -> Secret {
        Secret::from([self.player.view().round as u8; 32])
    }

    async fn reveal(&mut self, frame: &Value) {
        self.try_send(json!({"type": "reveal", "hash": frame["hash"], "secret": self.secret()}))
            .await;
    }

    async fn try_send(&mut self, request: Value) {
        _ = self.player.socket.send(request.to_string().into()).await;
    }

    async fn play_until_the_crash(&mut self) {
        while let Some(frame) = self.player.next().await {
            match frame["type"].as_str().unwrap() {
                "prompt" => {
                    let mut answer = Player::answer(&frame, 100);
                    answer["commitment"] = json!(self.secret().commitment());
                    self.try_send(answer).await;
                }
                "bets_closed" => self.reveal(&frame).await,
                "settled" => self.settled.push(frame),
                _ => {}
            }
        }
        let view = self.player.view();
        self.seq = view.seq;
        if let Some(round) = &view.play {
            let hands = round.spots.iter().map(|spot| json!(spot.hands[0].cards));
            self.cards.insert(view.round, hands.chain([json!(round.dealer.cards)]).collect());
        }
    }

    /// Holds the table's history against what this player saw. Gives the number of rounds.
    async fn audit(&mut self) -> usize {
        let mut history: Vec<Value> = Vec::new();
        loop {
            let page = self.player.order(json!({"type": "history", "after": history.len()})).await;
            history.extend(page["rounds"].as_array().unwrap().iter().cloned());
            if page["more"] == false {
                break;
            }
        }
        let records: Vec<Record> = serde_json::from_value(json!(history)).unwrap();
        let me = serde_json::from_value(json!(self.player.id)).unwrap();
        let mut chips = 1_000_000;
        for (number, record) in (1..).zip(&records) {
            assert_eq!(record.round, number, "a round is missing or stands twice");
            assert!(!matches!(record.verify(), Verdict::False(_)));
            if let Some(mine) = record.player(me) {
                chips += mine.profit;
                assert_eq!(mine.chips, chips, "round {number} was not paid exactly once");
            }
        }
        for seen in &self.settled {
            let seen: Record = serde_json::from_value(seen.clone()).unwrap();
            assert_eq!(seen, records[seen.round as usize - 1], "a round changed");
        }
        for (round, seen) in &self.cards {
            let Some(record) = history.get(*round as usize - 1) else { continue };
            let hands = record["players"].as_array().unwrap().iter().map(|it| &it["hands"][0]);
            for (seen, hand) in seen.iter().zip(hands.chain([&record["dealer"]])) {
                assert!(hand["cards"].as_array().unwrap().starts_with(seen.as_array().unwrap()));
            }
        }
        records.len()
    }
}

#[tokio::test]
async fn no_round_is_lost_changed_or_paid_twice_however_often_the_server_is_killed() {
    let kills = std::env::var("KILLS").map_or(8, |kills| kills.parse().unwrap());
    let flags = ["--chips", "1000000", "--min-players", "4", "--message-rate", "10000"];
    let (mut server, mut rng) = (Server::stored(&flags), StdRng::seed_from_u64(21));
    let mut witnesses = Vec::new();
    for _ in 0..TABLES {
        let created = server.guest("maker").await.order(json!({"type": "create"})).await;
        for seat in 0..SEATS {
            let mut player = server.guest(&format!("seat {seat}")).await;
            let table = created["table"].as_str().unwrap().to_owned();
            player.join(&table).await;
            witnesses.push(Witness {
                player,
                table,
                seq: 0,
                cards: BTreeMap::new(),
                settled: Vec::new(),
            });
        }
    }
    // So that there is something to lose even if every kill comes early.
    join_all(witnesses.iter_mut().map(|witness| witness.player.play_round(100))).await;
    for _ in 0..kills {
        let crash = async {
            tokio::time::sleep(Duration::from_micros(rng.random_range(0..150_000))).await;
            server.kill();
        };
        tokio::join!(crash, join_all(witnesses.iter_mut().map(Witness::play_until_the_crash)));
        server.restart(&flags);
        join_all(witnesses.iter_mut().map(|witness| witness.come_back(server.address))).await;
    }
    let rounds: usize = join_all(witnesses.iter_mut().map(Witness::audit)).await.iter().sum();
    println!("{kills} kills, {} rounds", rounds / SEATS);
    assert!(rounds >= TABLES * SEATS);
}
