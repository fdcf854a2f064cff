//! Distances between a piece of rope and a core, at an instant and over a step.
//!
//! Every shape is all that lies within a radius of its core, which is a list of corners: one for a
//! circle, two for a capsule, or more for a convex polygon, clockwise on a screen.

use super::Bounds;
use crate::math::{Vector, clamp, max, min, sqrt};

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
    /// Negative inside a polygon.
    pub distance: f64,
}

impl Nearest {
    #[inline(always)]
    pub fn on_plane(normal: Vector, level: f64) -> Self {
        Self { share: 0.0, normal, level, distance: 0.0 }
    }

    #[inline(always)]
    fn off_corner(share: f64, place: Vector, corner: Vector) -> Self {
        let distance = (place - corner).length();
        let normal =
            if distance > 0.0 { (place - corner) * (1.0 / distance) } else { -Vector::DOWN };
        Self { share, normal, level: normal.dot(corner), distance }
    }
}

/// Leaves out each corner of a polygon that is on a straight side, so that no two sides face alike.
pub(crate) fn true_corners(corners: &[Vector]) -> impl Iterator<Item = Vector> {
    let count = corners.len();
    (0..count).filter_map(move |i| {
        let before = corners[i] - corners[(i + count - 1) % count];
        let after = corners[(i + 1) % count] - corners[i];
        (count < 3 || before.cross(after) > 1e-12 * before.dot(after)).then_some(corners[i])
    })
}

/// The outward normal of the side from each corner to the next. A capsule has two, back to back.
pub(crate) fn normals(corners: &[Vector]) -> impl Iterator<Item = Vector> {
    (0..if corners.len() > 1 { corners.len() } else { 0 }).map(|i| {
        let side = *corners.get(i + 1).unwrap_or(&corners[0]) - corners[i];
        -side.direction_or(Vector::ZERO).perpendicular()
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Core<'a> {
    pub corners: &'a [Vector],
    pub normals: &'a [Vector],
}

impl<'a> Core<'a> {
    #[inline(always)]
    pub fn point(corner: &'a Vector) -> Self {
        Self { corners: core::slice::from_ref(corner), normals: &[] }
    }

    #[inline(always)]
    fn side(self, first: usize) -> Segment {
        [self.corners[first], *self.corners.get(first + 1).unwrap_or(&self.corners[0])]
    }

    /// One of the piece and the core must be a point.
    #[inline(always)]
    pub fn nearest(self, [a, b]: Segment) -> Nearest {
        if let [corner] = *self.corners {
            let share = if a == b { 0.0 } else { corner.share_along(a, b) };
            return Nearest::off_corner(share, a.lerp(b, share), corner);
        }
        // The nearest place is on the side that it is highest above, or at an end of that.
        let (mut face, mut distance) = (0, f64::MIN);
        for i in 0..self.normals.len() {
            let height = self.normals[i].dot(a - self.corners[i]);
            if height > distance {
                (face, distance) = (i, height);
            }
        }
        let ([from, to], normal) = (self.side(face), self.normals[face]);
        let is_inside = distance < 0.0 && self.corners.len() > 2;
        let [is_before, is_after] =
            [(a - from).dot(to - from) <= 0.0, (a - to).dot(to - from) >= 0.0];
        if is_inside || !(is_before || is_after) {
            return Nearest { share: 0.0, normal, level: normal.dot(from), distance };
        }
        Nearest::off_corner(0.0, a, if is_before { from } else { to })
    }

    /// The nearest approach of any piece. It is at most 0 if they cross.
    #[inline(never)]
    pub fn approach(self, piece: Segment) -> Nearest {
        let [first, last] =
            [0, 1].map(|end| Nearest { share: end as f64, ..self.nearest([piece[end]; 2]) });
        let mut least = if last.distance < first.distance { last } else { first };
        // If the farther end is no lower, along the way to the nearer, no part of the piece is.
        if least.distance > 0.0
            && least.normal.dot(piece[1] - piece[0]) * (0.5 - least.share) >= 0.0
        {
            return least;
        }
        for corner in self.corners {
            let near = Core::point(corner).nearest(piece);
            least = if near.distance < least.distance { near } else { least };
        }
        let crosses = (0..self.normals.len()).any(|face| cross(piece, self.side(face)));
        let distance = if crosses { min(least.distance, 0.0) } else { least.distance };
        Nearest { distance, level: self.extent(least.normal), ..least }
    }

    /// How far it reaches in a `direction`.
    pub fn extent(self, direction: Vector) -> f64 {
        self.corners.iter().fold(f64::MIN, |most, &corner| max(most, direction.dot(corner)))
    }

    /// The least distance between two parallel lines that it lies between.
    pub fn width(self) -> f64 {
        let widths = self.normals.iter().map(|&normal| self.extent(normal) + self.extent(-normal));
        widths.reduce(min).unwrap_or(0.0)
    }

    /// Where a piece that moves evenly `from` one place `to` another first comes within about `inner`,
    /// or else where it ends. `near` is its nearest place to begin with.
    ///
    /// This is conservative advancement. The gap along any one direction is no more than the distance,
    /// and changes linearly, so time can safely move on until that gap has closed.
    #[inline(never)]
    pub fn sweep(self, from: Segment, to: Segment, mut near: Nearest, inner: f64) -> Nearest {
        const MAX_ADVANCES: u32 = 32;

        let mut time = 0.0;
        for _ in 0..MAX_ADVANCES {
            let (wall, mut closes) = (near.level + inner, 1.0);
            for end in 0..2 {
                let (first, last) =
                    (near.normal.dot(from[end]) - wall, near.normal.dot(to[end]) - wall);
                if last < 0.0 {
                    closes = min(closes, first / (first - last));
                }
            }
            time = max(time, closes);
            near = self.nearest([from[0].lerp(to[0], time), from[1].lerp(to[1], time)]);
            if closes >= 1.0 || near.distance < inner + 0.2 * inner.abs() {
                break;
            }
        }
        near
    }
}

/// If a link that moves evenly `from` one place `to` another passes through a `corner`, the plane
/// that would have kept it on its own side.
#[inline]
pub(crate) fn passage(from: Segment, to: Segment, corner: Vector) -> Option<Nearest> {
    let ([a, b], [c, d]) = ([from[0] - corner, from[1] - corner], [to[0] - corner, to[1] - corner]);
    // The side of the link that the corner is on is a quadratic in time, in Bernstein's form.
    let [first, middle, last] = [a.cross(b), (a.cross(d) + c.cross(b)) / 2.0, c.cross(d)];
    if first * last > 0.0 && (first * middle >= 0.0 || middle * middle < first * last) {
        return None;
    }
    let root = sqrt(max(middle * middle - first * last, 0.0));
    let mut passes = [1.0, -1.0].into_iter().filter_map(|side: f64| {
        let large = first - middle + if first >= middle { root } else { -root };
        let is_first = (side > 0.0) == (first >= middle);
        let time = if is_first { first / large } else { large / (first - 2.0 * middle + last) };
        let ends = [a.lerp(c, time), b.lerp(d, time)];
        (time > 0.0 && time <= 1.0 && ends[0].dot(ends[1]) <= 0.0).then_some((ends, side))
    });
    // To pass through twice is to be back on its own side.
    let (ends, side) = passes.next().filter(|_| passes.next().is_none())?;
    let normal_of =
        |[near, far]: Segment| (near - far).direction_or(Vector::DOWN).perpendicular() * side;
    // Unless it has slid off or turned far since, where it ends gives a plane that is more true.
    let share = Vector::ZERO.share_along(c, d);
    let is_still_over = share > 0.0 && share < 1.0 && normal_of([c, d]).dot(normal_of(ends)) > 0.8;
    let ends = if is_still_over { [c, d] } else { ends };
    let (share, normal) = (Vector::ZERO.share_along(ends[0], ends[1]), normal_of(ends));
    Some(Nearest {
        share: clamp(share, 1e-9, 1.0 - 1e-9),
        ..Nearest::on_plane(normal, normal.dot(corner))
    })
}

/// Whether each segment has an end on either side of the other. An end that is on the line counts
/// to one side, so that a path through a joint crosses one of the two segments that meet there.
pub(crate) fn cross(first: Segment, second: Segment) -> bool {
    let straddles = |[a, b]: Segment, [c, d]: Segment| {
        ((d - c).cross(a - c) < 0.0) != ((d - c).cross(b - c) < 0.0)
    };
    // Two that lie apart on one line may seem to straddle each other, by rounding.
    let around = |[a, b]: Segment| Bounds::between(a, b);
    straddles(first, second) && straddles(second, first) && around(first).overlaps(around(second))
}

/// Whether two segments cross, or come within a `distance` of each other.
pub(crate) fn are_within(first: Segment, second: Segment, distance: f64) -> bool {
    let around = |[a, b]: Segment| Bounds::between(a, b);
    let is_near = |ends: Segment, other: Segment| {
        ends.iter().any(|end| Core::point(end).nearest(other).distance < distance)
    };
    around(first).grown(distance).overlaps(around(second))
        && (cross(first, second) || is_near(first, second) || is_near(second, first))
}
