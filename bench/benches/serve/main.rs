//! The server's benchmark: `cargo bench -p blackjack-bench`. docs/performance.md has the method.

mod disk;
mod floor;
mod load;
mod machine;
mod report;
mod scenarios;
mod server;

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use tokio::{runtime, task::LocalSet};

use crate::{
    machine::Machine,
    report::Report,
    scenarios::{Bench, Scenario, Sizes},
    server::Launcher,
};

/// Measures `blackjack serve` under real WebSocket clients on loopback, beside three baselines.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo bench -p blackjack-bench --")]
struct Cli {
    /// What to measure [default: everything]
    scenarios: Vec<Scenario>,
    /// Use small sizes, to see that everything works. The figures mean nothing
    #[arg(long)]
    quick: bool,
    /// How often to take each measurement [default: depends on the scenario]
    #[arg(long, value_name = "N")]
    repeats: Option<NonZeroUsize>,
    /// Print JSON in place of the table
    #[arg(long)]
    json: bool,
    /// The `blackjack` program to measure [default: a release build of this workspace]
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
    /// Be the floor. The benchmark starts itself with this.
    #[arg(long, hide = true)]
    floor: bool,
    /// Set by `cargo bench`, and not by `cargo test --all-targets`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    if cli.floor {
        runtime.block_on(floor::serve())
    } else if cli.bench {
        LocalSet::new().block_on(&runtime, measure(cli))
    } else {
        Ok(())
    }
}

async fn measure(cli: Cli) -> Result<()> {
    let scenarios =
        if cli.scenarios.is_empty() { Scenario::value_variants() } else { &cli.scenarios };
    let sizes = if cli.quick { Sizes::QUICK } else { Sizes::FULL };
    let machine = Machine::inspect()?;
    let connections = scenarios.iter().map(|scenario| scenario.connections(&sizes)).max();
    machine::allow_connections(connections.unwrap_or_default())?;

    // Building comes before pinning, so that it has every core.
    if scenarios.iter().any(|scenario| scenario.needs_npm()) {
        server::install_baselines().await?;
    }
    let launcher = Launcher::new(cli.program, &machine).await?;
    machine::pin(machine.load_core)?;

    let bench =
        Bench { launcher, sizes, repeats: cli.repeats.or(cli.quick.then_some(NonZeroUsize::MIN)) };
    let mut report = Report::new(machine, cli.quick);
    let mut outcome = Ok(());
    for scenario in scenarios {
        eprintln!("{scenario}");
        match bench.run(*scenario).await.with_context(|| server::failure_in(scenario)) {
            Ok(figures) => report.add(scenario, figures),
            Err(error) => {
                outcome = Err(error);
                break;
            }
        }
    }
    // What was measured before a failure took minutes, and is still true.
    println!("{}", if cli.json { report.json() } else { report.table() });
    outcome
}
