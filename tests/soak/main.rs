//! A server on loopback under clients that misbehave, beside steady play. These measure, so they
//! are run by hand, one at a time:
//!
//! ```sh
//! SOAK_SECONDS=600 cargo test --release --workspace --test soak -- --ignored --nocapture level
//! cargo test --release --workspace --test soak -- --ignored --nocapture abandoned
//! ```
#![cfg(target_os = "linux")]

mod mischief;
#[path = "../support/mod.rs"]
mod support;
mod usage;

use std::{cell::RefCell, mem::take, time::Duration};

use futures::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until};

use crate::{
    mischief::Mischief,
    support::{Player, Server},
    usage::{Usage, mib},
};

const SAMPLES: u32 = 12;

const SLOWEST_HINT: Duration = Duration::from_secs(2);

/// A shorter run is still filling its caches and quotas, and is only reported.
const LEVEL_WITHIN: Duration = Duration::from_secs(600);

/// What the well-behaved players have seen since the last sample.
#[derive(Debug, Default)]
struct Play {
    rounds: u64,
    slowest_hint: Duration,
}

/// Plays for ever, and asks for a hint at every turn.
async fn play_on(mut player: Player, play: &RefCell<Play>) {
    loop {
        let prompt = player.until("prompt").await;
        if prompt["kind"] == "turn" {
            let asked = Instant::now();
            player.order(json!({"type": "hint"})).await;
            let mut play = play.borrow_mut();
            play.slowest_hint = play.slowest_hint.max(asked.elapsed());
        }
        play.borrow_mut().rounds += u64::from(prompt["kind"] == "bet");
        // Within the message rate, as a quick person is.
        sleep(Duration::from_millis(60)).await;
        player.send(Player::answer(&prompt, 10)).await;
        player.heard.clear();
    }
}

async fn own_table(server: &Server, name: &str) -> Player {
    let mut player = server.guest(name).await;
    let created = player.order(json!({"type": "create", "bots": 3})).await;
    player.join(created["code"].as_str().unwrap()).await;
    player
}

/// Someone with 20 rounds to review at `main`, who has left.
async fn veteran(server: &Server) -> Player {
    let mut player = server.player("veteran").await;
    for _ in 0..20 {
        player.play_round(10).await;
    }
    player.order(json!({"type": "leave"})).await;
    player
}

#[tokio::test]
#[ignore = "a measurement of SOAK_SECONDS, 60 by default"]
async fn memory_and_disk_level_off() {
    let seconds = std::env::var("SOAK_SECONDS").map_or(60, |it| it.parse().expect("a number"));
    let length = Duration::from_secs(seconds);
    let server = Server::stored(&["--rules", "casino", "--bots", "2"]);
    let (veteran, play) = (veteran(&server).await, RefCell::default());
    let mischief = Mischief::new(&server, &veteran).await;
    let players = [
        server.player("pobi").await,
        server.player("jason").await,
        own_table(&server, "loner").await,
    ];

    let watch = async {
        let (start, mut samples) = (Instant::now(), Vec::new());
        println!("seconds  memory  store  history  wal    log    files  rounds  slowest hint");
        for sample in 1..=SAMPLES {
            sleep_until(start + length * sample / SAMPLES).await;
            let (usage, Play { rounds, slowest_hint }) =
                (Usage::of(&server), take(&mut *play.borrow_mut()));
            println!("{:<8} {usage} {rounds:<7} {slowest_hint:.0?}", start.elapsed().as_secs());
            assert!(rounds > 0 && slowest_hint < SLOWEST_HINT, "play has suffered");
            samples.push(usage);
        }
        samples
    };
    let samples = tokio::select! {
        samples = watch => samples,
        _ = join_all(players.map(|player| play_on(player, &play))) => unreachable!(),
        () = mischief.run() => unreachable!(),
    };
    println!("Sizes are MiB, and store leaves out history. Done: {:?}", mischief.done());
    assert!(!server.log().contains("panicked"));
    if length >= LEVEL_WITHIN {
        assert_level("memory", samples.iter().map(|it| it.memory), 2 << 20);
        assert_level("the store", samples.iter().map(|it| it.store), 256 << 10);
    }
}

/// The last third's peak may pass the middle third's by a tenth, and `slack` bytes.
fn assert_level(what: &str, bytes: impl Iterator<Item = u64>, slack: u64) {
    let bytes = Vec::from_iter(bytes);
    let peaks = Vec::from_iter(bytes.chunks(bytes.len() / 3).filter_map(|it| it.iter().max()));
    assert!(*peaks[2] <= peaks[1] + peaks[1] / 10 + slack, "{what} still grows: {peaks:?}");
}

#[tokio::test]
#[ignore = "a measurement of some seconds"]
async fn abandoned_reviews_cost_neither_hints_nor_memory() {
    let server = Server::stored(&["--rules", "casino"]);
    let (veteran, play) = (veteran(&server).await, RefCell::default());
    let (mischief, player) =
        (Mischief::new(&server, &veteran).await, own_table(&server, "pobi").await);
    let flood = async {
        let mut memory = vec![Usage::of(&server).memory];
        for _ in 0..3 {
            for _ in 0..500 {
                mischief.abandon_reviews().await.expect("it was let in");
            }
            memory.push(Usage::of(&server).memory);
        }
        // What the flood left behind would hold up the hints after it.
        sleep(SLOWEST_HINT * 2).await;
        memory
    };
    let memory = tokio::select! {
        memory = flood => memory,
        () = play_on(player, &play) => unreachable!(),
    };
    let Play { rounds, slowest_hint } = play.take();
    let sizes = Vec::from_iter(memory.iter().copied().map(mib));
    println!(
        "MiB after each 500: {sizes:.1?}; slowest hint of {rounds} rounds: {slowest_hint:.0?}"
    );
    assert!(rounds > 5 && slowest_hint < SLOWEST_HINT);
    assert!(memory[3] < memory[1] + (4 << 20));
}
