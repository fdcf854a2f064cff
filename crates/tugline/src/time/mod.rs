//! Ropes and bodies in the caller's time: the clock, the commands that they take, and rest.

mod body;
#[cfg(feature = "save")]
mod check;
mod clock;
mod commands;
mod group;
mod meter;
mod method;
mod remesh;
mod runners;
mod seen;
mod simulation;
mod sleep;
mod tie;
mod timing;

pub(crate) use body::MovingBody;
pub(crate) use clock::{Clock, MAX_STEP, Span};
pub(crate) use commands::{EARLY, Pace};
pub(crate) use group::{Group, Member};
pub(crate) use meter::Estimate;
#[cfg(not(dim3))]
pub(crate) use method::Method;
pub(crate) use method::{Anywhere, Scheme};
pub(crate) use runners::Surroundings;
pub(crate) use simulation::Simulation;
pub(crate) use tie::Tie;
