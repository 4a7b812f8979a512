//! The screen and a real session's state, at a table that the test deals with the real engine.

mod company;
mod evening;
mod keys;
mod looks;
mod matches;
mod rig;
mod scenes;
mod slips;
