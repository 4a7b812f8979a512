//! Memory and delays, with players who take time to think.

use anyhow::{Context, Result};
use blackjack_game::SEATS;

use super::Bench;
use crate::{
    load::Crowd,
    machine::resident_kib,
    report::{Figure, median},
    server::{
        Server,
        Subject::{Colyseus, Floor, Sqlite},
    },
};

/// How many rounds a table lasts when tables come and go.
const ROUNDS_A_VISIT: u64 = 3;

/// How often memory is read in each quarter of the churn.
const READINGS_A_QUARTER: u32 = 10;

impl Bench {
    pub(super) async fn memory(&self) -> Result<Vec<Figure>> {
        let sizes = [self.sizes.crowd_tables, self.sizes.large_crowd_tables];
        let cases = sizes.map(|tables| [Sqlite, Floor, Colyseus].map(|it| (it, tables))).concat();
        let mut figures = Vec::from_iter(cases.iter().map(|(subject, tables)| {
            let measure = format!("memory a connection, {subject}, {} players", tables * SEATS);
            Figure::new(measure, "KiB").at_most((*subject == Sqlite).then_some(10.0))
        }));
        for case in self.interleaved(cases.len(), 3) {
            let (subject, tables) = cases[case];
            let server = self.launcher.start(subject).await?;
            let empty = resident_kib(server.pid)?;
            let crowd = self.seasoned_crowd(&server, tables).await?;
            crowd.ensure_no_drops()?;
            figures[case].add((resident_kib(server.pid)? - empty) / (tables * SEATS) as f64);
            server.kill().await?;
        }
        Ok(figures)
    }

    /// The floor shows the delay that the machine and the load add by themselves.
    pub(super) async fn latency(&self) -> Result<Vec<Figure>> {
        let (subjects, tables) = ([Sqlite, Floor], self.sizes.large_crowd_tables);
        let mut figures = subjects.map(|subject| {
            let measure = |name| format!("{name}, {subject}, {} players", tables * SEATS);
            let target = (subject == Sqlite).then_some(25.0);
            [
                Figure::new(measure("actions"), "a second"),
                Figure::new(measure("p50 delay"), "ms"),
                Figure::new(measure("p99 delay"), "ms").at_most(target),
            ]
        });
        let mut dropped = 0;
        for case in self.interleaved(subjects.len(), 3) {
            let server = self.launcher.start(subjects[case]).await?;
            let mut crowd = self.seasoned_crowd(&server, tables).await?;
            let window = crowd.measure(&server, self.sizes.latency_window).await?;
            dropped += crowd.drops();
            let actions = window.delays.len();
            let percentile =
                |percent: usize| 1000.0 * window.delays[actions * percent / 100].as_secs_f64();
            let [rate, p50, p99] = &mut figures[case];
            rate.add(actions as f64 / window.length.as_secs_f64());
            p50.add(percentile(50));
            p99.add_from(&window, percentile(99));
            server.kill().await?;
        }
        let mut drops = Figure::new("drops, over all repeats", "players").at_most(0.0);
        drops.add(dropped as f64);
        Ok(figures.into_iter().flatten().chain([drops]).collect())
    }

    pub(super) async fn churn(&self) -> Result<Vec<Figure>> {
        let server = self.launcher.start(Sqlite).await?;
        let think = self.sizes.think / 10;
        let mut crowd = Crowd::come_and_go(&server, self.sizes.tables, ROUNDS_A_VISIT, think);
        crowd.play_until("a first round", |crowd| crowd.tally.rounds.get() > 0).await?;
        let (mut figures, mut levels) = (Vec::new(), Vec::new());
        for quarter in 1..=4 {
            let mut figure = Figure::new(format_args!("memory, quarter {quarter}"), "MiB");
            let mut readings = Vec::new();
            for _ in 0..READINGS_A_QUARTER {
                crowd.play_for(self.sizes.churn / (4 * READINGS_A_QUARTER)).await?;
                let mib = resident_kib(server.pid)? / 1024.0;
                figure.add(mib);
                readings.push(mib);
            }
            figures.push(figure);
            levels.push(median(&readings).context("memory was not read")?);
        }
        let mut growth = Figure::new("memory, quarter 4 to quarter 3", "×").at_most(1.05);
        growth.add(levels[3] / levels[2]);
        let mut visitors = Figure::new("came and went", "players");
        visitors.add(crowd.tally.seatings.get() as f64);
        server.kill().await?;
        Ok(figures.into_iter().chain([growth, visitors]).collect())
    }

    /// A crowd whose every table has finished a round, and so has sent its largest message.
    pub(super) async fn seasoned_crowd(&self, server: &Server, tables: usize) -> Result<Crowd> {
        let mut crowd = Crowd::seat(server, tables, self.sizes.think).await?;
        // A table that lost a player may never finish one.
        let seasoned = |crowd: &Crowd| crowd.tally.seasoned_tables.get() + crowd.drops() >= tables;
        crowd.play_until("a round at every table", seasoned).await?;
        Ok(crowd)
    }
}
