//! The dealer's own waits: pauses that let people follow the game, and the wait for secrets.

use std::time::Duration;

use tokio::time::Instant;

/// How long the deal waits for a player who committed to a secret.
const REVEAL_WAIT: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Pacing {
    pub(super) rests_until: Instant,
    pub(super) reveals_due: Instant,
}

impl Pacing {
    pub(super) fn new(now: Instant) -> Self {
        Self { rests_until: now, reveals_due: now }
    }

    pub(super) fn await_reveals(&mut self, now: Instant) {
        self.reveals_due = now + REVEAL_WAIT;
    }
}
