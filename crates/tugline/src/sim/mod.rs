//! A rope in the caller's time: the clock, the commands that it takes, and rest.

mod clock;
mod commands;
mod simulation;
mod sleep;

pub(crate) use commands::Pace;
pub(crate) use simulation::Simulation;
