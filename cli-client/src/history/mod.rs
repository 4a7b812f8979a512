//! A table's finished rounds and evenings: exporting them from a server, and checking an export.

mod cells;
mod dialogue;
mod fetch;
mod sheet;
mod values;
mod verify;

pub use fetch::{Export, Format};
pub use verify::{verify, verify_stream};
