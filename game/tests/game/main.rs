//! The game through its public interface.

mod brute_force;
mod casino;
mod classic;
mod odds;
mod properties;
mod reference;
mod shuffle;
mod simulation;
mod strategy;
mod table;
