//! `blackjack serve`, played over real sockets.

mod play;
#[path = "../support/mod.rs"]
mod support;
