//! Rays in space.

use super::Core;
use crate::geometry::ray::OVERLAP;
use crate::geometry::{Ray, Segment};
use crate::math::Vector;

impl Ray {
    /// Stops it where it comes from outside to within a `radius` of a `core`, if that is in its clear
    /// part. Returns the normal there.
    pub fn stop_at(&mut self, core: Core, radius: f64) -> Option<Vector> {
        let (Self { from, way, .. }, mut found) = (*self, None);
        let slop = OVERLAP * (from.length() + way.length());
        for (plane, normal) in core.planes().iter().zip(core.faces()) {
            let share = (radius - plane.height(from)) / normal.dot(way);
            if normal.dot(way) < 0.0
                && (0.0..=self.share).contains(&share)
                && core.holds(from + way * share - normal * radius, plane, slop)
            {
                (self.share, found) = (share, Some(normal));
            }
        }
        core.outline().fold(found, |found, edge| self.stop_at_link(edge, radius).or(found))
    }

    pub fn stop_at_link(&mut self, [a, b]: Segment, radius: f64) -> Option<Vector> {
        // Seen along the link, its side is a circle.
        let axis = (b - a).direction_or(Vector::ZERO);
        let mut flat =
            Self { from: axis.tilt_of(self.from - a), way: axis.tilt_of(self.way), ..*self };
        let side = flat.stop_at_corner(Vector::ZERO, radius).filter(|_| {
            (0.0..=axis.dot(b - a)).contains(&axis.dot(self.from + self.way * flat.share - a))
        });
        if side.is_some() {
            self.share = flat.share;
        }
        [a, b].into_iter().fold(side, |found, end| self.stop_at_corner(end, radius).or(found))
    }
}
