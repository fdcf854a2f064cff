//! A floor of tiles has corners that are no part of its surface. A rope that has sunk by a hair
//! would trip on each, so a corner that a face covers is met as that face.

use super::detect::Encounter;
use super::nearby::Passing;
use crate::math::Vec2;
use crate::model::obstacle::Placed;
use crate::model::tolerances::DEEP;

/// A flat surface, in the world at the end of the step.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub normal: Vec2,
    /// How far along the normal its core lies.
    pub level: f64,
    pub radius: f64,
}

impl Encounter<'_> {
    /// The face to meet in place of a `corner`, at this `distance` along its `normal`.
    pub(super) fn seam(&self, corner: Vec2, normal: Vec2, distance: f64) -> Option<Face> {
        let place = corner + normal * distance;
        let Some(own) = self.passing.face_over(place, normal) else {
            return self.neighbours_face(place, normal);
        };
        // Over its own face, the corner is still one unless a neighbour goes on from it.
        let onward = (own.normal * own.normal.dot(normal) - normal).direction_or(Vec2::ZERO);
        let beyond = corner + own.normal * own.radius + onward * self.passing.slop;
        self.neighbours_face(beyond, own.normal).and(Some(own))
    }

    fn neighbours_face(&self, place: Vec2, normal: Vec2) -> Option<Face> {
        let (obstacles, indices) = self.neighbours;
        let margin = self.strand.settings.radius + self.scales.link;
        let may_cover = |each: &&Placed| {
            let offset = place - each.poses(self.trial.during)[1].center;
            let reach = each.reach + each.radius + margin;
            offset.dot(offset) < reach * reach && each.id != self.passing.obstacle.id
        };
        let near = indices.iter().map(|&i| &obstacles[i]).filter(may_cover);
        near.map(|each| Passing::new(each, self.strand, self.trial))
            .find_map(|each| each.face_over(place, normal))
    }
}

impl Passing<'_> {
    /// The face of this obstacle that covers `place`, where another surface has this `normal`.
    fn face_over(&self, place: Vec2, normal: Vec2) -> Option<Face> {
        let (frame, core) = (self.frames[1], self.obstacle.core());
        let near = core.nearest([frame.to_local(place); 2]);
        let outward = frame.turn(near.normal);
        let is_just_under = near.distance < self.radius + self.slop;
        let covers = near.on_face && is_just_under && outward.dot(normal) > 0.0;
        (covers && near.distance > DEEP * self.radius).then(|| Face {
            normal: outward,
            level: near.level + outward.dot(frame.center),
            radius: self.radius,
        })
    }
}
