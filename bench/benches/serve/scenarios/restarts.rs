//! Starting the server on a store that a killed one left behind.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use blackjack_game::SEATS;
use tempfile::TempDir;
use tokio::time::timeout;

use super::Bench;
use crate::{
    load::{Crowd, PATIENCE, Pace, rounds_at},
    report::Figure,
    server::Subject::Sqlite,
};

/// The store is filled in this many parts, each with its own line of progress and its own time.
const FILL_STEPS: usize = 10;

impl Bench {
    pub(super) async fn reconnect(&self) -> Result<Vec<Figure>> {
        let tables = self.sizes.reconnecting_tables;
        let players = tables * SEATS;
        let mut seated = Figure::new(format_args!("all {players} seated again"), "s");
        let mut playing =
            Figure::new(format_args!("all {players} playing again"), "s").at_most(10.0);
        for _ in self.repeats(3) {
            let server = self.launcher.start(Sqlite).await?;
            let mut crowd = Crowd::seat(&server, tables, Pace::Thinking(self.sizes.think)).await?;
            crowd.play_a_round_everywhere().await?;
            let home = server.kill().await?;
            crowd.play_until("the players to notice", |crowd| crowd.drops() == players).await?;

            let (actions, start) = (crowd.actions(), Instant::now());
            let server = self.launcher.start_in(Sqlite, home).await?;
            crowd.tally.seatings.set(0);
            crowd.reconnect(&server);
            crowd.play_until("every seat", |crowd| crowd.tally.seatings.get() == players).await?;
            seated.add(start.elapsed().as_secs_f64());
            crowd.play_until_all_have_acted(&actions).await?;
            playing.add(start.elapsed().as_secs_f64());
            crowd.ensure_no_drops()?;
            server.kill().await?;
        }
        Ok(vec![seated, playing])
    }

    pub(super) async fn startup(&self) -> Result<Vec<Figure>> {
        let rounds = [0, self.sizes.stored_rounds];
        let empty = self.launcher.start(Sqlite).await?.kill().await?;
        let mut homes = [Some(empty), Some(self.store_of(rounds[1]).await?)];
        let mut figures = rounds.map(|it| Figure::new(format_args!("start-up, {it} rounds"), "ms"));
        for case in self.interleaved(homes.len(), 15) {
            let home = homes[case].take().context("a store is in use")?;
            let start = Instant::now();
            let server = self.launcher.start_in(Sqlite, home).await?;
            // Tables load on demand, so listening alone would prove little.
            let played = timeout(PATIENCE, rounds_at(server.address, &"main".into())).await??;
            figures[case].add(1000.0 * start.elapsed().as_secs_f64());
            ensure!((played > 0) == (rounds[case] > 0), "main came back with {played} rounds");
            homes[case] = Some(server.kill().await?);
        }
        let [empty, full] = figures;
        let ratio = Figure::ratio("full store to empty", &full, &empty).at_most(2.0);
        Ok(vec![empty, full, ratio])
    }

    /// A store with so many rounds, each really played.
    async fn store_of(&self, rounds: usize) -> Result<TempDir> {
        let server = self.launcher.start(Sqlite).await?;
        let pace = Pace::Thinking(self.sizes.think);
        let mut crowd = Crowd::seat(&server, self.sizes.flat_out.tables, pace).await?;
        crowd.set_pace(Pace::FlatOut);
        for goal in (1..=FILL_STEPS).map(|step| rounds * step / FILL_STEPS) {
            crowd.play_until("more rounds", |crowd| crowd.tally.rounds.get() >= goal).await?;
            crowd.ensure_no_drops()?;
            eprintln!("  stored {goal} of {rounds} rounds");
        }
        server.kill().await
    }
}
