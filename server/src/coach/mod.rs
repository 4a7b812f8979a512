//! Replies that take long to work out: hints, reviews and pages of history. Each is a job that runs
//! beside the tables and the connection that asked.

mod advice;

use std::{
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use blackjack_game::{Round, Rules, Seat};
use blackjack_protocol::{ErrorCode, Message, PlayerId, Reason, Refusal, RequestId, TableId};
use tokio::sync::Semaphore;

use crate::{
    client::{Client, unavailable},
    store::{Span, Store},
};

const HISTORY_PAGE: usize = 50;

const REVIEWED_ROUNDS: u32 = 20;

const JOBS_PER_CLIENT: u32 = 4;

/// The longest that a reply may take, its wait for a thread included.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Debug, Clone)]
pub(crate) struct Coach {
    store: Arc<dyn Store>,
    /// The threads that odds may take: half the cores, so that tables always have the others.
    odds_permits: Arc<Semaphore>,
}

/// Where a job's reply goes.
#[derive(Debug)]
pub(crate) struct ReplyTo {
    pub(crate) client: Arc<Client>,
    pub(crate) id: Option<RequestId>,
}

impl ReplyTo {
    pub(crate) fn send(&self, reply: &Message) {
        self.client.send(reply, self.id.as_ref());
    }
}

impl Coach {
    pub(crate) fn new(store: Arc<dyn Store>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { store, odds_permits: Arc::new(Semaphore::new(cores.div_ceil(2))) }
    }

    pub(crate) fn hint(&self, to: ReplyTo, rules: Rules, round: Box<Round>, seat: Seat) {
        let coach = self.clone();
        spawn_job(to, async move {
            let hint = coach.work_out(move || advice::hint(&rules, &round, seat)).await?;
            Ok(Message::Hint(hint.ok_or(Reason::NothingToHint)?))
        });
    }

    pub(crate) fn review(&self, to: ReplyTo, table: TableId, player: PlayerId) {
        let span = Span { after: 0, last: Some(REVIEWED_ROUNDS), limit: REVIEWED_ROUNDS as usize };
        let coach = self.clone();
        spawn_job(to, async move {
            let records = coach.store.history(&table, span).await?;
            Ok(Message::Review(coach.work_out(move || advice::review(&records, player)).await?))
        });
    }

    pub(crate) fn history(&self, to: ReplyTo, table: TableId, after: u64, last: Option<u32>) {
        let (store, span) =
            (Arc::clone(&self.store), Span { after, last, limit: HISTORY_PAGE + 1 });
        spawn_job(to, async move {
            let mut rounds = store.history(&table, span).await?;
            let more = rounds.len() > HISTORY_PAGE;
            rounds.truncate(HISTORY_PAGE);
            Ok(Message::History { rounds, more })
        });
    }

    /// Runs `odds` on one of the few threads that they may take.
    async fn work_out<T: Send + 'static>(
        &self,
        odds: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = Arc::clone(&self.odds_permits).acquire_owned().await;
        let permit = permit.map_err(|_| unavailable())?;
        let worked_out = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            odds()
        });
        worked_out.await.map_err(|_| unavailable())
    }
}

fn spawn_job(to: ReplyTo, job: impl Future<Output = Result<Message, Refusal>> + Send + 'static) {
    let ReplyTo { client, id } = to;
    tokio::spawn(async move {
        let reply = if client.jobs.fetch_add(1, SeqCst) < JOBS_PER_CLIENT {
            tokio::time::timeout(PATIENCE, job).await.unwrap_or(Err(unavailable()))
        } else {
            Err(Refusal::new(ErrorCode::RateLimited, "wait for your earlier requests"))
        };
        client.jobs.fetch_sub(1, SeqCst);
        match reply {
            Ok(message) => client.send(&message, id.as_ref()),
            Err(refusal) => client.refuse(id.as_ref(), refusal),
        }
    });
}
