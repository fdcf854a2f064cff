//! A world's shapes, for whoever draws them.

use alloc::vec::Vec;

use super::{BodyId, Thing, World};
use crate::collide::Posed;
use crate::math::Vector;

/// A shape where it is at the caller's time: all that is within `radius` of its `corners`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outline {
    /// The obstacle or the body that it is of. A chain has one for each segment, and a mesh
    /// for each triangle.
    pub what: Thing,
    /// The same, if that is a body.
    pub body: Option<BodyId>,
    /// One for a ball, two for a capsule, or those of a convex polygon or hull.
    pub corners: Vec<Vector>,
    /// It may be 0.
    pub radius: f64,
}

impl World {
    /// The shapes of its obstacles and then of its bodies, oldest first.
    pub fn outlines(&self) -> Vec<Outline> {
        let mut all = Vec::new();
        let mut add = |shape: Posed, body: Option<BodyId>| {
            let what = body.map_or(Thing::Obstacle(shape.placed.whole()), Thing::Body);
            all.push(Outline {
                what,
                body,
                corners: shape.corners().collect(),
                radius: shape.placed.radius,
            });
        };
        self.scenery.all().for_each(|obstacle| add(Posed::of_obstacle(obstacle), None));
        for member in &self.members {
            member.shapes().for_each(|shape| add(shape, Some(BodyId(member.id))));
        }
        all
    }
}
