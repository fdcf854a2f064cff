//! Finds what touches what.
//!
//! Two convex cores cannot come to overlap unless a corner of one passes through a side of the other, or
//! in 3D an edge through an edge. So every contact is of a vertex with a core, or of a link or an edge with
//! a ridge, which is a corner in 2D and an edge in 3D. Each is followed over its whole way in a step.

mod anchors;
mod burial;
mod collider;
#[cfg(dim3)]
mod crossing;
mod guards;
mod measure;
mod pair;
mod posed;
pub(crate) mod scenery;
mod search;
mod shape;
mod solid;
mod touches;

pub(crate) use collider::{Collider, Line, Scene};
pub(crate) use posed::{Approach, Posed};
