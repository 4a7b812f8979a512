//! Moving a SQLite store into PostgreSQL.

use std::{collections::HashMap, path::Path};

use blackjack_protocol::TableId;
use deadpool_postgres::Transaction;

use super::{
    PostgresUrl,
    connector::Connector,
    pool::{self, Pool},
    schema,
    writes::{ban_columns, result_columns, round_columns, summary_columns},
};
use crate::{
    keys::CodeHash,
    store::{Copied, Saved, Span, Store, StoreError, Summary, sqlite::SqliteStore},
};

/// How many rounds or results are in memory at a time.
const ROWS_AT_ONCE: usize = 500;

/// Copies all of `file` in one transaction, into a database that has no tables and no server.
pub(in crate::store) async fn import(file: &Path, url: &PostgresUrl) -> Result<Copied, StoreError> {
    let unusable = |cause| StoreError::Failed(format!("cannot use the file: {cause}"));
    let (source, tables) = SqliteStore::open_to_copy(file).await.map_err(unusable)?;
    let copied = copy(&source, tables, url).await;
    source.close().await;
    copied
}

async fn copy(
    source: &SqliteStore,
    tables: Vec<(TableId, CodeHash)>,
    url: &PostgresUrl,
) -> Result<Copied, StoreError> {
    let connector = Connector::new(url)?;
    let mut client = pool::connect(&connector).await?;
    let target = client.transaction().await?;
    schema::prepare(&target, &Pool::new(&connector, 1)).await?;
    // No server can take a lease until the copy is whole.
    target.batch_execute("LOCK leases IN SHARE MODE").await?;
    let uses = "SELECT EXISTS (SELECT FROM leases WHERE expires > now()), count(*) FROM tables";
    let uses = target.query_one(uses, &[]).await?;
    if uses.get(0) {
        return Err(StoreError::Failed("a server is running on the target".into()));
    } else if uses.get::<_, i64>(1) > 0 {
        return Err(StoreError::Failed(
            "the target has tables already; name a new database".into(),
        ));
    }

    let (secret, generation) = (source.secret(), source.generation() as i64);
    let identify = "UPDATE store SET secret = $1, generation = $2";
    target.execute(identify, &[&&secret[..], &generation]).await?;
    import_bans(source, &target).await?;
    let listings = source.listings().await?.into_iter();
    let mut listings: HashMap<_, _> = listings.map(|it| (it.listing.table.clone(), it)).collect();
    let mut copied = Copied { tables: 0, rounds: 0 };
    for (table, code) in tables {
        let Some(saved) = source.load(&table).await? else { continue };
        let summary = Summary { code, listed: listings.remove(&table) };
        import_table(&target, &table, &saved, &summary).await?;
        copied.tables += 1;
        copied.rounds += import_rounds(source, &target, &table).await?;
        import_results(source, &target, &table).await?;
    }
    target.commit().await?;
    Ok(copied)
}

async fn import_table(
    target: &Transaction<'_>,
    table: &TableId,
    Saved { checkpoint, journal }: &Saved,
    summary: &Summary,
) -> Result<(), StoreError> {
    // The journal becomes one entry, numbered below any that can follow.
    const INSERT: &str = "
        WITH entry AS (INSERT INTO journal SELECT $1, 0, $3 WHERE $3 <> '')
        INSERT INTO tables VALUES ($1, NULL, 0, $2, $4, $5, $6)";
    let (id, (code, listing, until_ms)) = (table.as_str(), summary_columns(Some(summary)));
    let insert = target.prepare_cached(INSERT).await?;
    target.execute(&insert, &[&id, checkpoint, journal, &code, &listing, &until_ms]).await?;
    Ok(())
}

async fn import_rounds(
    source: &SqliteStore,
    target: &Transaction<'_>,
    table: &TableId,
) -> Result<usize, StoreError> {
    const INSERT: &str =
        "INSERT INTO rounds SELECT $1, * FROM unnest($2::bigint[], $3::bigint[], $4::bytea[])";
    let insert = target.prepare_cached(INSERT).await?;
    let (mut span, mut count) = (Span { after: 0, last: None, limit: ROWS_AT_ONCE }, 0);
    loop {
        let page = source.history(table, span).await?;
        let Some(last) = page.last() else { return Ok(count) };
        let (numbers, times, records) = round_columns(page.iter());
        target.execute(&insert, &[&table.as_str(), &numbers, &times, &records]).await?;
        (span.after, count) = (last.round, count + page.len());
    }
}

async fn import_results(
    source: &SqliteStore,
    target: &Transaction<'_>,
    table: &TableId,
) -> Result<(), StoreError> {
    const INSERT: &str = "INSERT INTO results SELECT $1, * FROM unnest($2::bigint[], $3::text[])";
    let mut span = Span { after: 0, last: None, limit: ROWS_AT_ONCE };
    loop {
        let page = source.results(table, span).await?;
        let Some(last) = page.last() else { return Ok(()) };
        let (evenings, results) = result_columns(page.iter());
        target.execute(INSERT, &[&table.as_str(), &evenings, &results]).await?;
        span.after = last.evening;
    }
}

async fn import_bans(source: &SqliteStore, target: &Transaction<'_>) -> Result<(), StoreError> {
    const INSERT: &str = "
        INSERT INTO bans
        SELECT * FROM unnest($1::text[], $2::text[], $3::bytea[], $4::text[], $5::bigint[])";
    let (players, names, addresses, spared, ends) = ban_columns(&source.bans().await?);
    target.execute(INSERT, &[&players, &names, &addresses, &spared, &ends]).await?;
    Ok(())
}
