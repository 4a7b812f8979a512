//! The numbers by which a player picks a table from the list.

use blackjack_protocol::{Listing, TableId};

/// Past this many rows, new tables wait until the player asks for the list again.
const MAX_ROWS: usize = 99;

/// A table keeps its number while the list changes, so that a number means what was shown.
#[derive(Debug, Default)]
pub(crate) struct Menu {
    /// Each with whether the latest list changed it.
    rows: Vec<(Listing, bool)>,
}

impl Menu {
    pub(super) fn update(&mut self, tables: &[Listing]) {
        self.rows.iter_mut().for_each(|(_, changed)| *changed = false);
        for table in tables {
            let has_room = self.rows.len() < MAX_ROWS;
            match self.rows.iter_mut().find(|(known, _)| known.table == table.table) {
                Some(row) => *row = (table.clone(), row.0 != *table),
                None if has_room => self.rows.push((table.clone(), true)),
                None => {}
            }
        }
    }

    /// The table with this number, from 1.
    pub(super) fn pick(&self, number: usize) -> Option<&TableId> {
        Some(&self.rows.get(number.checked_sub(1)?)?.0.table)
    }

    /// The rows that the latest list added or changed, with their numbers.
    pub(crate) fn changed(&self) -> impl Iterator<Item = (usize, &Listing)> {
        (1..).zip(&self.rows).filter(|(_, row)| row.1).map(|(number, row)| (number, &row.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(table: &str, seated: usize) -> Listing {
        let (table, settings) = (table.parse().unwrap(), Default::default());
        Listing { in_match: false, table, seated, people: seated, queued: 0, settings }
    }

    #[test]
    fn a_number_keeps_its_table_when_the_order_changes() {
        let mut menu = Menu::default();
        menu.update(&[listing("a", 2), listing("b", 1)]);
        menu.update(&[listing("c", 5), listing("b", 3), listing("a", 2)]);
        let changed: Vec<_> = menu.changed().map(|(n, it)| (n, it.table.as_str())).collect();
        assert_eq!(changed, [(2, "b"), (3, "c")]);
        assert_eq!([0, 1, 4].map(|n| menu.pick(n).map(TableId::as_str)), [None, Some("a"), None]);
    }
}
