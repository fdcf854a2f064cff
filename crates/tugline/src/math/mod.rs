//! Vectors, roots, and band and sparse elimination, which know nothing of ropes.

pub(crate) mod band;
pub(crate) mod block;
mod elimination;
pub(crate) mod lanes;
mod ordering;
mod scalar;
pub(crate) mod sorted;
pub(crate) mod sparse;
mod vec2;

pub(crate) use scalar::{clamp, exp, max, min, sqrt};
pub use vec2::Vec2;
