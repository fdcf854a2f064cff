//! Vectors and roots, which know nothing of ropes.

pub(crate) mod lanes;
pub(crate) mod scalar;
pub(crate) mod vec2;

pub(crate) use scalar::{clamp, exp, max, min, sqrt};
