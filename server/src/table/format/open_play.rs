//! Open play: people come and go, and rebuy when they are broke.

use std::ops::RangeInclusive;

use blackjack_game::Chips;
use blackjack_protocol::{Player, Status, View};

use super::{Format, Topic};

/// A bot bets this share of the starting chips.
const BETS_PER_BUY_IN: Chips = 100;

pub(super) struct OpenPlay;

impl Format for OpenPlay {
    fn betting_topic(&self, view: &View, player: &Player) -> Option<Topic> {
        let topic = if player.chips < view.settings.min_bet { Topic::Rebuy } else { Topic::Bet };
        (player.status != Status::Out).then_some(topic)
    }

    fn bet_limits(&self, view: &View, player: &Player) -> RangeInclusive<Chips> {
        view.settings.min_bet..=view.settings.largest_bet().min(player.chips)
    }

    fn bot_bet(&self, view: &View, _: &Player) -> Chips {
        view.settings.chips / BETS_PER_BUY_IN
    }

    fn can_open_round(&self, view: &View) -> bool {
        let enough =
            view.last.is_some() || view.seated().count() as i64 >= view.settings.min_players;
        enough && view.seated().any(|player| !player.bot)
    }
}
