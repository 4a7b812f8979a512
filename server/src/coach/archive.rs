//! The coach's reading from the store, a page at a time and few pages at once, so that the tables'
//! commits never queue behind much of it.

use std::sync::Arc;

use blackjack_protocol::{EveningResult, PlayerId, Reason, Record, Refusal, TableId};
use tokio::sync::Semaphore;

use crate::{
    client::unavailable,
    store::{Span, Store, StoreError},
    table::{StoredTable, no_such_table},
};

pub(super) const ROUNDS_PER_PAGE: usize = 50;

/// How far back a player's own rounds are looked for.
const SEARCHED_PAGES: usize = 20;

const READS_AT_ONCE: usize = 2;

#[derive(Debug, Clone)]
pub(super) struct Archive {
    store: Arc<dyn Store>,
    read_permits: Arc<Semaphore>,
}

impl Archive {
    pub(super) fn new(store: Arc<dyn Store>) -> Self {
        Self { store, read_permits: Arc::new(Semaphore::new(READS_AT_ONCE)) }
    }

    pub(super) async fn rounds(&self, table: &TableId, span: Span) -> Result<Vec<Record>, Refusal> {
        let (store, table) = (Arc::clone(&self.store), table.clone());
        self.read(async move { store.history(&table, span).await }).await
    }

    pub(super) async fn results(
        &self,
        table: TableId,
        span: Span,
    ) -> Result<Vec<EveningResult>, Refusal> {
        let store = Arc::clone(&self.store);
        self.read(async move { store.results(&table, span).await }).await
    }

    /// The last `count` rounds that `player` had a part in, oldest first, each with the id that they
    /// had then.
    pub(super) async fn rounds_of(
        &self,
        table: &TableId,
        player: PlayerId,
        count: usize,
    ) -> Result<Vec<(Record, PlayerId)>, Refusal> {
        let ids = self.ids_of(table, player).await?;
        let id_in = |record: &Record| ids.iter().copied().find(|id| record.player(*id).is_some());
        let mut span = Span { after: 0, last: Some(count as u32), limit: count };
        let (mut found, mut read_from) = (Vec::new(), u64::MAX);
        for _ in 0..=SEARCHED_PAGES {
            let mut page = match self.rounds(table, span).await {
                Ok(page) => page,
                // A review says how many rounds it covers, so those found so far make one.
                Err(_) if !found.is_empty() => break,
                Err(refusal) => return Err(refusal),
            };
            page.retain(|record| record.round < read_from);
            let Some(oldest) = page.first() else { break };
            read_from = oldest.round;
            let theirs = page.into_iter().rev().filter_map(|it| id_in(&it).map(|id| (it, id)));
            found.extend(theirs.take(count - found.len()));
            if found.len() == count || read_from <= 1 {
                break;
            }
            let after = (read_from - 1).saturating_sub(ROUNDS_PER_PAGE as u64);
            span = Span { after, last: None, limit: (read_from - 1 - after) as usize };
        }
        found.reverse();
        Ok(found)
    }

    async fn ids_of(&self, table: &TableId, player: PlayerId) -> Result<Vec<PlayerId>, Refusal> {
        let (store, table) = (Arc::clone(&self.store), table.clone());
        let peeked = self.read(async move { store.peek(&table).await }).await?;
        let (saved, _) = peeked.ok_or_else(no_such_table)?;
        Ok(StoredTable::read(&saved)?.ids_of(player))
    }

    async fn read<T: Send + 'static>(
        &self,
        read: impl Future<Output = Result<T, StoreError>> + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = Arc::clone(&self.read_permits).acquire_owned().await;
        // The store finishes a read that nobody waits for, so the permit must outlive the job.
        let reading = tokio::spawn(async move {
            let _permit = permit;
            read.await
        });
        reading.await.map_err(|_| unavailable())?.map_err(refusal)
    }
}

/// Damage does not pass, so the client is not told to try again.
fn refusal(error: StoreError) -> Refusal {
    let StoreError::Damaged(cause) = error else { return error.into() };
    tracing::error!(%cause, "stored history is damaged");
    Reason::HistoryDamaged.into()
}
