//! Rays in the plane.

use super::{Core, normals};
use crate::geometry::ray::OVERLAP;
use crate::geometry::{Ray, Segment};
use crate::math::Vector;

impl Ray {
    /// Stops it where it comes from outside to within a `radius` of a `core`, if that is in its clear
    /// part. Returns the normal there.
    pub fn stop_at(&mut self, core: Core, radius: f64) -> Option<Vector> {
        self.stop_at_corners(core.corners, radius)
    }

    pub fn stop_at_link(&mut self, ends: Segment, radius: f64) -> Option<Vector> {
        self.stop_at_corners(&ends, radius)
    }

    fn stop_at_corners(&mut self, corners: &[Vector], radius: f64) -> Option<Vector> {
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
        corners.iter().fold(found, |found, &it| self.stop_at_corner(it, radius).or(found))
    }
}
