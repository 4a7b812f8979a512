//! The file of the tables that the player has been at. It is a convenience, so a file that cannot
//! be read or written is passed over.

use std::path::Path;

use blackjack_protocol::{Sensitive, ServerKey, TableId};
use serde::{Deserialize, Serialize};

use super::json_file::JsonFile;

const MAX_VISITS: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub(crate) server: ServerKey,
    /// The link by which the server was reached, without a table.
    pub(crate) address: String,
    pub(crate) table: TableId,
    pub(crate) code: Sensitive,
    /// What the table was called, if anything.
    pub(crate) name: String,
}

#[derive(Debug)]
pub(crate) struct VisitFile(JsonFile);

impl VisitFile {
    pub(crate) fn in_folder(home: &Path) -> Self {
        Self(JsonFile { path: home.join("tables.json"), field: "tables" })
    }

    /// The latest first.
    pub(crate) fn visits(&self) -> Vec<Visit> {
        self.0.read().unwrap_or_default()
    }

    pub(crate) fn remember(&self, visit: Visit) {
        _ = self.0.change(|visits: &mut Vec<Visit>| {
            visits.retain(|other| (other.server, &other.table) != (visit.server, &visit.table));
            visits.insert(0, visit);
            visits.truncate(MAX_VISITS);
        });
    }

    /// Another terminal may have learnt a newer code meanwhile, which stays.
    pub(crate) fn forget(&self, visit: &Visit) {
        _ = self.0.change(|visits: &mut Vec<Visit>| visits.retain(|other| other != visit));
    }
}
