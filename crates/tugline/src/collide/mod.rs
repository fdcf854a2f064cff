//! Finds what touches what.
//!
//! Two convex cores cannot come to overlap unless a corner of one passes through a side of the
//! other. So every contact is between a vertex, which is a point of a rope or a corner of a shape,
//! and a link or a core. Each is followed over its whole way in a step, so none can pass through.

mod anchors;
mod burial;
mod collider;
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
