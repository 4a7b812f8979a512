//! Starting as one server of a cluster.

use std::sync::Arc;

use blackjack_protocol::{Sensitive, TableId};

use super::{main_table, open_lobby, table_env};
use crate::{
    cluster::Cluster,
    config::{Config, StartError},
    lobby::Lobby,
    store::{StoreError, postgres::PostgresStore},
    table::{Table, TableEnv},
    time::Now,
};

/// Gives a lobby that hears the other servers, and `main` as it is stored.
pub(super) async fn open(
    config: &Config,
    nats: &Sensitive,
) -> Result<(Arc<Lobby>, Table), StartError> {
    let cluster = Cluster::connect(&config.store, nats).await?;
    let env = table_env(&*cluster.store, config);
    let main = share_main(&cluster.store, &env, config).await?;
    let (store, placement, peers) = (cluster.store.clone(), cluster.clone(), cluster.clone());
    let lobby = open_lobby(store, &env, &main, placement, peers).await?;
    cluster.listen(&lobby).await;
    Ok((lobby, main))
}

/// Only the first server sets `main` up, or else each step of a rolling upgrade would do it again.
async fn share_main(
    store: &PostgresStore,
    env: &Arc<TableEnv>,
    config: &Config,
) -> Result<Table, StartError> {
    let id = TableId::main();
    if !store.came_late || store.read(&id).await?.is_none() {
        match main_table::open(store, env, config).await {
            // Another server started at the same moment, and was quicker.
            Err(StartError::Store(StoreError::InUse)) => {}
            opened => return opened,
        }
    }
    let saved = store.read(&id).await?.ok_or(StoreError::Damaged("main has gone".into()))?;
    let main = Table::restore(&saved, Arc::clone(env), rand::make_rng(), Now::read())?;
    let settings = main.view().coming_settings();
    let same = settings.with(&config.main).is_ok_and(|wanted| wanted == *settings);
    if !same || config.new_evening || config.main.stack.is_some() {
        tracing::warn!("other servers are running, so --new and the table flags change nothing");
    }
    Ok(main)
}
