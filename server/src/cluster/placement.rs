//! Where a table runs in a cluster: on this server if it can take it, and otherwise on its host,
//! to which the actor relays.

use std::{ops::ControlFlow, sync::Arc, time::Duration};

use blackjack_protocol::TableId;
use futures::FutureExt;
use tokio::time::{Instant, sleep, timeout_at};

use super::{Broken, Cluster, Link, relay_link::RelayLink};
use crate::{
    actor::{
        Actor, Command, Ending, Join, Placement,
        placement::{Place, Relay, Tenure},
    },
    client::unavailable,
    store::{
        Saved, StoreError, Stored,
        postgres::{Holder, Takeover},
    },
};

/// A table that is out of reach for less than this, as in a handover, is worth no notice.
const UNNOTICED: Duration = Duration::from_secs(2);

/// The pause before the store is asked again who has the table.
const SHORT_PAUSE: Duration = Duration::from_millis(20);

/// The same, once the members have had the notice.
const LONG_PAUSE: Duration = Duration::from_millis(200);

/// How long a `join` waits for a table that is out of reach. It is longer than a takeover.
const JOIN_PATIENCE: Duration = Duration::from_secs(10);

/// A `join` that the table's host has not answered yet.
#[derive(Debug)]
pub(super) struct PendingJoin {
    pub(super) join: Join,
    since: Instant,
}

impl PendingJoin {
    /// `None` for a join that another server relayed here: that server will try the new host itself.
    pub(super) fn new(join: Join) -> Option<Self> {
        let is_local = join.subscription.client().origin().link.is_none();
        is_local.then(|| Self { join, since: Instant::now() })
    }
}

impl Placement for Cluster {
    fn place(self: Arc<Self>, table: &TableId) -> Stored<'_, Place> {
        Box::pin(async move {
            Ok(match self.take(table).await? {
                Takeover::Taken { epoch, saved } => Place::Here(self.tenure(table, epoch, saved)),
                Takeover::Missing => Place::Missing,
                Takeover::Elsewhere(host) => Place::Elsewhere(Box::new(Relaying {
                    cluster: self,
                    host,
                    pending: Vec::new(),
                    reached_at: Instant::now(),
                })),
            })
        })
    }
}

impl Cluster {
    /// Without NATS nothing is hosted, or else the clock would run on players who cannot answer.
    async fn take(&self, table: &TableId) -> Result<Takeover, StoreError> {
        self.outage().now_or_never().map_or(Ok(()), Err)?;
        self.store.take(table).await
    }

    fn tenure(self: &Arc<Self>, table: &TableId, epoch: i64, saved: Saved) -> Tenure {
        let hosting = self.begin_hosting(table, epoch);
        let revoked = Box::pin(async move { hosting.outage().await });
        Tenure { saved, joins: Vec::new(), revoked }
    }
}

/// Follows a table from host to host.
struct Relaying {
    cluster: Arc<Cluster>,
    host: Holder,
    pending: Vec<PendingJoin>,
    /// When the table was last known to be within everyone's reach.
    reached_at: Instant,
}

impl Relay for Relaying {
    fn run(mut self: Box<Self>, actor: &mut Actor) -> Stored<'_, ControlFlow<Ending, Tenure>> {
        Box::pin(async move {
            loop {
                let next = match self.relay(actor).await? {
                    Ok(ending) => ControlFlow::Break(ending),
                    Err(broken) => self.pause(actor, broken).await,
                };
                if let ControlFlow::Break(ending) = next {
                    return Ok(ControlFlow::Break(ending));
                }
                match self.cluster.take(&actor.table).await? {
                    Takeover::Elsewhere(host) => self.host = host,
                    Takeover::Missing => return Ok(ControlFlow::Break(Ending::Missing)),
                    Takeover::Taken { epoch, saved } => {
                        let joins = self.pending.into_iter().map(|it| it.join).collect();
                        let tenure = self.cluster.tenure(&actor.table, epoch, saved);
                        return Ok(ControlFlow::Continue(Tenure { joins, ..tenure }));
                    }
                }
            }
        })
    }
}

impl Relaying {
    /// Relays over one link, until the actor is to end or the link breaks.
    async fn relay(&mut self, actor: &mut Actor) -> Result<Result<Ending, Broken>, StoreError> {
        let link = match Link::open(&self.cluster, &actor.table, self.host).await {
            Ok(link) => link,
            Err(broken) => return Ok(Err(broken)),
        };
        let mut link = RelayLink::new(actor, link, std::mem::take(&mut self.pending));
        let ended = tokio::select! {
            biased;
            cause = self.cluster.outage() => Err(cause),
            ended = link.run() => Ok(ended),
        };
        self.reached_at = link.reached_at().unwrap_or(self.reached_at);
        self.pending = link.end();
        ended
    }

    /// Until the members are told of the trouble, their requests wait. After that they are refused.
    async fn pause(&mut self, actor: &mut Actor, cause: Broken) -> ControlFlow<Ending> {
        tracing::debug!(%cause, "no link to the host");
        self.pending.retain(|pending| pending.since.elapsed() < JOIN_PATIENCE);
        if self.reached_at.elapsed() < UNNOTICED {
            sleep(SHORT_PAUSE).await;
            return ControlFlow::Continue(());
        }
        actor.interrupt(&StoreError::Failed(format!("its host is out of reach: {cause}")));
        let until = Instant::now() + LONG_PAUSE;
        while let Ok(command) = timeout_at(until, actor.mailbox.next()).await {
            match command {
                Command::Join(join) => self.pending.extend(PendingJoin::new(join)),
                command => {
                    actor.decline(command, &unavailable()).map_break(|()| Ending::Stopped)?
                }
            }
        }
        if actor.members.is_empty() && self.pending.is_empty() {
            return ControlFlow::Break(Ending::Idle);
        }
        ControlFlow::Continue(())
    }
}
