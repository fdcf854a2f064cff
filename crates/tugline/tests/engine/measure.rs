//! Ways to run a rope and to measure it.

use tugline::{Rope, RopeOptions, Vec2};

pub use crate::trials::*;

pub const TICK: f64 = 1.0 / 60.0;
pub const G: f64 = 980.0;

/// A straight rope pinned at the origin, `degrees` from straight down.
pub fn pendulum(length: f64, links: usize, degrees: f64, options: RopeOptions) -> Rope {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let mut rope = Rope::new([0.0, 0.0], [length * sin, length * cos], links, options).unwrap();
    rope.pin(0).unwrap();
    rope
}

pub fn both_solvers() -> [RopeOptions; 2] {
    [RopeOptions::lively(), RopeOptions::default().damping(2.0)]
}

pub fn run(rope: &mut Rope, seconds: f64) {
    for _ in 0..(seconds / TICK).round() as u32 {
        rope.step(TICK).unwrap();
    }
}

/// Steps until the rope sleeps, and returns how long that took.
#[track_caller]
pub fn rest(rope: &mut Rope) -> f64 {
    let ticks = (1..=3600).find(|_| {
        rope.step(TICK).unwrap();
        rope.is_asleep()
    });
    f64::from(ticks.expect("the rope should sleep within a minute")) * TICK
}

pub fn points(rope: &Rope) -> Vec<Vec2> {
    rope.points().collect()
}

pub fn end(rope: &Rope) -> Vec2 {
    rope.points().last().unwrap()
}

pub fn length(points: impl Iterator<Item = Vec2> + Clone) -> f64 {
    points.clone().zip(points.skip(1)).map(|(a, b)| (b - a).length()).sum()
}

pub fn is_finite(rope: &Rope) -> bool {
    rope.points().all(|point| point.length().is_finite()) && rope.tensions().all(f64::is_finite)
}

pub fn farthest_apart(a: &[Vec2], b: &[Vec2]) -> f64 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(&a, &b)| (a - b).length()).max_by(f64::total_cmp).unwrap()
}

/// A random vector of this length.
pub fn any_way(rng: &mut fastrand::Rng, length: f64) -> Vec2 {
    Vec2::from(between(rng, 0.0, std::f64::consts::TAU).sin_cos()) * length
}
