//! One shape, its pose over time, the distances to it, and the curves that a slack rope starts in.

mod bounds;
mod convex;
pub(crate) mod curves;
mod distance;
mod pose;
mod ray;
mod tree;

pub(crate) use bounds::Bounds;
pub(crate) use convex::hull;
pub(crate) use distance::{
    Core, Nearest, Segment, are_within, cross, normals, passage, true_corners,
};
pub(crate) use pose::{Frame, Pose};
pub(crate) use ray::Ray;
pub(crate) use tree::Tree;
