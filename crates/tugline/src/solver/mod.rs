//! The ways to move a strand through a tick, alone or joined to others.

mod among;
mod banded;
mod bdf2;
mod bending;
mod buckling;
mod direct;
mod energy;
mod fit;
mod folding;
mod grab;
mod joined;
mod mending;
mod method;
mod pressing;
mod recovery;
mod step;
mod substep;
mod surroundings;
mod sweep;
mod verlet;
mod whole;

pub(crate) use among::Among;
pub(crate) use direct::Direct;
pub(crate) use joined::Joined;
pub(crate) use method::{Method, Solve};
pub(crate) use surroundings::{OpenAir, Surroundings};
pub(crate) use verlet::Verlet;
