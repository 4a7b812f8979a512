//! How often something may happen.

use std::{collections::HashMap, hash::Hash, sync::Mutex, time::Duration};

use blackjack_protocol::{ErrorCode, Refusal};
use tokio::time::Instant;

use crate::lock;

/// An allowance that refills evenly.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rate {
    /// The time in which one use is forgiven.
    cost: Duration,
    /// How much unforgiven use is tolerated.
    burst: Duration,
    /// For the refusal: "too many …".
    what: &'static str,
}

impl Rate {
    /// `count` in each `period`, with as many at once as `burst` is long.
    pub(crate) fn new(what: &'static str, count: u32, period: Duration, burst: Duration) -> Self {
        let cost = period / count.max(1);
        Self { cost, burst: burst.max(cost), what }
    }

    /// `count` a minute, all at once if need be.
    pub(crate) fn per_minute(what: &'static str, count: u32) -> Self {
        Self::new(what, count, MINUTE, MINUTE)
    }
}

pub(crate) const MINUTE: Duration = Duration::from_secs(60);

/// One party's use of a [`Rate`]: the time at which all of it is forgiven.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Usage(Instant);

impl Usage {
    pub(crate) fn none(now: Instant) -> Self {
        Self(now)
    }

    /// Counts one use, unless that is one too many.
    pub(crate) fn spend(&mut self, rate: &Rate, now: Instant) -> Result<(), Refusal> {
        let forgiven = self.0.max(now) + rate.cost;
        let excess = (forgiven - now).saturating_sub(rate.burst);
        if excess.is_zero() {
            self.0 = forgiven;
            return Ok(());
        }
        let message = format!("too many {}; try again shortly", rate.what);
        let retry_in_ms = Some(excess.as_millis() as u64 + 1);
        Err(Refusal { retry_in_ms, ..Refusal::new(ErrorCode::RateLimited, message) })
    }
}

/// A [`Rate`] for each of many parties.
#[derive(Debug)]
pub(crate) struct Rates<K> {
    rate: Rate,
    usage: Mutex<HashMap<K, Usage>>,
}

impl<K: Hash + Eq> Rates<K> {
    pub(crate) fn new(rate: Rate) -> Self {
        Self { rate, usage: Mutex::default() }
    }

    pub(crate) fn spend(&self, party: K) -> Result<(), Refusal> {
        let (now, mut usage) = (Instant::now(), lock(&self.usage));
        if usage.len() == usage.capacity() {
            // Room for as many again keeps this sweep rare.
            usage.retain(|_, usage| usage.0 > now);
            let live = usage.len();
            usage.reserve(live);
        }
        usage.entry(party).or_insert(Usage::none(now)).spend(&self.rate, now)
    }

    /// Whether [`Rates::spend`] would succeed.
    pub(crate) fn check(&self, party: &K) -> Result<(), Refusal> {
        let usage = lock(&self.usage).get(party).copied();
        usage.map_or(Ok(()), |mut usage| usage.spend(&self.rate, Instant::now()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_spent_allowance_returns_when_the_refusal_says() {
        let rates = Rates::new(Rate::per_minute("tries", 3));
        (0..3).for_each(|_| rates.spend('a').unwrap());
        assert_eq!(rates.spend('b'), Ok(()));
        let wait_ms = rates.check(&'a').unwrap_err().retry_in_ms.unwrap();
        tokio::time::advance(Duration::from_millis(wait_ms - 2)).await;
        assert!(rates.spend('a').is_err());
        tokio::time::advance(Duration::from_millis(2)).await;
        assert_eq!(rates.spend('a'), Ok(()));
        assert!(rates.spend('a').is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn parties_that_were_forgiven_take_no_memory() {
        let rates = Rates::new(Rate::per_minute("tries", 60));
        for party in 0..10_000 {
            rates.spend(party).unwrap();
            tokio::time::advance(Duration::from_millis(100)).await;
        }
        assert!(lock(&rates.usage).len() < 100);
    }
}
