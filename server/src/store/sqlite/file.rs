//! Opening a store's file: the lock, the checks and the migrations.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::Path,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::{
    keys::random,
    store::{StoreError, new_generation},
};

/// Step `n` takes a store from version `n` to the next. A released step never changes.
const MIGRATIONS: &[&str] = &[include_str!("1.sql"), include_str!("2.sql")];

/// Marks the file as ours: "BJ21".
const APPLICATION_ID: i32 = 0x424a_3231;

/// A larger file is not read whole at every start, or starting would slow down with history.
const CHECKED_UP_TO_BYTES: u64 = 8 << 20;

/// An empty table that only a backup has. Every version of the store can carry it.
pub(super) const BACKUP_MARK: &str = "this_is_a_backup";

#[derive(Debug)]
pub(super) struct Opened {
    pub(super) connection: Connection,
    /// The server has the store alone for as long as it keeps this.
    pub(super) lock: File,
    pub(super) is_new: bool,
}

/// Opens the store for a server.
pub(super) fn open(path: &Path) -> Result<Opened, StoreError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // The handle must be gone before SQLite opens the file: closing one drops a process's locks.
    if !path.exists() {
        drop(private().create(true).open(path)?);
    }
    // Before the lock, which would be left behind beside a folder.
    file_size(path)?;
    let lock = lock(path)?;
    let version = inspect(path)?;
    let mut connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // Only two records of a full table fit a page of 4 KiB, and much of it would stay empty.
    connection.execute_batch("PRAGMA page_size = 8192; PRAGMA journal_mode = WAL")?;
    // Every table waits while the log is copied into the file, so that is done in small steps.
    connection
        .execute_batch("PRAGMA wal_autocheckpoint = 256; PRAGMA journal_size_limit = 8388608")?;
    migrate(&mut connection, version)?;
    notice_restore(&mut connection)?;
    Ok(Opened { connection, lock, is_new: version == 0 })
}

fn notice_restore(connection: &mut Connection) -> rusqlite::Result<()> {
    if !connection.table_exists(None, BACKUP_MARK)? {
        return Ok(());
    }
    let transaction = connection.transaction()?;
    transaction.execute("UPDATE server SET generation = ?", [new_generation()])?;
    transaction.execute(&format!("DROP TABLE {BACKUP_MARK}"), [])?;
    transaction.commit()
}

/// Opens a store that a server may have open too.
pub(super) fn open_beside_server(path: &Path) -> Result<Connection, StoreError> {
    if inspect(path)? == 0 {
        return Err(StoreError::Damaged("it is empty".into()));
    }
    connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
}

/// Options for a file that only its owner can read: a store holds the cards to come.
pub(super) fn private() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).read(true);
    options
}

/// The lock is on a file of its own, so that `backup` and `prune` can work beside a server.
fn lock(path: &Path) -> Result<File, StoreError> {
    let file = private().create(true).open(path.canonicalize()?.with_added_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn file_size(path: &Path) -> Result<u64, StoreError> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(StoreError::Failed("it is a folder, and a store is a file".into()));
    }
    Ok(metadata.len())
}

fn connect(path: &Path, access: OpenFlags) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(Duration::from_secs(5))?;
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    Ok(connection)
}

/// The store's version, if this release can use it. It only reads, so a refused file is untouched.
fn inspect(path: &Path) -> Result<usize, StoreError> {
    let bytes = file_size(path)?;
    let connection = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let number = |query| connection.query_one(query, [], |row| row.get::<_, i32>(0));
    // SQLite takes a file of one byte for an empty database.
    if number("SELECT count(*) FROM sqlite_schema")? == 0 && bytes != 1 {
        return Ok(0);
    }
    if number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(StoreError::Damaged("another program wrote it".into()));
    }
    let (found, known) = (number("PRAGMA user_version")? as usize, MIGRATIONS.len());
    if found > known {
        return Err(StoreError::Newer { found, known });
    }
    if bytes <= CHECKED_UP_TO_BYTES {
        let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |it| it.get(0))?;
        if verdict != "ok" {
            return Err(StoreError::Damaged(verdict.replace('\n', " ")));
        }
    }
    Ok(found)
}

fn migrate(connection: &mut Connection, from: usize) -> rusqlite::Result<()> {
    if from == MIGRATIONS.len() {
        return Ok(());
    }
    let transaction = connection.transaction()?;
    MIGRATIONS[from..].iter().try_for_each(|step| transaction.execute_batch(step))?;
    if from == 0 {
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.execute("INSERT INTO server (secret) VALUES (?)", [random::<32>()])?;
    }
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    transaction.commit()
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}
