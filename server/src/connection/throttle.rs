//! How fast one connection may talk.

use std::time::Duration;

use blackjack_game::shuffle::TermsHash;
use blackjack_protocol::{Refusal, Request};
use tokio::time::Instant;

use crate::{
    client::Client,
    limits::{Limits, Rate, Usage},
};

/// So many seconds' worth of messages can come at once.
const MESSAGE_BURST: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Throttle {
    messages: Usage,
    last_reveal: Option<TermsHash>,
    /// Whether the connection went over its rate since this was last taken.
    exceeded: bool,
}

impl Throttle {
    pub(super) fn new(now: Instant) -> Self {
        Self { messages: Usage::none(now), last_reveal: None, exceeded: false }
    }

    /// An answer is never refused. Only the table knows whether it was valid, so one that was not
    /// is counted afterwards.
    pub(super) fn admit(
        &mut self,
        request: &Request,
        client: &Client,
        limits: &Limits,
        now: Instant,
    ) -> Result<(), Refusal> {
        if request.is_answer() {
            let repeats = matches!(request, Request::Reveal { hash, .. }
                if self.last_reveal.replace(*hash) == Some(*hash));
            for _ in 0..client.take_refused_answers() + u32::from(repeats) {
                _ = self.count(limits, now);
            }
            return Ok(());
        }
        self.count(limits, now)
    }

    /// Counts a frame of any kind.
    pub(super) fn count(&mut self, limits: &Limits, now: Instant) -> Result<(), Refusal> {
        let second = Duration::from_secs(1);
        let rate = Rate::new("messages", limits.messages_per_second, second, MESSAGE_BURST);
        self.messages.spend(&rate, now).inspect_err(|_| self.exceeded = true)
    }

    pub(super) fn take_exceeded(&mut self) -> bool {
        std::mem::take(&mut self.exceeded)
    }
}
