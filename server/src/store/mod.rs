//! Where tables are kept: each as a checkpoint, the journal entries after it, and its history.

mod memory;
mod packing;
#[cfg(feature = "cluster")]
pub(crate) mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use blackjack_protocol::{Listing, Record, TableId};
use futures::future::BoxFuture;

use self::{memory::MemoryStore, sqlite::SqliteStore};
use crate::{
    keys::{CodeHash, ServerSecret},
    table::Now,
};

/// Which store to use.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum StoreLocation {
    /// Nothing outlasts the process.
    #[default]
    Memory,
    /// A SQLite file, created if it is missing.
    File(PathBuf),
    /// A PostgreSQL database, which several servers can share.
    #[cfg(feature = "cluster")]
    Postgres(postgres::PostgresUrl),
}

/// How much [`StoreLocation::copy_from`] copied.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Copied {
    /// Tables, with their players and chips.
    pub tables: usize,
    /// Finished rounds.
    pub rounds: usize,
}

/// Why a store cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// Another server has it open.
    #[error("another server has it open")]
    InUse,
    /// A later release wrote it.
    #[error("a newer release wrote it (its version is {found}, and this release reads {known})")]
    Newer {
        /// The store's version.
        found: usize,
        /// The latest that this release knows.
        known: usize,
    },
    /// It is not a whole blackjack store.
    #[error("it is damaged, or no blackjack store: {0}")]
    Damaged(String),
    /// Reading or writing failed, perhaps only for now.
    #[error("{0}")]
    Failed(String),
}

impl StoreLocation {
    /// Reads a `postgres://` URL. The error holds no part of it that could be a password.
    pub fn from_url(url: &str) -> Result<Self, String> {
        match url.split_once("://") {
            #[cfg(feature = "cluster")]
            Some(("postgres" | "postgresql", _)) => url.parse().map(Self::Postgres),
            #[cfg(not(feature = "cluster"))]
            Some(("postgres" | "postgresql", _)) => Err(crate::NO_CLUSTER.into()),
            _ => Err("the URL must start with postgres://".into()),
        }
    }

    /// Whether several servers can share it.
    pub fn is_shared(&self) -> bool {
        !matches!(self, Self::Memory | Self::File(_))
    }

    pub(crate) async fn open(&self) -> Result<Arc<dyn Store>, StoreError> {
        Ok(match self {
            Self::Memory => Arc::new(MemoryStore::new()),
            Self::File(path) => Arc::new(SqliteStore::open(path).await?),
            #[cfg(feature = "cluster")]
            Self::Postgres(url) => {
                Arc::new(postgres::PostgresStore::open(url, postgres::Company::Alone).await?)
            }
        })
    }

    /// Deletes the records of rounds older than `age`, and counts them. A server may be running.
    pub async fn prune(&self, age: Duration) -> Result<usize, StoreError> {
        let age_ms = age.as_millis().try_into().unwrap_or(u64::MAX);
        let before_ms = Now::read().unix_ms.saturating_sub(age_ms);
        #[cfg(feature = "cluster")]
        if let Self::Postgres(url) = self {
            return postgres::prune(url, before_ms).await;
        }
        let path = self.file()?;
        blocking(move || sqlite::prune(&path, before_ms)).await
    }

    /// Writes a consistent copy to a new file. A server may be running.
    pub async fn back_up(&self, copy: &Path) -> Result<(), StoreError> {
        let (path, copy) = (self.file()?, copy.to_owned());
        blocking(move || sqlite::back_up(&path, &copy)).await
    }

    /// Fills a new PostgreSQL store with all that the SQLite store `file` has, or with nothing.
    /// No server may be running on either.
    pub async fn copy_from(&self, file: &Path) -> Result<Copied, StoreError> {
        match self {
            #[cfg(feature = "cluster")]
            Self::Postgres(url) => postgres::import(file, url).await,
            _ => Err(StoreError::Failed(format!(
                "{} can be copied only to PostgreSQL",
                file.display()
            ))),
        }
    }

    fn file(&self) -> Result<PathBuf, StoreError> {
        match self {
            Self::File(path) => Ok(path.clone()),
            Self::Memory => Err(StoreError::Failed("it is no file".into())),
            #[cfg(feature = "cluster")]
            Self::Postgres(_) => Err(StoreError::Failed(
                "PostgreSQL has its own tool for that: pg_dump --schema blackjack".into(),
            )),
        }
    }
}

impl fmt::Display for StoreLocation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::File(path) => path.display().fmt(f),
            #[cfg(feature = "cluster")]
            Self::Postgres(url) => url.fmt(f),
        }
    }
}

pub(crate) type Stored<'a, T> = BoxFuture<'a, Result<T, StoreError>>;

/// A write that succeeds is durable. One that fails happened whole or not at all, and the table
/// finds out which by loading again.
pub(crate) trait Store: fmt::Debug + Send + Sync {
    /// Made with the store, and the same ever after.
    fn secret(&self) -> ServerSecret;

    /// Stores a new table's first commit. False, with no change, if its id is taken.
    fn create(&self, commit: Commit) -> Stored<'_, bool>;

    fn commit(&self, commit: Commit) -> Stored<'_, ()>;

    fn load<'a>(&'a self, table: &'a TableId) -> Stored<'a, Option<Saved>>;

    /// Fails if another server may have taken the table, of which this one must then show nothing.
    #[cfg(feature = "cluster")]
    fn check_hold(&self, _table: &TableId) -> Result<(), StoreError> {
        Ok(())
    }

    /// Returns once that check would fail.
    #[cfg(feature = "cluster")]
    fn loss<'a>(&'a self, _table: &'a TableId) -> BoxFuture<'a, StoreError> {
        Box::pin(std::future::pending())
    }

    /// Ends the use of a table that was created or loaded.
    fn release<'a>(&'a self, _table: &'a TableId) -> BoxFuture<'a, ()> {
        Box::pin(async {})
    }

    /// The table that has this code now.
    fn find(&self, code: CodeHash) -> Stored<'_, Option<TableId>>;

    /// The tables that the lobby shows.
    fn listings(&self) -> Stored<'_, Vec<Listed>>;

    /// Finished rounds, oldest first.
    fn history<'a>(&'a self, table: &'a TableId, span: Span) -> Stored<'a, Vec<Record>>;

    /// Finishes what was asked before, and lets go of the store.
    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {})
    }
}

/// What changed at one table, to be stored whole or not at all.
#[derive(Debug, Clone)]
pub(crate) struct Commit {
    pub(crate) table: TableId,
    /// The table's `seq` afterwards.
    pub(crate) seq: u64,
    pub(crate) change: Change,
    /// Rounds that it settled.
    pub(crate) rounds: Vec<Arc<Record>>,
    /// Present if it changed.
    pub(crate) summary: Option<Summary>,
}

#[derive(Debug, Clone)]
pub(crate) enum Change {
    /// Replaces the checkpoint, and empties the journal.
    Checkpoint(String),
    /// Extends the journal. Its `seq` is above every earlier one.
    Entry(String),
}

/// How a table is found without loading it.
#[derive(Debug, Clone)]
pub(crate) struct Summary {
    pub(crate) code: CodeHash,
    /// Absent for a private or closed table.
    pub(crate) listed: Option<Listed>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Listed {
    pub(crate) listing: Listing,
    /// When an empty table leaves the list, as Unix time in milliseconds.
    pub(crate) until_ms: Option<u64>,
}

impl Listed {
    /// How long an empty table stays in the list.
    pub(crate) const WHILE_EMPTY_MS: u64 = 3_600_000;

    pub(crate) fn is_current(&self, now_ms: u64) -> bool {
        self.until_ms.is_none_or(|until_ms| now_ms < until_ms)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Saved {
    pub(crate) checkpoint: String,
    /// The entries since, joined in order.
    pub(crate) journal: String,
}

impl Saved {
    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Checkpoint(checkpoint) => {
                self.checkpoint = checkpoint;
                self.journal.clear();
            }
            Change::Entry(lines) => self.journal.push_str(&lines),
        }
    }
}

/// Which of a table's rounds to read: the first `limit` of those that are numbered above `after`
/// and are among the `last` so many.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Span {
    pub(crate) after: u64,
    pub(crate) last: Option<u32>,
    pub(crate) limit: usize,
}

impl Span {
    /// The number above which to read, at a table whose latest round is `latest`.
    fn floor(&self, latest: u64) -> u64 {
        let before_last = self.last.map_or(0, |last| latest.saturating_sub(last.into()));
        self.after.max(before_last).min(latest)
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, StoreError> + Send + 'static,
) -> Result<T, StoreError> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|error| StoreError::Failed(error.to_string()))?
}
