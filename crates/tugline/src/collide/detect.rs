//! Finds where a trial step meets one obstacle.

use alloc::vec::Vec;

use super::contact::{Bearing, Contact, Feature, Key, Scales, recall};
use super::overlap::is_inside;
use crate::Vec2;
use crate::geometry::nearest::{Bounds, Segment, extent, nearest, sweep};
use crate::math::{max, min, sqrt};
use crate::model::obstacle::{Overlap, Placed};
use crate::model::strand::Strand;
use crate::solver::Trial;

/// The least radius, in links. A surface with no thickness would have no sides.
const THINNEST: f64 = 0.01;

/// How far the rope may sink before it is pushed back out, in links, or at most a tenth of the
/// radius. Without it a resting rope would chatter.
const SLOP: f64 = 0.01;

/// A contact that bears a force is kept up to this far off the surface, in links. The first guess
/// for rope that runs round a curve flies off it by that much.
const LIFT: f64 = 0.25;

/// A trial step as an obstacle sees it, which is as if the obstacle stood still.
pub(crate) struct Encounter<'a> {
    pub obstacle: &'a Placed,
    pub strand: &'a Strand,
    pub trial: &'a Trial,
    pub scales: Scales,
    /// No part of a link gets farther than this, in x or y, from where its first point ends up.
    pub spread: f64,
    /// The contacts of the latest solve.
    pub known: &'a [Contact],
}

impl Encounter<'_> {
    /// Adds the contacts to `found`, and tells whether the step keeps out of the obstacle.
    pub fn detect(&self, found: &mut Vec<Contact>) -> bool {
        let core = self.obstacle.shape.core;
        let (points, links) = (self.strand.points.len(), self.strand.links.len());
        let is_round = core[0] == core[1];
        let deep = matches!(self.obstacle.overlap, Overlap::Deep { .. });

        let mut outside = true;
        if !is_round || deep {
            outside &= self.scan(Feature::Core, core, points, found);
        }
        for end in 0..if is_round { 1 } else { 2 } {
            let tip = [core[usize::from(end)]; 2];
            outside &= self.scan(Feature::Tip { end, link: false }, tip, points, found);
            outside &= self.scan(Feature::Tip { end, link: true }, tip, links, found);
        }
        outside
    }

    /// How far from the core a feature is kept, if it is one that bears the rope.
    ///
    /// A row of links that each rested on its middle would rock like so many seesaws. So round a
    /// curve that is wider than its links the points bear, far enough out for the links to clear.
    fn clearance(&self, Key { feature, point, .. }: Key) -> Option<f64> {
        let radius = self.radius();
        let length = |link: usize| {
            let link = self.strand.links.get(link);
            link.map_or(0.0, |link| link.rest * (1.0 + link.tension * self.trial.compliance))
        };
        let longer = |point: usize| max(length(point.wrapping_sub(1)), length(point));
        match feature {
            Feature::Core => Some(radius),
            Feature::Tip { link: false, .. } => {
                let link = longer(point);
                (link < radius).then(|| sqrt(radius * radius + link * link / 4.0))
            }
            Feature::Tip { link: true, .. } => {
                (max(longer(point), length(point + 1)) >= radius).then_some(radius)
            }
        }
    }

    fn radius(&self) -> f64 {
        max(self.obstacle.shape.radius, THINNEST * self.scales.link)
    }

    fn shift(&self) -> Vec2 {
        self.obstacle.way * self.trial.share
    }

    /// Tries each of the rope's `count` points or links against `core`.
    fn scan(
        &self,
        feature: Feature,
        core: Segment,
        count: usize,
        found: &mut Vec<Contact>,
    ) -> bool {
        let margin = 1.12 * self.radius() + LIFT * self.scales.link + self.spread;
        let near = Bounds::swept(core, self.shift()).grown(margin);

        let mut outside = true;
        for (point, trial) in self.trial.points[..count].iter().enumerate() {
            if near.contains(trial.position) {
                let key = Key { obstacle: self.obstacle.id, feature, point };
                outside &= self.meet(key, core, found);
            }
        }
        outside
    }

    fn meet(&self, key: Key, core: Segment, found: &mut Vec<Contact>) -> bool {
        let ends = [
            key.point,
            key.point + usize::from(matches!(key.feature, Feature::Tip { link: true, .. })),
        ];
        let from = ends.map(|i| self.strand.points[i].position);
        let to = ends.map(|i| self.trial.points[i].position - self.shift());
        if let Overlap::Deep { exit } = self.obstacle.overlap
            && self.is_being_eased(key.point)
        {
            found.extend(self.ease(key, exit, to[0] - from[0]));
            return true;
        }

        let Some(radius) = self.clearance(key) else { return true };

        // Rope that has sunk in goes no deeper, and past the slop it is gently pushed back.
        let start = nearest(from, core);
        let slop = min(SLOP * self.scales.link, 0.1 * radius);
        let depth = max(radius - slop - start.distance, 0.0);
        let keep_off = min(start.distance, radius) + min(0.2 * depth, self.scales.exit);

        let hit = sweep(from, to, core, start, 0.5 * min(start.distance, radius));
        let near = hit.unwrap_or_else(|| nearest(to, core));
        let (before, after) = (from[0].lerp(from[1], near.share), to[0].lerp(to[1], near.share));
        let gap = near.normal.dot(after) - extent(core, near.normal) - keep_off;
        if gap > LIFT * self.scales.link || self.is_pinned(ends, near.share) {
            return true;
        }

        let bearing = recall(self.known, key);
        let force = bearing.force;
        let touching = if force < 0.0 { gap < -slop } else { force > 0.0 || gap < 0.0 };
        if touching {
            found.push(Contact {
                key,
                share: near.share,
                normal: near.normal,
                gap,
                slide: near.normal.cross(after - before),
                shift: self.shift(),
                rate: self.scales.hard,
                friction: self.obstacle.shape.friction,
                bearing,
            });
        }
        gap >= -slop - max(force, 0.0) / self.scales.hard
    }

    /// A pin wins over an obstacle.
    fn is_pinned(&self, ends: [usize; 2], share: f64) -> bool {
        let [first, second] = ends.map(|i| self.strand.points[i].pin.is_some());
        (first || share > 0.9) && (second || share < 0.1)
    }

    /// Whether a link on either side of `point` is inside the obstacle.
    fn is_being_eased(&self, point: usize) -> bool {
        let links = point.saturating_sub(1)..=point;
        links.into_iter().any(|link| is_inside(self.strand, link, &self.obstacle.shape))
    }

    /// A soft push on a point that has `moved` less than it should toward the `exit`.
    fn ease(&self, key: Key, exit: Vec2, moved: Vec2) -> Option<Contact> {
        let gap = exit.dot(moved) - self.scales.exit;
        (key.feature == Feature::Core && gap < 0.0).then_some(Contact {
            key,
            share: 0.0,
            normal: exit,
            gap,
            slide: 0.0,
            shift: self.shift(),
            rate: self.scales.soft,
            friction: 0.0,
            bearing: Bearing::default(),
        })
    }
}
