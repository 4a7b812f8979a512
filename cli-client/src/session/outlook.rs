//! What the view means for the player, where both front ends need to know.

use blackjack_game::Chips;
use blackjack_protocol::{Phase, Player};

use super::State;

/// Who or what starts the match that people are gathering for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starter<'a> {
    /// It starts by itself once so many are seated.
    Seats(i64),
    /// This player, as the owner or the operator.
    You,
    Owner(&'a Player),
    /// The table has no owner, and starts after a wait.
    Clock,
}

/// How the player's chips compare with those of the best other player who is still in the match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Margin {
    Ahead(Chips),
    Level,
    Behind(Chips),
}

impl State {
    /// `None` unless people are gathering for a match.
    pub(crate) fn starter(&self) -> Option<Starter<'_>> {
        let view = self.view().filter(|view| view.is_gathering())?;
        let needed = view.settings.min_players;
        Some(match view.owner.and_then(|id| view.player(id)) {
            _ if !view.over && needed > 1 => Starter::Seats(needed),
            _ if self.can_manage() => Starter::You,
            Some(owner) => Starter::Owner(owner),
            None => Starter::Clock,
        })
    }

    /// `None` unless the player is in a match, and has not gone out.
    pub(crate) fn margin(&self) -> Option<Margin> {
        let running = self.view()?.running_match()?;
        let mine = running.entrant(self.id()?).filter(|it| it.out.is_none())?;
        let rival = running.remaining().find(|it| it.player != mine.player);
        Some(match (mine.behind, rival.map_or(0, |it| it.behind)) {
            (0, 0) => Margin::Level,
            (0, lead) => Margin::Ahead(lead),
            (gap, _) => Margin::Behind(gap),
        })
    }

    /// How many must be seated, while open play waits for them before its first round.
    pub(crate) fn players_awaited(&self) -> Option<i64> {
        let view = self.view().filter(|it| it.phase == Phase::Waiting && it.last.is_none())?;
        let needed = view.settings.min_players;
        let is_short = (view.seated().count() as i64) < needed;
        (is_short && view.settings.match_rounds.is_none()).then_some(needed)
    }

    /// Whether the open round's betting is over.
    pub(crate) fn is_round_under_way(&self) -> bool {
        self.view().is_some_and(|view| matches!(view.phase, Phase::Shuffling | Phase::Playing))
    }

    /// Whether the player can neither meet the minimum bet of open play nor rebuy.
    pub(crate) fn is_spent(&self) -> bool {
        self.view().zip(self.me()).is_some_and(|(view, me)| {
            let is_broke = view.chips_before_round(me) < view.settings.min_bet;
            is_broke && view.settings.match_rounds.is_none() && !view.may_rebuy(me)
        })
    }
}
