//! `blackjack host`: run a server, and sit down at its table.

use std::io::{self, Write};

use blackjack_cli_client::{Hosting, Link, Options, host_then};
use clap::Args;

use crate::{
    client::{self, PlayerFlags},
    failure::Outcome,
    host_log::HostLog,
    serve::{self, ServerFlags, banner},
};

#[derive(Debug, Args)]
pub(crate) struct HostArgs {
    #[command(flatten)]
    player: PlayerFlags,
    #[command(flatten)]
    server: ServerFlags,
}

pub(crate) fn run(HostArgs { player, server: flags }: HostArgs) -> Outcome {
    let options = player.options(Link::default())?;
    let log = HostLog::install(&options.home);
    // The server has threads of its own, so that a terminal that stalls holds up no guest.
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let running = runtime.block_on(serve::start(&flags, true))?;
    _ = writeln!(io::stdout(), "{}", banner::opening(&running).join("\n"));
    let (server, guest_link) = (&running.server, running.guest_link.clone());
    let options = Options {
        link: server.local_address().to_string().parse::<Link>()?.to_table(server.main_code()),
        operator_key: Some(server.operator_key().clone()),
        hosting: Some(Hosting { guest_link, resumed: server.resumed().map(|it| it.round) }),
        ..options
    };
    // At the table, the client tells the host of a new link.
    let running_on = || _ = runtime.spawn(banner::print_shared_links(&running, false));
    let played = client::run(host_then(options, || server.connections(), running_on));
    runtime.block_on(running.stop());
    if let Some(summary) = log.summary() {
        _ = writeln!(io::stderr(), "{summary}");
    }
    played
}
