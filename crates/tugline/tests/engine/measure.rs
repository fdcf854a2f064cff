//! Ways to run a rope and to measure it.

use tugline::{Rope, RopeOptions, Vec2};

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

/// Asserts that `actual` is within `percent` of `expected`. Run with `--nocapture` to see by how much.
#[track_caller]
pub fn assert_within(what: &str, actual: f64, expected: f64, percent: f64) {
    let off = (actual / expected - 1.0).abs() * 100.0;
    println!("{what}: {actual:.5} against {expected:.5}, off by {off:.4}%");
    assert!(off <= percent, "{what} is {actual}, not within {percent}% of {expected}");
}

/// A random number from `low` to `high`.
pub fn between(rng: &mut fastrand::Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

/// A random vector of this length.
pub fn any_way(rng: &mut fastrand::Rng, length: f64) -> Vec2 {
    Vec2::from(between(rng, 0.0, std::f64::consts::TAU).sin_cos()) * length
}

/// How many seeds a property is tried on: `TUGLINE_SEEDS`, or else a `quick` number.
pub fn seeds(quick: u64) -> u64 {
    std::env::var("TUGLINE_SEEDS").map_or(quick, |count| count.parse().expect("a whole number"))
}

/// Those seeds, which start from `TUGLINE_FIRST_SEED`, or else from 0.
pub fn seed_range(quick: u64) -> std::ops::Range<u64> {
    let first =
        std::env::var("TUGLINE_FIRST_SEED").map_or(0, |it| it.parse().expect("a whole number"));
    first..first + seeds(quick)
}

/// Runs those seeds, and any that `once_failed`. Fails with all for which a `property` does not hold.
pub fn for_each_seed(
    quick: u64,
    once_failed: &[u64],
    property: impl Fn(u64) -> Result<(), String>,
) {
    let kept = if std::env::var("TUGLINE_SEEDS").is_ok() { &[] } else { once_failed };
    let faults = seed_range(quick).chain(kept.iter().copied()).filter_map(|seed| {
        let fault = format!("seed {seed}: {}", property(seed).err()?);
        println!("{fault}");
        Some(fault)
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{} failed:\n{}", faults.len(), faults.join("\n"));
}
