//! A table's finished rounds: exporting them from a server, and checking an export.

mod fetch;
mod sheet;
mod verify;

pub use fetch::{Export, Format};
pub use verify::verify;
