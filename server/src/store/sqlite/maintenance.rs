//! What an operator does to a store from outside the server.

use std::{fs, path::Path, time::Duration};

use blackjack_protocol::TableId;
use rusqlite::OptionalExtension;

use super::file;
use crate::{
    keys::ServerSecret,
    store::{Saved, StoreError},
};

pub(in crate::store) fn peek(
    path: &Path,
    table: &TableId,
) -> Result<(ServerSecret, Option<Saved>), StoreError> {
    const READ: &str = "
        SELECT state, (
            SELECT coalesce(group_concat(lines, '' ORDER BY id), '') FROM journal
            WHERE table_id = ?1 AND journal.seq > checkpoints.seq
        ) FROM checkpoints WHERE table_id = ?1";
    let db = file::open_beside_server(path)?;
    let saved = db.query_one(READ, [table.as_str()], |row| {
        Ok(Saved { checkpoint: row.get(0)?, journal: row.get(1)? })
    });
    Ok((db.query_one("SELECT secret FROM server", [], |row| row.get(0))?, saved.optional()?))
}

pub(in crate::store) fn prune(path: &Path, before_ms: u64) -> Result<usize, StoreError> {
    let connection = file::open_beside_server(path)?;
    let mut delete = connection.prepare(
        "DELETE FROM rounds WHERE rowid IN (SELECT rowid FROM rounds WHERE time_ms < ? LIMIT 500)",
    )?;
    let mut total = 0;
    // In small bites with pauses, so that a running server's commits get in between.
    while let deleted @ 1.. = delete.execute([before_ms])? {
        total += deleted;
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(total)
}

pub(in crate::store) fn back_up(path: &Path, copy: &Path) -> Result<(), StoreError> {
    let connection = file::open_beside_server(path)?;
    let unwritable =
        |cause| StoreError::Failed(format!("cannot write {}: {cause}", copy.display()));
    let file = file::private().create_new(true).open(copy).map_err(unwritable)?;
    let name = std::path::absolute(copy)?;
    let name = name.to_str().ok_or_else(|| unwritable(std::io::Error::other("not Unicode")));
    let written = name.and_then(|name| Ok(connection.execute("VACUUM INTO ?", [name])?));
    let mark = format!("CREATE TABLE IF NOT EXISTS {} (unused)", file::BACKUP_MARK);
    let marked = written.and_then(|_| Ok(rusqlite::Connection::open(copy)?.execute(&mark, [])?));
    marked.and_then(|_| Ok(file.sync_all()?)).inspect_err(|_| _ = fs::remove_file(copy))
}
