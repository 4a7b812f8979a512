//! `blackjack backup` and `blackjack prune`: look after a store, even while its server runs.

use std::{path::PathBuf, time::Duration};

use anyhow::Context;
use clap::Args;

use crate::{
    failure::Outcome,
    flags::parse_duration,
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
    anstream::println!("deleted {rounds} {}", if rounds == 1 { "round" } else { "rounds" });
    Ok(())
}
