//! Shapes, and the distances to them.

pub(crate) mod nearest;
