//! The seam between a table and the kind of game that is played at it.

mod open_play;

use std::ops::RangeInclusive;

use blackjack_game::Chips;
use blackjack_protocol::{Player, View};

use self::open_play::OpenPlay;
use super::state::Topic;

/// Who may bet and how much, and when a round opens. A format only judges the view: whatever it
/// must remember is in there, and so is stored, sent and restored with it.
pub(super) trait Format {
    /// What a seated person without a bet is asked while betting is open.
    fn betting_topic(&self, view: &View, player: &Player) -> Option<Topic>;

    fn bet_limits(&self, view: &View, player: &Player) -> RangeInclusive<Chips>;

    /// What a bot would like to bet, before the limits are applied.
    fn bot_bet(&self, view: &View, bot: &Player) -> Chips;

    fn can_open_round(&self, view: &View) -> bool;
}

/// The format that `view`'s settings ask for.
pub(super) fn of(_view: &View) -> &'static dyn Format {
    &OpenPlay
}
