//! What a running server takes of memory and disk.

use std::{fmt, fs, path::Path};

use rusqlite::{Connection, OpenFlags};

use crate::support::Server;

/// In bytes, but for `files`.
pub(crate) struct Usage {
    pub(crate) memory: u64,
    /// The store's pages in use, history aside.
    pub(crate) store: u64,
    history: u64,
    wal: u64,
    log: u64,
    files: usize,
}

impl Usage {
    pub(crate) fn of(server: &Server) -> Self {
        let process = Path::new("/proc").join(server.id().to_string());
        let status = fs::read_to_string(process.join("status")).unwrap();
        let resident = status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap();
        let database =
            Connection::open_with_flags(server.store(), OpenFlags::SQLITE_OPEN_READ_ONLY);
        let query = "SELECT sum(pgsize), sum(pgsize * (tbl_name IN ('rounds', 'results')))
                     FROM dbstat JOIN sqlite_schema USING (name)";
        let sizes = database.unwrap().query_one(query, [], |row| Ok((row.get(0)?, row.get(1)?)));
        let (all, history): (u64, u64) = sizes.unwrap();
        let size = |name| fs::metadata(server.home().join(name)).map_or(0, |it| it.len());
        Self {
            memory: resident.parse::<u64>().unwrap() << 10,
            store: all - history,
            history,
            wal: size("store.sqlite-wal"),
            log: size("server.log"),
            files: fs::read_dir(process.join("fd")).unwrap().count(),
        }
    }
}

pub(crate) fn mib(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [memory, store, history, wal, log] =
            [self.memory, self.store, self.history, self.wal, self.log].map(mib);
        write!(
            f,
            "{memory:<7.1} {store:<6.2} {history:<8.2} {wal:<6.2} {log:<6.2} {:<6}",
            self.files
        )
    }
}
