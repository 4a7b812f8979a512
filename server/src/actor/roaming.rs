//! An actor in a cluster: it hosts its table if it can take it, and relays to the host if not. Its
//! members stay with it wherever the table goes.

use std::{ops::ControlFlow, sync::Arc, time::Duration};

use blackjack_protocol::RequestId;
use futures::FutureExt;
use tokio::time::{Instant, sleep, timeout_at};

use super::{Actor, Admission, Command, Ending, relaying::Relay, unavailable};
use crate::{
    cluster::{Broken, Cluster, Link},
    outbox::Line,
    store::{StoreError, postgres::Claim},
    table::{Arrival, Table},
};

/// A table that is out of reach for less than this, as in a handover, is worth no notice.
const UNNOTICED: Duration = Duration::from_secs(2);

/// The pause before the store is asked again who has the table: at first, and after the notice.
const PAUSES: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(200)];

/// How long a `join` waits for a table that is out of reach. It is longer than a takeover.
const KNOCKING: Duration = Duration::from_secs(10);

/// A `join` that has no answer yet. Dropping it refuses it as unavailable.
#[derive(Debug)]
pub(super) struct Knock {
    pub(super) line: Line,
    pub(super) id: Option<RequestId>,
    pub(super) arrival: Arrival,
    pub(super) admission: Admission,
    since: Instant,
}

impl Knock {
    /// `None` for a stand-in, whose link ended when this server stopped hosting.
    pub(super) fn new(
        line: Line,
        id: Option<RequestId>,
        arrival: Arrival,
        admission: Admission,
    ) -> Option<Self> {
        let is_local = !line.outbox.origin.is_relayed();
        is_local.then(|| Self { line, id, arrival, admission, since: Instant::now() })
    }
}

impl Actor {
    /// Without NATS nothing is hosted, or else the clock would run on players who cannot answer.
    pub(super) async fn roam(&mut self, cluster: &Arc<Cluster>) -> Result<Ending, StoreError> {
        let (mut knocks, mut reached_at) = (Vec::new(), Instant::now());
        loop {
            cluster.outage().now_or_never().map_or(Ok(()), Err)?;
            let holder = match cluster.store.claim(&self.table).await? {
                Claim::Elsewhere(holder) => holder,
                Claim::Missing => return Ok(Ending::Missing),
                Claim::Taken { epoch, saved } => {
                    self.knock_again(knocks);
                    let _tenure = cluster.begin_tenure(&self.table, epoch);
                    return tokio::select! {
                        biased;
                        cause = cluster.outage() => Err(cause),
                        ended = self.restore_and_host(saved) => ended,
                    };
                }
            };
            let cause = match Link::open(cluster, &self.table, holder).await {
                Ok(link) => {
                    let mut relay = Relay::new(self, link, knocks);
                    let ended = tokio::select! {
                        biased;
                        cause = cluster.outage() => Ok(Err(cause)),
                        ended = relay.run() => ended.map(Ok),
                    };
                    reached_at = relay.reached_at().unwrap_or(reached_at);
                    knocks = relay.end();
                    match ended {
                        Ok(ending) => return ending,
                        Err(broken) => broken,
                    }
                }
                Err(broken) => broken,
            };
            if let ControlFlow::Break(ending) = self.pause(cause, reached_at, &mut knocks).await {
                return Ok(ending);
            }
        }
    }

    /// Stops as soon as the lease may have run out, even at a table where nothing happens.
    pub(super) async fn host_while_held(&mut self, table: Table) -> Result<Ending, StoreError> {
        let (store, id) = (Arc::clone(&self.lobby.store), self.table.clone());
        tokio::select! {
            biased;
            cause = store.loss(&id) => Err(cause),
            ended = self.host(table) => ended,
        }
    }

    /// Until the members are told of the trouble, their requests wait. After that they are refused.
    async fn pause(
        &mut self,
        cause: Broken,
        reached_at: Instant,
        knocks: &mut Vec<Knock>,
    ) -> ControlFlow<Ending> {
        tracing::debug!(table = %self.table, %cause, "no link to the host");
        knocks.retain(|knock| knock.since.elapsed() < KNOCKING);
        if reached_at.elapsed() < UNNOTICED {
            sleep(PAUSES[0]).await;
            return ControlFlow::Continue(());
        }
        self.interrupt(&StoreError::Failed(format!("its host is out of reach: {cause}")));
        let until = Instant::now() + PAUSES[1];
        while let Ok(command) = timeout_at(until, self.mailbox.recv()).await {
            match command.map_or(Command::Stop, |command| *command) {
                Command::Join { line, id, arrival, admission } => {
                    knocks.extend(Knock::new(line, id, arrival, admission));
                }
                command => self.decline(command, &unavailable()).map_break(|()| Ending::Stopped)?,
            }
        }
        if self.members.is_empty() && knocks.is_empty() {
            return ControlFlow::Break(Ending::Idle);
        }
        ControlFlow::Continue(())
    }

    /// Puts the joins that waited for another server back in the mailbox, now that the table is here.
    fn knock_again(&self, knocks: Vec<Knock>) {
        for Knock { line, id, arrival, admission, .. } in knocks {
            let Ok(handle) = self.lobby.reach(self.table.clone(), None) else { return };
            let join = Box::new(Command::Join { line, id, arrival, admission });
            tokio::spawn(async move { handle.send(join).await });
        }
    }
}
