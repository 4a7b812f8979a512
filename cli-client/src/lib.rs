//! The terminal client of the blackjack server, in English and Korean.
//!
//! Both front ends, line mode and the full screen, stand on the same parts: a `session` that
//! talks to the server, `typed` for what people type, and `narrate` and `wording` for what they
//! read.

mod connection;
mod console;
mod error;
#[cfg(any(test, feature = "fuzzing"))]
#[doc(hidden)]
pub mod fuzzing;
mod history;
mod keyboard;
mod lines;
mod link;
mod local;
mod narrate;
mod options;
mod play;
mod presence;
mod screen;
mod session;
mod signals;
mod tokens;
mod typed;
mod wording;

pub use error::Error;
pub use history::{Export, Format, verify};
pub use link::{Link, LinkError};
pub use local::LocalGame;
pub use options::{Hosting, Options};
pub use play::{host, play};
pub use typed::parse_chips;
pub use wording::Lang;
