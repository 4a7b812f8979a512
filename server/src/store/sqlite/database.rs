//! The queries, run on the store's own thread.

use blackjack_protocol::{PlayerId, TableId};
use rusqlite::{Connection, OptionalExtension, Row, params, types::FromSql};

use super::writer::{self, Write, Writer};
use crate::{
    keys::{CodeHash, ServerSecret},
    store::{Ban, Listed, Saved, Span, StoreError, bans::BanRow, from_json},
    time::Now,
};

#[derive(Debug)]
pub(super) struct Database {
    connection: Connection,
    writer: Writer,
}

impl Database {
    pub(super) fn new(connection: Connection) -> Result<Self, StoreError> {
        let (writer, now_ms) = (Writer::new(&connection)?, Now::read().unix_ms);
        // Whoever was at a table when the last server stopped is not there now.
        connection.execute(
            "UPDATE listings SET until_ms = ? WHERE until_ms IS NULL AND table_id <> 'main'",
            [now_ms + Listed::WHILE_EMPTY_MS],
        )?;
        connection.execute("UPDATE uses SET ended_ms = ? WHERE ended_ms IS NULL", [now_ms])?;
        Ok(Self { connection, writer })
    }

    pub(super) fn secret(&self) -> Result<ServerSecret, StoreError> {
        secret(&self.connection)
    }

    pub(super) fn generation(&self) -> Result<u64, StoreError> {
        Ok(self.connection.query_one("SELECT generation FROM server", [], |row| row.get(0))?)
    }

    pub(super) fn probe(&self) -> Result<(), StoreError> {
        writer::probe(&self.connection)
    }

    pub(super) fn write(&mut self, writes: Vec<Write>) -> Vec<Result<bool, StoreError>> {
        self.writer.write(&mut self.connection, writes)
    }

    /// Fails while the damage that stopped the table is still there, so that it waits in peace.
    pub(super) fn load(&mut self, table: &TableId) -> Result<Option<Saved>, StoreError> {
        self.writer.check_unstuck(&mut self.connection, table)?;
        self.peek(table)
    }

    pub(super) fn peek(&self, table: &TableId) -> Result<Option<Saved>, StoreError> {
        let checkpoint = (self.connection)
            .prepare_cached("SELECT state FROM checkpoints WHERE table_id = ?")?
            .query_one([table.as_str()], |row| row.get(0));
        let Some(checkpoint) = checkpoint.optional()? else { return Ok(None) };
        let mut entry = self.connection.prepare_cached("SELECT lines FROM journal WHERE id = ?")?;
        let rows = self.writer.rows_of(table).iter();
        let journal = rows.map(|id| entry.query_one([id], |row| row.get::<_, String>(0)));
        Ok(Some(Saved { checkpoint, journal: journal.collect::<Result<_, _>>()? }))
    }

    pub(super) fn find(&self, code: CodeHash) -> Result<Option<TableId>, StoreError> {
        let mut query =
            self.connection.prepare_cached("SELECT table_id FROM codes WHERE hash = ?")?;
        query.query([code.0])?.next()?.map(|row| table_id(row, 0)).transpose()
    }

    pub(super) fn codes(&self) -> Result<Vec<(TableId, CodeHash)>, StoreError> {
        let mut query = self.connection.prepare("SELECT table_id, hash FROM codes")?;
        query.query_and_then([], |row| Ok((table_id(row, 0)?, CodeHash(row.get(1)?))))?.collect()
    }

    pub(super) fn listings(&self) -> Result<Vec<Listed>, StoreError> {
        let mut query = self.connection.prepare(
            "SELECT listing, until_ms FROM listings WHERE until_ms IS NULL OR until_ms > ?",
        )?;
        let listed = query.query_and_then([Now::read().unix_ms], |row| {
            let listing = from_json("a listing", &row.get::<_, String>(0)?)?;
            Ok(Listed { listing, until_ms: row.get(1)? })
        });
        listed?.collect()
    }

    /// The rounds still packed, so that this thread is soon back to commits.
    pub(super) fn history(&self, table: &TableId, span: Span) -> Result<Vec<Vec<u8>>, StoreError> {
        let latest = "SELECT max(round) FROM rounds WHERE table_id = ?";
        let page =
            "SELECT record FROM rounds WHERE table_id = ? AND round > ? ORDER BY round LIMIT ?";
        self.page([latest, page], table, span)
    }

    /// The results still as JSON.
    pub(super) fn results(&self, table: &TableId, span: Span) -> Result<Vec<String>, StoreError> {
        let latest = "SELECT max(evening) FROM results WHERE table_id = ?";
        let page = "SELECT result FROM results WHERE table_id = ? AND evening > ?
                    ORDER BY evening LIMIT ?";
        self.page([latest, page], table, span)
    }

    fn page<T: FromSql>(
        &self,
        [latest, page]: [&str; 2],
        table: &TableId,
        span: Span,
    ) -> Result<Vec<T>, StoreError> {
        let (db, table) = (&self.connection, table.as_str());
        let latest: Option<u64> =
            db.prepare_cached(latest)?.query_one([table], |row| row.get(0))?;
        let (floor, mut query) = (span.floor(latest.unwrap_or(0)), db.prepare_cached(page)?);
        let items = query.query_map(params![table, floor, span.limit], |row| row.get(0))?;
        Ok(items.collect::<Result<_, _>>()?)
    }

    pub(super) fn bans_on(
        &self,
        player: PlayerId,
        address: [u8; 32],
    ) -> Result<Vec<Ban>, StoreError> {
        let mut query =
            self.connection.prepare_cached("SELECT * FROM bans WHERE player = ? OR address = ?")?;
        query.query_and_then(params![player.to_string(), address], ban)?.collect()
    }

    pub(super) fn bans(&self) -> Result<Vec<Ban>, StoreError> {
        all_bans(&self.connection)
    }
}

pub(super) fn secret(db: &Connection) -> Result<ServerSecret, StoreError> {
    Ok(db.query_one("SELECT secret FROM server", [], |row| row.get(0))?)
}

pub(super) fn all_bans(db: &Connection) -> Result<Vec<Ban>, StoreError> {
    db.prepare("SELECT * FROM bans")?.query_and_then([], ban)?.collect()
}

fn ban(row: &Row) -> Result<Ban, StoreError> {
    Ban::try_from(BanRow {
        player: row.get("player")?,
        name: row.get("name")?,
        address: row.get("address")?,
        spared: row.get("spared")?,
        until_ms: row.get("until_ms")?,
    })
}

pub(super) fn table_id(row: &Row, column: usize) -> Result<TableId, StoreError> {
    row.get::<_, String>(column)?.parse().map_err(|cause: &str| StoreError::Damaged(cause.into()))
}
