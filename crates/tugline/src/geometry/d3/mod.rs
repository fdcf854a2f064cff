//! Shapes in space. They are written here because `parry3d` would be larger than all the rest, and has
//! no sweep for a link whose ends move apart.
#![warn(dead_code)]

mod core;
mod hull;
mod mass;
mod pass;
mod ray;

pub(crate) use self::core::{Core, Sides, core_of};
pub(crate) use self::hull::hull;
pub(crate) use self::mass::inertia_tensor;
use self::pass::nearest_shares;
pub(crate) use self::pass::{Ridge, apart, are_within, is_swept};
