//! The places at a table.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How many can play at one table.
pub const SEATS: usize = 8;

/// A place at the table, 0 to 7. Lower seats act first.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "u8")]
#[schemars(extend("maximum" = 7))]
pub struct Seat(u8);

impl Seat {
    /// Seat 0.
    pub const FIRST: Self = Self(0);

    /// Every seat, in the order of play.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..SEATS as u8).map(Self)
    }

    /// The seat's number, always below [`SEATS`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().nth(number.into()).ok_or("a seat is 0 to 7")
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
