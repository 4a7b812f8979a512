//! A bare `blackjack` on a terminal: the start screen.

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use blackjack_cli_client::{Link, Options, start};
use clap::Parser;

use crate::{
    client::{self, PlayerFlags},
    failure::{self, Failure, Outcome},
    launcher::Servers,
};

/// What the start screen takes in place of a command.
#[derive(Debug, Parser)]
#[command(disable_help_flag = true)]
struct StartArgs {
    #[command(flatten)]
    player: PlayerFlags,
    #[arg(long, env = "BLACKJACK_CA_FILE")]
    ca_file: Option<PathBuf>,
}

/// Runs the start screen, if a person at a terminal has named no command.
pub(crate) fn run_if_asked() -> Option<ExitCode> {
    if !client::is_at_terminal() {
        return None;
    }
    let is_bare = env::args_os().len() <= 1;
    let options = match StartArgs::try_parse() {
        Ok(StartArgs { player, ca_file }) => player
            .options(Link::default())
            .map(|it| Options { ca_file, ..it })
            .map_err(Failure::from),
        Err(error) if is_bare => Err(Failure::usage(crate::launcher::cause_of(&error))),
        Err(_) => return None,
    };
    Some(match options {
        Ok(options) => failure::status(run(options)),
        Err(failure) => report_and_wait(failure),
    })
}

fn run(options: Options) -> Outcome {
    let servers = Servers::new(options.home.clone());
    client::run(start::run(options, servers))
}

/// A window that a double click opened closes with the program.
fn report_and_wait(failure: Failure) -> ExitCode {
    let status = failure.report();
    _ = writeln!(io::stderr(), "Press Enter to close. 닫으려면 Enter를 누르세요.");
    _ = io::stdin().read_line(&mut String::new());
    status
}
