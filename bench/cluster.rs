//! How long a takeover takes, and what relaying adds to an action. It reads `/proc`, so it runs on
//! Linux: `cargo bench --features cluster --bench cluster`.
#![allow(dead_code, reason = "it uses a part of what the tests have")]

#[path = "../tests/cluster/fleet.rs"]
mod fleet;
#[path = "../tests/cluster/nats.rs"]
mod nats;
#[path = "../tests/cluster/postgres.rs"]
mod postgres;
#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    fs,
    time::{Duration, Instant},
};

use fleet::{FLAGS, Fleet};
use futures::future::join_all;
use nix::sys::signal::Signal;
use serde_json::json;
use support::Player;

const RUNS: usize = 5;
const PLAYERS: usize = 4;
const ROUNDS: u64 = 300;

/// How many tables are in the middle of a hand on the server that goes.
const TABLES: usize = 50;

/// The unit of the CPU times in `/proc`.
const TICK_US: f64 = 10_000.0;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut fleet = Fleet::start();
    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (server, runs) in runs.iter_mut().enumerate() {
            runs.push(actions(&fleet, server).await);
        }
    }
    println!("Microseconds for an action: median (least to most) of {RUNS} runs");
    let rows = ["host CPU", "relay CPU", "NATS CPU", "PostgreSQL CPU", "all CPU", "time to ok"];
    println!("{:16}{:24}on a relay", "", "on the host");
    for (index, row) in rows.iter().enumerate() {
        let [direct, relayed] = runs.each_ref().map(|it| spread(it.iter().map(|run| run[index])));
        println!("{row:16}{direct:24}{relayed}");
    }

    println!("Milliseconds from the signal until the last of {TABLES} tables is back");
    for signal in [Signal::SIGKILL, Signal::SIGTERM] {
        let mut times = Vec::new();
        for run in 0..RUNS {
            times.push(takeover(&mut fleet, signal, run).await.as_secs_f64() * 1e3);
        }
        println!("{:16}{}", signal.as_str(), spread(times.into_iter()));
    }
}

/// Players on `server`, at a new table that the first server hosts.
async fn table(fleet: &Fleet, server: usize) -> Vec<Player> {
    let mut owner = fleet.servers[0].guest("owner").await;
    let created = owner.order(json!({"type": "create", "min_players": PLAYERS})).await;
    let mut players = Vec::new();
    for number in 0..PLAYERS {
        players.push(fleet.servers[server].guest(&format!("player {number}")).await);
        players[number].join(created["code"].as_str().unwrap()).await;
    }
    players
}

async fn actions(fleet: &Fleet, server: usize) -> [f64; 6] {
    let mut players = table(fleet, server).await;
    let ids = [fleet.servers[0].id(), fleet.servers[1].id(), fleet.nats.id(), fleet.postgres.id()];
    let before = ids.map(cpu_us);
    let waits = join_all(players.iter_mut().map(async |player| {
        let mut waits = Vec::new();
        while player.view().rounds_finished() < ROUNDS {
            let frame = player.next().await.unwrap();
            if frame["type"] == "prompt" {
                let sent_at = Instant::now();
                player.order(Player::answer(&frame, 10)).await;
                waits.push(sent_at.elapsed());
            }
        }
        waits
    }));
    let mut waits = waits.await.concat();
    let cpu = [0, 1, 2, 3].map(|it| (cpu_us(ids[it]) - before[it]) / waits.len() as f64);
    waits.sort();
    [cpu[0], cpu[1], cpu[2], cpu[3], cpu.iter().sum(), waits[waits.len() / 2].as_secs_f64() * 1e6]
}

async fn takeover(fleet: &mut Fleet, signal: Signal, run: usize) -> Duration {
    let mut tables = Vec::new();
    for number in 0..TABLES {
        tables.push(table(fleet, 1 + number % 2).await);
        fleet::reach_a_turn(&mut tables[number]).await;
    }
    // Each run strikes at another point between two renewals of the lease.
    tokio::time::sleep(Duration::from_secs(1) * run as u32 / RUNS as u32).await;
    let struck_at = Instant::now();
    fleet.servers[0].signal(signal);
    join_all(tables.iter_mut().flatten().map(|player| player.until("snapshot"))).await;
    let time = struck_at.elapsed();
    fleet.servers[0].wait();
    fleet.restart(0, FLAGS);
    time
}

/// User and kernel time of a process and of its children, living or not.
fn cpu_us(id: u32) -> f64 {
    let stats = fs::read_dir("/proc").unwrap().flatten();
    let stats = stats.filter_map(|entry| fs::read_to_string(entry.path().join("stat")).ok());
    let ticks = stats.filter_map(|stat| {
        // After the name come the state, the parent, nine other fields and the four times.
        let (own, fields) = (stat.split(' ').next()?, stat.rsplit_once(") ")?.1);
        let fields: Vec<&str> = fields.split(' ').collect();
        let times = fields[11..15].iter().map(|ticks| ticks.parse::<f64>().unwrap());
        [own, fields[1]].contains(&&*id.to_string()).then(|| times.sum::<f64>())
    });
    ticks.sum::<f64>() * TICK_US
}

fn spread(values: impl Iterator<Item = f64>) -> String {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    format!("{:.0} ({:.0} to {:.0})", values[RUNS / 2], values[0], values[RUNS - 1])
}
