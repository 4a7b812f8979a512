//! The host's end of a link. Each relayed connection has a stand-in here: an outbox that the table
//! fills as it does any other, and that this task empties into the link.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    future::poll_fn,
    pin::pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use blackjack_protocol::{Refusal, Request};
use futures::FutureExt;
use tokio::{
    sync::oneshot,
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

use super::{Down, Link, News, Up};
use crate::{
    actor::{Command, Handle, unavailable},
    lobby::Lobby,
    outbox::{Line, Outbox},
};

/// How long stand-ins outlast a broken link, so that a relay that opens another costs no one a place.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Debug)]
struct Branch {
    lobby: Arc<Lobby>,
    table: Handle,
    stand_ins: BTreeMap<u64, StandIn>,
}

#[derive(Debug)]
struct StandIn {
    line: Line,
    verdicts: VecDeque<oneshot::Receiver<Result<(), Refusal>>>,
    /// Whether the relay has been told these.
    dismissed: bool,
    closed: bool,
}

/// Serves `link` until it breaks or this server's `tenure` of the table ends.
pub(super) async fn run(
    lobby: Arc<Lobby>,
    table: Handle,
    mut link: Link,
    tenure: CancellationToken,
) {
    let mut branch = Branch { lobby, table, stand_ins: BTreeMap::new() };
    let mut ended = pin!(tenure.cancelled());
    loop {
        tokio::select! {
            biased;
            down = poll_fn(|context| branch.gather(context)) => link.send(&down),
            () = &mut ended => break,
            up = link.receive() => match up {
                Ok(Some(up)) => branch.pass_on(up, link.number()).await,
                Ok(None) => {}
                Err(cause) => {
                    tracing::debug!(table = %branch.table.table, %cause, "a relay's link broke");
                    break;
                }
            },
        }
    }
    drop(link);
    if !branch.stand_ins.is_empty() {
        tenure.run_until_cancelled(sleep(GRACE)).await;
    }
    for StandIn { line, .. } in branch.stand_ins.into_values() {
        _ = branch.table.send(Box::new(Command::Part { line, moved: false })).await;
    }
}

impl Branch {
    async fn pass_on(&mut self, up: Up, link: u64) {
        if let Some(command) = self.command_for(up, link) {
            _ = self.table.send(Box::new(command)).await;
        }
    }

    fn command_for(&mut self, up: Up, link: u64) -> Option<Command> {
        Some(match up {
            Up::Join { session, stamp, id, arrival } => {
                let stand_in = self.stand_ins.entry(session).or_insert_with(|| {
                    let outbox = Outbox::new(self.lobby.house.limits.backlog_bytes);
                    outbox.origin.set(stamp, link);
                    let (line, verdicts) = (outbox.open_line(), VecDeque::new());
                    StandIn { line, verdicts, dismissed: false, closed: false }
                });
                let (admission, verdict) = oneshot::channel();
                stand_in.verdicts.push_back(verdict);
                Command::Join { line: stand_in.line.clone(), id, arrival, admission }
            }
            Up::Request { session, caller, frame } => {
                let line = self.stand_ins.get(&session)?.line.clone();
                let (id, request) = Request::decode(&frame);
                let refuse = |refusal| self.lobby.refuse(&line.outbox, id.as_ref(), refusal);
                let request = request.map_err(refuse).ok()?;
                Command::Request { line, id, caller, request, read_at: Instant::now() }
            }
            Up::Part { session, moved } => {
                Command::Part { line: self.stand_ins.remove(&session)?.line, moved }
            }
        })
    }

    /// Everything that waits for the relay, once there is something.
    fn gather(&mut self, context: &mut Context) -> Poll<Down> {
        let (mut down, mut places) = (Down::default(), HashMap::new());
        for (session, stand_in) in &mut self.stand_ins {
            let mut tell = |news| down.news.push((*session, news));
            if stand_in.gather_verdicts(context, &mut tell).is_pending() || stand_in.closed {
                continue;
            }
            // Read first, so that every frame from before the dismissal goes ahead of it.
            let dismissed = stand_in.line.is_dismissed();
            let outbox = &stand_in.line.outbox;
            while !stand_in.closed
                && let Poll::Ready(frames) = pin!(outbox.next()).poll(context)
            {
                stand_in.closed = frames.is_none();
                let place_of = |frame| {
                    *places.entry(Arc::as_ptr(&frame)).or_insert_with(|| {
                        down.frames.push(frame);
                        down.frames.len() - 1
                    })
                };
                tell(frames.map_or(News::Closed, |all| {
                    News::Frames(all.into_iter().map(place_of).collect())
                }));
            }
            if let count @ 1.. = outbox.take_refused_answers() {
                tell(News::Refused(count));
            }
            if dismissed && !std::mem::replace(&mut stand_in.dismissed, true) {
                tell(News::Dismissed);
            }
        }
        if down.news.is_empty() { Poll::Pending } else { Poll::Ready(down) }
    }
}

impl StandIn {
    /// Ready once no join waits. Its frames wait until then, since a relay drops a stranger's.
    fn gather_verdicts(&mut self, context: &mut Context, mut tell: impl FnMut(News)) -> Poll<()> {
        while let Some(verdict) = self.verdicts.front_mut() {
            let verdict = std::task::ready!(verdict.poll_unpin(context));
            tell(News::Verdict(verdict.unwrap_or_else(|_| Err(unavailable()))));
            self.verdicts.pop_front();
            self.dismissed = false;
        }
        Poll::Ready(())
    }
}
