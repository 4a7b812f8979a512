//! A server or a service goes away in the middle of a hand.

use std::time::{Duration, Instant};

use futures::SinkExt;
use nix::{
    sys::{
        signal::{Signal, kill},
        wait::{WaitPidFlag, waitpid},
    },
    unistd::Pid,
};
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::{
    fleet::{BET, FLAGS, Fleet, all_hear, finish_round},
    support::{PATIENCE, Player},
};

/// The cards, the bets and everyone's chips, as `player` has them.
fn hand(player: &Player) -> Value {
    let view = player.view();
    let chips: Vec<_> = view.players.iter().map(|it| (it.id, it.chips)).collect();
    json!([view.round, view.play, view.bets, view.hash, chips])
}

fn was_interrupted(player: &Player) -> bool {
    player.heard.iter().any(|frame| frame["code"] == "interrupted")
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn another_server_takes_over_the_hand_of_one_that_is_killed() {
    let mut fleet = Fleet::start();
    let mut players = fleet.seat_mid_hand().await;
    let (before, prompt) = (hand(&players[1]), players[0].prompt("turn").await);
    let killed_at = Instant::now();
    fleet.servers[0].kill();

    // The join waits out the takeover, and is not refused.
    assert_eq!(fleet.bring_back(&mut players[0], 1).await["seat"], 0);
    all_hear(&mut players[1..], "restored").await;
    assert!(killed_at.elapsed() < Duration::from_secs(10), "{:?}", killed_at.elapsed());
    assert!(players.iter().all(|player| hand(player) == before));
    let again = players[0].prompt("turn").await;
    assert_eq!((&again["prompt"], &again["cards"]), (&prompt["prompt"], &prompt["cards"]));
    players[0].send(Player::answer(&again, BET)).await;
    finish_round(&mut players).await;
    finish_round(&mut players).await;
    fleet.audit(2, &players);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn those_on_a_relay_that_is_killed_go_offline_and_keep_their_seats() {
    let mut fleet = Fleet::start();
    let mut players = fleet.seat_mid_hand().await;
    fleet.servers[2].kill();
    let offline = json!({"type": "presence", "player": players[2].id, "online": false});
    players[1].until_match(offline).await;
    assert_eq!(fleet.bring_back(&mut players[2], 1).await["seat"], 2);
    finish_round(&mut players).await;
    fleet.audit(0, &players);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_server_that_wakes_past_its_lease_stores_and_shows_nothing() {
    let fleet = Fleet::start();
    let mut players = fleet.seat_mid_hand().await;
    let mut watcher = fleet.servers[0].guest("watcher").await;
    watcher.order(json!({"type": "join", "table": "main", "watch": true})).await;
    // At a table of their own, where no refused commit tells the server that it has lost it.
    let mut talker = fleet.servers[0].guest("talker").await;
    let created = talker.order(json!({"type": "create"})).await;
    talker.join(created["code"].as_str().unwrap()).await;
    let prompt = players[0].prompt("turn").await;
    fleet.servers[0].signal(Signal::SIGSTOP);
    // Its threads can run on for a moment after the signal is sent.
    waitpid(Pid::from_raw(fleet.servers[0].id() as i32), Some(WaitPidFlag::WUNTRACED)).unwrap();
    // These wait in its sockets, and it reads them when it wakes.
    players[0].send(json!({"type": "act", "prompt": prompt["prompt"], "action": "hit"})).await;
    talker.send(json!({"type": "chat", "text": "anyone there?"})).await;

    let newer = players[0].again(fleet.servers[1].address).await;
    let mut older = std::mem::replace(&mut players[0], newer);
    players[0].join("main").await;
    players[0].act("stand").await;
    finish_round(&mut players).await;
    fleet.servers[0].signal(Signal::SIGCONT);

    for player in [&mut talker, &mut watcher] {
        while let Some(frame) = player.next().await.filter(|it| it["code"] != "interrupted") {
            assert!(frame["type"] != "chat" && frame["seq"].is_null(), "{frame}");
        }
        player.until_match(json!({"type": "notice", "code": "restored"})).await;
    }
    older.until_match(json!({"type": "error", "code": "replaced"})).await;
    players.push(watcher);
    finish_round(&mut players).await;
    players.push(older);
    fleet.audit(0, &players);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn a_rolling_upgrade_costs_no_hand_and_keeps_the_evening() {
    let mut fleet = Fleet::start();
    let mut players = fleet.seat_mid_hand().await;
    let before = hand(&players[0]);
    for (server, player) in players.iter_mut().enumerate() {
        fleet.servers[server].signal(Signal::SIGTERM);
        player.until_match(json!({"type": "notice", "code": "shutting_down"})).await;
        assert!(fleet.servers[server].wait().success());
        assert_eq!(fleet.postgres.sql("SELECT count(*) FROM blackjack.leases"), "2");
        fleet.restart(server, &["--new", "--min-bet", "500"]);
        assert!(fleet.servers[server].log().contains("flags change nothing"));
        fleet.bring_back(player, server).await;
        assert_eq!(hand(player), before);
    }
    finish_round(&mut players).await;
    finish_round(&mut players).await;
    assert!(!players.iter().any(was_interrupted));
    fleet.audit(0, &players);

    // The first server of a cluster does set the table up.
    fleet.servers.iter_mut().for_each(|server| server.kill());
    fleet.restart(0, &["--min-bet", "500"]);
    assert_eq!(fleet.bring_back(&mut players[0], 0).await["settings"]["min_bet"], 500);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn play_waits_while_either_service_is_away() {
    let mut fleet = Fleet::start();
    let mut players = fleet.seat_mid_hand().await;
    let (before, prompt) = (hand(&players[1]), players[0].prompt("turn").await);
    let nats = |fleet: &Fleet, signal| kill(Pid::from_raw(fleet.nats.id() as i32), signal).unwrap();
    type Step<'a> = &'a dyn Fn(&mut Fleet);
    let outages: [(Step, Step); 3] = [
        (&|fleet| fleet.postgres.crash(), &|fleet| fleet.postgres.resume()),
        (&|fleet| fleet.nats.crash(), &|fleet| fleet.nats.resume()),
        (&|fleet| nats(fleet, Signal::SIGSTOP), &|fleet| nats(fleet, Signal::SIGCONT)),
    ];
    for (take_away, bring_back) in outages {
        take_away(&mut fleet);
        all_hear(&mut players, "interrupted").await;
        let host = fleet.servers.iter().filter(|it| it.get("/healthz").starts_with("HTTP/1.1 503"));
        assert_ne!(host.count(), 0);
        assert_eq!(players[0].refused(Player::answer(&prompt, BET)).await, "unavailable");
        bring_back(&mut fleet);
        all_hear(&mut players, "restored").await;
        assert!(players.iter().all(|player| hand(player) == before));
    }
    players[0].send(Player::answer(&prompt, BET)).await;
    finish_round(&mut players).await;
    finish_round(&mut players).await;
    fleet.audit(1, &players);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
#[ignore = "needs PostgreSQL and NATS"]
async fn no_round_is_lost_or_paid_twice_when_failures_strike_at_full_speed() {
    let mut fleet = Fleet::start();
    let (progress, mut rounds) = watch::channel(0);
    let play = |player| tokio::spawn(play_until_cut_off(player, progress.clone()));
    let mut bots: Vec<_> = fleet.seat().await.into_iter().map(play).collect();
    let mut play_on = async || {
        let goal = *rounds.borrow() + 5;
        let played = tokio::time::timeout(PATIENCE, rounds.wait_for(|rounds| *rounds >= goal));
        played.await.expect("play goes on").unwrap();
    };
    for signal in [Signal::SIGKILL, Signal::SIGTERM] {
        for (server, bot) in bots.iter_mut().enumerate() {
            play_on().await;
            fleet.servers[server].signal(signal);
            fleet.servers[server].wait();
            let mut player = (&mut *bot).await.unwrap();
            fleet.restart(server, FLAGS);
            fleet.bring_back(&mut player, server).await;
            *bot = play(player);
        }
        play_on().await;
        fleet.postgres.crash();
        fleet.postgres.resume();
        play_on().await;
        fleet.nats.crash();
        fleet.nats.resume();
    }
    play_on().await;
    fleet.servers.iter_mut().for_each(|server| server.kill());
    let players = futures::future::try_join_all(bots).await.unwrap();
    fleet.restart(0, FLAGS);
    fleet.audit(0, &players);
}

async fn play_until_cut_off(mut player: Player, progress: watch::Sender<u64>) -> Player {
    while let Some(frame) = player.next().await {
        if frame["type"] == "prompt" {
            _ = player.socket.send(Player::answer(&frame, BET).to_string().into()).await;
        }
        progress.send_modify(|rounds| *rounds = player.view().rounds_finished().max(*rounds));
    }
    player
}
