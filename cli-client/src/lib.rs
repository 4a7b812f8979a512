//! The terminal client of the blackjack server, in English and Korean.
//!
//! Both front ends, line mode and the full screen, stand on the same parts: a `session` that
//! talks to the server, `typed` for what people type, and `narrate` and `wording` for what they
//! read.
#![allow(dead_code, unused_imports, reason = "the front ends are yet to come")]

mod connection;
mod link;
mod narrate;
mod options;
mod session;
mod tokens;
mod typed;
mod wording;

pub use link::{Link, LinkError};
pub use options::{Hosting, Options};
pub use wording::Lang;
