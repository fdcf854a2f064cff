//! A floor of tiles has corners that are no part of its surface. A rope that has sunk by a hair
//! would trip on each, so a corner that a face covers is met as that face.

use super::nearby::Passing;
use crate::geometry::{extent, nearest};
use crate::math::Vec2;
use crate::model::tolerances::DEEP;

/// A flat surface, in the world at the end of the step.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub normal: Vec2,
    /// How far along the normal its core lies.
    pub level: f64,
    pub radius: f64,
}

impl Passing<'_> {
    /// The face of this obstacle that covers `place`, where another surface has this `normal`.
    pub(super) fn face_over(&self, place: Vec2, normal: Vec2) -> Option<Face> {
        let (frame, core) = (self.frames[1], &self.obstacle.core);
        let near = nearest([frame.to_local(place); 2], core);
        let outward = frame.turn(near.normal);
        let is_just_under = near.distance < self.radius + self.slop;
        let covers = near.on_face && is_just_under && outward.dot(normal) > 0.0;
        (covers && near.distance > DEEP * self.radius).then(|| Face {
            normal: outward,
            level: extent(core, near.normal) + outward.dot(frame.center),
            radius: self.radius,
        })
    }
}
