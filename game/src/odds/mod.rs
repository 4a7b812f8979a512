//! Exact odds, worked out from the rules and the unseen cards.
//!
//! A value is the player's expected profit for each chip of the first bet: -1 loses the bet for
//! certain, and a double can be worth up to 2.
//!
//! ```
//! use blackjack_game::{Action, Rules, odds::HandOdds, parse_cards};
//!
//! let odds = HandOdds::of_cards(&Rules::CASINO, &parse_cards("TS 6H")?, "TD".parse()?, &[])?;
//! assert_eq!(odds.best(), (Action::Surrender, -0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chart;
mod dealer;
mod hand;
mod rule_set;
mod solver;
mod unseen;

pub use chart::{Advice, ChartRow, Holding};
pub use hand::{HandError, HandOdds, insurance_value};
pub use rule_set::{RuleOdds, dealer_bust_chances, expected_result};
pub use solver::Strategy;

/// The points of the dealer's open card, in the order of a chart's columns. An ace is 1.
pub const DEALER_CARDS: [u8; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];
