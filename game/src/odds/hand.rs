//! The odds of one decision.

use super::{
    solver::{Means, Position, Solver, Strategy},
    unseen::Unseen,
};
use crate::{Action, Card, Hand, HandState, Round, Rules, Seat, Spot};

/// Cards that leave nothing to decide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum HandError {
    /// No card, or one.
    #[error("a hand has at least two cards")]
    TooFewCards,
    /// Over 21.
    #[error("the hand is already bust, with {0}")]
    Bust(u8),
}

/// What each choice is worth to one hand.
///
/// Where the dealer looks for a natural, the figures take it that none was found.
#[derive(Debug, Clone, PartialEq)]
pub struct HandOdds {
    values: Vec<(Action, f64)>,
    bust_chance: f64,
}

impl HandOdds {
    /// The odds of the hand whose turn it is, from the round's open cards.
    pub fn of_turn(rules: &Rules, round: &Round) -> Option<Self> {
        let (spot, hand) = round.turn()?;
        let unseen = Unseen::after(rules.decks, round.open_cards());
        Some(Self::new(rules, spot, hand, *round.dealer.cards.first()?, unseen))
    }

    /// The odds of `cards` against the dealer's `open` card, for a player who has not split, can
    /// afford every choice and has also seen the `others`.
    pub fn of_cards(
        rules: &Rules,
        cards: &[Card],
        open: Card,
        others: &[Card],
    ) -> Result<Self, HandError> {
        let bet = Means::AMPLE.bet;
        let hand = Hand::new(cards.to_vec(), bet);
        if cards.len() < 2 {
            return Err(HandError::TooFewCards);
        } else if hand.score.is_bust() {
            return Err(HandError::Bust(hand.score.total));
        }
        let unseen = Unseen::after(rules.decks, [cards, &[open], others].concat());
        Ok(Self::new(rules, &ample_spot(hand.clone()), &hand, open, unseen))
    }

    fn new(rules: &Rules, spot: &Spot, hand: &Hand, open: Card, unseen: Unseen) -> Self {
        let asked = hand.state == HandState::Open && hand.score.player_is_asked(rules.soft21);
        let choices = if asked { spot.choices(hand, rules) } else { vec![Action::Stand] };
        let mut solver = Solver::new(*rules, Strategy::Best, means(spot), open.points());

        let runs_out = unseen.total_points() < points_needed(hand, &choices);
        let unseen = if runs_out || solver.chance_of_turns(unseen) == 0.0 {
            unseen.with_another_shoe(rules.decks)
        } else {
            unseen
        };
        let at = Position { score: hand.score, unseen };
        let turns = solver.chance_of_turns(unseen);

        let bust_chance = (solver.bust_chance(at) / turns).min(1.0);
        let mut value = |action| match hand.state {
            HandState::Natural => solver.natural(unseen),
            _ => solver.value(at, action),
        };
        let mut values: Vec<_> = choices.into_iter().map(|it| (it, value(it) / turns)).collect();
        values.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        Self { values, bust_chance }
    }

    /// Each choice on offer and its value with best play afterwards, the best first.
    pub fn values(&self) -> &[(Action, f64)] {
        &self.values
    }

    /// The choice that is worth most, and its value.
    pub fn best(&self) -> (Action, f64) {
        self.values[0]
    }

    /// The value of `action`, if it is on offer.
    pub fn value(&self, action: Action) -> Option<f64> {
        self.values.iter().find(|(offered, _)| *offered == action).map(|(_, value)| *value)
    }

    /// The chance that one more card busts the hand.
    pub fn bust_chance(&self) -> f64 {
        self.bust_chance
    }
}

/// The expected profit for each chip put on insurance, from the round's open cards.
pub fn insurance_value(rules: &Rules, round: &Round) -> f64 {
    let natural = Unseen::after(rules.decks, round.open_cards()).chance(10);
    2.0 * natural - (1.0 - natural)
}

/// A player with this one hand, and chips for every choice.
pub(super) fn ample_spot(hand: Hand) -> Spot {
    let (bet, chips) = (hand.bet, hand.bet * 2 * Rules::MAX_HANDS as i64);
    Spot { seat: Seat::FIRST, bet, chips, hands: vec![hand], insurance: 0, actions: Vec::new() }
}

fn means(spot: &Spot) -> Means {
    let bet = spot.bet.max(1);
    let bets_after_split = usize::try_from((spot.chips / bet).saturating_sub(1)).unwrap_or(0);
    let room = Rules::MAX_HANDS.saturating_sub(spot.hands.len() + 1);
    Means { bet, resplits: room.min(bets_after_split), double_after_split: bets_after_split > 0 }
}

/// Unseen cards with this many points cannot run out in the solver: the hand stops by 30 and the
/// dealer by 17, and a split looks at shoes with up to four more of the pair's cards gone.
fn points_needed(hand: &Hand, choices: &[Action]) -> u32 {
    let pair = hand.cards.first().filter(|_| choices.contains(&Action::Split));
    30 + 17 + pair.map_or(0, |card| 4 * u32::from(card.points()))
}
