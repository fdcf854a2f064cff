//! Vectors, rotations, roots, and sparse elimination, which know nothing of ropes.

mod amount;
pub(crate) mod groups;
mod ordering;
mod scalar;
pub(crate) mod sorted;
#[cfg_attr(not(dim3), path = "d2/mod.rs")]
#[cfg_attr(dim3, path = "d3/mod.rs")]
mod space;
pub(crate) mod sparse;
mod vector;

pub(crate) use amount::{Amount, Lerp};
pub(crate) use scalar::{clamp, exp, max, min, sqrt};
pub use space::*;
