//! A rigid load.
//!
//! It moves as two strands of one point, each with its whole mass. The first is its centre. The
//! second's x is the arc that it has turned through at its radius of gyration, and has no weight.
//! So pins, blows, time, energy and sleep are for a body what they are for a rope.

use super::obstacle::Placed;
use crate::geometry::Pose;
use crate::math::Vec2;

#[derive(Clone, Debug)]
pub(crate) struct Body {
    /// The root of its inertia over its mass.
    pub gyration: f64,
    /// About its centre of mass.
    pub shape: Option<Placed>,
    /// The place in its frame that its centre's grab pulls on.
    pub grip: Vec2,
}

impl Body {
    pub fn pose(&self, center: Vec2, arc: Vec2) -> Pose {
        Pose { center, angle: arc.x / self.gyration }
    }

    /// How far its surface is from its centre, at most.
    pub fn reach(&self) -> f64 {
        self.shape.as_ref().map_or(0.0, |shape| shape.reach + shape.radius)
    }
}
