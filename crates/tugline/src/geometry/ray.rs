//! Where a straight line first comes to a shape.

use super::{Bounds, normals};
use crate::math::{Vector, sqrt};

/// A side counts as this much longer at each end, so that no ray slips through the joint of two.
const OVERLAP: f64 = 1e-9;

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

    /// Stops it where it comes from outside to within a `radius` of some convex `corners`, if that is
    /// in its clear part. Returns the normal there.
    pub fn stop_at(&mut self, corners: &[Vector], radius: f64) -> Option<Vector> {
        let (Self { from, way, .. }, mut found) = (*self, None);
        for (i, normal) in normals(corners).enumerate() {
            let (start, side) = (corners[i], corners[(i + 1) % corners.len()] - corners[i]);
            let share = (radius - normal.dot(from - start)) / normal.dot(way);
            let along = (from + way * share - start).dot(side) / side.dot(side);
            let is_on_side = (-OVERLAP..=1.0 + OVERLAP).contains(&along);
            if normal.dot(way) < 0.0 && is_on_side && (0.0..=self.share).contains(&share) {
                (self.share, found) = (share, Some(normal));
            }
        }
        for &corner in corners {
            let nearest = (corner - from).dot(way) / way.dot(way);
            let miss = from + way * nearest - corner;
            let room = radius * radius - miss.dot(miss);
            if room > 0.0 {
                let share = nearest - sqrt(room / way.dot(way));
                if (0.0..=self.share).contains(&share) {
                    (self.share, found) = (share, Some((from + way * share - corner) / radius));
                }
            }
        }
        found
    }
}
