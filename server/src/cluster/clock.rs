//! Which of a player's connections is the newest, when they are on different servers.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The system's time in microseconds, but always past every stamp that it has given or seen. So
/// clocks that differ matter only between servers that have not heard from each other.
#[derive(Debug, Default)]
pub(super) struct HybridClock(AtomicU64);

impl HybridClock {
    pub(super) fn stamp(&self) -> u64 {
        self.observe(std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64);
        self.0.fetch_add(1, Relaxed) + 1
    }

    pub(super) fn observe(&self, stamp: u64) {
        self.0.fetch_max(stamp, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_clock_still_stamps_after_what_it_has_heard_of() {
        let clock = HybridClock::default();
        let from_a_fast_clock = clock.stamp() + 3_600_000_000;
        clock.observe(from_a_fast_clock);
        assert!([from_a_fast_clock, clock.stamp(), clock.stamp()].is_sorted_by(|a, b| a < b));
    }
}
