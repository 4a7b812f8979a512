//! Which store to use, and what an operator can do to it from outside a server.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use blackjack_protocol::{PlayerId, TableId};

use super::{
    Ban, Banned, DeadTables, Dropped, Saved, Store, StoreError, blocking,
    memory::MemoryStore,
    postgres,
    sqlite::{self, SqliteStore},
};
use crate::{keys::ServerSecret, time::Now};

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

impl StoreLocation {
    /// Reads a `postgres://` URL. The error holds no part of it that could be a password.
    pub fn from_url(url: &str) -> Result<Self, String> {
        match url.split_once("://") {
            Some(("postgres" | "postgresql", _)) => postgres::location(url),
            _ => Err("the URL must start with postgres://".into()),
        }
    }

    /// Whether several servers can share it.
    pub fn is_shared(&self) -> bool {
        matches!(self.kind(), Kind::Postgres(_))
    }

    pub(crate) async fn open(&self) -> Result<Arc<dyn Store>, StoreError> {
        Ok(match self.kind() {
            Kind::Memory => Arc::new(MemoryStore::new()),
            Kind::File(path) => Arc::new(SqliteStore::open(path).await?),
            Kind::Postgres(url) => postgres::open_alone(url).await?,
        })
    }

    /// The secret and one table, of a store that is there already. A server may be running.
    pub(crate) async fn peek(
        &self,
        table: &TableId,
    ) -> Result<(ServerSecret, Option<Saved>), StoreError> {
        if let Kind::Postgres(url) = self.kind() {
            return postgres::peek(url, table).await;
        }
        let (path, table) = (self.file()?, table.clone());
        blocking(move || sqlite::peek(&path, &table)).await
    }

    /// Deletes the records of rounds older than `age`, and counts them. Bans that ended as long
    /// ago go too. A server may be running.
    pub async fn prune(&self, age: Duration) -> Result<usize, StoreError> {
        let before_ms = ago(age);
        if let Kind::Postgres(url) = self.kind() {
            return postgres::prune(url, before_ms).await;
        }
        let path = self.file()?;
        blocking(move || sqlite::prune(&path, before_ms)).await
    }

    /// Deletes the tables that are closed, or have not been used for `age`, with all their history.
    /// A server may be running, and what it has in use stays, as does `main`.
    pub async fn drop_tables(
        &self,
        age: Duration,
        which: DeadTables,
    ) -> Result<Dropped, StoreError> {
        let before_ms = ago(age);
        if let Kind::Postgres(url) = self.kind() {
            return postgres::drop_tables(url, before_ms, which).await;
        }
        let path = self.file()?;
        blocking(move || sqlite::drop_tables(&path, before_ms, which)).await
    }

    /// The bans that have not ended, the first to end first. A server may be running.
    pub async fn bans(&self) -> Result<Vec<Banned>, StoreError> {
        let mut bans = if let Kind::Postgres(url) = self.kind() {
            postgres::bans(url).await?
        } else {
            let path = self.file()?;
            blocking(move || sqlite::bans(&path)).await?
        };
        let now_ms = Now::read().unix_ms;
        bans.retain(|ban| now_ms < ban.until_ms);
        bans.sort_by_key(|ban| (ban.until_ms, ban.player));
        let banned = |Ban { player, name, until_ms, .. }| Banned { player, name, until_ms };
        Ok(bans.into_iter().map(banned).collect())
    }

    /// Ends any ban on `player`, and with it that on their address. Running servers obey at once.
    pub async fn lift_ban(&self, player: PlayerId) -> Result<(), StoreError> {
        if let Kind::Postgres(url) = self.kind() {
            return postgres::lift_ban(url, player).await;
        }
        let path = self.file()?;
        blocking(move || sqlite::lift_ban(&path, player)).await
    }

    /// Writes a consistent copy to a new file. A server may be running.
    pub async fn back_up(&self, copy: &Path) -> Result<(), StoreError> {
        let (path, copy) = (self.file()?, copy.to_owned());
        blocking(move || sqlite::back_up(&path, &copy)).await
    }

    /// Like [`back_up`](Self::back_up), for a store that is damaged: the copy has all that can be
    /// read. Gives a description of each part that it lacks.
    pub async fn salvage(&self, copy: &Path) -> Result<Vec<String>, StoreError> {
        let (path, copy) = (self.file()?, copy.to_owned());
        blocking(move || sqlite::salvage(&path, &copy)).await
    }

    /// Fills a new PostgreSQL store with all that the SQLite store `file` has, or with nothing.
    /// No server may be running on either.
    pub async fn copy_from(&self, file: &Path) -> Result<Copied, StoreError> {
        let Kind::Postgres(url) = self.kind() else {
            let cause = format!("{} can be copied only to PostgreSQL", file.display());
            return Err(StoreError::Failed(cause));
        };
        postgres::import(file, url).await
    }

    fn file(&self) -> Result<PathBuf, StoreError> {
        match self.kind() {
            Kind::File(path) => Ok(path.into()),
            Kind::Memory => Err(StoreError::Failed("it is no file".into())),
            Kind::Postgres(_) => Err(StoreError::Failed(
                "PostgreSQL has its own tool for that: pg_dump --schema blackjack".into(),
            )),
        }
    }

    fn kind(&self) -> Kind<'_> {
        match self {
            Self::Memory => Kind::Memory,
            Self::File(path) => Kind::File(path),
            #[cfg(feature = "cluster")]
            Self::Postgres(url) => Kind::Postgres(url),
        }
    }
}

/// The Unix time in milliseconds, `age` ago.
fn ago(age: Duration) -> u64 {
    Now::read().unix_ms.saturating_sub(age.as_millis().try_into().unwrap_or(u64::MAX))
}

/// A [`StoreLocation`] with the same variants in every build.
enum Kind<'a> {
    Memory,
    File(&'a Path),
    Postgres(&'a postgres::PostgresUrl),
}

impl fmt::Display for StoreLocation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind() {
            Kind::Memory => f.write_str("memory"),
            Kind::File(path) => path.display().fmt(f),
            Kind::Postgres(url) => url.fmt(f),
        }
    }
}
