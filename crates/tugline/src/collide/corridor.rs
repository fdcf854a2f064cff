//! The contacts of the last resort.
//!
//! When a step begins, a straight wall parts each link from each obstacle. If both ends of the link
//! stay on their side of it, the link cannot have passed through, however far either has gone. The
//! walls go with their obstacles and do not otherwise turn, so the step stays convex.

use alloc::vec::Vec;

use super::contact::{Contact, Feature, Key, recall};
use super::detect::Encounter;
use super::nearby::Passing;
use super::overlap::{Overlap, approach_of, piece};
use crate::geometry::{Bounds, Nearest, extent};
use crate::math::{Vec2, min};
use crate::model::strand::Strand;
use crate::model::tolerances::DEEP;

impl Encounter<'_> {
    /// Adds a contact for each end of a link that is at its wall, and tells whether none is through.
    /// Unless it `lets_go`, a contact that pulls stays, so that the search must come to an end.
    pub fn detect_walls(&self, lets_go: bool, found: &mut Vec<Contact>) -> bool {
        let frames = self.passing.frames;
        let near = self.passing.bounds(&self.passing.obstacle.core).grown(self.passing.radius);
        let mut outside = true;
        for link in 0..self.strand.links.len().max(1) {
            let ends = [link, (link + 1).min(self.strand.links.len())];
            let [from, to] =
                [piece(self.strand, link), ends.map(|end| self.trial.points[end].position)];
            let key = |far_end| Key {
                obstacle: self.passing.obstacle.id,
                feature: Feature::Wall { link: link as u32, far_end },
                point: link,
            };
            let is_known =
                || [false, true].iter().any(|&end| recall(self.known, key(end)).force != 0.0);
            if !Bounds::around(from.into_iter().chain(to)).overlaps(near) && !is_known() {
                continue;
            }
            let Some(wall) = wall(&self.passing, self.overlap, self.strand, link) else { continue };
            for (end, point) in ends.into_iter().enumerate() {
                let path = [frames[0].to_local(from[end]), frames[1].to_local(to[end])];
                let (key, gap) = (key(end == 1), gap(&self.passing, wall, path[1]));
                let force = recall(self.known, key).force;
                let holds = force > 0.0 || (force < 0.0 && !lets_go);
                if self.strand.points[point].pin.is_none() && (holds || gap < 0.0) {
                    let contact = self.contact(key, path, frames[1].turn(wall.normal), gap);
                    found.push(Contact { share: end as f64, ..contact });
                    outside &= contact.bearing.allows(gap, self.passing.slop);
                }
            }
        }
        outside
    }
}

/// Whether moving a point `to` a place would take either of its links through a wall.
pub(super) fn is_walled_off(
    passing: &Passing,
    overlap: Overlap,
    strand: &Strand,
    point: usize,
    to: Vec2,
) -> bool {
    let swept = [piece(strand, point - 1), piece(strand, point), [to; 2]].into_iter().flatten();
    let place = passing.frames[1].to_local(to);
    let walls =
        [point - 1, point].into_iter().filter_map(|link| wall(passing, overlap, strand, link));
    Bounds::around(swept).overlaps(passing.bounds(&passing.obstacle.core).grown(passing.radius))
        && walls.into_iter().any(|wall| gap(passing, wall, place) < -passing.slop / 2.0)
}

/// There is none for a link that is let be inside the obstacle.
fn wall(passing: &Passing, overlap: Overlap, strand: &Strand, link: usize) -> Option<Nearest> {
    let near = approach_of(passing, strand, link);
    let is_deep = overlap.exit.is_some() && near.distance < DEEP * passing.radius;
    (!is_deep && !overlap.excuses(strand, [link, link + 1])).then_some(near)
}

fn gap(passing: &Passing, wall: Nearest, place: Vec2) -> f64 {
    let level = extent(&passing.obstacle.core, wall.normal);
    wall.normal.dot(place) - level - min(wall.distance, passing.radius)
}
