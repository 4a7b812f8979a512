//! `blackjack join`: play at a table.

use blackjack_cli_client::{Options, play};
use clap::Args;

use crate::{
    client::{self, PlayerFlags, ServerArgs},
    failure::Outcome,
};

#[derive(Debug, Args)]
pub(crate) struct JoinArgs {
    #[command(flatten)]
    server: ServerArgs,
    /// Prove that you run the server, and have the owner's powers at every table
    // Not from the environment, from where it would go to every server that is joined.
    #[arg(long, value_name = "KEY")]
    operator_key: Option<String>,
    #[command(flatten)]
    player: PlayerFlags,
}

pub(crate) fn run(JoinArgs { server, operator_key, player }: JoinArgs) -> Outcome {
    client::run(play(Options {
        ca_file: server.ca_file,
        operator_key: operator_key.map(Into::into),
        ..player.options(server.link.unwrap_or_default())?
    }))
}
