//! Ways to make a world and to measure it.

use std::f64::consts::TAU;

use fastrand::Rng;
use tugline3d::{
    Body, BodyId, Hull, Mesh, Quat, Rope, RopeId, RopeOptions, Vec3, World, WorldOptions,
};

pub use crate::trials::*;

pub const TICK: f64 = 1.0 / 60.0;
pub const G: f64 = 9.81;

pub fn damped(damping: f64) -> World {
    World::new(WorldOptions::default().damping(damping)).unwrap()
}

pub fn weightless() -> World {
    World::new(WorldOptions::default().gravity(Vec3::ZERO)).unwrap()
}

pub fn run(world: &mut World, seconds: f64) {
    (0..(seconds / TICK).round() as u32).for_each(|_| world.step(TICK).unwrap());
}

/// Steps until all sleeps.
#[track_caller]
pub fn rest(world: &mut World) {
    let sleeps = (0..3600).any(|_| world.step(TICK).is_ok() && world.is_asleep());
    assert!(sleeps, "it should sleep within a minute");
}

/// A straight rope that is pinned at its start.
pub fn hung(
    world: &mut World,
    from: impl Into<Vec3>,
    to: impl Into<Vec3>,
    links: usize,
    options: RopeOptions,
) -> RopeId {
    let mut rope = Rope::new(from, to, links, options).unwrap();
    rope.pin(0).unwrap();
    world.add_rope(rope).unwrap()
}

pub fn points(world: &World, rope: RopeId) -> Vec<Vec3> {
    world.rope(rope).unwrap().points().collect()
}

pub fn length(points: &[Vec3]) -> f64 {
    points.windows(2).map(|ends| (ends[1] - ends[0]).length()).sum()
}

/// The corners of a box about the origin.
pub fn cuboid(size: [f64; 3]) -> Vec<Vec3> {
    (0..8)
        .map(|i| Vec3::from([0, 1, 2].map(|axis| size[axis] * (f64::from(i >> axis & 1) - 0.5))))
        .collect()
}

/// A wide box whose top is at this `level`.
pub fn slab(level: f64) -> Hull {
    Hull::new(cuboid([40.0, 1.0, 40.0]).into_iter().map(|it| it + Vec3::new(0.0, level - 0.5, 0.0)))
}

/// A square of ground, this `wide`, with so many `cells` a side, and a `height` at each x and z.
pub fn terrain(wide: f64, cells: u32, height: impl Fn(f64, f64) -> f64) -> Mesh {
    let (side, place) = (cells + 1, |i: u32| wide * (f64::from(i) / f64::from(cells) - 0.5));
    let points = (0..side * side)
        .map(|i| [place(i % side), place(i / side)])
        .map(|[x, z]| [x, height(x, z), z]);
    let firsts = (0..cells * cells).map(|i| i / cells * side + i % cells);
    Mesh::new(points, firsts.flat_map(|i| [[i, i + side, i + 1], [i + 1, i + side, i + side + 1]]))
}

pub fn corners(world: &World, id: BodyId) -> Vec<Vec3> {
    let body = world.body(id).unwrap();
    world.corners(id).unwrap().into_iter().map(|corner| body.to_world(corner)).collect()
}

/// About its centre. Its own axes must be its principal ones.
pub fn angular_momentum(body: &Body) -> Vec3 {
    let (own, inertia) = (body.to_local(body.position + body.spin), body.inertia);
    body.rotation.rotate([own.x * inertia.x, own.y * inertia.y, own.z * inertia.z])
}

/// Points of a `curve`, from one parameter to another, that are a `link` apart.
pub fn along(curve: impl Fn(f64) -> Vec3, [from, to]: [f64; 2], link: f64) -> Vec<Vec3> {
    let mut points = vec![curve(from)];
    for at in (0..=40_000).map(|i| curve(from + (to - from) * f64::from(i) / 40_000.0)) {
        if (at - points[points.len() - 1]).length() >= link {
            points.push(at);
        }
    }
    points
}

/// The mean time from one rise of some `values` through 0 to the next. They are a tick apart.
pub fn period(values: &[f64]) -> f64 {
    let rises = values.windows(2).zip(0..).filter(|(two, _)| two[0] < 0.0 && two[1] >= 0.0);
    let times: Vec<_> = rises.map(|(two, i)| f64::from(i) + two[0] / (two[0] - two[1])).collect();
    (times[times.len() - 1] - times[0]) * TICK / (times.len() - 1) as f64
}

/// The distance between two segments, by a search along one, where it is convex.
pub fn distance([a, b]: [Vec3; 2], [c, d]: [Vec3; 2]) -> f64 {
    let from = |share: f64| {
        let at = a.lerp(b, share);
        let along =
            if c == d { 0.0 } else { ((at - c).dot(d - c) / (d - c).dot(d - c)).clamp(0.0, 1.0) };
        (at - c.lerp(d, along)).length()
    };
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..30 {
        let (left, right) = ((2.0 * low + high) / 3.0, (low + 2.0 * high) / 3.0);
        (low, high) = if from(left) < from(right) { (low, right) } else { (left, high) };
    }
    from(low)
}

/// The most that a rope of this `radius` is in itself, as a share of its diameter. Links count if there
/// are two or more between them.
pub fn overlap(points: &[Vec3], radius: f64) -> f64 {
    let links: Vec<_> = points.windows(2).map(|ends| [ends[0], ends[1]]).collect();
    let mut least = 2.0 * radius;
    for (i, &own) in links.iter().enumerate() {
        let reach = 2.0 * radius + 2.1 * (own[1] - own[0]).length();
        let near = links.iter().skip(i + 3).filter(|other| (other[0] - own[0]).length() < reach);
        least = near.map(|&other| distance(own, other)).fold(least, f64::min);
    }
    1.0 - least / (2.0 * radius)
}

/// A random vector of this length.
pub fn any_way(rng: &mut Rng, length: f64) -> Vec3 {
    let (y, (sin, cos)) = (between(rng, -1.0, 1.0), between(rng, 0.0, TAU).sin_cos());
    Vec3::new(cos * (1.0 - y * y).sqrt(), y, sin * (1.0 - y * y).sqrt()) * length
}

pub fn any_rotation(rng: &mut Rng) -> Quat {
    let angle = between(rng, 0.0, TAU);
    Quat::from_scaled_axis(any_way(rng, angle))
}

/// Fails with `what`, and `by` how much, unless a property `holds`.
pub fn check(holds: bool, what: &str, by: f64) -> Result<(), String> {
    holds.then_some(()).ok_or(format!("{what}: {by}"))
}
