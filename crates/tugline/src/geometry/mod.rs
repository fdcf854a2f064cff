//! One shape, its pose over time, the distances to it, and the curves that a slack rope starts in.

mod bounds;
pub(crate) mod curves;
mod distance;
mod pose;
mod ray;
#[cfg_attr(not(dim3), path = "d2/mod.rs")]
#[cfg_attr(dim3, path = "d3/mod.rs")]
mod space;
mod tree;

pub(crate) use bounds::Bounds;
pub(crate) use distance::{Nearest, Pass, Segment, is_beyond};
pub(crate) use pose::{Frame, Pose};
pub(crate) use ray::Ray;
pub(crate) use space::*;
pub(crate) use tree::Tree;
