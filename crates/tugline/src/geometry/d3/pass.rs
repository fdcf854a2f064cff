//! A link that passes an edge, or another link.

use crate::geometry::distance::MAX_ADVANCES;
use crate::geometry::{Nearest, Pass, Segment};
use crate::math::{Vector, clamp, max, min};

/// What the middle of a link can touch: an edge. That of a sphere has no length.
pub(crate) type Ridge = Segment;

/// How far along each of two segments their nearest places are.
#[inline(always)]
pub(crate) fn nearest_shares([a, b]: Segment, [c, d]: Segment) -> [f64; 2] {
    let (own, other, apart) = (b - a, d - c, a - c);
    let (own_square, both, other_square) = (own.dot(own), own.dot(other), other.dot(other));
    let (on_own, on_other) = (own.dot(apart), other.dot(apart));
    // Any place will do to begin with if they are parallel, or one is a point. `clamp` takes NaN as 0.
    let skew = own_square * other_square - both * both;
    let first = clamp((both * on_other - on_own * other_square) / skew, 0.0, 1.0);
    let theirs = clamp((both * first + on_other) / other_square, 0.0, 1.0);
    [clamp((both * theirs - on_own) / own_square, 0.0, 1.0), theirs]
}

/// From the second's nearest place to the first's.
#[inline(always)]
pub(crate) fn apart(first: Segment, second: Segment) -> Vector {
    let [own, theirs] = nearest_shares(first, second);
    first[0].lerp(first[1], own) - second[0].lerp(second[1], theirs)
}

/// Whether two segments come within a `distance` of each other.
pub(crate) fn are_within(first: Segment, second: Segment, distance: f64) -> bool {
    apart(first, second).length() < distance
}

/// Whether a link would come within `reach` of a `ridge` as it swept the inside of a triangle.
pub(crate) fn is_swept([a, b, c]: [Vector; 3], ridge: Ridge, reach: f64) -> bool {
    let normal = (b - a).cross(c - a).direction_or(Vector::ZERO);
    let [first, last] = ridge.map(|end| normal.dot(end - a));
    let at = ridge[0].lerp(ridge[1], clamp(first / (first - last), 0.0, 1.0));
    let is_within = |(from, to): (Vector, Vector)| {
        (to - from).cross(at - from).dot(normal) > 1e-9 * (to - from).dot(to - from)
    };
    normal.dot(at - a).abs() <= reach && [(a, b), (b, c), (c, a)].into_iter().all(is_within)
}

impl Pass {
    /// How far apart the two are when the step begins.
    pub fn start(&self) -> f64 {
        self.nearest(0.0).1.distance
    }

    /// By how much all of the link is beyond all of the ridge along a `way`: when the step begins (0), or
    /// at the latest guess (1).
    #[inline(always)]
    fn gap(&self, way: Vector, time: usize) -> f64 {
        let ([a, b], [c, d]) = (self.link[time], self.ridge[time]);
        min(way.dot(a), way.dot(b)) - max(way.dot(c), way.dot(d))
    }

    /// A quick test that they are never within `reach`.
    #[inline(always)]
    pub fn is_far(&self, reach: f64) -> bool {
        let way = apart(self.link[1], self.ridge[1]);
        let least = min(self.gap(way, 0), self.gap(way, 1));
        least > 0.0 && least * least > reach * reach * way.dot(way)
    }

    /// The share along the ridge, and the plane between them, when this share of the step has passed. The
    /// plane goes through that place on the ridge, where the latest guess has it.
    fn nearest(&self, time: f64) -> (f64, Nearest) {
        let at = |[from, to]: [Segment; 2]| [from[0].lerp(to[0], time), from[1].lerp(to[1], time)];
        let (link, ridge) = (at(self.link), at(self.ridge));
        let [share, theirs] = nearest_shares(link, ridge);
        let near = Nearest::off_corner(
            share,
            link[0].lerp(link[1], share),
            ridge[0].lerp(ridge[1], theirs),
        );
        let [a, b] = self.ridge[1];
        (theirs, Nearest { level: near.normal.dot(a.lerp(b, theirs)), ..near })
    }

    /// The plane that keeps the two on their own sides, and the share along the ridge. It is that where
    /// they first come within about `inner`, or else where they end. See [`Core::sweep`](super::Core::sweep).
    #[inline]
    pub fn separation(&self, inner: f64) -> (f64, Nearest) {
        let mut found = self.nearest(1.0);
        if min(found.1.distance, self.gap(found.1.normal, 0)) >= inner {
            return found;
        }
        let mut time = 0.0;
        found = self.nearest(time);
        for _ in 0..MAX_ADVANCES {
            let (normal, mut closes) = (found.1.normal, 1.0);
            for (own, theirs) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let [first, last] = [0, 1]
                    .map(|it| normal.dot(self.link[it][own] - self.ridge[it][theirs]) - inner);
                if last < 0.0 && last < first {
                    closes = min(closes, first / (first - last));
                }
            }
            time = max(time, closes);
            found = self.nearest(time);
            if closes >= 1.0 || found.1.distance < 1.2 * inner {
                break;
            }
        }
        found
    }

    /// The same for a link that is to leave by an `exit`: where the two cross, as seen along that.
    pub fn behind(&self, exit: Vector) -> (f64, Nearest) {
        let (flat, [a, b]) = (|ends: Segment| ends.map(|end| exit.tilt_of(end)), self.ridge[1]);
        let [share, theirs] = nearest_shares(flat(self.link[0]), flat(self.ridge[0]));
        (theirs, Nearest { share, ..Nearest::on_plane(exit, exit.dot(a.lerp(b, theirs))) })
    }
}
