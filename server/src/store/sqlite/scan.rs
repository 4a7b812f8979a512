//! Reading a table in the order of its rows, around the pages that are damaged.

use std::ops::Range;

use rusqlite::{Connection, Row};

use super::rows::RowId;
use crate::store::StoreError;

/// Rows are tried one by one for this long. Beyond that the steps grow, or else a table whose last
/// page is damaged would have no end.
const SINGLE_STEPS: RowId = 4096;

/// How many rows one query reads.
const BATCH: usize = 200;

#[derive(Debug)]
pub(super) struct Scan {
    query: String,
    /// Where to go on, unless the end was reached.
    next: Option<RowId>,
    /// Where reading failed.
    pub(super) gaps: Vec<Range<RowId>>,
}

impl Scan {
    /// Each row has its `rowid`, and then `columns`.
    pub(super) fn new(table: &str, columns: &str) -> Self {
        let query = format!("SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid");
        Self { query, next: Some(0), gaps: Vec::new() }
    }

    /// What `read` makes of the next few rows, or `None` at the end. No query stays open between
    /// batches, so the caller can write.
    pub(super) fn batch<T>(
        &mut self,
        db: &Connection,
        mut read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<Vec<T>>, StoreError> {
        let (mut query, mut batch) = (db.prepare_cached(&self.query)?, Vec::new());
        while let Some(from) = self.next.filter(|_| batch.is_empty()) {
            let rows = query.query_map([from], |row| Ok((row.get::<_, RowId>(0)?, read(row)?)))?;
            let (mut at, mut damaged) = (from, false);
            for row in rows.take(BATCH) {
                match row.map_err(StoreError::from) {
                    // Garbage can be out of order, and would lead in a circle.
                    Ok((id, item)) if (at..RowId::MAX).contains(&id) => {
                        batch.push(item);
                        at = id + 1;
                    }
                    Ok(_) | Err(StoreError::Damaged(_)) => {
                        damaged = true;
                        break;
                    }
                    Err(cause) => return Err(cause),
                }
            }
            self.next = if damaged { self.skip(at) } else { (at > from).then_some(at) };
        }
        Ok(Some(batch).filter(|batch| !batch.is_empty()))
    }

    /// Notes that reading failed at `at`, and says where to try next.
    fn skip(&mut self, at: RowId) -> Option<RowId> {
        let start = self.gaps.pop_if(|gap| gap.end == at).map_or(at, |gap| gap.start);
        let next = at.checked_add(((at - start) / SINGLE_STEPS).max(1));
        self.gaps.push(start..next.unwrap_or(RowId::MAX));
        next
    }
}
