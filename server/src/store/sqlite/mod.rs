//! The embedded store. One thread owns the file, and gives all the commits that wait one sync.

mod database;
mod file;
mod maintenance;
mod rows;

use std::{fs::File, path::Path, time::Duration};

use blackjack_protocol::{Record, TableId};
use futures::future::BoxFuture;
use tokio::sync::{mpsc, oneshot};

use self::database::{Database, Write};
pub(super) use self::maintenance::{back_up, prune};
use super::{Commit, Listed, Saved, Span, Store, StoreError, Stored, blocking, packing::unpack};
use crate::keys::{CodeHash, ServerSecret};

/// The most jobs that wait, and so the most commits in one transaction.
const QUEUE: usize = 1024;

/// A sync costs as much CPU as several actions. So for each commit that shared the last one, the
/// next waits this long for more to arrive. A table on its own never waits.
const GATHER_PER_COMMIT: Duration = Duration::from_micros(250);

const LONGEST_GATHER: Duration = Duration::from_millis(3);

type Answer<T> = oneshot::Sender<Result<T, StoreError>>;

enum Job {
    Write(Box<Write>, Answer<bool>),
    Read(Box<dyn FnOnce(&Database) + Send>),
    Close(Answer<()>),
}

#[derive(Debug)]
pub(super) struct SqliteStore {
    secret: ServerSecret,
    jobs: mpsc::Sender<Job>,
}

impl SqliteStore {
    pub(super) async fn open(path: &Path) -> Result<Self, StoreError> {
        let path = path.to_owned();
        blocking(move || {
            let (connection, lock) = file::open(&path)?;
            let database = Database::new(connection)?;
            let secret = database.secret()?;
            let (jobs, queue) = mpsc::channel(QUEUE);
            std::thread::Builder::new()
                .name("store".into())
                .spawn(|| work(database, lock, queue))?;
            Ok(Self { secret, jobs })
        })
        .await
    }

    /// Opens a store that is there already, and gives every table in it with its code.
    pub(super) async fn open_to_copy(
        path: &Path,
    ) -> Result<(Self, Vec<(TableId, CodeHash)>), StoreError> {
        let existing = path.to_owned();
        blocking(move || file::open_beside_server(&existing).map(drop)).await?;
        let store = Self::open(path).await?;
        let tables = store.read(Database::codes).await?;
        Ok((store, tables))
    }

    async fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Result<T, StoreError> {
        let closed = || StoreError::Failed("the store is closed".into());
        let (answer, answered) = oneshot::channel();
        self.jobs.send(job(answer)).await.map_err(|_| closed())?;
        answered.await.map_err(|_| closed())?
    }

    async fn write(&self, write: Write) -> Result<bool, StoreError> {
        self.ask(|answer| Job::Write(Box::new(write), answer)).await
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Database) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.ask(|answer| Job::Read(Box::new(|database| _ = answer.send(query(database))))).await
    }
}

fn work(mut database: Database, lock: File, mut queue: mpsc::Receiver<Job>) {
    let (mut jobs, mut closer) = (Vec::new(), None);
    while closer.is_none() && queue.blocking_recv_many(&mut jobs, QUEUE) > 0 {
        let (mut writes, mut answers, mut reads) = (Vec::new(), Vec::new(), Vec::new());
        for job in jobs.drain(..) {
            match job {
                Job::Write(write, answer) => {
                    writes.push(*write);
                    answers.push(answer);
                }
                Job::Read(read) => reads.push(read),
                Job::Close(answer) => closer = Some(answer),
            }
        }
        if !writes.is_empty() {
            let written = database.write(&writes);
            for (index, answer) in answers.into_iter().enumerate() {
                _ = answer.send(written.as_ref().map(|all| all[index]).map_err(Clone::clone));
            }
        }
        // Last, so that a table that is loaded again sees a commit that it stopped waiting for.
        reads.into_iter().for_each(|read| read(&database));
        let shared = writes.len().saturating_sub(1) as u32;
        std::thread::sleep(LONGEST_GATHER.min(GATHER_PER_COMMIT * shared));
    }
    drop((database, lock));
    closer.into_iter().for_each(|answer| _ = answer.send(Ok(())));
}

impl Store for SqliteStore {
    fn secret(&self) -> ServerSecret {
        self.secret
    }

    fn create(&self, commit: Commit) -> Stored<'_, bool> {
        Box::pin(self.write(Write { commit, creates: true }))
    }

    fn commit(&self, commit: Commit) -> Stored<'_, ()> {
        Box::pin(async { self.write(Write { commit, creates: false }).await.map(drop) })
    }

    fn load<'a>(&'a self, table: &'a TableId) -> Stored<'a, Option<Saved>> {
        let table = table.clone();
        Box::pin(self.read(move |database| database.load(&table)))
    }

    fn find(&self, code: CodeHash) -> Stored<'_, Option<TableId>> {
        Box::pin(self.read(move |database| database.find(code)))
    }

    fn listings(&self) -> Stored<'_, Vec<Listed>> {
        Box::pin(self.read(Database::listings))
    }

    fn history<'a>(&'a self, table: &'a TableId, span: Span) -> Stored<'a, Vec<Record>> {
        let table = table.clone();
        Box::pin(async move {
            let packed = self.read(move |database| database.history(&table, span)).await?;
            blocking(move || packed.iter().map(|record| unpack(record)).collect()).await
        })
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async { _ = self.ask(Job::Close).await })
    }
}
