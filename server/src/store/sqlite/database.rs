//! The queries, run on the store's own thread.

use blackjack_protocol::{PlayerId, TableId};
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};

use super::rows::{JournalRows, RowId};
use crate::{
    keys::{CodeHash, ServerSecret},
    store::{
        Ban, Change, Commit, Listed, Saved, Span, StoreError, Summary, bans::BanRow, from_json,
        health::PROBE_BYTES, packing::Packer,
    },
    time::Now,
};

#[derive(Debug)]
pub(super) struct Database {
    connection: Connection,
    packer: Packer,
    rows: JournalRows,
}

/// A commit, and whether it makes a new table.
#[derive(Debug)]
pub(super) struct Write {
    pub(super) commit: Commit,
    pub(super) creates: bool,
}

/// What one write did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Written {
    Nothing,
    Checkpoint,
    Entry(RowId),
}

impl Database {
    pub(super) fn new(connection: Connection) -> Result<Self, StoreError> {
        let rows = read_journal_rows(&connection)?;
        // Whoever was at a table when the last server stopped is not there now.
        connection.execute(
            "UPDATE listings SET until_ms = ? WHERE until_ms IS NULL AND table_id <> 'main'",
            [Now::read().unix_ms + Listed::WHILE_EMPTY_MS],
        )?;
        Ok(Self { connection, packer: Packer::new(), rows })
    }

    pub(super) fn secret(&self) -> Result<ServerSecret, StoreError> {
        Ok(self.connection.query_one("SELECT secret FROM server", [], |row| row.get(0))?)
    }

    pub(super) fn generation(&self) -> Result<u64, StoreError> {
        Ok(self.connection.query_one("SELECT generation FROM server", [], |row| row.get(0))?)
    }

    /// Writes something and takes it back.
    pub(super) fn probe(&self) -> Result<(), StoreError> {
        self.connection.execute(
            "REPLACE INTO probe (rowid, filler) VALUES (1, randomblob(?))",
            [PROBE_BYTES],
        )?;
        Ok(self.connection.execute_batch("DELETE FROM probe")?)
    }

    /// Makes all of `writes` durable with one sync. False for a new table whose id is taken.
    pub(super) fn write(&mut self, writes: &[Write]) -> Result<Vec<bool>, StoreError> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let written = writes.iter().map(|it| write_one(&transaction, &mut self.packer, it));
        let written = written.collect::<rusqlite::Result<Vec<_>>>()?;
        let swept = self.rows.due_for_sweeping();
        delete_rows(&transaction, &swept)?;
        transaction.commit()?;

        self.rows.forget(&swept);
        for (Write { commit: Commit { table, .. }, .. }, written) in writes.iter().zip(&written) {
            match written {
                Written::Entry(row) => self.rows.add_live(table.clone(), *row),
                Written::Checkpoint => self.rows.retire(table),
                Written::Nothing => {}
            }
        }
        Ok(written.iter().map(|written| *written != Written::Nothing).collect())
    }

    pub(super) fn load(&self, table: &TableId) -> Result<Option<Saved>, StoreError> {
        let checkpoint = (self.connection)
            .prepare_cached("SELECT state FROM checkpoints WHERE table_id = ?")?
            .query_one([table.as_str()], |row| row.get(0));
        let Some(checkpoint) = checkpoint.optional()? else { return Ok(None) };
        let mut entry = self.connection.prepare_cached("SELECT lines FROM journal WHERE id = ?")?;
        let rows = self.rows.of(table).iter();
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
        let latest: Option<u64> = (self.connection)
            .prepare_cached("SELECT max(round) FROM rounds WHERE table_id = ?")?
            .query_one([table.as_str()], |row| row.get(0))?;
        let mut query = self.connection.prepare_cached(
            "SELECT record FROM rounds WHERE table_id = ? AND round > ? ORDER BY round LIMIT ?",
        )?;
        let floor = span.floor(latest.unwrap_or(0));
        let packed =
            query.query_map(params![table.as_str(), floor, span.limit], |row| row.get(0))?;
        Ok(packed.collect::<Result<_, _>>()?)
    }

    /// The results still as JSON.
    pub(super) fn results(&self, table: &TableId, span: Span) -> Result<Vec<String>, StoreError> {
        let latest: Option<u64> = (self.connection)
            .prepare_cached("SELECT max(evening) FROM results WHERE table_id = ?")?
            .query_one([table.as_str()], |row| row.get(0))?;
        let mut query = self.connection.prepare_cached(
            "SELECT result FROM results WHERE table_id = ? AND evening > ? ORDER BY evening LIMIT ?",
        )?;
        let floor = span.floor(latest.unwrap_or(0));
        let json = query.query_map(params![table.as_str(), floor, span.limit], |row| row.get(0))?;
        Ok(json.collect::<Result<_, _>>()?)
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
        self.connection.prepare("SELECT * FROM bans")?.query_and_then([], ban)?.collect()
    }
}

pub(super) fn ban(row: &Row) -> Result<Ban, StoreError> {
    Ban::try_from(BanRow {
        player: row.get("player")?,
        name: row.get("name")?,
        address: row.get("address")?,
        spared: row.get("spared")?,
        until_ms: row.get("until_ms")?,
    })
}

fn read_journal_rows(db: &Connection) -> Result<JournalRows, StoreError> {
    let mut query = db.prepare(
        "SELECT id, table_id, journal.seq > checkpoints.seq
         FROM journal CROSS JOIN checkpoints USING (table_id) ORDER BY id",
    )?;
    let (mut found, mut rows) = (query.query([])?, JournalRows::default());
    while let Some(row) = found.next()? {
        if row.get(2)? {
            rows.add_live(table_id(row, 1)?, row.get(0)?);
        } else {
            rows.add_dead(row.get(0)?);
        }
    }
    Ok(rows)
}

fn write_one(db: &Connection, packer: &mut Packer, write: &Write) -> rusqlite::Result<Written> {
    let Commit { table, seq, change, rounds, results, bans, summary } = &write.commit;
    let table = table.as_str();
    let written = match change {
        Change::Entry(lines) => Written::Entry(
            db.prepare_cached("INSERT INTO journal (table_id, seq, lines) VALUES (?, ?, ?)")?
                .insert(params![table, seq, lines])?,
        ),
        Change::Checkpoint(state) => {
            let sql = if write.creates {
                "INSERT OR IGNORE INTO checkpoints (table_id, seq, state, used_ms) VALUES (?1, ?2, ?3, ?4)"
            } else {
                "UPDATE checkpoints SET seq = ?2, state = ?3, used_ms = ?4 WHERE table_id = ?1"
            };
            if db.prepare_cached(sql)?.execute(params![table, seq, state, Now::read().unix_ms])?
                == 0
            {
                return Ok(Written::Nothing);
            }
            Written::Checkpoint
        }
    };
    for record in rounds {
        db.prepare_cached(
            "INSERT INTO rounds (table_id, round, time_ms, record) VALUES (?, ?, ?, ?)",
        )?
        .execute(params![table, record.round, record.time_ms, packer.pack(record)])?;
    }
    for result in results {
        db.prepare_cached("REPLACE INTO results (table_id, evening, result) VALUES (?, ?, ?)")?
            .execute(params![table, result.evening, serde_json::json!(result).to_string()])?;
    }
    for BanRow { player, name, address, spared, until_ms } in bans.iter().map(BanRow::from) {
        db.prepare_cached("REPLACE INTO bans VALUES (?, ?, ?, ?, ?)")?
            .execute(params![player, name, address, spared, until_ms])?;
    }
    if let Some(summary) = summary {
        write_summary(db, table, summary)?;
    }
    Ok(written)
}

fn write_summary(db: &Connection, table: &str, summary: &Summary) -> rusqlite::Result<()> {
    db.prepare_cached(
        "INSERT INTO codes (table_id, hash) VALUES (?1, ?2)
         ON CONFLICT DO UPDATE SET hash = ?2 WHERE hash <> ?2",
    )?
    .execute(params![table, summary.code.0])?;
    match &summary.listed {
        Some(Listed { listing, until_ms }) => db
            .prepare_cached("REPLACE INTO listings (table_id, until_ms, listing) VALUES (?, ?, ?)")?
            .execute(params![table, until_ms, serde_json::json!(listing).to_string()]),
        None => db.prepare_cached("DELETE FROM listings WHERE table_id = ?")?.execute([table]),
    }
    .map(drop)
}

fn delete_rows(db: &Connection, rows: &[RowId]) -> rusqlite::Result<()> {
    let mut delete = db.prepare_cached("DELETE FROM journal WHERE id BETWEEN ? AND ?")?;
    let mut runs = rows.chunk_by(|row, next| row + 1 == *next);
    runs.try_for_each(|run| delete.execute([run[0], run[run.len() - 1]]).map(drop))
}

fn table_id(row: &Row, column: usize) -> Result<TableId, StoreError> {
    row.get::<_, String>(column)?.parse().map_err(|cause: &str| StoreError::Damaged(cause.into()))
}
