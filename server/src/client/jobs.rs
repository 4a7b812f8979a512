//! The replies that are being worked out for one connection.

use std::sync::{Arc, Mutex, OnceLock};

use tokio::sync::{Mutex as AsyncMutex, oneshot};

use crate::lock;

const MAX_JOBS: usize = 4;

/// Dropping it, as the end of a connection does, ends every job.
#[derive(Debug, Default)]
pub(crate) struct Jobs {
    under_way: Mutex<Vec<oneshot::Sender<()>>>,
    turn: OnceLock<Arc<AsyncMutex<()>>>,
}

/// A place among a connection's jobs. It is ready when the connection has ended.
pub(crate) type Ticket = oneshot::Receiver<()>;

impl Jobs {
    /// `None` if the connection has all the jobs that it may.
    pub(crate) fn admit(&self) -> Option<Ticket> {
        let mut under_way = lock(&self.under_way);
        under_way.retain(|job| !job.is_closed());
        (under_way.len() < MAX_JOBS).then(|| {
            let (job, ticket) = oneshot::channel();
            under_way.push(job);
            ticket
        })
    }

    /// What the connection's long jobs hold in turn, so that asking for more gains no larger share.
    pub(crate) fn turn(&self) -> Arc<AsyncMutex<()>> {
        Arc::clone(self.turn.get_or_init(Arc::default))
    }
}
