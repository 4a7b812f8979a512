//! The journal's index, kept in memory so that a commit only appends.

use std::collections::{BTreeSet, HashMap};

use blackjack_protocol::TableId;

/// Dead rows are deleted at least this many at a time, and at most four times as many.
const ROWS_PER_SWEEP: usize = 256;

/// So many dead rows wait for each live one. The older ones then lie side by side, whereas deleting
/// the latest, from among the live rows of all tables, would rewrite a page for each.
const DEAD_PER_LIVE: usize = 2;

pub(super) type RowId = i64;

#[derive(Debug, Default)]
pub(super) struct JournalRows {
    /// Each table's rows since its checkpoint, in order.
    live: HashMap<TableId, Vec<RowId>>,
    live_count: usize,
    dead: BTreeSet<RowId>,
}

impl JournalRows {
    pub(super) fn of(&self, table: &TableId) -> &[RowId] {
        self.live.get(table).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add_live(&mut self, table: TableId, row: RowId) {
        self.live.entry(table).or_default().push(row);
        self.live_count += 1;
    }

    pub(super) fn add_dead(&mut self, row: RowId) {
        self.dead.insert(row);
    }

    /// For a table that has a new checkpoint.
    pub(super) fn retire(&mut self, table: &TableId) {
        let rows = self.live.remove(table).unwrap_or_default();
        self.live_count -= rows.len();
        self.dead.extend(rows);
    }

    /// The rows to delete now, in order.
    pub(super) fn due_for_sweeping(&self) -> Vec<RowId> {
        let spare = self.dead.len().saturating_sub(self.live_count * DEAD_PER_LIVE);
        let count = if spare < ROWS_PER_SWEEP { 0 } else { spare.min(4 * ROWS_PER_SWEEP) };
        self.dead.iter().copied().take(count).collect()
    }

    pub(super) fn forget(&mut self, deleted: &[RowId]) {
        deleted.iter().for_each(|row| _ = self.dead.remove(row));
    }
}
