//! Distances between a piece of rope and the core of an obstacle, at an instant and over a step.

use crate::Vec2;
use crate::math::{max, min};

/// A segment. Both ends are the same for a point.
pub(crate) type Segment = [Vec2; 2];

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    low: Vec2,
    high: Vec2,
}

impl Bounds {
    pub fn around([a, b]: Segment) -> Self {
        Self { low: a, high: a }.with(b)
    }

    /// The box round a segment as it moves by `shift`.
    pub fn swept([a, b]: Segment, shift: Vec2) -> Self {
        Self::around([a, b]).with(a + shift).with(b + shift)
    }

    #[inline(always)]
    pub fn with(self, point: Vec2) -> Self {
        Self {
            low: Vec2::new(min(self.low.x, point.x), min(self.low.y, point.y)),
            high: Vec2::new(max(self.high.x, point.x), max(self.high.y, point.y)),
        }
    }

    pub fn grown(self, margin: f64) -> Self {
        let margin = Vec2::new(margin, margin);
        Self { low: self.low - margin, high: self.high + margin }
    }

    #[inline(always)]
    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self { low: point, high: point })
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        (self.low.x <= other.high.x)
            & (other.low.x <= self.high.x)
            & (self.low.y <= other.high.y)
            & (other.low.y <= self.high.y)
    }
}

/// The place on a piece of rope that is nearest a core.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    /// How far along the piece it is, from 0 to 1.
    pub share: f64,
    /// The unit vector from the core to it.
    pub normal: Vec2,
    pub distance: f64,
}

/// One of `piece` and `core` must be a point.
#[inline]
pub(crate) fn nearest([a, b]: Segment, [c, d]: Segment) -> Nearest {
    let (share, away) = if c == d {
        let share = c.share_along(a, b);
        (share, a.lerp(b, share) - c)
    } else {
        (0.0, a - c.lerp(d, a.share_along(c, d)))
    };
    let distance = away.length();
    let normal = if distance > 0.0 { away * (1.0 / distance) } else { -Vec2::DOWN };
    Nearest { share, normal, distance }
}

/// How far a segment reaches in a `direction`.
pub(crate) fn extent([a, b]: Segment, direction: Vec2) -> f64 {
    max(direction.dot(a), direction.dot(b))
}

/// Whether each segment has an end on either side of the other.
pub(crate) fn cross(first: Segment, second: Segment) -> bool {
    let straddles =
        |[a, b]: Segment, [c, d]: Segment| (d - c).cross(a - c) * (d - c).cross(b - c) < 0.0;
    straddles(first, second) && straddles(second, first)
}

/// Where a piece that moves evenly `from` one place `to` another first comes within about `inner`
/// of `core`, if it does. `start` is its nearest place to begin with.
///
/// This is conservative advancement. The gap along any one direction is no more than the distance,
/// and changes linearly, so time can safely move on until that gap has closed.
pub(crate) fn sweep(
    from: Segment,
    to: Segment,
    core: Segment,
    start: Nearest,
    inner: f64,
) -> Option<Nearest> {
    const MAX_ADVANCES: u32 = 32;

    let (mut time, mut near) = (0.0, start);
    for _ in 0..MAX_ADVANCES {
        let wall = extent(core, near.normal) + inner;
        let mut closes = 1.0;
        for (from, to) in from.into_iter().zip(to) {
            let (first, last) = (near.normal.dot(from) - wall, near.normal.dot(to) - wall);
            if last < 0.0 {
                closes = min(closes, first / (first - last));
            }
        }
        if closes >= 1.0 {
            return None;
        }
        time = max(time, closes);
        near = nearest([from[0].lerp(to[0], time), from[1].lerp(to[1], time)], core);
        if near.distance < 1.2 * inner {
            break;
        }
    }
    Some(near)
}
