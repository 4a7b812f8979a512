//! Advice on a hand, and a look back over recent ones.

use std::collections::BTreeMap;

use blackjack_game::{Card, Chips};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Choice;

/// What each answer to the open prompt is worth, from the cards that the player can see.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hint {
    /// The answer that is worth the most.
    pub best: Choice,
    /// The expected profit of each answer on offer, for each chip of the bet.
    pub actions: BTreeMap<Choice, f64>,
    /// The chance that one more card busts the hand. Null for insurance.
    pub bust: Option<f64>,
}

/// How a player's recent rounds went. `profit` = `expected` − `cost` + `luck`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    /// How many rounds it covers.
    pub rounds: usize,
    /// How many decisions the player made in them.
    pub decisions: usize,
    /// The decisions that were not the best, oldest first.
    pub mistakes: Vec<Mistake>,
    /// What the player really won.
    pub profit: Chips,
    /// What the same bets win on average with the best play.
    pub expected: f64,
    /// What the mistakes cost on average, in chips.
    pub cost: f64,
    /// The part of the profit that the cards decided.
    pub luck: f64,
}

/// A decision that another would have beaten.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mistake {
    /// The round's number.
    pub round: u64,
    /// The hand at that moment.
    pub cards: Vec<Card>,
    /// The dealer's open card.
    pub dealer: Card,
    /// What the player chose.
    pub played: Choice,
    /// What was worth the most.
    pub best: Choice,
    /// The difference, in chips.
    pub cost: f64,
}
