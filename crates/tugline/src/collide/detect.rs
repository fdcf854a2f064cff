//! Finds where a trial step meets one obstacle.

use alloc::vec::Vec;

use super::contact::{Bearing, Contact, Feature, Key, Scales, recall, take_those_at};
use super::nearby::{Outline, Passing};
use super::overlap::Overlap;
use super::seam::Face;
use crate::geometry::{Core, Segment, passes_by};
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
    /// Its contacts in the latest solve.
    pub known: &'a [Contact],
    /// All of the rope's obstacles, and the places among them of those that are near.
    pub neighbours: (&'a [Placed], &'a [usize]),
}

impl Encounter<'_> {
    /// Adds the contacts to `found`, and tells whether the step keeps out of the obstacle.
    pub fn detect(&self, found: &mut Vec<Contact>) -> bool {
        let (mut known, mut outside) = (self.known, true);
        self.outline.each_near(self.passing.bounds().grown(self.margin()), |point| {
            outside &= self.detect_at(point, take_those_at(&mut known, point), found);
        });
        outside
    }

    /// The same for one point and the link that follows it, whose contacts were those `known`.
    fn detect_at(&self, point: usize, known: &[Contact], found: &mut Vec<Contact>) -> bool {
        let Passing { obstacle, frames, radius, slop, .. } = self.passing;
        let (core, last) = (obstacle.core(), self.strand.links.len().min(point + 1));
        let start = |point: usize| frames[0].to_local(self.strand.points[point].position);
        let end = |point: usize| frames[1].to_local(self.trial.points[point].position);
        let of_link = [[start(point), start(last)], [end(point), end(last)]];
        let of_point = [[of_link[0][0]; 2], [of_link[1][0]; 2]];

        let key = |feature| Key { obstacle: obstacle.id, point, feature };
        if self.overlap.is_easing(&self.passing, self.strand, point) {
            let is_excused = self.overlap.excuses(self.strand, [point; 2]);
            found.extend(self.ease(key(Feature::Core), of_point).filter(|_| !is_excused));
            return true;
        }
        let mut outside = true;
        let is_clear = known.is_empty() && core.is_under(of_point, radius);
        if !is_clear && (!obstacle.is_round() || self.overlap.exit.is_some()) {
            outside &= self.meet(key(Feature::Core), core, of_point, radius, known, found);
        }

        // What stays on one side does not yet need the corners, so a floor of tiles costs little more
        // than one piece.
        let clearances = self.clearances(point);
        let was_on_tip = known.last().is_some_and(|it| it.key.feature != Feature::Core);
        if !was_on_tip && core.is_under(of_link, clearances[0].unwrap_or(radius) - slop / 2.0) {
            return outside;
        }
        for tip in 0..2 * core.corners.len() {
            let (corner, link) = (tip / 2, tip % 2 == 1);
            let (at, feature) =
                (core.corners[corner], Feature::Tip { corner: corner as u16, link });
            let path = if link { of_link } else { of_point };
            if let Some(radius) = clearances[tip % 2]
                && (recall(known, feature).force != 0.0 || !passes_by(path, at, radius))
            {
                outside &= self.meet(key(feature), Core::point(&at), path, radius, known, found);
            }
        }
        outside
    }

    /// How far from a corner a point is kept, and the link that follows it, if each is to bear the rope.
    ///
    /// A row of links that each rested on its middle would rock like so many seesaws. So round a
    /// curve that is wider than its links the points bear, far enough out for the links to clear.
    #[inline(always)]
    fn clearances(&self, point: usize) -> [Option<f64>; 2] {
        let (radius, links) = (self.passing.radius, &self.strand.links);
        let length = |link: usize| match links.get(link) {
            Some(link) => link.rest * (1.0 + link.tension * self.trial.compliance),
            None => 0.0,
        };
        let longer = max(length(point.wrapping_sub(1)), length(point));
        [
            (longer < radius).then(|| sqrt(radius * radius + longer * longer / 4.0)),
            (point < links.len() && max(longer, length(point + 1)) >= radius).then_some(radius),
        ]
    }

    /// How far from the core a contact can be.
    fn margin(&self) -> f64 {
        /// The most that [`Encounter::clearances`] are, in radii.
        const WIDEST: f64 = 1.12;

        WIDEST * self.passing.radius + LIFT * self.scales.link
    }

    /// Tries a piece that moves `from` one place `to` another against a `core`, to be `radius` from it.
    fn meet(
        &self,
        key: Key,
        core: Core,
        [from, to]: [Segment; 2],
        radius: f64,
        known: &[Contact],
        found: &mut Vec<Contact>,
    ) -> bool {
        let Passing { frames, slop, .. } = self.passing;
        let is_link = matches!(key.feature, Feature::Tip { link: true, .. });
        let ends = [key.point, key.point + usize::from(is_link)];
        let start = core.nearest(from);
        let inner = min(start.distance, radius) - (1.0 - DEEP) * min(start.distance.abs(), radius);
        let near = core.sweep(from, to, start, inner);
        let (before, after) = (from[0].lerp(from[1], near.share), to[0].lerp(to[1], near.share));
        let height = near.normal.dot(after) - near.level;
        if height - radius > LIFT * self.scales.link
            || self.is_pinned(ends, near.share)
            || self.overlap.excuses(self.strand, ends)
        {
            return true;
        }
        let bearing = recall(known, key.feature);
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
                ..self.contact(key, bearing, [before, after], normal, gap)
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
    #[inline(always)]
    pub(super) fn contact(
        &self,
        key: Key,
        bearing: Bearing,
        path: [Vec2; 2],
        normal: Vec2,
        gap: f64,
    ) -> Contact {
        let Passing { obstacle, frames, turn, .. } = self.passing;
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

        let points = &self.strand.points;
        let (first, second) = (points[ends[0]].pin.is_some(), points[ends[1]].pin.is_some());
        (first || share > 1.0 - BESIDE) && (second || share < BESIDE)
    }

    /// A soft push on a point that has moved less than it should toward the exit.
    #[cold]
    fn ease(&self, key: Key, [[from, _], [to, _]]: [Segment; 2]) -> Option<Contact> {
        let exit = self.overlap.exit.filter(|_| self.strand.history.mends)?;
        let gap = exit.dot(to - from) - self.scales.exit;
        (gap < 0.0).then(|| Contact {
            rate: self.scales.soft,
            friction: 0.0,
            ..self.contact(
                key,
                Bearing::default(),
                [from, to],
                self.passing.frames[1].turn(exit),
                gap,
            )
        })
    }
}
