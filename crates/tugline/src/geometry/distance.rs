//! Distances between a piece of rope and a core, at an instant and over a step.
//!
//! Every shape is all that lies within a radius of its core, which is the convex hull of some corners.

use super::{Core, Ridge};
use crate::math::{Vector, max, min};

/// A segment. Both ends are the same for a point.
pub(crate) type Segment = [Vector; 2];

/// The place on a piece of rope that is nearest a core.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    /// How far along the piece it is, from 0 to 1.
    pub share: f64,
    /// The unit vector out of the core there, and how far the core reaches that way.
    pub normal: Vector,
    pub level: f64,
    /// Negative inside the core.
    pub distance: f64,
}

impl Nearest {
    #[inline(always)]
    pub fn on_plane(normal: Vector, level: f64) -> Self {
        Self { share: 0.0, normal, level, distance: 0.0 }
    }

    #[inline(always)]
    pub(super) fn off_corner(share: f64, place: Vector, corner: Vector) -> Self {
        let distance = (place - corner).length();
        let normal =
            if distance > 0.0 { (place - corner) * (1.0 / distance) } else { -Vector::DOWN };
        Self { share, normal, level: normal.dot(corner), distance }
    }
}

/// A link, and a ridge that it may touch, when a step begins and at the latest guess. Both move evenly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    pub link: [Segment; 2],
    pub ridge: [Ridge; 2],
}

/// Whether some `places` are all more than a `reach` along a `way`, which may have any length.
#[inline(always)]
pub(crate) fn is_beyond<const N: usize>(places: [Vector; N], way: Vector, reach: f64) -> bool {
    let mut least = way.dot(places[0]);
    for &place in &places[1..] {
        least = min(least, way.dot(place));
    }
    least > 0.0 && least * least > reach * reach * way.dot(way)
}

/// The most times that a sweep moves time on.
pub(super) const MAX_ADVANCES: u32 = 32;

impl Core<'_> {
    /// How far it reaches in a `direction`.
    pub fn extent(self, direction: Vector) -> f64 {
        self.corners.iter().fold(f64::MIN, |most, &corner| max(most, direction.dot(corner)))
    }

    /// The least distance between two parallel sides that it lies between.
    pub fn width(self) -> f64 {
        let widths = self.faces().map(|normal| self.extent(normal) + self.extent(-normal));
        widths.reduce(min).unwrap_or(0.0)
    }

    /// The nearer end of a `piece`, and whether it is certain that no part between is nearer.
    #[inline(always)]
    pub(super) fn nearer_end(self, piece: Segment) -> (Nearest, bool) {
        let [first, last] =
            [0, 1].map(|end| Nearest { share: end as f64, ..self.nearest([piece[end]; 2]) });
        let end = if last.distance < first.distance { last } else { first };
        // It is certain if the piece leads away from the core, along the normal at that end.
        let leads_away = end.normal.dot(piece[1] - piece[0]) * (0.5 - end.share) >= 0.0;
        (end, end.distance > 0.0 && leads_away)
    }

    /// Where a point that moves evenly `from` one place `to` another first comes within about `inner`,
    /// or else where it ends.
    ///
    /// This is conservative advancement. The gap along any one direction is no more than the distance,
    /// and changes linearly, so time can safely move on until that gap has closed.
    #[inline(never)]
    pub fn sweep(self, [from, to]: Segment, inner: f64) -> Nearest {
        let (mut near, mut time) = (self.nearest([from; 2]), 0.0);
        for _ in 0..MAX_ADVANCES {
            let wall = near.level + inner;
            let (first, last) = (near.normal.dot(from) - wall, near.normal.dot(to) - wall);
            let closes = if last < 0.0 { min(1.0, first / (first - last)) } else { 1.0 };
            time = max(time, closes);
            near = self.nearest([from.lerp(to, time); 2]);
            if closes >= 1.0 || near.distance < inner + 0.2 * inner.abs() {
                break;
            }
        }
        near
    }
}
