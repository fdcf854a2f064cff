//! Where a straight line first comes to a shape.

use super::Bounds;
use crate::math::{Vector, sqrt};

/// A side counts as this much larger, so that no ray slips through the joint of two.
pub(super) const OVERLAP: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub from: Vector,
    pub way: Vector,
    /// How much of that way is still clear.
    pub share: f64,
}

impl Ray {
    pub fn reaches(&self, bounds: Bounds) -> bool {
        bounds.entry(self.from, self.way) <= self.share
    }

    /// Stops it where it comes from outside to within a `radius` of a `corner`, if that is in its clear
    /// part. Returns the normal there.
    pub(super) fn stop_at_corner(&mut self, corner: Vector, radius: f64) -> Option<Vector> {
        let Self { from, way, .. } = *self;
        let nearest = (corner - from).dot(way) / way.dot(way);
        let miss = from + way * nearest - corner;
        let room = Some(radius * radius - miss.dot(miss)).filter(|&room| room > 0.0)?;
        let share = nearest - sqrt(room / way.dot(way));
        self.share = Some(share).filter(|share| (0.0..=self.share).contains(share))?;
        Some((from + way * share - corner) / radius)
    }
}
