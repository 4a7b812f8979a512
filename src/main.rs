//! The `blackjack` program: reads the command line and hands over.

mod failure;
mod flags;
mod home;
mod odds;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::{Failure, Outcome};

/// Multiplayer blackjack for friends, in the terminal and the browser. Play money only.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Show the exact odds of a rule set, or of one hand
    Odds(odds::OddsArgs),
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Odds(args) => odds::run(args),
    }
}

fn main() -> ExitCode {
    run(Cli::parse().command).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
