//! Finds where a trial step meets one obstacle.

use alloc::vec::Vec;

use super::contact::{Bearing, Contact, Feature, Key, Scales, recall};
use super::nearby::{Outline, Passing};
use super::overlap::Overlap;
use super::seam::Face;
use crate::geometry::{extent, nearest, sweep};
use crate::math::{Vec2, max, min, sqrt};
use crate::model::obstacle::Placed;
use crate::model::strand::Strand;
use crate::model::tolerances::{DEEP, LATE_SLOP, LIFT, RESURFACING};
use crate::model::trial::Trial;

/// A trial step as an obstacle sees it, which is as if the obstacle stood still.
pub(crate) struct Encounter<'a> {
    pub passing: Passing<'a>,
    pub overlap: Overlap<'a>,
    pub strand: &'a Strand,
    pub trial: &'a Trial,
    pub scales: Scales,
    pub outline: &'a Outline,
    /// The contacts of the latest solve.
    pub known: &'a [Contact],
    /// All of the rope's obstacles, and the places among them of those that are near.
    pub neighbours: (&'a [Placed], &'a [usize]),
}

impl Encounter<'_> {
    /// Adds the contacts to `found`, and tells whether the step keeps out of the obstacle.
    pub fn detect(&self, found: &mut Vec<Contact>) -> bool {
        let obstacle = self.passing.obstacle;
        let (points, links) = (self.strand.points.len(), self.strand.links.len());

        let mut outside = true;
        let whole = self.passing.bounds(&obstacle.core).grown(self.margin());
        if self.outline.runs_near(whole).next().is_none() {
            return true;
        }
        if !obstacle.is_round() || self.overlap.exit.is_some() {
            outside &= self.scan(Feature::Core, &obstacle.core, points, found);
        }
        for (corner, tip) in (0..).zip(obstacle.core.chunks(1)) {
            outside &= self.scan(Feature::Tip { corner, link: false }, tip, points, found);
            outside &= self.scan(Feature::Tip { corner, link: true }, tip, links, found);
        }
        outside
    }

    /// How far from the core a feature is kept, if it is one that bears the rope.
    ///
    /// A row of links that each rested on its middle would rock like so many seesaws. So round a
    /// curve that is wider than its links the points bear, far enough out for the links to clear.
    fn clearance(&self, Key { feature, point, .. }: Key) -> Option<f64> {
        let radius = self.passing.radius;
        let length = |link: usize| {
            let link = self.strand.links.get(link);
            link.map_or(0.0, |link| link.rest * (1.0 + link.tension * self.trial.compliance))
        };
        let longer = |point: usize| max(length(point.wrapping_sub(1)), length(point));
        match feature {
            Feature::Tip { link: false, .. } => {
                let link = longer(point);
                (link < radius).then(|| sqrt(radius * radius + link * link / 4.0))
            }
            Feature::Tip { link: true, .. } => {
                (max(longer(point), length(point + 1)) >= radius).then_some(radius)
            }
            _ => Some(radius),
        }
    }

    /// Tries each of the rope's `count` points or links against `core`.
    fn scan(
        &self,
        feature: Feature,
        core: &[Vec2],
        count: usize,
        found: &mut Vec<Contact>,
    ) -> bool {
        let mut outside = true;
        for (run, near) in self.outline.runs_near(self.passing.bounds(core).grown(self.margin())) {
            for point in run.start..run.end.min(count) {
                if near.contains(self.trial.points[point].position) {
                    let key = Key { obstacle: self.passing.obstacle.id, feature, point };
                    outside &= self.meet(key, core, found);
                }
            }
        }
        outside
    }

    /// How far from the core a contact can be.
    fn margin(&self) -> f64 {
        /// The most that [`Encounter::clearance`] is, in radii.
        const WIDEST: f64 = 1.12;

        WIDEST * self.passing.radius + LIFT * self.scales.link
    }

    fn meet(&self, key: Key, core: &[Vec2], found: &mut Vec<Contact>) -> bool {
        let Passing { frames, slop, .. } = self.passing;
        let is_link = matches!(key.feature, Feature::Tip { link: true, .. });
        let ends = [key.point, key.point + usize::from(is_link)];
        if self.overlap.excuses(self.strand, ends) {
            return true;
        }
        if self.overlap.is_easing(&self.passing, self.strand, key.point) {
            found.extend(self.ease(key).filter(|_| key.feature == Feature::Core));
            return true;
        }
        let Some(radius) = self.clearance(key) else { return true };

        let from = ends.map(|i| frames[0].to_local(self.strand.points[i].position));
        let to = ends.map(|i| frames[1].to_local(self.trial.points[i].position));
        let start = nearest(from, core);
        let inner = min(start.distance, radius) - (1.0 - DEEP) * min(start.distance.abs(), radius);
        let near = sweep(from, to, core, start, inner).unwrap_or_else(|| nearest(to, core));
        let (before, after) = (from[0].lerp(from[1], near.share), to[0].lerp(to[1], near.share));
        let height = near.normal.dot(after) - extent(core, near.normal);
        if height - radius > LIFT * self.scales.link || self.is_pinned(ends, near.share) {
            return true;
        }
        let bearing = recall(self.known, key);
        let (mut normal, mut gap) = (
            frames[1].turn(near.normal),
            height - self.keep_off(start.distance + bearing.pressed, radius),
        );
        if gap >= 0.0 && bearing.force <= 0.0 {
            return true;
        }
        if !near.on_face && !self.passing.obstacle.is_round() {
            let corner = frames[1].to_world(after - near.normal * height);
            // Rope that has left the corner behind is judged where it is.
            let distance = if gap > 0.0 { height } else { self.passing.radius };
            let above = |face: Face, at| face.normal.dot(frames[1].to_world(at)) - face.level;
            let came_over = |&face: &Face| above(face, before) > DEEP * face.radius;
            if let Some(face) = self.seam(corner, normal, distance).filter(came_over) {
                let keep_off = self.keep_off(above(face, before) + bearing.pressed, face.radius);
                (normal, gap) = (face.normal, above(face, after) - keep_off);
            }
        }

        // Once nothing pushes it back out, what a point sinks in one step adds to what it did before.
        let slop = if self.strand.history.mends { slop } else { LATE_SLOP * slop };
        let force = bearing.force;
        let touching = if force < 0.0 { gap < -slop } else { force > 0.0 || gap < 0.0 };
        if touching {
            found.push(Contact {
                share: near.share,
                ..self.contact(key, [before, after], normal, gap)
            });
        }
        bearing.allows(gap, slop)
    }

    /// How far from the core rope must end that began at this `distance`. Rope that has sunk in
    /// goes no deeper, and past the slop it is gently pushed back.
    fn keep_off(&self, distance: f64, radius: f64) -> f64 {
        let depth = max(radius - self.passing.slop - distance, 0.0);
        min(distance, radius) + min(RESURFACING * depth, self.scales.exit)
    }

    /// A contact for a place on the rope that moves along `path`, in the obstacle's coordinates.
    pub(super) fn contact(&self, key: Key, path: [Vec2; 2], normal: Vec2, gap: f64) -> Contact {
        let Passing { obstacle, frames, turn, .. } = self.passing;
        let bearing = recall(self.known, key);
        let spun = if obstacle.is_round() { turn * path[1].length() } else { 0.0 };
        Contact {
            key,
            share: 0.0,
            normal,
            gap,
            slide: normal.cross(frames[1].turn(path[1] - path[0])) - spun,
            shift: frames[1].to_world(path[1]) - frames[0].to_world(path[1]),
            rate: bearing.rate(&self.scales),
            slop: self.passing.slop,
            friction: obstacle.friction,
            bearing,
        }
    }

    /// A pin wins over an obstacle.
    fn is_pinned(&self, ends: [usize; 2], share: f64) -> bool {
        /// Nearer a pin than this share of its link, a contact would have no leverage.
        const BESIDE: f64 = 0.1;

        let [first, second] = ends.map(|i| self.strand.points[i].pin.is_some());
        (first || share > 1.0 - BESIDE) && (second || share < BESIDE)
    }

    /// A soft push on a point that has moved less than it should toward the exit.
    fn ease(&self, key: Key) -> Option<Contact> {
        let [first, last] = self.passing.frames;
        let from = first.to_local(self.strand.points[key.point].position);
        let to = last.to_local(self.trial.points[key.point].position);
        let exit = self.overlap.exit.filter(|_| self.strand.history.mends)?;
        let gap = exit.dot(to - from) - self.scales.exit;
        (gap < 0.0).then(|| Contact {
            rate: self.scales.soft,
            friction: 0.0,
            bearing: Bearing::default(),
            ..self.contact(key, [from, to], last.turn(exit), gap)
        })
    }
}
