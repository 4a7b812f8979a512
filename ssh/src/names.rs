//! The names that keys went by lately.
//!
//! A table stores the names of those who have played there. This covers the rest until a restart:
//! whoever left before a first round, or goes on to another table.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use blackjack_protocol::Name;
use russh::keys::ssh_key::Fingerprint;

const MAX_NAMES: usize = 4096;

/// Oldest first.
#[derive(Debug, Clone, Default)]
pub(crate) struct RecentNames(Arc<Mutex<VecDeque<(Fingerprint, Name)>>>);

impl RecentNames {
    pub(crate) fn of(&self, key: &Fingerprint) -> Option<Name> {
        self.lock().iter().find(|(known, _)| known == key).map(|(_, name)| name.clone())
    }

    pub(crate) fn note(&self, key: Fingerprint, name: Name) {
        let mut names = self.lock();
        names.retain(|(known, _)| *known != key);
        if names.len() == MAX_NAMES {
            names.pop_front();
        }
        names.push_back((key, name));
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<(Fingerprint, Name)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_names_are_kept() {
        let key = |number: usize| {
            let mut hash = [0; 32];
            hash[..size_of::<usize>()].copy_from_slice(&number.to_le_bytes());
            Fingerprint::Sha256(hash)
        };
        let (names, pobi) = (RecentNames::default(), "pobi".parse::<Name>().unwrap());
        (0..=MAX_NAMES).for_each(|number| names.note(key(number), pobi.clone()));
        assert_eq!((names.of(&key(0)), names.of(&key(1))), (None, Some(pobi)));
    }
}
