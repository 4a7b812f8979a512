//! Questions to one player, and their answers.

use blackjack_game::{Action, Card, Chips, Score};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PromptId;

/// A question that waits for one player's answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Prompt {
    /// What the answer must name.
    #[serde(rename = "prompt")]
    pub id: PromptId,
    /// What is asked.
    #[serde(flatten)]
    pub question: Question,
    /// The time left to answer, or null while no clock runs.
    pub expires_in_ms: Option<u64>,
}

/// What a prompt asks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Question {
    /// Answered with `bet`. Left unanswered, it sits the round out, or in a match bets `min`.
    Bet {
        /// The smallest bet.
        min: Chips,
        /// The largest bet that this player can place.
        max: Chips,
        /// What the player has.
        chips: Chips,
    },
    /// Answered with `act`. Left unanswered, it stands.
    Turn {
        /// Which of the player's hands, from 0.
        hand: usize,
        /// That hand's cards.
        cards: Vec<Card>,
        /// What they count.
        #[serde(flatten)]
        score: Score,
        /// The dealer's open card.
        dealer: Card,
        /// The answers on offer.
        actions: Vec<Choice>,
    },
    /// Answered with `act`. Left unanswered, it is declined.
    Insurance {
        /// What insurance costs.
        cost: Chips,
        /// The answers on offer.
        actions: Vec<Choice>,
    },
    /// For a player below the minimum bet, answered with `act`. Declining sits the player out.
    Rebuy {
        /// What the player would have after it.
        chips: Chips,
        /// The answers on offer.
        actions: Vec<Choice>,
    },
    /// A question from a later release, best left unanswered.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl Question {
    /// The answers on offer. A bet has none.
    pub fn choices(&self) -> &[Choice] {
        match self {
            Self::Turn { actions, .. }
            | Self::Insurance { actions, .. }
            | Self::Rebuy { actions, .. } => actions,
            Self::Bet { .. } | Self::Unknown => &[],
        }
    }
}

/// An answer given with `act`.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// Take a card.
    Hit,
    /// Take no more.
    Stand,
    /// Double the bet and take exactly one card.
    Double,
    /// Make two hands of a pair.
    Split,
    /// Give up, and take back half the bet.
    Surrender,
    /// Take insurance.
    Insure,
    /// Go back to the starting chips.
    Rebuy,
    /// Turn down insurance or a rebuy.
    Decline,
    /// An answer from a later release.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl Choice {
    /// The move in the game, if this answers a turn.
    pub fn action(self) -> Option<Action> {
        use Action::*;
        [Hit, Stand, Double, Split, Surrender].into_iter().find(|action| self == (*action).into())
    }
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        match action {
            Action::Hit => Self::Hit,
            Action::Stand => Self::Stand,
            Action::Double => Self::Double,
            Action::Split => Self::Split,
            Action::Surrender => Self::Surrender,
            Action::Unknown => Self::Unknown,
        }
    }
}
