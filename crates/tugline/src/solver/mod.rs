//! The two ways to move a strand through a tick.

mod among;
mod banded;
mod bdf2;
mod bending;
mod buckling;
mod direct;
mod energy;
mod folding;
mod grab;
mod mending;
mod method;
mod recovery;
mod step;
mod surroundings;
mod sweep;
mod verlet;

pub(crate) use among::Among;
pub(crate) use direct::Direct;
pub(crate) use method::{Method, Solve};
pub(crate) use surroundings::{OpenAir, Surroundings};
pub(crate) use verlet::Verlet;
