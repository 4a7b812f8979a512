//! An evening at a private casino table, with shuffled shoes, that ends in a kill.

use std::collections::HashSet;

use blackjack_game::shuffle::Secret;
use serde_json::{Value, json};

use super::original::{Original, lasting, write_table};
use crate::{
    store::finish_the_hand,
    stored::{JASON, POBI, Stored},
    support::{OPERATOR_KEY, Player},
};

const WATCHER: &str = "=crong";

/// The history has each of these, and a player takes the first that is still missing.
const ACTIONS: [&str; 5] = ["split", "insure", "surrender", "double", "hit"];

pub(super) async fn record(store: &Stored) {
    let flags = "--private --rules casino --table-name 금요일 --min-players 3 --bots 1";
    let server = Original::start(store, &Vec::from_iter(flags.split(' ')), &[JASON, POBI, WATCHER]);
    let mut jason = store.player(&server, JASON).await;
    let mut pobi = store.player(&server, POBI).await;
    pobi.order(json!({"type": "operator", "key": OPERATOR_KEY})).await;
    for player in [&mut jason, &mut pobi] {
        player.join(server.code()).await;
        player.order(json!({"type": "sit"})).await;
    }
    let mut watcher = store.player(&server, WATCHER).await;
    watcher.order(json!({"type": "join", "table": server.code(), "watch": true})).await;

    let prompt = tokio::select! {
        _ = play(&mut jason, false) => unreachable!(),
        prompt = play(&mut pobi, true) => prompt,
    };
    let snapshot = pobi.order(json!({"type": "sync"})).await;
    server.export(server.link(), &[], "history");
    let code = server.code().to_owned();
    server.kill_and_keep();

    let server = store.serve();
    let mut pobi = store.player(&server, POBI).await;
    pobi.join(&code).await;
    pobi.until("prompt").await;
    let mut ending = finish_the_hand(&mut pobi, &prompt).await;
    // It is also compared with the exported record, which is no frame.
    ending.as_object_mut().unwrap().remove("type");
    let table = json!({
        "operator_key": store.operator_key(),
        "snapshot": lasting(snapshot),
        "prompt": lasting(prompt),
        "ending": lasting(ending),
    });
    write_table(store, &table);
}

/// Plays, with a secret in every shuffle. A player who `stops` gives the first prompt, once they
/// have taken every action, at which one more card cannot end their turn.
async fn play(player: &mut Player, stops: bool) -> Value {
    let (mut secret, mut taken) = (Secret::from([0; 32]), HashSet::new());
    loop {
        let frame = player.next().await.unwrap();
        let request = match (frame["type"].as_str().unwrap(), frame["actions"].as_array()) {
            ("bets_closed", _) => {
                json!({"type": "reveal", "hash": frame["hash"], "secret": secret})
            }
            ("prompt", None) => {
                secret = Secret::from(rand::random::<[u8; 32]>());
                let mut bet = Player::answer(&frame, rand::random_range(101..1000));
                bet["commitment"] = json!(secret.commitment());
                bet
            }
            ("prompt", Some(offered)) => {
                let low = frame["total"].as_u64().is_some_and(|total| total <= 9);
                let unsplit = offered.contains(&"surrender".into());
                if stops && taken.len() == ACTIONS.len() && low && unsplit {
                    return frame;
                }
                let mut answer = Player::answer(&frame, 0);
                let mut possible = ACTIONS.into_iter().filter(|it| offered.contains(&json!(it)));
                if let Some(action) = possible.find(|action| taken.insert(*action)) {
                    answer["action"] = action.into();
                }
                answer
            }
            _ => continue,
        };
        player.order(request).await;
    }
}
