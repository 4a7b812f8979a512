//! Blackjack's cards, rules, checked shuffle and exact odds, with no I/O and no clock.
//!
//! A [`Round`] is what everyone at the table can see. A [`Dealer`] holds what they cannot, and
//! turns each decision into a [`Step`] for the round to apply.
//!
//! ```
//! use blackjack_game::{Action, Dealer, Rules, Seat, Shoe, Stake, parse_cards, shuffle::Seed};
//!
//! let rules = Rules::CLASSIC;
//! let stack = parse_cards("2H 3D 8S 9C AC 8D")?;
//! let dealer = Dealer::new(rules, Shoe::new(rules.decks, Seed::from([7; 32]), &stack));
//! let mut round = dealer.deal(&[Stake { seat: Seat::FIRST, bet: 100, chips: 900 }])?;
//!
//! for action in [Action::Hit, Action::Stand] {
//!     dealer.play_on(&mut round)?;
//!     round.apply(&dealer.act(&round, Seat::FIRST, action)?)?;
//! }
//! dealer.play_on(&mut round)?;
//!
//! assert_eq!(round.settle(&rules).payouts[0].profit, 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod dealer;
mod hand;
pub mod odds;
mod replay;
mod round;
mod rules;
mod seat;
mod settlement;
mod shoe;
pub mod shuffle;
mod strategy;

pub use card::{Card, CardError, Rank, Suit, parse_cards};
pub use dealer::{Dealer, Stake};
pub use hand::{Action, Hand, HandState, Score};
pub use replay::{Play, replay};
pub use round::{DealerHand, PlayError, Round, Spot, Stage, Step};
pub use rules::{Decks, Payout, RuleChanges, Rules, RulesError, Soft17, Soft21, Variant};
pub use seat::{SEATS, Seat};
pub use settlement::{HandResult, Outcome, Settlement, SpotResult};
pub use shoe::Shoe;
pub use strategy::basic_strategy;

/// Play money, in whole chips. Signed, because profits are chips too.
pub type Chips = i64;

/// The largest bet that a round takes. Eight seats of four doubled hands still fit in [`Chips`].
pub const MAX_BET: Chips = 1_000_000_000_000_000;
