//! A link that passes a corner, and segments that cross.

use super::Core;
use crate::geometry::{Bounds, Nearest, Pass, Segment, is_beyond};
use crate::math::{Vector, clamp, max, sqrt};

/// What the middle of a link can touch: a corner.
pub(crate) type Ridge = [Vector; 1];

/// The corner stays where it is.
impl Pass {
    /// How far apart the two are when the step begins.
    pub fn start(&self) -> f64 {
        Core::point(&self.ridge[0][0]).nearest(self.link[0]).distance
    }

    /// A quick test that they are never within `reach`, or only past an end of the link.
    #[inline(always)]
    pub fn is_far(&self, reach: f64) -> bool {
        let Self { link: [from, to], ridge: [[corner], _] } = *self;
        let ends = [from[0] - corner, from[1] - corner, to[0] - corner, to[1] - corner];
        let is_beyond = |way: Vector, reach: f64| {
            is_beyond(ends, if way.dot(ends[2]) > 0.0 { way } else { -way }, reach)
        };
        is_beyond(to[1] - to[0], 0.0) || is_beyond((to[1] - to[0]).perpendicular(), reach)
    }

    /// The share along the ridge, and the plane that keeps the two on their own sides. The sign of a cross
    /// product tells which those are, so it needs no `inner` distance to stop at.
    #[inline]
    pub fn separation(&self, _inner: f64) -> (f64, Nearest) {
        let Self { link: [from, to], ridge: [[corner], _] } = *self;
        (0.0, passage(from, to, corner).unwrap_or_else(|| Core::point(&corner).nearest(to)))
    }
}

/// If a link that moves evenly `from` one place `to` another passes through a `corner`, the plane
/// that would have kept it on its own side.
#[inline]
fn passage(from: Segment, to: Segment, corner: Vector) -> Option<Nearest> {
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

/// Whether a link would meet a `ridge` as it swept a triangle.
pub(crate) fn is_swept([a, b, c]: [Vector; 3], [at]: Ridge, _reach: f64) -> bool {
    let [a, b, c] = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).cross(at - from));
    a * b > 0.0 && b * c > 0.0
}
