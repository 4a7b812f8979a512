//! The server's CPU time for each action, with every table playing flat out.

use std::time::Duration;

use anyhow::Result;

use super::Bench;
use crate::{
    load::Crowd,
    report::Figure,
    server::Subject::{self, Colyseus, Floor, MemoryStore, Sqlite},
};

impl Bench {
    pub(super) async fn cpu_with_memory_store(&self) -> Result<Vec<Figure>> {
        let [ours, floor] =
            self.cpu([MemoryStore, Floor].map(|it| (it, self.sizes.tables))).await?;
        let ratio = Figure::ratio("memory store to floor", &ours, &floor).at_most(1.15);
        Ok(vec![ours, floor, ratio])
    }

    pub(super) async fn cpu_with_sqlite(&self) -> Result<Vec<Figure>> {
        let cases = [Sqlite, Floor, Colyseus].map(|it| (it, self.sizes.tables));
        let [ours, floor, colyseus] = self.cpu(cases).await?;
        let to_floor = Figure::ratio("SQLite store to floor", &ours, &floor).at_most(1.4);
        let to_colyseus =
            Figure::ratio("SQLite store to Colyseus", &ours, &colyseus).at_most(2.0 / 3.0);
        Ok(vec![ours, floor, colyseus, to_floor, to_colyseus])
    }

    /// The floor shows how much of any rise is the kernel's and the caches'.
    pub(super) async fn scaling(&self) -> Result<Vec<Figure>> {
        let (few, many) = (self.sizes.tables, self.sizes.many_tables);
        let cases = [(Sqlite, few), (Sqlite, many), (Floor, few), (Floor, many)];
        let [ours_few, ours_many, floor_few, floor_many] = self.cpu(cases).await?;
        let measure = |subject| format!("{subject}, {many} tables to {few}");
        let ours = Figure::ratio(measure(Sqlite), &ours_many, &ours_few).at_most(1.25);
        let floor = Figure::ratio(measure(Floor), &floor_many, &floor_few);
        Ok(vec![ours_few, ours_many, floor_few, floor_many, ours, floor])
    }

    async fn cpu<const N: usize>(&self, cases: [(Subject, usize); N]) -> Result<[Figure; N]> {
        let mut figures = cases.map(|(subject, tables)| {
            Figure::new(format_args!("CPU an action, {subject}, {tables} tables"), "µs")
        });
        for case in self.interleaved(N, 5) {
            let (subject, tables) = cases[case];
            let server = self.launcher.start(subject).await?;
            // Tables that played flat out from the start would starve those still being filled.
            let mut crowd = Crowd::seat(&server, tables, self.sizes.think).await?;
            crowd.tally.think.set(Duration::ZERO);
            crowd.play_for(self.sizes.warm_up).await?;
            let window = crowd.measure(&server, self.sizes.cpu_window).await?;
            crowd.ensure_no_drops()?;
            let micros = window.server_cpu.as_micros() as f64 / window.delays.len() as f64;
            figures[case].add_from(&window, micros);
            server.kill().await?;
        }
        Ok(figures)
    }
}
