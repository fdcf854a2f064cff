//! The plane, with y down.

mod block;
pub(crate) mod lanes;
mod rotation;
mod vec2;

pub(crate) use block::{Block, Lower};
#[cfg(feature = "mint")]
pub(crate) use mint::{Point2 as MintPoint, Vector2 as MintVector};
#[cfg(feature = "save")]
pub(crate) use rotation::is_rotation;
pub(crate) use rotation::{Axes, NO_ROTATION, PrincipalAxes, Rotation, Spin, turn_between};
pub use vec2::Vec2;

/// The vector that the engine is written against.
pub(crate) type Vector = Vec2;

pub(crate) const DIMENSIONS: usize = 2;

/// The default, which suits pixels or centimetres.
pub(crate) const GRAVITY: Vector = Vector::new(0.0, 980.0);
