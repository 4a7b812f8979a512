//! The screen and a real session's state, at a table that the test deals with the real engine.

mod keys;
mod looks;
mod rig;
mod scenes;
