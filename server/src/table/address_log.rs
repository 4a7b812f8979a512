//! Where a table's people came from, for the operator to ban. It is kept in memory only.

use std::collections::VecDeque;

use blackjack_protocol::{Name, PlayerId, Reason, View};

use crate::{keys::AddressHash, store::Ban};

/// So many who have left are remembered, since a nuisance does not wait to be banned.
const MAX_DEPARTED: usize = 64;

/// For whoever has not come since the table was loaded. No client has it, so they are banned alone.
const NO_ADDRESS: AddressHash = [0; 32];

/// Latest first.
#[derive(Debug, Default)]
pub(super) struct AddressLog(VecDeque<Entry>);

#[derive(Debug)]
struct Entry {
    player: PlayerId,
    name: Name,
    address: AddressHash,
}

impl AddressLog {
    pub(super) fn add(&mut self, view: &View, player: PlayerId, address: AddressHash) {
        let mut departed = 0;
        self.0.retain(|entry| {
            let is_here = view.player(entry.player).is_some_and(|it| it.present);
            departed += usize::from(!is_here);
            entry.player != player && (is_here || departed <= MAX_DEPARTED)
        });
        if let Some(known) = view.player(player) {
            self.0.push_front(Entry { player, name: known.name.clone(), address });
        }
    }

    /// A ban on `player`, which spares everyone else here at their address.
    pub(super) fn ban(&self, view: &View, player: PlayerId, until_ms: u64) -> Result<Ban, Reason> {
        let logged = self.0.iter().find(|it| it.player == player).map(|it| (&it.name, it.address));
        let known = view.player(player).filter(|it| !it.bot).map(|it| (&it.name, NO_ADDRESS));
        let (name, address) = logged.or(known).ok_or(Reason::WrongPlayer)?;
        let neighbours = self.0.iter().filter(|it| it.player != player && it.address == address);
        let here = neighbours.filter_map(|it| view.player(it.player)).filter(|it| it.present);
        let spared = here.map(|it| it.id).collect();
        Ok(Ban { player, name: name.clone(), address, spared, until_ms })
    }
}
