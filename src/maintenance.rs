//! `blackjack backup`, `prune`, `bans` and `migrate`: look after a store.

use std::{
    path::PathBuf,
    time::{Duration, UNIX_EPOCH},
};

use anyhow::{Context, anyhow, bail};
use blackjack_protocol::{Name, Sensitive};
use blackjack_server::{Banned, Copied, DeadTables, Dropped, StoreError, StoreLocation};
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
    /// Also delete the tables that are closed, or unused for that long, with their chips and
    /// history. Those in use, those with a season, and main stay
    #[arg(long)]
    tables: bool,
    /// With --tables, also delete dead tables that have a season, and their results
    #[arg(long, requires = "tables")]
    seasons: bool,
    #[command(flatten)]
    store: StoreFlag,
}

#[derive(Debug, Args)]
pub(crate) struct BansArgs {
    /// End the ban on this player, and on their address
    #[arg(long, value_name = "NAME|ID")]
    lift: Option<String>,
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
    let (store, runtime) = (store.location()?, runtime()?);
    let failed = || format!("cannot back up the store {store}");
    let copied = runtime.block_on(store.back_up(&file));
    if !matches!(copied, Err(StoreError::Damaged(_))) {
        copied.with_context(failed)?;
        anstream::println!("copied {store} to {}", file.display());
        return Ok(());
    }
    let lost = runtime.block_on(store.salvage(&file)).with_context(failed)?;
    let list: String = lost.iter().map(|part| format!("\n  {part}")).collect();
    let lacks = if lost.is_empty() { "nothing".into() } else { format!("this:{list}") };
    // A failure, so that a backup which runs every night does not keep it quiet.
    Err(anyhow!(
        "the store {store} is damaged. All that can be read is now in {}: stop the server, back up \
         once more, and start it on that copy. The copy lacks {lacks}",
        file.display()
    )
    .into())
}

pub(crate) fn prune(PruneArgs { older_than, tables, seasons, store }: PruneArgs) -> Outcome {
    let (store, runtime) = (store.location()?, runtime()?);
    let failed = || format!("cannot prune the store {store}");
    // First, since a store that cannot do this should not be half pruned.
    if tables {
        let which = if seasons { DeadTables::All } else { DeadTables::WithoutSeason };
        let dropped = runtime.block_on(store.drop_tables(older_than, which));
        let Dropped { tables, rounds, kept, .. } = dropped.with_context(failed)?;
        anstream::println!(
            "deleted {}, with {}",
            count(tables, "dead table"),
            count(rounds, "round")
        );
        if kept > 0 {
            let kept = count(kept, "dead table");
            anstream::println!("kept {kept} with a season, which --seasons would delete");
        }
    }
    let rounds = runtime.block_on(store.prune(older_than)).with_context(failed)?;
    anstream::println!("deleted {}", count(rounds, if tables { "other round" } else { "round" }));
    Ok(())
}

pub(crate) fn bans(BansArgs { lift, store }: BansArgs) -> Outcome {
    let (store, runtime) = (store.location()?, runtime()?);
    let bans = runtime.block_on(store.bans());
    let bans = bans.with_context(|| format!("cannot read the store {store}"))?;
    let Some(who) = lift else {
        if bans.is_empty() {
            anstream::println!("nobody is banned");
        }
        for ban in &bans {
            anstream::println!("{}", describe(ban));
        }
        return Ok(());
    };
    let Banned { player, name, .. } = find_ban(&bans, &who)?;
    let lifted = runtime.block_on(store.lift_ban(*player));
    lifted.with_context(|| format!("cannot change the store {store}"))?;
    anstream::println!("lifted the ban on {name}");
    Ok(())
}

/// An id goes before a name, or else a player could name themselves after another's id.
fn find_ban<'a>(bans: &'a [Banned], who: &str) -> anyhow::Result<&'a Banned> {
    if let Some(ban) = bans.iter().find(|it| it.player.to_string().eq_ignore_ascii_case(who.trim()))
    {
        return Ok(ban);
    }
    let key = who.parse::<Name>().ok().map(|name| name.key());
    match bans.iter().filter(|ban| Some(ban.name.key()) == key).collect::<Vec<_>>()[..] {
        [ban] => Ok(ban),
        [] => bail!("no ban has the name or id {who:?}; `blackjack bans` lists them"),
        ref several => {
            let list: String = several.iter().map(|ban| format!("\n  {}", describe(ban))).collect();
            bail!("several bans have that name, so give one of their ids:{list}")
        }
    }
}

fn describe(Banned { player, name, until_ms, .. }: &Banned) -> String {
    /// The end of the year 9999, after which a date cannot be written.
    const LAST_MS: u64 = 253_402_300_799_000;
    let until = UNIX_EPOCH + Duration::from_millis(LAST_MS.min(*until_ms));
    format!("{player}  until {}  {name}", humantime::format_rfc3339_seconds(until))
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
