//! Playing over SSH. Those that need OpenSSH or PuTTY are ignored, and `.ci/ssh` runs them.
#![cfg(unix)]

mod bounds;
mod guest;
mod identity;
mod matches;
mod openssh;
#[allow(dead_code, reason = "these tests need only a part")]
#[path = "../client/program.rs"]
mod program;
mod refusals;
#[path = "../support/mod.rs"]
mod support;
#[allow(dead_code, reason = "these tests need only a part")]
#[path = "../screen/terminal.rs"]
mod terminal;
mod tools;

use support::Server;

/// In each of three rounds the player has 19, and beats the dealer's 17 by standing.
const WINS: [&str; 2] = ["--stack", "10H 10D 9S 7C 10H 10D 9S 7C 10H 10D 9S 7C"];

const SSH_ON: [&str; 2] = ["--ssh", "on"];

/// With SSH on, and the memory store.
fn server(flags: &[&str]) -> Server {
    Server::start(&[&SSH_ON, flags].concat())
}

/// The fingerprint that the server printed.
fn fingerprint(server: &Server) -> &str {
    server.banner.split_whitespace().find(|word| word.starts_with("SHA256:")).unwrap()
}
