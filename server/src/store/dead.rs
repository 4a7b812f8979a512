//! Which tables are dead, and may be deleted if the operator asks.

use serde_json::Value;

use super::{StoreError, VERSION_WITH_BANS};

/// Which of the dead tables to delete.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeadTables {
    /// Those that never finished an evening or a match.
    WithoutSeason,
    /// The others too, with their results.
    All,
}

/// What [`StoreLocation::drop_tables`](super::StoreLocation::drop_tables) did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dropped {
    /// Tables that it deleted.
    pub tables: usize,
    /// The rounds that went with them.
    pub rounds: usize,
    /// Dead tables that it kept, because they have a season.
    pub kept: usize,
}

/// A table that no server has in use.
pub(super) struct Idle<'a> {
    pub(super) checkpoint: &'a str,
    pub(super) is_old: bool,
    pub(super) has_season: bool,
}

impl Dropped {
    /// Whether `table` is to be deleted. A dead one that its season saves is counted as kept.
    pub(super) fn dooms(&mut self, table: &Idle, which: DeadTables) -> bool {
        let is_closed = || {
            serde_json::from_str::<Value>(table.checkpoint)
                .is_ok_and(|it| it["view"]["closed"] == true)
        };
        let is_dead = table.is_old || is_closed();
        let is_kept = table.has_season && which == DeadTables::WithoutSeason;
        self.kept += usize::from(is_dead && is_kept);
        is_dead && !is_kept
    }
}

/// Refuses a store that does not say which tables are in use.
pub(super) fn require_uses(version: usize) -> Result<(), StoreError> {
    let cause = "an earlier release wrote it, which did not note when a table is used: start this \
                 release's server on it first";
    if version < VERSION_WITH_BANS { Err(StoreError::Failed(cause.into())) } else { Ok(()) }
}
