//! Distances between a piece of rope and a core, at an instant and over a step.
//!
//! Every shape is all that lies within a radius of its core, which is a list of corners: one for a
//! circle, two for a capsule, or more for a convex polygon, clockwise on a screen.

use crate::math::{Vec2, max, min};

/// A segment. Both ends are the same for a point.
pub(crate) type Segment = [Vec2; 2];

/// The place on a piece of rope that is nearest a core.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    /// How far along the piece it is, from 0 to 1.
    pub share: f64,
    /// The unit vector out of the core there.
    pub normal: Vec2,
    /// Negative inside a polygon.
    pub distance: f64,
    /// Whether it is over a flat side of the core, and not off a corner.
    pub on_face: bool,
}

impl Nearest {
    #[inline(always)]
    fn off_corner(share: f64, away: Vec2) -> Self {
        let distance = away.length();
        let normal = if distance > 0.0 { away * (1.0 / distance) } else { -Vec2::DOWN };
        Self { share, normal, distance, on_face: false }
    }
}

/// The sides of a core, each with its outward normal. A capsule has two, back to back.
pub(crate) fn faces(core: &[Vec2]) -> impl Iterator<Item = (Segment, Vec2)> {
    let count = if core.len() > 1 { core.len() } else { 0 };
    (0..count).map(|i| {
        let (a, b) = (core[i], *core.get(i + 1).unwrap_or(&core[0]));
        ([a, b], -(b - a).direction_or(Vec2::ZERO).perpendicular())
    })
}

/// One of `piece` and `core` must be a point.
#[inline]
pub(crate) fn nearest([a, b]: Segment, core: &[Vec2]) -> Nearest {
    if let [corner] = *core {
        let share = corner.share_along(a, b);
        return Nearest::off_corner(share, a.lerp(b, share) - corner);
    }
    let mut best = Nearest { share: 0.0, normal: Vec2::ZERO, distance: f64::MIN, on_face: true };
    let mut corner = core[0];
    for ([from, to], normal) in faces(core) {
        let (height, along) = (normal.dot(a - from), a.share_along(from, to));
        if height >= 0.0 && along > 0.0 && along < 1.0 {
            return Nearest { normal, distance: height, ..best };
        }
        if height > best.distance {
            best = Nearest { normal, distance: height, ..best };
        }
        if (a - to).dot(a - to) < (a - corner).dot(a - corner) {
            corner = to;
        }
    }
    let inside = core.len() > 2 && best.distance < 0.0;
    if inside { best } else { Nearest::off_corner(0.0, a - corner) }
}

/// The nearest approach of any piece to any core. It is at most 0 if they cross.
pub(crate) fn approach(piece: Segment, core: &[Vec2]) -> Nearest {
    let end = |i: usize| Nearest { share: i as f64, ..nearest([piece[i]; 2], core) };
    let corners = core.iter().map(|&corner| nearest(piece, &[corner]));
    let least = corners
        .chain([end(1)])
        .fold(end(0), |least, near| if near.distance < least.distance { near } else { least });
    let crosses = faces(core).any(|(side, _)| cross(piece, side));
    Nearest { distance: if crosses { min(least.distance, 0.0) } else { least.distance }, ..least }
}

/// How far a core reaches in a `direction`.
#[inline]
pub(crate) fn extent(core: &[Vec2], direction: Vec2) -> f64 {
    core.iter().fold(f64::MIN, |most, &corner| max(most, direction.dot(corner)))
}

/// Whether each segment has an end on either side of the other. An end that is on the line counts
/// to one side, so that a path through a joint crosses one of the two segments that meet there.
pub(crate) fn cross(first: Segment, second: Segment) -> bool {
    let straddles = |[a, b]: Segment, [c, d]: Segment| {
        ((d - c).cross(a - c) < 0.0) != ((d - c).cross(b - c) < 0.0)
    };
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
    core: &[Vec2],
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
        if near.distance < inner + 0.2 * inner.abs() {
            break;
        }
    }
    Some(near)
}
