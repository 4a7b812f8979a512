//! Looking into a store, and lifting bans, from outside the server.

use std::path::Path;

use blackjack_protocol::{PlayerId, TableId};
use rusqlite::OptionalExtension;

use super::{
    database::{all_bans, secret},
    file,
};
use crate::{
    keys::ServerSecret,
    store::{Ban, Saved, StoreError, VERSION_WITH_BANS},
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
    let (db, _) = file::open_beside_server(path)?;
    let saved = db.query_one(READ, [table.as_str()], |row| {
        Ok(Saved { checkpoint: row.get(0)?, journal: row.get(1)? })
    });
    Ok((secret(&db)?, saved.optional()?))
}

pub(in crate::store) fn bans(path: &Path) -> Result<Vec<Ban>, StoreError> {
    let (db, version) = file::open_beside_server(path)?;
    if version < VERSION_WITH_BANS { Ok(Vec::new()) } else { all_bans(&db) }
}

pub(in crate::store) fn lift_ban(path: &Path, player: PlayerId) -> Result<(), StoreError> {
    let (db, version) = file::open_beside_server(path)?;
    if version >= VERSION_WITH_BANS {
        db.execute("DELETE FROM bans WHERE player = ?", [player.to_string()])?;
    }
    Ok(())
}
