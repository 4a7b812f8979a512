//! Who won, and how much.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Chips, DealerHand, Hand, HandState, Round, Rules, Seat, Spot};

/// How a hand ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Paid 1:1.
    Win,
    /// The bet is lost.
    Lose,
    /// The bet is returned.
    Push,
    /// A natural that won.
    Blackjack,
    /// Half the bet is returned, rounded down.
    Surrender,
    /// An outcome from a later release. The profit says how it went.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// One hand's result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HandResult {
    /// How it ended.
    pub outcome: Outcome,
    /// What it won, or minus what it lost.
    pub profit: Chips,
}

/// One seat's result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpotResult {
    /// Where the player sits.
    pub seat: Seat,
    /// In the order of the spot's hands.
    pub hands: Vec<HandResult>,
    /// Over all hands and insurance.
    pub profit: Chips,
}

/// A round's results.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settlement {
    /// In the order of the round's spots.
    pub payouts: Vec<SpotResult>,
    /// Minus the sum of the players' profits.
    pub dealer_profit: Chips,
}

impl Round {
    /// The results, once the dealer has no further step.
    pub fn settle(&self, rules: &Rules) -> Settlement {
        let payouts: Vec<_> =
            self.spots.iter().map(|spot| settle_spot(spot, &self.dealer, rules)).collect();
        Settlement { dealer_profit: -payouts.iter().map(|it| it.profit).sum::<Chips>(), payouts }
    }
}

fn settle_spot(spot: &Spot, dealer: &DealerHand, rules: &Rules) -> SpotResult {
    let hands: Vec<_> = spot.hands.iter().map(|hand| settle_hand(hand, dealer, rules)).collect();
    let insurance = if dealer.is_natural() { 2 * spot.insurance } else { -spot.insurance };
    let profit = insurance + hands.iter().map(|hand| hand.profit).sum::<Chips>();
    SpotResult { seat: spot.seat, hands, profit }
}

fn settle_hand(hand: &Hand, dealer: &DealerHand, rules: &Rules) -> HandResult {
    let (wins, per) = rules.payout.ratio();
    let dealer_total = if dealer.score.is_bust() { 0 } else { dealer.score.total };
    let (outcome, profit) = match (hand.state, hand.score.total.cmp(&dealer_total)) {
        (HandState::Surrendered, _) => (Outcome::Surrender, surrender_profit(hand.bet)),
        (HandState::Natural, _) if !dealer.is_natural() => {
            (Outcome::Blackjack, hand.bet * wins / per)
        }
        (HandState::Bust, _) | (_, Ordering::Less) => (Outcome::Lose, -hand.bet),
        (_, Ordering::Equal) => (Outcome::Push, 0),
        (_, Ordering::Greater) => (Outcome::Win, hand.bet),
    };
    HandResult { outcome, profit }
}

/// Half the bet comes back, rounded down.
pub(crate) fn surrender_profit(bet: Chips) -> Chips {
    bet / 2 - bet
}
