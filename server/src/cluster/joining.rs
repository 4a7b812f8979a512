//! Starting as one server of a cluster.

use std::sync::Arc;

use blackjack_protocol::{Sensitive, TableId};

use super::Cluster;
use crate::{
    Config, StartError, StoreError,
    lobby::Lobby,
    server::{house, open_lobby, open_main},
    store::postgres::PostgresStore,
    table::{Now, Table},
};

/// Gives a lobby that hears the other servers, and `main` as it is stored.
pub(crate) async fn join(
    config: &Config,
    nats: &Sensitive,
) -> Result<(Arc<Lobby>, Table), StartError> {
    let cluster = Cluster::connect(&config.store, nats).await?;
    let main = share_main(&cluster.store, config).await?;
    let lobby = open_lobby(cluster.store.clone(), &main, config).await?;
    cluster.listen(&lobby).await;
    Ok((lobby, main))
}

/// Only the first server sets `main` up, or else each step of a rolling upgrade would do it again.
async fn share_main(store: &PostgresStore, config: &Config) -> Result<Table, StartError> {
    let id = TableId::main();
    if !store.came_late || store.read(&id).await?.is_none() {
        match open_main(store, config).await {
            // Another server started at the same moment, and was quicker.
            Err(StartError::Store(StoreError::InUse)) => {}
            opened => return opened,
        }
    }
    let saved = store.read(&id).await?.ok_or(StoreError::Damaged("main has gone".into()))?;
    let house = Arc::new(house(store, config));
    let main = Table::restore(&saved, house, rand::make_rng(), Now::read())?;
    let settings = main.view().coming_settings();
    let same = settings.with(&config.main).is_ok_and(|wanted| wanted == *settings);
    if !same || config.new_evening || config.main.stack.is_some() {
        tracing::warn!("other servers are running, so --new and the table flags change nothing");
    }
    Ok(main)
}
