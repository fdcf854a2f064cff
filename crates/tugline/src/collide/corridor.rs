//! The contacts of the last resort.
//!
//! When a step begins, a straight wall parts each link from each obstacle. If both ends of the link
//! stay on their side of it, the link cannot have passed through, however far either has gone. The
//! walls go with their obstacles and do not otherwise turn, so the step stays convex.

use alloc::vec::Vec;

use super::contact::{Contact, Feature, Key, recall, take_those_at};
use super::detect::Encounter;
use super::nearby::Passing;
use super::overlap::{Overlap, approach_of, piece};
use crate::geometry::{Bounds, Nearest};
use crate::math::{Vec2, min};
use crate::model::strand::Strand;
use crate::model::tolerances::DEEP;

impl Encounter<'_> {
    /// Adds a contact for each end of a link that is at its wall, and tells whether none is through.
    /// Unless it `lets_go`, a contact that pulls stays, so that the search must come to an end.
    pub fn detect_walls(&self, lets_go: bool, found: &mut Vec<Contact>) -> bool {
        let (mut known, mut outside) = (self.known, true);
        // A contact that is known may have left the obstacle's box since.
        let mut detect_up_to = |last: usize, is_near: bool| {
            while let Some(link) = known.first().map(|it| it.key.point).filter(|&it| it < last) {
                outside &= self.detect_wall(link, lets_go, take_those_at(&mut known, link), found);
            }
            if is_near {
                outside &= self.detect_wall(last, lets_go, take_those_at(&mut known, last), found);
            }
        };
        let links = self.strand.links.len().max(1);
        let near = self.passing.bounds().grown(self.passing.radius);
        self.outline.each_near(near, |link| detect_up_to(link, link < links));
        detect_up_to(links, false);
        outside
    }

    fn detect_wall(
        &self,
        link: usize,
        lets_go: bool,
        known: &[Contact],
        found: &mut Vec<Contact>,
    ) -> bool {
        let Passing { obstacle, frames, slop, .. } = self.passing;
        let ends = [link, (link + 1).min(self.strand.links.len())];
        let from = piece(self.strand, link).map(|end| frames[0].to_local(end));
        let to = ends.map(|end| frames[1].to_local(self.trial.points[end].position));
        if known.is_empty() && obstacle.core().is_under([from, to], self.passing.radius) {
            return true;
        }
        let Some(wall) = wall(&self.passing, self.overlap, self.strand, link) else { return true };
        let mut outside = true;
        for end in 0..2 {
            let key = Key {
                obstacle: obstacle.id,
                point: link,
                feature: Feature::Wall { far_end: end == 1 },
            };
            let (bearing, gap) = (recall(known, key.feature), gap(&self.passing, wall, to[end]));
            let holds = bearing.force > 0.0 || (bearing.force < 0.0 && !lets_go);
            if self.strand.points[ends[end]].pin.is_none() && (holds || gap < 0.0) {
                let contact = self.contact(
                    key,
                    bearing,
                    [from[end], to[end]],
                    frames[1].turn(wall.normal),
                    gap,
                );
                found.push(Contact { share: end as f64, ..contact });
                outside &= bearing.allows(gap, slop);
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
    Bounds::around(swept).overlaps(passing.bounds().grown(passing.radius))
        && walls.into_iter().any(|wall| gap(passing, wall, place) < -passing.slop / 2.0)
}

/// There is none for a link that is let be inside the obstacle.
fn wall(passing: &Passing, overlap: Overlap, strand: &Strand, link: usize) -> Option<Nearest> {
    let near = approach_of(passing, strand, link);
    let is_deep = overlap.exit.is_some() && near.distance < DEEP * passing.radius;
    (!is_deep && !overlap.excuses(strand, [link, link + 1])).then_some(near)
}

fn gap(passing: &Passing, wall: Nearest, place: Vec2) -> f64 {
    wall.normal.dot(place) - wall.level - min(wall.distance, passing.radius)
}
