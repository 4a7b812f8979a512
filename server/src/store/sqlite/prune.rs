//! Deleting history and dead tables, in bites so small that a running server does not notice.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use rusqlite::{Connection, Transaction, TransactionBehavior::Immediate, params};

use super::{file, rows::RowId, scan::Scan};
use crate::store::{
    DeadTables, Dropped, StoreError, VERSION_WITH_BANS,
    dead::{self, Idle},
};

/// A server that found the store locked tries again within about this long.
const SHORTEST_PAUSE: Duration = Duration::from_millis(3);

pub(in crate::store) fn prune(path: &Path, before_ms: u64) -> Result<usize, StoreError> {
    let (mut db, version) = file::open_beside_server(path)?;
    // The search for old rounds is most of the work, and takes no lock.
    let (mut scan, mut deleted, mut stuck) = (Scan::new("rounds", "time_ms"), 0, false);
    while let Some(rounds) = scan.batch(&db, |row| Ok((row.get(0)?, row.get::<_, u64>(1)?)))? {
        let old = rounds.into_iter().filter(|(_, time_ms)| *time_ms < before_ms);
        let old: Vec<RowId> = old.map(|(row, _)| row).collect();
        deleted += delete_rounds(&mut db, &old, before_ms, &mut stuck)?;
    }
    if stuck || !scan.gaps.is_empty() {
        return Err(StoreError::Damaged(format!(
            "some rounds cannot be read or deleted, though {deleted} others were deleted. \
             `blackjack backup` makes a sound copy of all that can be read"
        )));
    }
    let ended = "FROM bans WHERE until_ms < ?";
    if version >= VERSION_WITH_BANS
        && db.prepare(&format!("SELECT 1 {ended}"))?.exists([before_ms])?
    {
        db.execute(&format!("DELETE {ended}"), [before_ms])?;
    }
    Ok(deleted)
}

/// Counts what it deleted. It sets `stuck` if damage is in the way of any round.
fn delete_rounds(
    db: &mut Connection,
    rows: &[RowId],
    before_ms: u64,
    stuck: &mut bool,
) -> Result<usize, StoreError> {
    if rows.is_empty() {
        return Ok(0);
    }
    let deleted = bite(db, |db| {
        // The time again, since another `prune` may have freed the number for a new round.
        let mut delete = db.prepare_cached("DELETE FROM rounds WHERE rowid = ? AND time_ms < ?")?;
        rows.iter().map(|row| delete.execute(params![row, before_ms])).sum()
    });
    match deleted {
        Err(StoreError::Damaged(_)) if rows.len() == 1 => {
            *stuck = true;
            Ok(0)
        }
        Err(StoreError::Damaged(_)) => {
            let halves = rows.chunks(rows.len().div_ceil(2));
            halves.map(|half| delete_rounds(db, half, before_ms, stuck)).sum()
        }
        deleted => deleted,
    }
}

pub(in crate::store) fn drop_tables(
    path: &Path,
    before_ms: u64,
    which: DeadTables,
) -> Result<Dropped, StoreError> {
    const IDLE: &str = "
        SELECT table_id, ended_ms, state,
            EXISTS (SELECT 1 FROM results WHERE results.table_id = uses.table_id)
        FROM uses JOIN checkpoints USING (table_id)
        WHERE table_id <> 'main' AND ended_ms IS NOT NULL";
    let (mut db, version) = file::open_beside_server(path)?;
    dead::require_uses(version)?;
    let (mut dropped, mut doomed) = (Dropped::default(), Vec::<(String, u64)>::new());
    for row in db.prepare(IDLE)?.query_map([], |row| <(_, _, String, _)>::try_from(row))? {
        let (table, ended_ms, checkpoint, has_season) = row?;
        let idle = Idle { checkpoint: &checkpoint, is_old: ended_ms <= before_ms, has_season };
        if dropped.dooms(&idle, which) {
            doomed.push((table, ended_ms));
        }
    }
    for (table, ended_ms) in doomed {
        if bite(&mut db, |db| drop_table(db, &table, ended_ms))? {
            dropped.tables += 1;
            dropped.rounds += drop_history(&mut db, &table)?;
        }
    }
    Ok(dropped)
}

/// False if it has been used since `ended_ms`. Its journal is left for the server to sweep, which
/// keeps the numbers of those rows in memory.
fn drop_table(db: &Transaction, table: &str, ended_ms: u64) -> rusqlite::Result<bool> {
    let unused = "DELETE FROM uses WHERE table_id = ? AND ended_ms = ?";
    if db.execute(unused, params![table, ended_ms])? == 0 {
        return Ok(false);
    }
    for part in ["checkpoints", "codes", "listings", "results"] {
        db.execute(&format!("DELETE FROM {part} WHERE table_id = ?"), [table])?;
    }
    Ok(true)
}

fn drop_history(db: &mut Connection, table: &str) -> Result<usize, StoreError> {
    const SOME: &str =
        "DELETE FROM rounds WHERE rowid IN (SELECT rowid FROM rounds WHERE table_id = ? LIMIT 50)";
    let mut total = 0;
    while let deleted @ 1.. = bite(db, |db| db.execute(SOME, [table]))? {
        total += deleted;
    }
    Ok(total)
}

/// Runs one short transaction, and then leaves the store to the server for at least as long.
fn bite<T>(
    db: &mut Connection,
    work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
) -> Result<T, StoreError> {
    let transaction = db.transaction_with_behavior(Immediate)?;
    let began = Instant::now();
    let done = work(&transaction)?;
    transaction.commit()?;
    let held = began.elapsed();
    // So that the log stays small on a disk that is nearly full, and the server need not copy it.
    db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
    std::thread::sleep(held.max(SHORTEST_PAUSE));
    Ok(done)
}
