//! A rope in the caller's time: the clock, the commands that it takes, rest, and islands of ropes.

mod clock;
mod commands;
mod island;
mod resident;
mod simulation;
mod sleep;

pub(crate) use clock::{Clock, MAX_STEP, Span};
pub(crate) use commands::{EARLY, Pace};
pub(crate) use island::{Island, Land, Resident};
pub(crate) use simulation::Simulation;
