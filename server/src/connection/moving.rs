//! From a code to a table, and from one table to the next.

use blackjack_protocol::{
    ErrorCode, Reason, Refusal, RequestId, Sensitive, SettingsChanges, TableId,
};

use super::guest::{Guest, Place};
use crate::{
    keys::{CodeHash, as_table_id},
    table::{JoinRequest, Wish, no_such_table},
};

/// How many tables `quick_join` tries before it opens a new one.
const QUICK_JOIN_TRIES: usize = 4;

impl Guest {
    pub(super) async fn join(
        &mut self,
        id: &Option<RequestId>,
        code: Sensitive,
        wish: Wish,
    ) -> Result<(), Refusal> {
        self.caller()?;
        // An id needs no look-up: the table itself decides whether that is enough to get in.
        let named = as_table_id(&code);
        // A returning player's try by table id does not count against the wrong-code limit.
        let guesses = !(std::mem::take(&mut self.returning) && named.is_some());
        let table = match named {
            Some(table) => table,
            None => self.table_behind(&code).await?,
        };
        match self.enter(id, table, code, wish).await {
            Err(refusal) if guesses && refusal.code == ErrorCode::NoSuchTable => {
                Err(self.wrong_code())
            }
            entered => entered,
        }
    }

    pub(super) async fn quick_join(&mut self, id: &Option<RequestId>) -> Result<(), Refusal> {
        let caller = self.caller()?;
        for table in self.lobby.directory.open_tables(QUICK_JOIN_TRIES) {
            let code = table.as_str().into();
            if self.enter(id, table, code, Wish::SeatOnly).await.is_ok() {
                return Ok(());
            }
        }
        let public = SettingsChanges { private: Some(false), ..SettingsChanges::default() };
        let (table, code) = self.lobby.tables.create(caller, self.address, public).await?;
        self.enter(id, table, code, Wish::Seat).await
    }

    /// The table that `code` is the key to. The operator needs only its id.
    pub(super) async fn table_behind(&self, code: &Sensitive) -> Result<TableId, Refusal> {
        let (caller, id) = (self.caller()?, as_table_id(code));
        if id.is_none() {
            // Whoever has guessed too often learns nothing, even from a right guess.
            self.lobby.quotas.wrong_codes.check(&self.address)?;
        }
        let found = self.lobby.store.find(CodeHash::of(code)).await?;
        found.or(id.filter(|_| caller.operator)).ok_or_else(|| self.wrong_code())
    }

    fn wrong_code(&self) -> Refusal {
        self.lobby.quotas.wrong_codes.spend(self.address).err().unwrap_or_else(no_such_table)
    }

    async fn enter(
        &mut self,
        id: &Option<RequestId>,
        table: TableId,
        code: Sensitive,
        wish: Wish,
    ) -> Result<(), Refusal> {
        let (caller, name) = self.player.clone().ok_or(Reason::NoHello)?;
        let next = match self.place.as_ref().filter(|place| place.handle.table == table) {
            Some(same) => same.clone(),
            None => Place {
                handle: self.lobby.tables.reach(table, Some(self.address))?,
                subscription: self.client.subscribe(),
            },
        };
        next.handle
            .join(next.subscription.clone(), id.clone(), JoinRequest { caller, name, code, wish })
            .await?;
        self.following = None;
        let last =
            self.place.replace(next.clone()).filter(|last| last.subscription != next.subscription);
        if let Some(Place { handle, subscription }) = last {
            handle.detach(subscription, true).await;
        }
        Ok(())
    }
}
