//! The `blackjack` program.
fn main() {}
