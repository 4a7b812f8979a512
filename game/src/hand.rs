//! A player's hand: its score, and what may be done with it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Card, Chips, Rank, Rules, Soft17, Soft21};

/// What some cards count.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Score {
    /// The best total.
    pub total: u8,
    /// Whether the total counts an ace as 11.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub soft: bool,
}

impl Score {
    /// The score of `cards`.
    pub fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::default(), |score, card| score.plus(card.points()))
    }

    /// The score after one more card, with an ace given as 1 point.
    pub fn plus(self, points: u8) -> Self {
        let hard = self.total.saturating_sub(if self.soft { 10 } else { 0 }).saturating_add(points);
        let soft = (self.soft || points == 1) && hard <= 11;
        Self { total: if soft { hard + 10 } else { hard }, soft }
    }

    /// Whether the total is over 21.
    pub fn is_bust(self) -> bool {
        self.total > 21
    }

    /// Whether a dealer with this score takes another card.
    pub fn dealer_draws(self, soft17: Soft17) -> bool {
        self.total < 17 || (self.total == 17 && self.soft && soft17 == Soft17::Hit)
    }

    /// Whether a player who has drawn to this score is asked again.
    pub fn player_is_asked(self, soft21: Soft21) -> bool {
        self.total < 21 || (self.total == 21 && self.soft && soft21 == Soft21::Ask)
    }
}

/// What a player can do on their turn.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Take a card.
    Hit,
    /// Take no more.
    Stand,
    /// Double the bet and take exactly one card.
    Double,
    /// Make two hands of a pair, each with the bet.
    Split,
    /// Give up, and take back half the bet.
    Surrender,
    /// An action from a later release. It is never offered.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// Whether a hand is still to be played, and if not, why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HandState {
    /// Its turn is now, or still to come.
    Open,
    /// 21 in the first two cards, without a split.
    Natural,
    /// Over 21.
    Bust,
    /// Given up.
    Surrendered,
    /// Finished, and waiting for the dealer.
    #[serde(other)]
    Stood,
}

/// One hand of one player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Hand {
    /// In the order dealt.
    pub cards: Vec<Card>,
    /// What the cards count.
    #[serde(flatten)]
    pub score: Score,
    /// The chips on this hand, a double included.
    pub bet: Chips,
    /// Whether it is still to be played.
    pub state: HandState,
    /// Whether the bet was doubled.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub doubled: bool,
}

impl Hand {
    /// A hand as first dealt, or one card of a split pair.
    pub(crate) fn new(cards: Vec<Card>, bet: Chips) -> Self {
        let score = Score::of(&cards);
        let state = if is_natural(&cards) { HandState::Natural } else { HandState::Open };
        Self { cards, score, bet, state, doubled: false }
    }

    /// Adds a card, which is the hand's `last` if the rules allow it no other.
    pub(crate) fn take(&mut self, card: Card, last: bool, rules: &Rules) {
        self.cards.push(card);
        self.score = self.score.plus(card.points());
        if self.score.is_bust() {
            self.state = HandState::Bust;
        } else if last || !self.score.player_is_asked(rules.soft21) {
            self.state = HandState::Stood;
        }
    }

    /// Whether it is two cards of equal value.
    pub fn is_pair(&self) -> bool {
        matches!(self.cards[..], [first, second] if first.points() == second.points())
    }

    /// Whether it is one ace of a split pair, which gets one card and no turn.
    pub(crate) fn is_lone_ace(&self) -> bool {
        matches!(self.cards[..], [Card { rank: Rank::Ace, .. }])
    }
}

pub(crate) fn is_natural(cards: &[Card]) -> bool {
    cards.len() == 2 && Score::of(cards).total == 21
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parse_cards;

    #[test]
    fn an_ace_counts_eleven_unless_that_busts() {
        for (cards, total, soft) in [
            ("AS", 11, true),
            ("AS AH", 12, true),
            ("AS 6H", 17, true),
            ("AS 6H KD", 17, false),
            ("2H 8S AC", 21, true),
            ("AS AH AD AC 7S", 21, true),
            ("KS QH AD", 21, false),
            ("KS QH AD AC", 22, false),
        ] {
            assert_eq!(Score::of(&parse_cards(cards).unwrap()), Score { total, soft }, "{cards}");
        }
    }
}
