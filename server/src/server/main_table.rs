//! The server's own table, `main`.

use std::sync::Arc;

use blackjack_protocol::{Settings, TableId};

use crate::{
    config::{Config, StartError},
    store::{Store, StoreError},
    table::{Table, TableEnv},
    time::Now,
};

/// Stores `main` as the configuration wants it. Its actor starts with its first guest.
pub(super) async fn open(
    store: &dyn Store,
    env: &Arc<TableEnv>,
    config: &Config,
) -> Result<Table, StartError> {
    let (id, env, now) = (TableId::main(), Arc::clone(env), Now::read());
    let saved = store.load(&id).await?;
    let mut table = match &saved {
        Some(saved) => Table::restore(saved, env, rand::make_rng(), now)?,
        None => {
            let settings = Settings::default().with(&config.main)?;
            Table::create(id.clone(), settings, None, env, rand::make_rng(), now)
        }
    };
    table.reopen(&config.main, config.new_evening)?;
    match (table.commit(), saved) {
        (Some(commit), Some(_)) => store.commit(commit).await?,
        (Some(commit), None) => {
            store.create(commit).await?.then_some(()).ok_or(StoreError::InUse)?
        }
        (None, _) => {}
    }
    store.release(&id).await;
    Ok(table)
}
