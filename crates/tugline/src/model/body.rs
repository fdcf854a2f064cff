//! A rigid load.
//!
//! It moves as two strands of one point, each with its whole mass. The first is its centre. The
//! second's x is the arc that it has turned through at its radius of gyration, and has no weight.
//! So pins, blows, time, energy and sleep are for a body what they are for a rope.

use alloc::vec::Vec;

use super::obstacle::Placed;
use crate::geometry::{Frame, Pose};
use crate::math::{Vec2, max};

#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    /// The root of its inertia over its mass.
    pub gyration: f64,
    /// Its centre of mass, in its frame.
    pub center: Vec2,
    /// Each is posed in its frame. Only a guest has more than one.
    pub shapes: Vec<Placed>,
    /// The place in its frame that its centre's grab pulls on.
    pub grip: Vec2,
    /// Whether another engine moves it too, and keeps it out of obstacles.
    pub is_guest: bool,
    /// An axis along which nothing here can move it.
    pub locked_axis: Option<Vec2>,
    /// What the other engine has it against, in the step in progress.
    pub stops: Vec<Stop>,
    /// Differs once its island must be made afresh.
    pub revision: usize,
}

/// Keeps a `place` in a body's frame above a line, without friction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub place: Vec2,
    pub normal: Vec2,
    /// How far the line is from the world's origin, along its `normal`.
    pub level: f64,
}

impl Body {
    /// That of its centre of mass.
    pub fn pose(&self, center: Vec2, arc: Vec2) -> Pose {
        Pose { center, angle: arc.x / self.gyration }
    }

    /// The shape with which it meets obstacles.
    pub fn outline(&self) -> Option<&Placed> {
        self.shapes.first().filter(|_| !self.is_guest)
    }

    /// Its frame, when its centre of mass has this `pose`.
    pub fn frame(&self, pose: Pose) -> Frame {
        Frame::new(pose).about(self.center)
    }

    /// How far its surface is from its centre, at most.
    pub fn reach(&self) -> f64 {
        let reach =
            |it: &Placed| (it.pose.now.center - self.center).length() + it.reach + it.radius;
        self.shapes.iter().map(reach).fold(0.0, max)
    }
}
