//! The shapes of a rope of equal links that is longer than the way between its ends.

use alloc::vec::Vec;
use core::f64::consts::PI;

use crate::math::{Vector, clamp, max, sqrt};

/// The two places that are `first` from `a` and `second` from `b`, in the plane of those and a `hint`.
/// Where there are none, both are the nearest thing.
pub(crate) fn joints(a: Vector, first: f64, b: Vector, second: f64, hint: Vector) -> [Vector; 2] {
    let axis = (b - a).direction_or(Vector::X);
    let span = max((b - a).length(), 1e-9 * first);
    let along = (span + (first - second) * (first + second) / span) / 2.0;
    let along = clamp(along, -first, first);
    let across = axis.square_toward(hint) * sqrt(first * first - along * along);
    [a + axis * along + across, a + axis * along - across]
}

/// The points of `links` links, each `link` long, that lie slack between two `ends` under this `gravity`.
pub(crate) fn slack(ends: [Vector; 2], links: usize, link: f64, gravity: Vector) -> Vec<Vector> {
    let down = gravity.direction_or(Vector::ZERO);
    if down == Vector::ZERO { arc(ends, links, link) } else { catenary(ends, links, link, down) }
}

/// The points of `links` links, each `link` long, that hang still between two places.
///
/// The links of a hanging chain share one level force, and each bears one point's weight less than
/// the last, so link `i` points along `(level, lift − i)`. The right pair minimises a convex
/// function, whose gradient is by how much the chain misses its far end.
fn catenary([from, to]: [Vector; 2], links: usize, link: f64, down: Vector) -> Vec<Vector> {
    let right = -down.square_toward(from - to);
    let way = Vector::in_plane(right.dot(to - from), down.dot(to - from)) / link;
    let forces = |pull: Vector| (0..links).map(move |i| pull - Vector::Y * i as f64);
    let cost = |pull: Vector| forces(pull).map(Vector::length).sum::<f64>() - pull.dot(way);

    let mut pull = Vector::in_plane(way.x + 1e-3, (links as f64 + way.y) / 2.0);
    for _ in 0..100 {
        let (mut miss, mut xx, mut xy, mut yy) = (-way, 1e-12, 0.0, 1e-12);
        for force in forces(pull) {
            let (size, axis) = (max(force.length(), 1e-12), force.direction_or(Vector::ZERO));
            miss += axis;
            xx += axis.y * axis.y / size;
            xy -= axis.x * axis.y / size;
            yy += axis.x * axis.x / size;
        }
        let step = Vector::in_plane(yy * miss.x - xy * miss.y, xx * miss.y - xy * miss.x);
        let (step, before) = (step / (xx * yy - xy * xy), cost(pull));
        let mut tries = (0..50).map(|halvings| pull - step / (1_u64 << halvings) as f64);
        let Some(better) = tries.find(|&each| cost(each) < before) else { break };
        pull = better;
    }

    // It is laid from both ends to its lowest joint, which takes up what is left over.
    let side = |i: usize| {
        let axis = (pull - Vector::Y * i as f64).direction_or(Vector::Y);
        (right * axis.x + down * axis.y) * link
    };
    let lowest = ((pull.y + 1.0) as usize).clamp(1, links - 1);
    let mut points = alloc::vec![from; links + 1];
    points[links] = to;
    (1..lowest).for_each(|i| points[i] = points[i - 1] + side(i - 1));
    (lowest + 1..links).rev().for_each(|i| points[i] = points[i + 1] - side(i));
    let [one, other] = joints(points[lowest - 1], link, points[lowest + 1], link, down);
    points[lowest] = if down.dot(one) >= down.dot(other) { one } else { other };
    points
}

/// The same without gravity: an arc of a circle, which bows toward the bottom of a screen.
fn arc([from, to]: [Vector; 2], links: usize, link: f64) -> Vec<Vector> {
    let count = links as f64;
    // Links that each turn by twice `half` span this many of their lengths, which falls as it grows.
    let span = |half: f64| libm::sin(count * half) / libm::sin(half);
    let (mut low, mut high) = (0.0, PI / count);
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        *if span(middle) * link > (to - from).length() { &mut low } else { &mut high } = middle;
    }
    let axis = (to - from).direction_or(Vector::X);
    let across = axis.across(Vector::DOWN);
    let mut points = alloc::vec![from; links + 1];
    for i in 1..links {
        let (sin, cos) = libm::sincos(high * (count + 1.0 - 2.0 * i as f64));
        points[i] = points[i - 1] + (axis * cos + across * sin) * link;
    }
    points[links] = to;
    points
}
