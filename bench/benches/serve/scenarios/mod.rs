//! What is measured, and at which sizes.

mod cpu;
mod crowds;
mod restarts;
mod ssh;

use std::{fmt, num::NonZeroUsize, ops::Range, time::Duration};

use anyhow::Result;
use blackjack_game::SEATS;
use clap::ValueEnum;

use crate::{report::Figure, server::Launcher};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Scenario {
    /// CPU an action with `--store memory`, against the floor
    CpuMemory,
    /// CPU an action with the default store, against the floor and Colyseus
    CpuSqlite,
    /// Resident memory for each seated connection
    Memory,
    /// Drops and delays when a large crowd plays at a human pace
    Latency,
    /// CPU an action at ten times the tables
    Scaling,
    /// How soon everyone plays again after a restart
    Reconnect,
    /// Start-up with many stored rounds, against an empty store
    Startup,
    /// Memory while players and tables come and go
    Churn,
    /// Memory, idle CPU and the echo of a key, on 200 full screens over SSH
    Ssh,
}

impl Scenario {
    pub(crate) fn needs_colyseus(self) -> bool {
        matches!(self, Self::CpuSqlite | Self::Memory)
    }

    /// The most connections that it has open at once.
    pub(crate) fn connections(self, sizes: &Sizes) -> usize {
        SEATS
            * match self {
                Self::CpuMemory | Self::CpuSqlite | Self::Startup | Self::Churn => sizes.tables,
                Self::Ssh => sizes.ssh_tables,
                Self::Scaling => sizes.many_tables,
                Self::Reconnect => sizes.crowd_tables,
                Self::Memory | Self::Latency => sizes.large_crowd_tables,
            }
    }
}

impl fmt::Display for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

/// Every count and time that bounds the load.
pub(crate) struct Sizes {
    tables: usize,
    many_tables: usize,
    crowd_tables: usize,
    large_crowd_tables: usize,
    ssh_tables: usize,
    think: Duration,
    warm_up: Duration,
    cpu_window: Duration,
    latency_window: Duration,
    stored_rounds: usize,
    churn: Duration,
}

impl Sizes {
    pub(crate) const FULL: Self = Self {
        tables: 100,
        many_tables: 1000,
        crowd_tables: 500,
        large_crowd_tables: 2000,
        ssh_tables: 25,
        think: Duration::from_secs(1),
        warm_up: Duration::from_secs(3),
        cpu_window: Duration::from_secs(5),
        latency_window: Duration::from_secs(30),
        stored_rounds: 100_000,
        churn: Duration::from_secs(600),
    };

    pub(crate) const QUICK: Self = Self {
        tables: 2,
        many_tables: 20,
        crowd_tables: 5,
        large_crowd_tables: 20,
        ssh_tables: 1,
        think: Duration::from_millis(20),
        warm_up: Duration::from_millis(100),
        cpu_window: Duration::from_secs(1),
        latency_window: Duration::from_secs(1),
        stored_rounds: 50,
        churn: Duration::from_secs(2),
    };
}

pub(crate) struct Bench {
    pub(crate) launcher: Launcher,
    pub(crate) sizes: Sizes,
    /// In place of each scenario's own number.
    pub(crate) repeats: Option<NonZeroUsize>,
}

impl Bench {
    pub(crate) async fn run(&self, scenario: Scenario) -> Result<Vec<Figure>> {
        match scenario {
            Scenario::CpuMemory => self.cpu_with_memory_store().await,
            Scenario::CpuSqlite => self.cpu_with_sqlite().await,
            Scenario::Memory => self.memory().await,
            Scenario::Latency => self.latency().await,
            Scenario::Scaling => self.scaling().await,
            Scenario::Reconnect => self.reconnect().await,
            Scenario::Startup => self.startup().await,
            Scenario::Churn => self.churn().await,
            Scenario::Ssh => self.ssh().await,
        }
    }

    fn repeats(&self, usual: usize) -> Range<usize> {
        0..self.repeats.map_or(usual, NonZeroUsize::get)
    }

    /// The numbers of so many `cases`, each once a repeat, so that drift hits them alike. Each
    /// repeat starts one case further on, so that none always goes first.
    fn interleaved(&self, cases: usize, usual_repeats: usize) -> impl Iterator<Item = usize> {
        let repeats = self.repeats(usual_repeats);
        repeats.flat_map(move |repeat| (0..cases).map(move |case| (repeat + case) % cases))
    }
}
