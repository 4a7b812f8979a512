//! The dealer's own waits: pauses that let people follow the game, and the wait for secrets.

use std::time::Duration;

use blackjack_protocol::{PlayerId, View};
use tokio::time::Instant;

/// How long the deal waits for a player who committed to a secret.
const REVEAL_WAIT: Duration = Duration::from_secs(2);

/// The most that it waits for one whose secret has come late before.
const LONGEST_REVEAL_WAIT: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct Pacing {
    pub(super) rests_until: Instant,
    pub(super) reveals_due: Instant,
    closed_at: Instant,
    /// The longer waits for those whose secret has come too late before.
    slow: Vec<(PlayerId, Duration)>,
}

impl Pacing {
    /// With the deal waiting until `reveals_due`, if betting has closed.
    pub(super) fn new(now: Instant, reveals_due: Instant) -> Self {
        Self { rests_until: now, reveals_due, closed_at: now, slow: Vec::new() }
    }

    /// Starts the wait for secrets, as betting closes.
    pub(super) fn await_reveals(&mut self, view: &View, now: Instant) {
        self.slow.retain(|(player, _)| view.player(*player).is_some_and(|it| it.seat.is_some()));
        let bettors = self.slow.iter().filter(|(player, _)| view.bet_of(*player).is_some());
        let wait = bettors.map(|(_, wait)| *wait).fold(REVEAL_WAIT, Duration::max);
        (self.closed_at, self.reveals_due) = (now, now + wait);
    }

    /// From now on, waits twice as long for `player` as their secret took this time.
    pub(super) fn note_late_reveal(&mut self, player: PlayerId, now: Instant) {
        self.slow.retain(|(other, _)| *other != player);
        self.slow.push((player, ((now - self.closed_at) * 2).min(LONGEST_REVEAL_WAIT)));
    }
}
