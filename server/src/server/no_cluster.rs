//! Stands in for `cluster.rs` in a build without the `cluster` feature.

use std::sync::Arc;

use blackjack_protocol::Sensitive;

use crate::{
    config::{Config, StartError},
    lobby::Lobby,
    table::Table,
};

pub(super) async fn open(_: &Config, _: &Sensitive) -> Result<(Arc<Lobby>, Table), StartError> {
    Err(StartError::Nats(crate::NO_CLUSTER.into()))
}
