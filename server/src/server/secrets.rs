//! Reading the operator's key and the code of `main` from a store.

use blackjack_protocol::{Sensitive, TableId};

use crate::{
    keys::{Keys, ServerSecret},
    store::{Saved, StoreError, StoreLocation},
    table::StoredTable,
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
        let keys = Keys::new(secret, None);
        let main_code = StoredTable::read(&main)?.code(&keys);
        Ok(Self { operator_key: keys.operator_key().clone(), main_code })
    }
}
