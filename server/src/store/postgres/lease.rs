//! The one lease under which a server holds all of its tables.

use std::{
    fmt,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::{pool::Pool, schema};
use crate::{keys::random, lock, store::StoreError};

/// How long after its last renewal, by the database's clock, others can end a lease.
const LENGTH: Duration = Duration::from_secs(5);

/// How long after asking for that renewal, by its own clock, the holder counts on it.
const TRUSTED: Duration = Duration::from_millis(4500);

const RENEW_EVERY: Duration = Duration::from_secs(1);

/// How often a starting server looks at the leases of others.
const WATCH_EVERY: Duration = Duration::from_millis(100);

pub(super) const REAP: &str = "DELETE FROM leases WHERE expires < now()";

/// One run of one server.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ServerId(pub(crate) i64);

impl fmt::Display for ServerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

/// Whether a server can share the store, which takes NATS.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SharingMode {
    Alone,
    Cluster,
}

/// An unbroken life of the lease's row. It is cancelled once the row is known to have gone.
pub(super) type Term = CancellationToken;

#[derive(Debug)]
pub(super) struct Lease {
    pub(super) server: ServerId,
    sharing: SharingMode,
    /// A connection of its own, so that no renewal waits behind commits.
    pool: Pool,
    /// The latest term, and until when it is sure to last.
    term: Mutex<(Term, Instant)>,
    given_up: CancellationToken,
}

impl Lease {
    /// Takes a lease and keeps renewing it. Also says whether other servers are running.
    pub(super) async fn take(
        pool: Pool,
        sharing: SharingMode,
    ) -> Result<(Arc<Self>, bool), StoreError> {
        let others_run = others_run(&pool).await?;
        let lease = Arc::new(Self {
            server: ServerId(i64::from_le_bytes(random()) & i64::MAX),
            sharing,
            pool,
            term: Mutex::new((Term::new(), Instant::now())),
            given_up: CancellationToken::new(),
        });
        lease.renew().await?;
        let kept = Arc::clone(&lease);
        tokio::spawn(async move { kept.given_up.run_until_cancelled(kept.keep()).await });
        Ok((lease, others_run))
    }

    /// The present term, unless the lease may have ended.
    pub(super) fn term(&self) -> Result<Term, StoreError> {
        let term = lock(&self.term).0.clone();
        self.sure_until(&term).map(|_| term).ok_or_else(lapsed)
    }

    /// Until when no other server can have what was taken in `term`. `None` if one might by now.
    pub(super) fn sure_until(&self, term: &Term) -> Option<Instant> {
        let until = lock(&self.term).1;
        (!term.is_cancelled() && Instant::now() < until).then_some(until)
    }

    pub(super) async fn lapse(&self, term: &Term) {
        while let Some(until) = self.sure_until(term) {
            term.run_until_cancelled(sleep_until(until)).await;
        }
    }

    pub(super) fn stop_renewing(&self) {
        self.given_up.cancel();
    }

    /// Frees every table that it still holds.
    pub(super) async fn give_up(&self) {
        self.stop_renewing();
        lock(&self.term).0.cancel();
        _ = self.pool.query("DELETE FROM leases WHERE server = $1", &[&self.server.0]).await;
        self.pool.close();
    }

    async fn keep(&self) {
        let mut failing = false;
        loop {
            sleep(if failing { RENEW_EVERY / 4 } else { RENEW_EVERY }).await;
            let renewed = self.renew().await;
            match &renewed {
                Err(cause) if !failing => tracing::warn!(%cause, "cannot renew the lease"),
                Ok(()) if failing => tracing::info!("the lease is renewed"),
                _ => {}
            }
            failing = renewed.is_err();
        }
    }

    async fn renew(&self) -> Result<(), StoreError> {
        const EXTEND: &str = "
            UPDATE leases SET expires = now() + make_interval(secs => $2)
            WHERE server = $1 RETURNING 1";
        const BEGIN: &str = "
            INSERT INTO leases SELECT $1, $3, now() + make_interval(secs => $2), version
            FROM store WHERE version = $4 ON CONFLICT DO NOTHING RETURNING 1";
        const MAKE_WAY: &str = "DELETE FROM leases WHERE (alone OR $1) AND expires < now()";
        let (asked_at, server, length) = (Instant::now(), self.server.0, LENGTH.as_secs_f64());
        if self.pool.query(EXTEND, &[&server, &length]).await?.is_empty() {
            lock(&self.term).0.cancel();
            let alone = self.sharing == SharingMode::Alone;
            self.pool.query(MAKE_WAY, &[&alone]).await?;
            let begun =
                self.pool.query(BEGIN, &[&server, &length, &alone, &schema::VERSION]).await?;
            if begun.is_empty() {
                return Err(StoreError::InUse);
            }
        }
        let (term, until) = &mut *lock(&self.term);
        if term.is_cancelled() {
            *term = Term::new();
        }
        *until = asked_at + TRUSTED;
        Ok(())
    }
}

/// Ends the leases that have expired, which frees their tables.
pub(super) async fn reap(pool: &Pool) -> Result<(), StoreError> {
    pool.query(REAP, &[]).await.map(drop)
}

/// Waits until a lease is renewed or none is left, since a server that crashed leaves its own.
pub(super) async fn others_run(pool: &Pool) -> Result<bool, StoreError> {
    let mut first_seen = None;
    loop {
        reap(pool).await?;
        let rows = pool.query("SELECT max(expires) FROM leases", &[]).await?;
        let Some(latest) = rows[0].get::<_, Option<std::time::SystemTime>>(0) else {
            return Ok(false);
        };
        if latest > *first_seen.get_or_insert(latest) {
            return Ok(true);
        }
        sleep(WATCH_EVERY).await;
    }
}

pub(super) fn lapsed() -> StoreError {
    StoreError::Failed("this server's lease in PostgreSQL has run out".into())
}
