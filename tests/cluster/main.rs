//! Several servers on a real PostgreSQL and a real NATS. `.ci/cluster` runs these.
#![cfg(unix)]

#[cfg(feature = "cluster")]
mod failures;
mod flags;
#[cfg(feature = "cluster")]
mod fleet;
#[cfg(feature = "cluster")]
mod lobby;
#[cfg(feature = "cluster")]
mod losses;
#[cfg(feature = "cluster")]
mod matches;
#[cfg(feature = "cluster")]
mod nats;
#[cfg(feature = "cluster")]
mod postgres;
#[cfg(feature = "cluster")]
mod services;
#[cfg(feature = "cluster")]
mod ssh;
#[cfg(feature = "cluster")]
mod store;
#[path = "../support/mod.rs"]
mod support;
#[cfg(feature = "cluster")]
mod tap;
