//! The cards of one round, in the order that they are dealt.

use crate::{Card, Decks, shuffle::Seed};

/// An endless sequence of cards: the stacked ones, the rest of a shuffled shoe, and then further
/// shoes from the same seed.
#[derive(Debug, Clone)]
pub struct Shoe {
    first: Vec<Card>,
    decks: Decks,
    seed: Seed,
}

impl Shoe {
    /// The shoe that `seed` gives, with the cards of `stack` moved to its front.
    pub fn new(decks: Decks, seed: Seed, stack: &[Card]) -> Self {
        let mut first = seed.shuffled(decks, 0);
        for card in stack {
            if let Some(place) = first.iter().position(|other| other == card) {
                first.remove(place);
            }
        }
        first.splice(..0, stack.iter().copied());
        Self { first, decks, seed }
    }

    /// The card at `position`, from 0.
    pub fn card(&self, position: usize) -> Card {
        let Some(beyond) = position.checked_sub(self.first.len()) else {
            return self.first[position];
        };
        // Only splits at a full one-deck table get this far, so it is not worth a cache.
        let size = self.decks.count() * 52;
        self.seed.shuffled(self.decks, (1 + beyond / size) as u16)[beyond % size]
    }
}
