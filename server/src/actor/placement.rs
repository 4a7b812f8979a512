//! The seam that decides where a table runs.

use std::{fmt, future::pending, ops::ControlFlow, sync::Arc};

use blackjack_protocol::TableId;
use futures::future::BoxFuture;

use super::{Actor, Ending, Join};
use crate::store::{Saved, Store, StoreError, Stored};

pub(crate) trait Placement: fmt::Debug + Send + Sync {
    fn place(self: Arc<Self>, table: &TableId) -> Stored<'_, Place>;
}

pub(crate) enum Place {
    Here(Tenure),
    Elsewhere(Box<dyn Relay>),
    Missing,
}

/// The right to run a table, until this is dropped.
pub(crate) struct Tenure {
    pub(crate) saved: Saved,
    /// Joins that came while the table was elsewhere, and have no answer yet.
    pub(crate) joins: Vec<Join>,
    /// Returns if this server must stop running the table.
    pub(crate) revoked: BoxFuture<'static, StoreError>,
}

/// Stands between an actor's members and the server that runs their table.
pub(crate) trait Relay: Send {
    /// Takes the actor's commands until it is to end, or the table has come to this server.
    fn run(self: Box<Self>, actor: &mut Actor) -> Stored<'_, ControlFlow<Ending, Tenure>>;
}

/// A server that runs alone runs every table in its store.
#[derive(Debug)]
pub(crate) struct RunHere(pub(crate) Arc<dyn Store>);

impl Placement for RunHere {
    fn place(self: Arc<Self>, table: &TableId) -> Stored<'_, Place> {
        Box::pin(async move {
            let tenure = |saved| Tenure { saved, joins: Vec::new(), revoked: Box::pin(pending()) };
            Ok(self.0.load(table).await?.map(tenure).map_or(Place::Missing, Place::Here))
        })
    }
}
