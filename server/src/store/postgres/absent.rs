//! Stands in for the PostgreSQL store in a build without the `cluster` feature.

use std::{path::Path, sync::Arc};

use blackjack_protocol::{PlayerId, TableId};

use super::{Ban, Copied, DeadTables, Dropped, Saved, Store, StoreError, StoreLocation};
use crate::keys::ServerSecret;

/// No such URL can be made, so the functions that take one are never called.
pub(crate) type PostgresUrl = std::convert::Infallible;

pub(super) fn location(_url: &str) -> Result<StoreLocation, String> {
    Err(crate::NO_CLUSTER.into())
}

pub(super) async fn open_alone(url: &PostgresUrl) -> Result<Arc<dyn Store>, StoreError> {
    match *url {}
}

pub(super) async fn peek(
    url: &PostgresUrl,
    _table: &TableId,
) -> Result<(ServerSecret, Option<Saved>), StoreError> {
    match *url {}
}

pub(super) async fn prune(url: &PostgresUrl, _before_ms: u64) -> Result<usize, StoreError> {
    match *url {}
}

pub(super) async fn import(_file: &Path, url: &PostgresUrl) -> Result<Copied, StoreError> {
    match *url {}
}

pub(super) async fn drop_tables(
    url: &PostgresUrl,
    _before_ms: u64,
    _which: DeadTables,
) -> Result<Dropped, StoreError> {
    match *url {}
}

pub(super) async fn bans(url: &PostgresUrl) -> Result<Vec<Ban>, StoreError> {
    match *url {}
}

pub(super) async fn lift_ban(url: &PostgresUrl, _player: PlayerId) -> Result<(), StoreError> {
    match *url {}
}
