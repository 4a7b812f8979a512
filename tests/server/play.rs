//! Rounds, from the bets to the results.

use futures::future::join_all;
use serde_json::{Value, json};

use crate::support::{Player, Server};

pub(crate) async fn players(server: &Server, count: usize) -> Vec<Player> {
    let mut players = Vec::new();
    for number in 0..count {
        players.push(server.player(&format!("player {number}")).await);
    }
    players
}

/// Has everyone play one round, and gives the record that they all got.
pub(crate) async fn play_together(players: &mut [Player], amount: i64) -> Value {
    let records = join_all(players.iter_mut().map(|player| player.play_round(amount))).await;
    assert!(records.iter().all(|record| *record == records[0]), "{records:?}");
    records[0].clone()
}

#[tokio::test]
async fn eight_players_see_the_same_rounds_and_keep_their_chips() {
    let server = Server::stored(&["--min-players", "8", "--rules", "casino"]);
    let mut players = players(&server, 8).await;
    let mut chips = [100_000; 8];
    for round in 1..=10 {
        let record = play_together(&mut players, 100).await;
        let results = record["players"].as_array().unwrap();
        assert_eq!((&record["round"], results.len()), (&json!(round), 8));
        let profits = results.iter().map(|it| it["profit"].as_i64().unwrap());
        assert_eq!(record["dealer"]["profit"], -profits.clone().sum::<i64>());
        for ((chips, profit), result) in chips.iter_mut().zip(profits).zip(results) {
            *chips += profit;
            assert_eq!(result["chips"], *chips);
        }
    }
}
