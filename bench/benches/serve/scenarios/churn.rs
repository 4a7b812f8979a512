//! Memory while players and tables come and go.

use anyhow::{Context, Result};

use super::Bench;
use crate::{
    load::{Crowd, Pace},
    machine::resident_kib,
    report::{Figure, median},
    server::Subject::Sqlite,
};

/// How many rounds a table lasts when tables come and go.
const ROUNDS_A_VISIT: u64 = 3;

/// How often memory is read in each quarter of the churn.
const READINGS_A_QUARTER: u32 = 10;

impl Bench {
    pub(super) async fn churn(&self) -> Result<Vec<Figure>> {
        let server = self.launcher.start(Sqlite).await?;
        let (tables, pace) = (self.sizes.flat_out.tables, Pace::Thinking(self.sizes.think / 10));
        let mut crowd = Crowd::come_and_go(&server, tables, ROUNDS_A_VISIT, pace);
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
}
