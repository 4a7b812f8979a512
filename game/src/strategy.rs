//! The basic strategy that bots play.

use crate::{Action, Card, Hand, Score};

/// The textbook play for `hand` against the dealer's open card, from among `choices`.
///
/// This is the chart for six decks and a dealer who stands on soft 17. Where its first choice is
/// not on offer it falls back to hitting or standing, so it serves for every rule set.
pub fn basic_strategy(hand: &Hand, dealer: Card, choices: &[Action]) -> Action {
    let pair = if hand.is_pair() { hand.cards[0].points() } else { 0 };
    textbook_play(hand.score, pair, dealer.points(), choices)
}

/// [`basic_strategy`] in points. `pair` matters only where a split is among the `choices`.
pub(crate) fn textbook_play(score: Score, pair: u8, dealer: u8, choices: &[Action]) -> Action {
    let dealer = if dealer == 1 { 11 } else { dealer };
    let Score { total, soft } = score;
    let split = matches!(
        (pair, dealer),
        (1 | 8, _) | (2 | 3 | 7, 2..=7) | (4, 5..=6) | (6, 2..=6) | (9, 2..=6 | 8..=9)
    );
    let surrender = !soft && matches!((total, dealer), (15, 10) | (16, 9..));
    let double = if soft {
        matches!((total, dealer), (13..=14, 5..=6) | (15..=16, 4..=6) | (17..=18, 3..=6))
    } else {
        matches!((total, dealer), (9, 3..=6) | (10, 2..=9) | (11, 2..=10))
    };
    let stand = if soft {
        matches!((total, dealer), (18, 2..=8) | (19.., _))
    } else {
        matches!((total, dealer), (12, 4..=6) | (13..=16, 2..=6) | (17.., _))
    };
    let wishes = [
        (Action::Split, split),
        (Action::Surrender, surrender),
        (Action::Double, double),
        (Action::Stand, stand),
    ];
    let offered = wishes.into_iter().find(|(action, wanted)| *wanted && choices.contains(action));
    offered.map_or(Action::Hit, |(action, _)| action)
}
