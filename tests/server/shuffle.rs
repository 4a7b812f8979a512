//! The exchange of secrets before each deal.

use blackjack_game::shuffle::Secret;
use blackjack_protocol::{Record, Verdict};
use futures::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use crate::{
    play_together, players,
    support::{Player, Server},
};

/// Bets with a commitment to `secret`.
async fn commit(player: &mut Player, secret: Secret) {
    let mut bet = Player::answer(&player.prompt("bet").await, 10);
    bet["commitment"] = json!(secret.commitment());
    player.order(bet).await;
}

fn verdict(record: &Value) -> Verdict {
    serde_json::from_value::<Record>(record.clone()).unwrap().verify()
}

#[tokio::test]
async fn a_revealed_secret_goes_into_the_shoe_and_only_the_right_one_is_taken() {
    let server = Server::start(&["--min-players", "2"]);
    let (mut all, secret) = (players(&server, 2).await, Secret::from([5; 32]));
    commit(&mut all[0], secret).await;
    all[1].bet(10).await;
    let hash = all[0].until("bets_closed").await["hash"].clone();
    let reveal =
        |hash: Value, secret: Secret| json!({"type": "reveal", "hash": hash, "secret": secret});
    all[0].send(reveal(hash.clone(), [6; 32].into())).await;
    all[0].send(reveal("0".repeat(64).into(), secret)).await;
    all[0].send(reveal(hash, secret)).await;

    let record = play_together(&mut all, 10).await;
    assert_eq!(
        (&record["players"][0]["secret"], verdict(&record)),
        (&json!(secret), Verdict::Checked)
    );
    assert_eq!(all[0].heard.iter().filter(|frame| frame["reason"] == "wrong_secret").count(), 2);
    let before = all[1].heard.iter().take_while(|frame| frame["type"] != "settled");
    assert!(!json!(before.collect::<Vec<_>>()).to_string().contains(&secret.to_string()));
}

#[tokio::test]
async fn a_player_who_commits_and_stays_silent_is_passed_over_and_named() {
    let server = Server::start(&[]);
    let mut pobi = server.player("pobi").await;
    commit(&mut pobi, Secret::from([5; 32])).await;
    let record = pobi.play_round(10).await;
    assert!(
        record["players"][0]["commitment"].is_string() && record["players"][0]["secret"].is_null()
    );
    assert!(matches!(verdict(&record), Verdict::NotChecked(_)));
}

#[tokio::test]
async fn a_round_of_eight_with_all_its_secrets_takes_at_most_2_kib_on_disk() {
    const ROUNDS: u64 = 100;
    let server = Server::stored(&["--rules", "casino", "--min-players", "8"]);
    let mut all = Vec::new();
    for seat in 0..8 {
        let syllable = |at: u32| char::from_u32(0xac00 + (seat * 20 + at) * 67).unwrap();
        all.push(server.player(&(0..20).map(syllable).collect::<String>()).await);
    }
    for round in 0..ROUNDS {
        join_all(all.iter_mut().zip(0..).map(|(player, seat)| async move {
            let secret = Secret::from(StdRng::seed_from_u64(round * 8 + seat).random::<[u8; 32]>());
            commit(player, secret).await;
            let hash = player.until("bets_closed").await["hash"].clone();
            player.send(json!({"type": "reveal", "hash": hash, "secret": secret})).await;
            player.play_round(10).await;
        }))
        .await;
    }
    let pages = "SELECT sum(pgsize) FROM dbstat WHERE name LIKE '%rounds%'";
    let store = rusqlite::Connection::open(server.store()).unwrap();
    let per_round = store.query_one(pages, [], |row| row.get::<_, u64>(0)).unwrap() / ROUNDS;
    println!("{per_round} bytes a round");
    assert!((500..=2048).contains(&per_round), "{per_round}");
}
