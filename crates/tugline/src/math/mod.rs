//! Vectors, roots and band elimination, which know nothing of ropes.

pub(crate) mod band;
pub(crate) mod lanes;
mod scalar;
mod vec2;

pub(crate) use scalar::{clamp, exp, max, min, sqrt};
pub use vec2::Vec2;
