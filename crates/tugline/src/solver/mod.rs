//! Moves ropes and bodies through a tick. It borrows their state, and owns only its working.
//!
//! `step.rs` tells the story of a step, and `newton.rs` that of solving it. They do so for any
//! [`Problem`](step::Problem). A [`System`](system::System) is the one that has every term.
//! [`OpenAir`] is a cord's, which has only those that a cord needs, so that a cord links less.

mod bdf2;
mod chain;
mod newton;
mod open_air;
mod rope_step;
mod step;
mod sweep;
mod system;
mod trial;
#[cfg(not(dim3))]
mod verlet;
mod workspace;

pub(crate) use open_air::OpenAir;
pub(crate) use step::Passage;
pub(crate) use system::Things;
#[cfg(not(dim3))]
pub(crate) use verlet::Verlet;
pub(crate) use workspace::{Lone, Workspace};
