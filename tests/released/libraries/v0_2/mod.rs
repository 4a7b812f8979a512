//! What 0.2.0 added. `blackjack-ssh` was new, and `blackjack-game` gained nothing.

mod client;
mod protocol;
mod server;
mod ssh;
mod start;
