//! Replies that take long to work out. Each runs beside the tables and the connection that asked.

use std::{sync::Arc, time::Duration};

use blackjack_game::{Round, Rules, Seat};
use blackjack_protocol::{ErrorCode, Message, PlayerId, Reason, Refusal, RequestId, TableId};

use crate::{actor::unavailable, coach, lobby::Lobby, outbox::Outbox, store::Span};

const HISTORY_PAGE: usize = 50;

const REVIEWED_ROUNDS: u32 = 20;

/// The longest that a reply may take, its wait for a thread included.
const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) fn hint(
    lobby: &Arc<Lobby>,
    outbox: Arc<Outbox>,
    id: Option<RequestId>,
    rules: Rules,
    round: Box<Round>,
    seat: Seat,
) {
    run(lobby, outbox, id, |lobby| async move {
        let hint = think(&lobby, move || coach::hint(&rules, &round, seat)).await?;
        Ok(Message::Hint(hint.ok_or(Reason::NothingToHint)?))
    });
}

pub(crate) fn review(
    lobby: &Arc<Lobby>,
    outbox: Arc<Outbox>,
    id: Option<RequestId>,
    table: TableId,
    player: PlayerId,
) {
    let span = Span { after: 0, last: Some(REVIEWED_ROUNDS), limit: REVIEWED_ROUNDS as usize };
    run(lobby, outbox, id, move |lobby| async move {
        let records = lobby.store.history(&table, span).await?;
        Ok(Message::Review(think(&lobby, move || coach::review(&records, player)).await?))
    });
}

pub(crate) fn history(
    lobby: &Arc<Lobby>,
    outbox: Arc<Outbox>,
    id: Option<RequestId>,
    table: TableId,
    after: u64,
    last: Option<u32>,
) {
    let span = Span { after, last, limit: HISTORY_PAGE + 1 };
    run(lobby, outbox, id, move |lobby| async move {
        let mut rounds = lobby.store.history(&table, span).await?;
        let more = rounds.len() > HISTORY_PAGE;
        rounds.truncate(HISTORY_PAGE);
        Ok(Message::History { rounds, more })
    });
}

fn run<F: Future<Output = Result<Message, Refusal>> + Send + 'static>(
    lobby: &Arc<Lobby>,
    outbox: Arc<Outbox>,
    id: Option<RequestId>,
    errand: impl FnOnce(Arc<Lobby>) -> F,
) {
    let (errand, lobby) = (errand(Arc::clone(lobby)), Arc::clone(lobby));
    tokio::spawn(async move {
        let reply = match outbox.errands.try_acquire() {
            Ok(_turn) => tokio::time::timeout(PATIENCE, errand).await.unwrap_or(Err(unavailable())),
            Err(_) => Err(Refusal::new(ErrorCode::RateLimited, "wait for your earlier requests")),
        };
        match reply {
            Ok(message) => outbox.send(&message, id.as_ref()),
            Err(refusal) => lobby.refuse(&outbox, id.as_ref(), refusal),
        }
    });
}

/// Runs `work` on one of the few threads that odds may take.
async fn think<T: Send + 'static>(
    lobby: &Lobby,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    let thread = Arc::clone(&lobby.thinkers).acquire_owned().await.map_err(|_| unavailable())?;
    let thought = tokio::task::spawn_blocking(move || {
        let _thread = thread;
        work()
    });
    thought.await.map_err(|_| unavailable())
}
