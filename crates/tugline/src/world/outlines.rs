//! A world's shapes, for whoever draws them.

use alloc::vec::Vec;

use super::{BodyId, World};
use crate::Vec2;
use crate::geometry::{Frame, Pose};
use crate::state::obstacle::Placed;

/// A shape where it is at the caller's time: all that is within `radius` of its `corners`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outline {
    /// There is none for an obstacle.
    pub body: Option<BodyId>,
    /// One for a circle, two for a capsule, or those of a convex polygon.
    pub corners: Vec<Vec2>,
    /// It may be 0.
    pub radius: f64,
}

impl Outline {
    /// The `shape` is posed in a `frame`.
    fn new(shape: &Placed, body: Option<BodyId>, frame: Frame) -> Self {
        let own = Frame::new(shape.pose.now);
        let corners = shape.corners.iter().map(|&corner| frame.to_world(own.to_world(corner)));
        Self { body, corners: corners.collect(), radius: shape.radius }
    }
}

impl World {
    /// The shapes of its obstacles and then of its bodies, oldest first.
    pub fn outlines(&self) -> Vec<Outline> {
        let ground = Frame::new(Pose { center: Vec2::ZERO, angle: 0.0 });
        let mut all: Vec<_> = self.scenery.all().map(|it| Outline::new(it, None, ground)).collect();
        for (index, member) in self.members.iter().enumerate().filter(|it| !it.1.is_rope()) {
            for shape in &member.body().body.shapes {
                all.push(Outline::new(shape, Some(BodyId(member.id)), self.body_at(index).frame()));
            }
        }
        all
    }
}
