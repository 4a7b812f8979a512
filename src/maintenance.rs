//! `blackjack backup`, `prune` and `migrate`: look after a store.

use std::{path::PathBuf, time::Duration};

use anyhow::Context;
use blackjack_protocol::Sensitive;
use blackjack_server::{Copied, StoreLocation};
use clap::Args;

use crate::{
    failure::{Failure, Outcome},
    flags::parse_duration,
    home,
    serve::{StoreFlag, runtime},
};

#[derive(Debug, Args)]
pub(crate) struct BackupArgs {
    /// The copy, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    store: StoreFlag,
}

#[derive(Debug, Args)]
pub(crate) struct PruneArgs {
    /// Delete the rounds that are older than this, such as 90days
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    older_than: Duration,
    #[command(flatten)]
    store: StoreFlag,
}

#[derive(Debug, Args)]
pub(crate) struct MigrateArgs {
    /// The SQLite store, whose server must be stopped [default: the one in the data folder]
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
    /// The database, which must have no blackjack tables yet
    #[arg(long, env = "BLACKJACK_MIGRATE_TO", value_name = "postgres://…", hide_env_values = true)]
    to: Sensitive,
}

pub(crate) fn back_up(BackupArgs { file, store }: BackupArgs) -> Outcome {
    let store = store.location()?;
    let copied = runtime()?.block_on(store.back_up(&file));
    copied.with_context(|| format!("cannot back up the store {store}"))?;
    anstream::println!("copied {store} to {}", file.display());
    Ok(())
}

pub(crate) fn prune(PruneArgs { older_than, store }: PruneArgs) -> Outcome {
    let store = store.location()?;
    let pruned = runtime()?.block_on(store.prune(older_than));
    let rounds = pruned.with_context(|| format!("cannot prune the store {store}"))?;
    anstream::println!("deleted {}", count(rounds, "round"));
    Ok(())
}

pub(crate) fn migrate(MigrateArgs { from, to }: MigrateArgs) -> Outcome {
    let to = StoreLocation::from_url(to.expose());
    let to = to.map_err(|cause| Failure::usage(format!("--to: {cause}")))?;
    let from = match from {
        Some(url) if url.to_string_lossy().contains("://") => {
            return Err(Failure::usage("--from takes the path of a SQLite store"));
        }
        Some(path) => std::path::absolute(path)?,
        None => home::default_store()?,
    };
    let copied = runtime()?.block_on(to.copy_from(&from));
    let Copied { tables, rounds } =
        copied.with_context(|| format!("cannot copy {} to {to}", from.display()))?;
    anstream::println!("copied {} and {} to {to}", count(tables, "table"), count(rounds, "round"));
    Ok(())
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
