//! Reading the operator's key and the code of `main` from a store.

use std::sync::Arc;

use blackjack_protocol::{Sensitive, Settings, TableId};

use crate::{
    keys::{Keys, ServerSecret},
    limits::Limits,
    store::{Saved, StoreError, StoreLocation},
    table::{Table, TableEnv},
    time::Now,
};

/// What lets people into a server, as its store has it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Secrets {
    /// The operator's key, unless the server is given one of its own.
    pub operator_key: Sensitive,
    /// The code in the link to `main`.
    pub main_code: Sensitive,
}

impl Secrets {
    /// Reads them, and changes nothing. A server may be running.
    pub async fn read(store: &StoreLocation) -> Result<Self, StoreError> {
        let (secret, main) = store.peek(&TableId::main()).await?;
        Self::of(&secret, main)
    }

    pub(super) fn of(secret: &ServerSecret, main: Option<Saved>) -> Result<Self, StoreError> {
        let main = main.ok_or(StoreError::Failed("no server has started on it yet".into()))?;
        let keys = Arc::new(Keys::new(secret, None));
        let operator_key = keys.operator_key().clone();
        // The code follows from the keys alone, and this table is never played or stored.
        let (limits, settings) = (Limits::default(), Settings::default());
        let env = TableEnv { keys, limits, settings, generation: 0 };
        let main = Table::restore(&main, Arc::new(env), rand::make_rng(), Now::read())?;
        Ok(Self { operator_key, main_code: main.code() })
    }
}
