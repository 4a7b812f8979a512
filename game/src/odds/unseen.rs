//! The cards that a player has not seen, counted by their points.

use crate::{Card, Decks, Rank};

/// What a card can count, with an ace as 1.
pub(super) const POINTS: std::ops::RangeInclusive<u8> = 1..=10;

/// The rest of the shoe and the dealer's hidden card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Unseen([u8; 10]);

impl Unseen {
    pub(super) fn fresh(decks: Decks) -> Self {
        Self([0; 10]).with_another_shoe(decks)
    }

    /// A fresh shoe less the `seen` cards.
    pub(super) fn after(decks: Decks, seen: impl IntoIterator<Item = Card>) -> Self {
        seen.into_iter().fold(Self::fresh(decks), |unseen, card| unseen.without(card.points()))
    }

    pub(super) fn with_another_shoe(mut self, decks: Decks) -> Self {
        for rank in Rank::ALL {
            let count = &mut self.0[usize::from(rank.points() - 1)];
            *count = count.saturating_add(4 * decks.count() as u8);
        }
        self
    }

    /// Takes one card out. A count stops at 0, since a stacked shoe can show more of a card than
    /// the decks hold.
    pub(super) fn without(mut self, points: u8) -> Self {
        let count = &mut self.0[usize::from(points - 1)];
        *count = count.saturating_sub(1);
        self
    }

    /// How many there are of each of [`POINTS`].
    pub(super) fn counts(self) -> [u8; 10] {
        self.0
    }

    fn count(self, points: u8) -> u8 {
        self.0[usize::from(points - 1)]
    }

    pub(super) fn len(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub(super) fn total_points(self) -> u32 {
        POINTS.map(|points| u32::from(points) * u32::from(self.count(points))).sum()
    }

    /// The chance that the next card counts `points`.
    pub(super) fn chance(self, points: u8) -> f64 {
        f64::from(self.count(points)) / f64::from(self.len().max(1))
    }

    /// The points of each card that can come next, and its chance.
    pub(super) fn draws(self) -> impl Iterator<Item = (u8, f64)> {
        let len = f64::from(self.len());
        POINTS
            .filter(move |points| self.count(*points) > 0)
            .map(move |points| (points, f64::from(self.count(points)) / len))
    }

    /// The chance that the hidden card makes a natural of the dealer's `open` card.
    pub(super) fn natural_chance(self, open: u8) -> f64 {
        match open {
            1 => self.chance(10),
            10 => self.chance(1),
            _ => 0.0,
        }
    }
}
