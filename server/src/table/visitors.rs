//! The addresses of a table's latest visitors, for the operator to ban. They are kept in memory only.

use std::collections::VecDeque;

use blackjack_protocol::{Name, PlayerId, Reason, View};

use crate::{keys::AddressHash, store::Ban};

/// So many who have left are remembered, since a nuisance does not wait to be banned.
const MAX_DEPARTED: usize = 64;

/// Latest first.
#[derive(Debug, Default)]
pub(super) struct Visitors(VecDeque<(PlayerId, Name, AddressHash)>);

impl Visitors {
    pub(super) fn add(&mut self, view: &View, player: PlayerId, address: AddressHash) {
        let mut departed = 0;
        self.0.retain(|(other, ..)| {
            let is_here = view.player(*other).is_some_and(|it| it.present);
            departed += usize::from(!is_here);
            *other != player && (is_here || departed <= MAX_DEPARTED)
        });
        if let Some(known) = view.player(player) {
            self.0.push_front((player, known.name.clone(), address));
        }
    }

    /// A ban on `player`, which spares everyone else here at their address.
    pub(super) fn ban(&self, view: &View, player: PlayerId, until_ms: u64) -> Result<Ban, Reason> {
        let visit = self.0.iter().find(|(other, ..)| *other == player);
        // Whoever has not come since the table was loaded has no address, and is banned alone.
        let known = view.player(player).filter(|it| !it.bot).map(|it| (&it.name, [0; 32]));
        let visit = visit.map(|(_, name, address)| (name, *address));
        let (name, address) = visit.or(known).ok_or(Reason::WrongPlayer)?;
        let neighbours = self.0.iter().filter(|it| it.0 != player && it.2 == address);
        let here = neighbours.filter_map(|it| view.player(it.0)).filter(|it| it.present);
        let spared = here.map(|it| it.id).collect();
        Ok(Ban { player, name: name.clone(), address, spared, until_ms })
    }
}
