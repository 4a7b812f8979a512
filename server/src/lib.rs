//! The blackjack server: lobby, tables, stores and the browser page.
//!
//! ```
//! use blackjack_server::{Config, Server};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let config = Config { listen: Some("127.0.0.1:0".parse()?), ..Config::default() };
//! let server = Server::start(config).await?;
//! println!("join ws://{}/ws", server.address());
//! server.stop().await;
//! # Ok(())
//! # }
//! ```

mod actor;
mod coach;
mod config;
mod connection;
mod directory;
mod door;
mod errands;
mod gate;
mod keys;
mod lobby;
mod metrics;
mod outbox;
mod page;
mod rate;
mod server;
mod store;
mod table;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use config::{Config, Limits, TlsFiles};
pub use server::{Resumed, Server, StartError};
pub use store::{StoreError, StoreLocation};

/// Ignores poisoning, so that one table's panic cannot spread to the others through a lock.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
