//! Making the store's tables, and bringing them up to date.

use deadpool_postgres::{GenericClient, Transaction};

use crate::{
    keys::random,
    store::{StoreError, new_generation},
};

/// Step `n` takes a store from version `n` to the next. A released step never changes.
const MIGRATIONS: &[&str] = &[include_str!("1.sql"), include_str!("2.sql")];

/// The advisory lock under which servers that start at once take turns: "BJ21".
const LOCK: i64 = 0x424a_3231;

/// Says whether it made the store.
pub(super) async fn prepare(transaction: &Transaction<'_>) -> Result<bool, StoreError> {
    transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&LOCK]).await?;
    let encoding: String = transaction.query_one("SHOW server_encoding", &[]).await?.get(0);
    if !matches!(&*encoding, "UTF8" | "SQL_ASCII") {
        return Err(StoreError::Failed(format!("its encoding is {encoding}, and names need UTF8")));
    }
    let from = version(transaction).await?;
    for step in &MIGRATIONS[from..] {
        transaction.batch_execute(step).await?;
    }
    if from == 0 {
        transaction.execute("INSERT INTO store VALUES (0, $1)", &[&&random::<32>()[..]]).await?;
    }
    let latest = MIGRATIONS.len() as i32;
    transaction.execute("UPDATE store SET version = $1 WHERE version < $1", &[&latest]).await?;
    notice_restore(transaction).await?;
    Ok(from == 0)
}

/// A dump is restored into new tables, which have new oids or are in another installation.
async fn notice_restore(transaction: &Transaction<'_>) -> Result<(), StoreError> {
    const MOVE_IN: &str = "
        UPDATE store SET home = here, generation = CASE WHEN home IS NULL THEN 0 ELSE $1::bigint END
        FROM (
            SELECT concat_ws(' ', system_identifier, pg_database.oid, 'store'::regclass::oid) AS here
            FROM pg_control_system(), pg_database WHERE datname = current_database()
        ) AS found
        WHERE home IS DISTINCT FROM here";
    transaction.execute(MOVE_IN, &[&new_generation()]).await?;
    Ok(())
}

/// The store's version, if this release can use it. Zero if there is no store yet.
pub(super) async fn version(client: &impl GenericClient) -> Result<usize, StoreError> {
    let exists = "SELECT FROM pg_tables WHERE schemaname = 'blackjack' AND tablename = 'store'";
    if client.query_opt(exists, &[]).await?.is_none() {
        return Ok(0);
    }
    let row = client.query_opt("SELECT version FROM store", &[]).await?;
    let found = row.and_then(|row| usize::try_from(row.try_get::<_, i32>(0).ok()?).ok());
    match (found, MIGRATIONS.len()) {
        (None, _) => Err(StoreError::Damaged("it has no version".into())),
        (Some(found), known) if found > known => Err(StoreError::Newer { found, known }),
        (Some(found), _) => Ok(found),
    }
}
