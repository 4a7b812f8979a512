//! The statements that store a commit. Each is atomic, and checks who holds the table.

use std::{cell::RefCell, sync::Arc};

use blackjack_protocol::Record;

use super::{ServerId, pool::Pool};
use crate::store::{Change, Commit, StoreError, Summary, packing::Packer};

/// Nearly every commit. The lock makes a server that is taking the table wait, and then see it.
const APPEND: &str = "
    INSERT INTO journal SELECT id, $4, $5 FROM tables
    WHERE id = $1 AND holder = $2 AND epoch = $3 FOR SHARE RETURNING 1";

const COMMIT: &str = "
    WITH held AS (
        UPDATE tables SET
            state = coalesce($6, state),
            code_hash = coalesce($7, code_hash),
            listing = CASE WHEN $7 IS NULL THEN listing ELSE $8 END,
            until_ms = CASE WHEN $7 IS NULL THEN until_ms ELSE $9 END
        WHERE id = $1 AND holder = $2 AND epoch = $3 RETURNING id
    ), appended AS (
        INSERT INTO journal SELECT id, $4, $5 FROM held WHERE $5::text IS NOT NULL
    ), folded AS (
        DELETE FROM journal USING held WHERE table_id = id AND $6 IS NOT NULL
    ), settled AS (
        INSERT INTO rounds SELECT id, new.*
        FROM held, unnest($10::bigint[], $11::bigint[], $12::bytea[]) AS new
    )
    SELECT FROM held";

const CREATE: &str = "
    INSERT INTO tables VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING 1";

/// Stores `commit`, unless the table is no longer `server`'s under `epoch`. Says whether it did.
pub(super) async fn commit(
    pool: &Pool,
    server: ServerId,
    epoch: i64,
    Commit { table, seq, change, rounds, summary }: &Commit,
) -> Result<bool, StoreError> {
    let (id, seq) = (table.as_str(), *seq as i64);
    let (lines, state) = match change {
        Change::Entry(lines) => (Some(lines), None),
        Change::Checkpoint(state) => (None, Some(state)),
    };
    let rows = if lines.is_some() && rounds.is_empty() && summary.is_none() {
        pool.query(APPEND, &[&id, &server.0, &epoch, &seq, &lines]).await?
    } else {
        let (code, listing, until_ms) = summary_columns(summary.as_ref());
        let (numbers, times, records) = round_columns(rounds.iter().map(Arc::as_ref));
        pool.query(
            COMMIT,
            &[
                &id, &server.0, &epoch, &seq, &lines, &state, &code, &listing, &until_ms, &numbers,
                &times, &records,
            ],
        )
        .await?
    };
    Ok(!rows.is_empty())
}

/// Stores a new table as `server`'s under `epoch`, unless its id is taken. Says whether it did.
pub(super) async fn create(
    pool: &Pool,
    server: ServerId,
    epoch: i64,
    Commit { table, change, summary, .. }: &Commit,
) -> Result<bool, StoreError> {
    let Change::Checkpoint(state) = change else { unreachable!("a table begins as a checkpoint") };
    let (id, (code, listing, until_ms)) = (table.as_str(), summary_columns(summary.as_ref()));
    let rows =
        pool.query(CREATE, &[&id, &server.0, &epoch, state, &code, &listing, &until_ms]).await;
    Ok(!rows?.is_empty())
}

/// `code_hash`, `listing` and `until_ms`.
pub(super) fn summary_columns(
    summary: Option<&Summary>,
) -> (Option<&[u8]>, Option<String>, Option<i64>) {
    let listed = summary.and_then(|summary| summary.listed.as_ref());
    (
        summary.map(|summary| &summary.code.0[..]),
        listed.map(|listed| serde_json::json!(listed.listing).to_string()),
        listed.and_then(|listed| Some(listed.until_ms? as i64)),
    )
}

/// `round`, `time_ms` and `record`.
pub(super) fn round_columns<'a>(
    rounds: impl Iterator<Item = &'a Record>,
) -> (Vec<i64>, Vec<i64>, Vec<Vec<u8>>) {
    thread_local!(static PACKER: RefCell<Packer> = RefCell::new(Packer::new()));
    let pack = |record| PACKER.with_borrow_mut(|packer| packer.pack(record));
    rounds.map(|record| (record.round as i64, record.time_ms as i64, pack(record))).collect()
}
