//! Rounds, from the bets to the results.

use futures::future::join_all;
use serde_json::json;

use crate::{column, nines, play_together, players, support::Server};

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

#[tokio::test]
async fn a_round_has_the_shapes_that_bots_are_written_against() {
    let server = Server::start(&["--min-players", "2", "--stack", "2H 7C 3D 8S KS 9C AC 8D"]);
    let (mut pobi, mut jason) = (server.player("pobi").await, server.player("jason").await);
    let asked = json!({"kind": "bet", "min": 10, "max": 100_000, "chips": 100_000});
    let prompt = pobi.until_match(asked).await;
    assert_eq!(prompt["expires_in_ms"], 30_000);
    pobi.send(json!({"type": "bet", "prompt": prompt["prompt"], "amount": 10_000})).await;
    jason.bet(20_000).await;

    let asked = json!({"kind": "turn", "cards": ["2H", "8S"], "total": 10, "dealer": "3D",
        "actions": ["hit", "stand"]});
    let prompt = pobi.until_match(asked).await;
    pobi.send(json!({"type": "act", "prompt": prompt["prompt"], "action": "hit"})).await;
    pobi.act("stand").await;
    jason.act("stand").await;

    let record = jason.until("settled").await;
    assert_eq!(
        record["dealer"],
        json!({"cards": ["3D", "9C", "8D"], "total": 20, "profit": 10_000})
    );
    assert_eq!(column(&record["players"], "profit"), json!([10_000, -20_000]));
    assert_eq!(column(&record["players"], "chips"), json!([110_000, 80_000]));
    let hand = json!({"cards": ["2H", "8S", "AC"], "total": 21, "bet": 10_000, "outcome": "win",
        "profit": 10_000});
    assert_eq!(record["players"][0]["hands"], json!([hand]));
    assert!(jason.heard.iter().all(|it| it["type"] != "prompt" || it["total"] != 10));
}

#[tokio::test]
async fn eight_bets_at_once_are_all_taken_and_the_deal_follows_without_the_clock() {
    let server = Server::stored(&["--min-players", "8", "--bet-time", "10h"]);
    let mut players = players(&server, 8).await;
    join_all(players.iter_mut().map(|player| player.bet(50))).await;
    let dealt = players[0].until("dealt").await;
    assert_eq!(column(&dealt["spots"], "seat"), json!([0, 1, 2, 3, 4, 5, 6, 7]));
}

#[tokio::test]
async fn the_same_hit_sent_twice_draws_one_card() {
    let server = Server::start(&["--stack", "2H 9D 3S 9C 4C 5C"]);
    let mut pobi = server.player("pobi").await;
    pobi.bet(10).await;
    let hit =
        json!({"type": "act", "prompt": pobi.prompt("turn").await["prompt"], "action": "hit"});
    pobi.send(hit.clone()).await;
    assert_eq!(pobi.refused(hit).await, "stale_prompt");
    assert_eq!(pobi.prompt("turn").await["cards"], json!(["2H", "3S", "4C"]));
}

#[tokio::test]
async fn insurance_splits_and_doubles_are_played_and_paid() {
    let server = Server::start(&["--rules", "casino", "--stack", "8S AD 8H 6C 3C TS 9H"]);
    let mut pobi = server.player("pobi").await;
    pobi.bet(100).await;
    for action in ["insure", "split", "double", "stand"] {
        pobi.act(action).await;
    }
    let result = &pobi.until("settled").await["players"][0];
    assert_eq!(column(&result["hands"], "outcome"), json!(["win", "push"]));
    assert_eq!((&result["insurance"], &result["profit"]), (&json!(50), &json!(150)));
}

#[tokio::test]
async fn whoever_sits_down_before_betting_closes_plays_that_round() {
    let server = Server::start(&["--stack", &nines()]);
    let (mut first, mut second) = (server.player("first").await, server.player("second").await);
    first.bet(10).await;
    let mut third = server.player("third").await;
    second.bet(10).await;
    third.bet(10).await;
    let mut all = [first, second, third, server.player("late").await];
    for playing in [3, 4] {
        assert_eq!(play_together(&mut all, 10).await["players"].as_array().unwrap().len(), playing);
    }
}

#[tokio::test]
async fn a_turn_that_runs_out_stands_and_a_missed_bet_sits_out() {
    let server = Server::start(&["--min-players", "3", "--turn-time", "50ms", "--stack", &nines()]);
    let mut all = players(&server, 3).await;
    all[0].bet(10).await;
    all[1].bet(10).await;
    all[2].order(json!({"type": "sit_out"})).await;
    let prompt = all[0].prompt("turn").await;
    all[0].until_match(json!({"type": "prompt_closed", "prompt": prompt["prompt"]})).await;
    let record = all[2].until("settled").await;
    assert_eq!(column(&record["players"], "actions"), json!([["stand"], ["stand"]]));

    let server = Server::start(&["--bet-time", "50ms"]);
    let mut idlers = players(&server, 2).await;
    let away = json!({"type": "status", "status": "away", "player": idlers[1].id});
    idlers[1].until_match(away).await;
    assert_eq!(idlers[1].play_round(10).await["players"][0]["name"], "player 1");
}

#[tokio::test]
async fn a_player_who_quits_in_any_phase_is_refunded_only_while_betting_is_open() {
    for (quits_after, chips) in [("bet_placed", 100_000), ("bets_closed", 99_900), ("turn", 99_900)]
    {
        let flags = ["--min-players", "2", "--pace", "20ms", "--stack", "TS TH TD 6S TC TS"];
        let server = Server::start(&flags);
        let (mut quitter, mut other) =
            (server.player("quitter").await, server.player("other").await);
        quitter.bet(100).await;
        if quits_after != "bet_placed" {
            other.bet(100).await;
        }
        quitter.until(quits_after).await;
        quitter.order(json!({"type": "leave"})).await;
        other.play_round(100).await;

        assert_eq!(server.guest("next").await.join("main").await["seat"], 0, "{quits_after}");
        quitter.join("main").await;
        assert_eq!(quitter.prompt("bet").await["chips"], chips, "{quits_after}");
    }
}

#[tokio::test]
async fn bots_play_beside_a_person_and_give_way_to_more() {
    let server = Server::start(&["--bots", "8"]);
    let mut pobi = server.player("pobi").await;
    let record = pobi.play_round(10).await;
    let bots = record["players"].as_array().unwrap().iter().filter(|it| it["bot"] == true);
    assert_eq!(bots.count(), 7);
    assert!(server.guest("jason").await.join("main").await["seat"].is_u64());
}

#[tokio::test]
async fn deals_that_differ_only_in_hidden_cards_look_the_same_until_the_reveal() {
    let mut conversations = Vec::new();
    for stack in ["TS 9D 7H AC 2C", "TS 9D 7H 6H KD"] {
        let server = Server::start(&["--stack", stack]);
        let mut pobi = server.player("pobi").await;
        pobi.play_round(10).await;
        let before = pobi.heard.iter().take_while(|frame| frame["type"] != "dealer_revealed");
        let mut frames: Vec<_> = before.skip(1).cloned().collect();
        for fields in frames.iter_mut().map(|frame| frame.as_object_mut().unwrap()) {
            fields.retain(|name, _| name != "commitment" && name != "hash");
        }
        conversations.push(json!(frames).to_string().replace(&pobi.id, "pobi"));
    }
    assert!(conversations[0].contains("\"dealt\""));
    assert_eq!(conversations[0], conversations[1]);
}
