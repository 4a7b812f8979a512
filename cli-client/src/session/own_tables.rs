//! The tables at which the player has been, which the lobby lists first, private ones too.

use blackjack_protocol::{ErrorCode, Listing, Refusal, Request, Sensitive, TableId, TablePage};

use super::{State, state::Effect};
use crate::tokens::Visit;

/// Each costs a request whenever the lobby is listed.
const MAX_LISTED: usize = 5;

#[derive(Debug, Default)]
pub(super) struct OwnTables {
    /// The latest first, each with what the server last said of it.
    tables: Vec<(Visit, Option<Listing>)>,
    /// The `list` to send once every preview is answered.
    then: Option<Request>,
}

impl State {
    /// Whether the player has been at this table.
    pub(crate) fn is_own_table(&self, table: &TableId) -> bool {
        self.own.tables.iter().any(|(visit, _)| visit.table == *table)
    }

    /// Takes the player's visits to this server, the latest first.
    pub(super) fn recall(&mut self, visits: Vec<Visit>) {
        self.own.tables = visits.into_iter().take(MAX_LISTED).map(|it| (it, None)).collect();
    }

    /// Keeps the table that the player is at, with its present code.
    pub(super) fn remember_table(&mut self) {
        let (Some(server), Some(table)) = (self.server(), &self.table) else { return };
        let mut link = self.options.link.clone();
        link.code = None;
        let visit = Visit {
            server,
            address: link.to_string(),
            table: table.view.table.clone(),
            code: table.code.clone(),
            name: table.view.settings.name.clone(),
        };
        self.own.tables.retain(|(other, _)| other.table != visit.table);
        self.own.tables.insert(0, (visit.clone(), None));
        self.own.tables.truncate(MAX_LISTED);
        self.effects.push_back(Effect::Remember(visit));
    }

    /// What admits the player to `table`, which may be the id of a private table of theirs.
    pub(super) fn code_for(&self, table: Sensitive) -> Sensitive {
        let mut visits = self.own.tables.iter().map(|(visit, _)| visit);
        visits.find(|it| it.table.as_str() == table.expose()).map_or(table, |it| it.code.clone())
    }

    /// Asks for a page of the lobby, and before the first for the player's own tables.
    pub(super) fn list(&mut self, page: u32, follow: bool) {
        self.own.then = Some(Request::List { page, follow });
        let own = self.own.tables.iter().filter(|_| page == 0);
        let codes: Vec<_> = own.map(|(visit, _)| visit.code.clone()).collect();
        for table in codes {
            self.send(Request::Preview { table });
        }
        self.list_once_previewed();
    }

    /// Takes the reply to a preview. A refusal is not shown, since the player did not ask for one,
    /// and a 0.1.0 server refuses them all.
    pub(super) fn previewed(&mut self, code: &Sensitive, reply: Result<Listing, Refusal>) {
        let is_gone = reply.as_ref().is_err_and(|it| it.code == ErrorCode::NoSuchTable);
        match self.own.tables.iter().position(|(visit, _)| visit.code == *code) {
            Some(at) if is_gone => {
                self.effects.push_back(Effect::Forget(self.own.tables.remove(at).0));
            }
            Some(at) => self.own.tables[at].1 = reply.ok(),
            None => {}
        }
        self.list_once_previewed();
    }

    fn list_once_previewed(&mut self) {
        let waits = self.pending.values().any(|it| matches!(it, Request::Preview { .. }));
        if let Some(list) = self.own.then.take_if(|_| !waits) {
            self.send(list);
        }
    }

    /// Puts the player's own tables at the top of the first page.
    pub(super) fn with_own_tables(&self, mut page: TablePage) -> TablePage {
        for (visit, preview) in self.own.tables.iter().rev().filter(|_| page.page == 0) {
            let listed = page.tables.iter().position(|it| it.table == visit.table);
            // A public table that has dropped off a list that holds them all has closed.
            let unlisted = preview.clone().filter(|it| it.settings.private || page.pages > 1);
            if let Some(listing) = listed.map(|at| page.tables.remove(at)).or(unlisted) {
                page.tables.insert(0, listing);
            }
        }
        page
    }
}
