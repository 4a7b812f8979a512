//! "That's me": asking a table's owner for the name, chips and season of an absent player.

use blackjack_protocol::{Claim, Name, Request, Sensitive};

use super::{Connectivity, State, Update};
use crate::typed::InputError;

/// A name that the player could ask for.
#[derive(Debug)]
pub(super) struct ClaimOffer {
    pub(super) table: Sensitive,
    pub(super) name: Name,
}

impl State {
    /// The name that [`Command::Claim`](crate::typed::Command::Claim) would ask for.
    pub(crate) fn claim_offer(&self) -> Option<&Name> {
        self.claim_offer.as_ref().map(|offer| &offer.name)
    }

    /// The oldest claim that waits for this player's yes or no.
    pub(crate) fn claim_to_answer(&self) -> Option<&Claim> {
        self.view().filter(|_| self.can_manage())?.claims.iter().find(|claim| !claim.agreed)
    }

    /// The player was let in under a name that someone else has in the season.
    pub(super) fn meet_namesake(&mut self, name: Name) {
        if let Some(table) = &self.table {
            self.claim_offer = Some(ClaimOffer { table: table.code.clone(), name });
            self.tell(Update::ClaimOffered);
        }
    }

    pub(super) fn claim(&mut self) {
        let Some(ClaimOffer { table, name }) = self.claim_offer.take() else {
            return self.tell(Update::Mistyped(InputError::NothingToClaim));
        };
        let request = Request::Claim { table, name: name.to_string() };
        match self.connectivity {
            Connectivity::Naming => self.enter_with(request),
            _ => self.send(request),
        }
    }

    /// The player came to play, and watched only while the owner decided.
    pub(super) fn claim_granted(&mut self) {
        if self.table.as_ref().is_some_and(|table| table.watching) && !self.options.watch {
            self.send(Request::Sit);
        }
    }
}
