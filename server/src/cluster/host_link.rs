//! The host's end of a link. Each relayed connection has a stand-in here: a client whose outbox the
//! table fills as it does any other, and this task empties into the link.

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
    actor::{Command, Handle, Join},
    audience::Audience,
    client::{Origin, Subscription, unavailable},
    lobby::Lobby,
};

/// How long stand-ins outlast a broken link, so that a relay that opens another costs no one a place.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Debug)]
struct HostLink {
    lobby: Arc<Lobby>,
    table: Handle,
    stand_ins: BTreeMap<u64, StandIn>,
}

#[derive(Debug)]
struct StandIn {
    subscription: Subscription,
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
    let mut host = HostLink { lobby, table, stand_ins: BTreeMap::new() };
    let mut ended = pin!(tenure.cancelled());
    loop {
        tokio::select! {
            biased;
            down = poll_fn(|context| host.gather(context)) => link.send(&down),
            () = &mut ended => break,
            up = link.receive() => match up {
                Ok(Some(up)) => host.pass_on(up, link.number()).await,
                Ok(None) => {}
                Err(cause) => {
                    tracing::debug!(table = %host.table.table, %cause, "a relay's link broke");
                    break;
                }
            },
        }
    }
    drop(link);
    if !host.stand_ins.is_empty() {
        tenure.run_until_cancelled(sleep(GRACE)).await;
    }
    for StandIn { subscription, .. } in host.stand_ins.into_values() {
        host.table.detach(subscription, false).await;
    }
}

impl HostLink {
    async fn pass_on(&mut self, up: Up, link: u64) {
        if let Some(command) = self.command_for(up, link) {
            _ = self.table.send(Box::new(command)).await;
        }
    }

    fn command_for(&mut self, up: Up, link: u64) -> Option<Command> {
        Some(match up {
            Up::Join { session, stamp, id, request } => {
                let stand_in = self.stand_ins.entry(session).or_insert_with(|| {
                    let client = self.lobby.new_client();
                    client.set_origin(Origin { stamp, link: Some(link) });
                    let (subscription, verdicts) = (client.subscribe(), VecDeque::new());
                    StandIn { subscription, verdicts, dismissed: false, closed: false }
                });
                let (admission, verdict) = oneshot::channel();
                stand_in.verdicts.push_back(verdict);
                Command::Join(Join {
                    subscription: stand_in.subscription.clone(),
                    id,
                    request,
                    admission,
                })
            }
            Up::Request { session, caller, frame } => {
                let subscription = self.stand_ins.get(&session)?.subscription.clone();
                let (id, request) = Request::decode(&frame);
                let refuse = |refusal| subscription.client().refuse(id.as_ref(), refusal);
                let request = Audience::from(request.map_err(refuse).ok()?).for_table()?;
                Command::Request { subscription, id, caller, request, read_at: Instant::now() }
            }
            Up::Detach { session, moved } => Command::Detach {
                subscription: self.stand_ins.remove(&session)?.subscription,
                moved,
            },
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
            let dismissed = stand_in.subscription.is_dismissed();
            let client = stand_in.subscription.client();
            while !stand_in.closed
                && let Poll::Ready(frames) = pin!(client.outbox.next()).poll(context)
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
            if let count @ 1.. = client.take_refused_answers() {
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
    /// Ready once no join waits. Frames wait until then, since a relay drops those for a client
    /// that it has not seen let in.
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
