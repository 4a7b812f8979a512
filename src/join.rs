//! `blackjack join`: play at a table.

use blackjack_cli_client::{Options, play, play_without_home, start};
use clap::Args;

use crate::{
    client::{self, PlayerFlags, ServerArgs},
    failure::Outcome,
    home,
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
    let home = home::data_folder().ok();
    let has_link = server.link.is_some();
    let options = player.options_in(home.clone(), server.link.unwrap_or_default());
    let (ca_file, operator_key) = (server.ca_file, operator_key.map(Into::into));
    let options = Options { ca_file, operator_key, ..options };
    match home {
        Some(_) if has_link => client::run(play(options)),
        Some(_) => client::run(start::join_recent(options)),
        None => client::run(play_without_home(options)),
    }
}
