//! Connections to the database, and statements that take a bounded time.
//!
//! A running server sends only single statements, each its own transaction, so that one that
//! freezes holds no lock.

use std::time::Duration;

use deadpool_postgres::{Hook, HookError, Manager, Object, PoolError};
use tokio::time::timeout;
use tokio_postgres::{Client, Config, Row, SimpleQueryMessage, types::ToSql};

use super::{connector::Connector, errors::POOLER};
use crate::store::StoreError;

/// The longest that a statement waits for a connection, and then for its answer.
const PATIENCE: Duration = Duration::from_secs(3);

/// The wait for a first connection, which nobody tries again.
const FIRST_PATIENCE: Duration = Duration::from_secs(10);

/// What the statements count on, whatever the database's defaults are.
const SESSION: &str = "
    SET search_path = blackjack;
    SET default_transaction_isolation = 'read committed';
    SET statement_timeout = '3s';
    SET idle_in_transaction_session_timeout = '60s';
    SET client_min_messages = error;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

pub(super) type Parameters<'a> = &'a [&'a (dyn ToSql + Sync)];

#[derive(Debug, Clone)]
pub(super) struct Pool(deadpool_postgres::Pool);

impl Pool {
    /// Connects when it is first used, and again after any failure.
    pub(super) fn new(connector: &Connector, size: usize) -> Self {
        let set_up = Hook::async_fn(|client: &mut deadpool_postgres::ClientWrapper, _| {
            Box::pin(async { client.batch_execute(SESSION).await.map_err(HookError::Backend) })
        });
        let manager = Manager::from_connect(Config::new(), connector.clone(), Default::default());
        let pool = deadpool_postgres::Pool::builder(manager).max_size(size).post_create(set_up);
        Self(pool.build().expect("a pool without time-outs needs no runtime"))
    }

    /// A statement that fails may still take effect, even later.
    pub(super) async fn query(
        &self,
        sql: &str,
        parameters: Parameters<'_>,
    ) -> Result<Vec<Row>, StoreError> {
        let client = self.connection(PATIENCE).await?;
        let query = async { client.query(&client.prepare_cached(sql).await?, parameters).await };
        let rows = timeout(PATIENCE, query).await.map_err(|_| silent());
        // The connection may hang, or lead to a database that has become a standby.
        rows.and_then(|rows| Ok(rows?)).inspect_err(|_| drop(Object::take(client)))
    }

    async fn connection(&self, patience: Duration) -> Result<Object, StoreError> {
        timeout(patience, self.0.get()).await.map_err(|_| silent())?.map_err(|error| match error {
            PoolError::Backend(error) => error.into(),
            error => StoreError::Failed(error.to_string()),
        })
    }

    pub(super) fn close(&self) {
        self.0.close();
    }
}

/// A connection of its own, for work that takes as long as it takes.
pub(super) async fn connect(connector: &Connector) -> Result<Object, StoreError> {
    let patience = FIRST_PATIENCE.max(connector.patience());
    timeout(patience, refuse_shared_sessions(connector)).await.map_err(|_| silent())??;
    let client = Pool::new(connector, 1).connection(patience).await?;
    client.batch_execute("SET statement_timeout = 0").await?;
    Ok(client)
}

/// A pooler in transaction mode gives two connections one backend, or one connection two. This sets
/// nothing, since a setting would stay behind for the pooler's other clients.
async fn refuse_shared_sessions(connector: &Connector) -> Result<(), StoreError> {
    async fn backend(client: &Client) -> Result<Option<String>, tokio_postgres::Error> {
        let messages = client.simple_query("SELECT pg_backend_pid()").await?;
        Ok(messages.iter().find_map(|message| match message {
            SimpleQueryMessage::Row(row) => row.get(0).map(String::from),
            _ => None,
        }))
    }
    let ((one, _), (other, _)) = (connector.open().await?, connector.open().await?);
    let (first, others, second) =
        (backend(&one).await?, backend(&other).await?, backend(&one).await?);
    if first == others || first != second {
        return Err(StoreError::Failed(POOLER.into()));
    }
    Ok(())
}

fn silent() -> StoreError {
    StoreError::Failed("PostgreSQL did not answer in time".into())
}
