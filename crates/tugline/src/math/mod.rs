//! Vectors, roots, and sparse elimination, which know nothing of ropes.

mod amount;
pub(crate) mod block;
pub(crate) mod groups;
pub(crate) mod lanes;
mod ordering;
mod scalar;
pub(crate) mod sorted;
pub(crate) mod sparse;
mod vec2;

pub(crate) use amount::Amount;
pub(crate) use scalar::{clamp, exp, max, min, sqrt};
pub use vec2::Vec2;

/// The vector that the engine is written against.
pub(crate) type Vector = Vec2;
