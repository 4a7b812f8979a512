//! What an operator does to the store from outside the servers.

use blackjack_protocol::{PlayerId, TableId};
use deadpool_postgres::Object;

use super::{PostgresUrl, READ, ban, connector::Connector, damaged, lease, pool, saved, schema};
use crate::{
    keys::ServerSecret,
    store::{
        Ban, DeadTables, Dropped, Saved, StoreError, VERSION_WITH_BANS,
        dead::{self, Idle},
    },
};

/// Connects to a store that is there already, and gives its version, which stays as it is.
async fn open_beside_servers(url: &PostgresUrl) -> Result<(Object, usize), StoreError> {
    let client = pool::connect(&Connector::new(url)?).await?;
    match schema::version(&client).await? {
        0 => Err(damaged("it is empty")),
        version => Ok((client, version)),
    }
}

pub(in crate::store) async fn peek(
    url: &PostgresUrl,
    table: &TableId,
) -> Result<(ServerSecret, Option<Saved>), StoreError> {
    let (client, _) = open_beside_servers(url).await?;
    let secret: Vec<u8> = client.query_one("SELECT secret FROM store", &[]).await?.get(0);
    let row = client.query_opt(READ, &[&table.as_str()]).await?;
    Ok((secret.try_into().map_err(|_| damaged("it has no secret"))?, row.as_ref().map(saved)))
}

pub(in crate::store) async fn prune(
    url: &PostgresUrl,
    before_ms: u64,
) -> Result<usize, StoreError> {
    let ((client, version), before_ms) = (open_beside_servers(url).await?, before_ms as i64);
    if version >= VERSION_WITH_BANS {
        client.execute("DELETE FROM bans WHERE until_ms < $1", &[&before_ms]).await?;
    }
    Ok(client.execute("DELETE FROM rounds WHERE time_ms < $1", &[&before_ms]).await? as usize)
}

pub(in crate::store) async fn drop_tables(
    url: &PostgresUrl,
    before_ms: u64,
    which: DeadTables,
) -> Result<Dropped, StoreError> {
    const IDLE: &str = "
        SELECT id, epoch, state, used <= to_timestamp($2::bigint / 1000.0),
            EXISTS (SELECT FROM results WHERE table_id = id)
        FROM tables WHERE id > $1 AND id <> 'main' AND holder IS NULL ORDER BY id LIMIT 100";
    // A server that has taken the table since has raised its epoch.
    const DROP: &str = "
        WITH gone AS (DELETE FROM tables WHERE id = $1 AND epoch = $2 RETURNING id),
            entries AS (DELETE FROM journal USING gone WHERE table_id = id),
            evenings AS (DELETE FROM results USING gone WHERE table_id = id),
            records AS (DELETE FROM rounds USING gone WHERE table_id = id RETURNING 1)
        SELECT (SELECT count(*) FROM gone), (SELECT count(*) FROM records)";
    let (client, version) = open_beside_servers(url).await?;
    dead::require_uses(version)?;
    client.execute(lease::REAP, &[]).await?;
    let (mut dropped, mut after) = (Dropped::default(), String::new());
    loop {
        let page = client.query(IDLE, &[&after, &(before_ms as i64)]).await?;
        let Some(last) = page.last() else { return Ok(dropped) };
        after = last.get(0);
        for row in page {
            let idle = Idle { checkpoint: row.get(2), is_old: row.get(3), has_season: row.get(4) };
            if dropped.dooms(&idle, which) {
                let (id, epoch): (&str, i64) = (row.get(0), row.get(1));
                let counts = client.query_one(DROP, &[&id, &epoch]).await?;
                dropped.tables += counts.get::<_, i64>(0) as usize;
                dropped.rounds += counts.get::<_, i64>(1) as usize;
            }
        }
    }
}

pub(in crate::store) async fn bans(url: &PostgresUrl) -> Result<Vec<Ban>, StoreError> {
    let (client, version) = open_beside_servers(url).await?;
    if version < VERSION_WITH_BANS {
        return Ok(Vec::new());
    }
    client.query("SELECT * FROM bans", &[]).await?.iter().map(ban).collect()
}

pub(in crate::store) async fn lift_ban(
    url: &PostgresUrl,
    player: PlayerId,
) -> Result<(), StoreError> {
    let (client, version) = open_beside_servers(url).await?;
    if version >= VERSION_WITH_BANS {
        client.execute("DELETE FROM bans WHERE player = $1", &[&player.to_string()]).await?;
    }
    Ok(())
}
