//! The list of public tables.

use std::{cmp::Reverse, collections::HashMap, sync::Mutex};

use blackjack_game::SEATS;
use blackjack_protocol::{Listing, Settings, TableId, TablePage};
use tokio::sync::watch;

use crate::{lock, store::Listed, time::Now};

const PAGE_SIZE: usize = 20;

/// Past so many empty tables, those that have been empty longest leave the list early.
const MAX_EMPTY: usize = 200;

#[derive(Debug, Default)]
pub(crate) struct Directory {
    tables: Mutex<Listings>,
    changed: watch::Sender<()>,
    /// What a new table starts from.
    defaults: Settings,
}

#[derive(Debug, Default)]
struct Listings {
    by_id: HashMap<TableId, Listed>,
    /// `main`, then the busiest. Sorted only when someone looks after a change.
    order: Vec<TableId>,
    /// When the order stops being right, as Unix time in milliseconds.
    stale_at_ms: u64,
}

impl Directory {
    pub(super) fn new(defaults: Settings) -> Self {
        Self { defaults, ..Self::default() }
    }

    pub(crate) fn update(&self, table: &TableId, listed: Option<Listed>) {
        let mut tables = lock(&self.tables);
        if tables.by_id.len() == tables.by_id.capacity() {
            // Drops expired entries, which otherwise happens only when someone reads the list.
            tables.refresh();
        }
        match listed {
            Some(listed) => _ = tables.by_id.insert(table.clone(), listed),
            // Not even the timing of an update may tell of a private table.
            None if tables.by_id.remove(table).is_none() => return,
            None => {}
        }
        tables.stale_at_ms = 0;
        self.changed.send_replace(());
    }

    /// Starts over from what the store has.
    pub(crate) fn replace(&self, listed: Vec<Listed>) {
        *lock(&self.tables) = Listings::new(listed);
        self.changed.send_replace(());
    }

    pub(crate) fn watch(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub(crate) fn page(&self, page: u32) -> TablePage {
        let mut tables = lock(&self.tables);
        let listings = tables.listings();
        let pages = listings.len().div_ceil(PAGE_SIZE).max(1) as u32;
        let skipped = (page as usize).saturating_mul(PAGE_SIZE);
        TablePage {
            tables: listings.skip(skipped).take(PAGE_SIZE).cloned().collect(),
            page,
            pages,
            defaults: self.defaults.clone(),
        }
    }

    /// The few tables with the most people and a seat to spare, best first.
    pub(crate) fn open_tables(&self, count: usize) -> Vec<TableId> {
        let mut tables = lock(&self.tables);
        let open = tables.listings().filter(|it| it.people + it.queued < SEATS && !it.in_match);
        // One more than asked for, since `main` comes first whatever its people.
        let mut best: Vec<&Listing> = open.take(count + 1).collect();
        best.sort_by_key(|listing| Reverse(listing.people));
        best.iter().take(count).map(|listing| listing.table.clone()).collect()
    }
}

impl Listings {
    fn new(mut listed: Vec<Listed>) -> Self {
        // A table that was stored with people at it has none once no server runs it.
        for Listed { listing, .. } in listed.iter_mut().filter(|it| it.until_ms.is_some()) {
            listing.seated = listing.seated.saturating_sub(listing.people);
            (listing.people, listing.queued) = (0, 0);
        }
        let by_id = listed.into_iter().map(|it| (it.listing.table.clone(), it)).collect();
        Self { by_id, ..Self::default() }
    }

    fn listings(&mut self) -> impl ExactSizeIterator<Item = &Listing> {
        self.refresh();
        self.order.iter().map(|table| &self.by_id[table].listing)
    }

    /// Drops what has expired, and the empty tables beyond [`MAX_EMPTY`], and sorts the rest.
    fn refresh(&mut self) {
        let now_ms = Now::read().unix_ms;
        if now_ms < self.stale_at_ms {
            return;
        }
        let mut ends: Vec<u64> = self.by_id.values().filter_map(|it| it.until_ms).collect();
        ends.sort_unstable_by_key(|end| Reverse(*end));
        let cut_off_ms =
            ends.get(MAX_EMPTY - 1).map_or(now_ms, |end| now_ms.max(end.saturating_sub(1)));
        self.by_id.retain(|_, listed| listed.is_current(cut_off_ms));
        let rank = |it: &Listing| (!it.table.is_main(), Reverse(it.people), it.table.clone());
        let mut ranks: Vec<_> = self.by_id.values().map(|listed| rank(&listed.listing)).collect();
        ranks.sort_unstable();
        self.order = ranks.into_iter().map(|(.., table)| table).collect();
        self.stale_at_ms =
            self.by_id.values().filter_map(|it| it.until_ms).min().unwrap_or(u64::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(table: &str, people: usize, until_ms: Option<u64>) -> Listed {
        let (table, settings) = (table.parse().unwrap(), Settings::default());
        Listed {
            listing: Listing {
                table,
                seated: people,
                people,
                queued: 0,
                in_match: false,
                settings,
            },
            until_ms,
        }
    }

    #[test]
    fn main_is_listed_first_but_joined_only_if_it_is_best() {
        let tables = [("a", 2), ("full", 8), ("main", 1), ("b", 5)];
        let mut tables: Vec<_> = tables.map(|(id, people)| listed(id, people, None)).into();
        tables.push(listed("long0empty", 0, Some(1)));
        let directory = Directory::default();
        directory.replace(tables);
        let page = directory.page(0).tables;
        let ids: Vec<_> = page.iter().map(|it| it.table.as_str()).collect();
        assert_eq!(ids, ["main", "full", "b", "a"]);
        assert_eq!(directory.open_tables(2), ["b", "a"].map(|it| it.parse().unwrap()));
        assert_eq!(directory.page(u32::MAX).tables, []);
    }

    #[test]
    fn only_the_latest_empty_tables_are_kept_even_if_nobody_looks() {
        let (directory, later_ms) = (Directory::default(), Now::read().unix_ms + 3_600_000);
        for number in 0..5_000 {
            let listed = listed(&number.to_string(), 0, Some(later_ms + number));
            directory.update(&listed.listing.table.clone(), Some(listed));
            assert!(lock(&directory.tables).by_id.len() < 1_000);
        }
        let first = directory.page(0);
        assert_eq!((first.tables[0].table.as_str(), first.pages), ("4800", 10));
    }
}
