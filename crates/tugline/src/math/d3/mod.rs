//! Space, with y up.
#![warn(dead_code)]

mod block;
pub(crate) mod lanes;
mod principal;
mod quat;
mod vec3;

pub(crate) use block::{Block, Lower};
#[cfg(feature = "mint")]
pub(crate) use mint::{Point3 as MintPoint, Vector3 as MintVector};
pub(crate) use principal::PrincipalAxes;
pub use quat::Quat;
pub(crate) use quat::{Axes, NO_ROTATION, Rotation, Spin, is_rotation, turn_between};
pub use vec3::Vec3;

/// The vector that the engine is written against.
pub(crate) type Vector = Vec3;

pub(crate) const DIMENSIONS: usize = 3;

/// The default, in metres.
pub(crate) const GRAVITY: Vector = Vector::new(0.0, -9.81, 0.0);
