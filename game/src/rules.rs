//! The two rule sets, and the settings that vary them.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Chips;

/// Rules that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// Too few or too many decks.
    #[error("a shoe holds 1 to 8 decks")]
    Decks,
    /// A word that is none of a setting's values.
    #[error("expected {0} or {1}")]
    Word(&'static str, &'static str),
    /// Surrender was asked for under the classic rules.
    #[error("the classic rules are hit or stand only: choose the casino rules to allow surrender")]
    ClassicSurrender,
}

/// A setting with two values, spelled alike in flags, in JSON and in the shuffle's terms.
macro_rules! either {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
        pub enum $name {
            $($(#[$value_doc])* #[serde(rename = $word)] $value,)*
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(match self { $(Self::$value => $word,)* })
            }
        }

        impl FromStr for $name {
            type Err = RulesError;

            fn from_str(text: &str) -> Result<Self, RulesError> {
                match text.to_ascii_lowercase().as_str() {
                    $($word => Ok(Self::$value),)*
                    _ => Err(RulesError::Word($($word),*)),
                }
            }
        }
    };
}

either! {
    /// Which game is played.
    Variant {
        /// Hit or stand. The dealer does not look for a natural, and always plays the hand out.
        Classic = "classic",
        /// Also double, split and insurance. The dealer looks for a natural before the turns.
        Casino = "casino",
    }
}

either! {
    /// What the dealer does on a 17 that counts an ace as 11.
    Soft17 {
        /// Stands, as on every other 17.
        Stand = "stand",
        /// Draws.
        Hit = "hit",
    }
}

either! {
    /// What happens to a player's drawn 21 that counts an ace as 11.
    Soft21 {
        /// The player is asked again.
        Ask = "ask",
        /// It stands.
        Stand = "stand",
    }
}

either! {
    /// What a natural wins.
    Payout {
        /// One and a half times the bet.
        ThreeToTwo = "3:2",
        /// One and a fifth times the bet.
        SixToFive = "6:5",
    }
}

impl Payout {
    /// Chips won, and chips bet to win them.
    pub fn ratio(self) -> (Chips, Chips) {
        match self {
            Self::ThreeToTwo => (3, 2),
            Self::SixToFive => (6, 5),
        }
    }
}

/// How many decks a shoe holds, 1 to 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "u64")]
#[schemars(extend("minimum" = 1, "maximum" = 8))]
pub struct Decks(u8);

impl Decks {
    /// The number of decks.
    pub fn count(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u64> for Decks {
    type Error = RulesError;

    fn try_from(count: u64) -> Result<Self, RulesError> {
        u8::try_from(count).ok().filter(|n| (1..=8).contains(n)).map(Self).ok_or(RulesError::Decks)
    }
}

impl FromStr for Decks {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        text.parse::<u64>().map_err(|_| RulesError::Decks)?.try_into()
    }
}

impl fmt::Display for Decks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Everything that decides how a round is played and paid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Rules {
    /// Which game is played.
    #[serde(rename = "rules")]
    pub variant: Variant,
    /// The size of the shoe, which is fresh every round.
    pub decks: Decks,
    /// What the dealer does on a soft 17.
    pub soft17: Soft17,
    /// What happens to a player's drawn soft 21.
    pub soft21: Soft21,
    /// What a natural wins.
    pub payout: Payout,
    /// Whether late surrender is offered.
    pub surrender: bool,
}

impl Rules {
    /// The default: one deck, hit or stand.
    pub const CLASSIC: Self = Self {
        variant: Variant::Classic,
        decks: Decks(1),
        soft17: Soft17::Stand,
        soft21: Soft21::Ask,
        payout: Payout::ThreeToTwo,
        surrender: false,
    };

    /// Six decks, with every choice.
    pub const CASINO: Self = Self {
        variant: Variant::Casino,
        decks: Decks(6),
        soft21: Soft21::Stand,
        surrender: true,
        ..Self::CLASSIC
    };

    /// How many hands splitting can give one seat.
    pub const MAX_HANDS: usize = 4;

    /// Whether the dealer looks for a natural, and doubles, splits and insurance are offered.
    pub fn is_casino(&self) -> bool {
        self.variant == Variant::Casino
    }

    /// These rules with `changes` made. Moving to the other variant starts from its defaults.
    pub fn with(self, changes: &RuleChanges) -> Result<Self, RulesError> {
        let base = match changes.variant.filter(|variant| *variant != self.variant) {
            Some(Variant::Classic) => Self::CLASSIC,
            Some(Variant::Casino) => Self::CASINO,
            None => self,
        };
        let rules = Self {
            variant: base.variant,
            decks: changes.decks.unwrap_or(base.decks),
            soft17: changes.soft17.unwrap_or(base.soft17),
            soft21: changes.soft21.unwrap_or(base.soft21),
            payout: changes.payout.unwrap_or(base.payout),
            surrender: changes.surrender.unwrap_or(base.surrender),
        };
        if rules.surrender && !rules.is_casino() {
            return Err(RulesError::ClassicSurrender);
        }
        Ok(rules)
    }
}

/// The rules that someone named. The others stay as they are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "each is the field of the same name in `Rules`")]
pub struct RuleChanges {
    #[serde(rename = "rules", skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decks: Option<Decks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soft17: Option<Soft17>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soft21: Option<Soft21>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payout: Option<Payout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub surrender: Option<bool>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_variant_starts_from_its_own_defaults() {
        let casino = RuleChanges { variant: Some(Variant::Casino), ..Default::default() };
        assert_eq!(Rules::CLASSIC.with(&casino), Ok(Rules::CASINO));

        let two_decks = Rules { decks: Decks(2), ..Rules::CASINO };
        assert_eq!(two_decks.with(&casino), Ok(two_decks));
    }

    #[test]
    fn rules_that_cannot_be_played_are_refused() {
        let surrender = RuleChanges { surrender: Some(true), ..Default::default() };
        assert_eq!(Rules::CLASSIC.with(&surrender), Err(RulesError::ClassicSurrender));
        for decks in ["0", "9", "-1", "257", "two"] {
            assert_eq!(decks.parse::<Decks>(), Err(RulesError::Decks));
        }
    }
}
