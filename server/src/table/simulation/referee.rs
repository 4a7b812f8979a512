//! Whether each event was fair to the players, judged from the view before it.

use std::collections::HashSet;

use blackjack_game::{Action, Seat, Step};
use blackjack_protocol::{Event, Phase, PlayerId, Status, View};

use super::witness::{Checked, ensure};

#[derive(Default)]
pub(super) struct Referee {
    /// Seats whose time ran out, and for which nothing has been decided yet.
    late: HashSet<Seat>,
}

impl Referee {
    pub(super) fn judge(&mut self, view: &View, event: &Event) -> Checked {
        match event {
            Event::TimedOut { seat } => {
                self.late.insert(*seat);
                ensure(!view.paused, "a clock ran in a pause")
            }
            Event::Betting { .. } => {
                self.late.clear();
                ensure(!view.paused || view.phase == Phase::Betting, "a round opened in a pause")
            }
            Event::BetPlaced { bet, .. } => {
                let limits = view.settings.min_bet..=view.settings.largest_bet();
                ensure(limits.contains(&bet.amount), "a bet is outside the limits")
            }
            Event::BetReturned { .. } => {
                ensure(view.phase == Phase::Betting, "a bet was returned after betting closed")
            }
            Event::BetsClosed { .. } => {
                let late = std::mem::take(&mut self.late);
                let playing = view.seated().filter(|it| it.online && it.status == Status::Playing);
                let mut seats = playing.filter_map(|player| player.seat);
                let all_heard = seats.all(|it| view.bet_at(it).is_some() || late.contains(&it));
                ensure(all_heard && !view.paused, "betting closed too soon")
            }
            Event::Step(Step::Acted { seat, action, .. }) if self.late.remove(seat) => {
                ensure(*action == Action::Stand, "a turn that ran out did not stand")
            }
            Event::Step(Step::Insured { seat, insurance, .. }) if self.late.remove(seat) => {
                ensure(*insurance == 0, "unanswered insurance was bought")
            }
            Event::Seated { player, .. } => ensure(is_next(view, *player), "the queue was jumped"),
            Event::Settings { settings, pending: false } if !view.bets.is_empty() => {
                ensure(settings.rules == view.settings.rules, "the rules changed under a bet")
            }
            _ => Ok(()),
        }
    }
}

/// A player whose hand is still on the table returns to it, whoever waits.
fn is_next(view: &View, player: PlayerId) -> bool {
    let first = view.queue.iter().find(|id| view.player(**id).is_some_and(|it| it.online));
    first.is_none_or(|first| *first == player) || view.bet_of(player).is_some()
}
