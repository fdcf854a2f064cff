//! Shapes in the plane.

mod convex;
mod core;
mod pass;
mod ray;

pub(crate) use self::convex::hull;
pub(crate) use self::core::{Core, Sides, core_of, normals};
pub(crate) use self::pass::{Ridge, are_within, cross, is_swept};
