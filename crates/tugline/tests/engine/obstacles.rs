//! A rope among circles and capsules.

use std::f64::consts::PI;

use fastrand::Rng;
use tugline::{Obstacle, Rope, RopeOptions, Vec2};

use crate::measure::*;

/// A rope of 60 links over the top half of a peg at the origin, with a load on each end.
fn over_a_peg(friction: f64, left: f64, right: f64) -> Rope {
    const RADIUS: f64 = 30.0;
    let arc = (0..=20).map(|i| (PI * f64::from(i) / 20.0).sin_cos());
    let arc = arc.map(|(sin, cos)| [-RADIUS * cos, -RADIUS * sin]);
    let strand = |x: f64| (1..=60).map(move |i| [x, 4.7 * f64::from(i)]);
    let shape = strand(-RADIUS).rev().chain(arc).chain(strand(RADIUS));
    let mut rope = Rope::through(shape, RopeOptions::default()).unwrap();
    rope.set_mass(0, left).unwrap();
    rope.set_mass(140, right).unwrap();
    rope.add_obstacle(Obstacle::circle(Vec2::ZERO, RADIUS).friction(friction)).unwrap();
    rope
}

/// The acceleration of the rope's end, from its place after 0.2, 0.5 and 0.8 s.
fn acceleration(rope: &mut Rope) -> f64 {
    let [a, b, c] = [0.2, 0.3, 0.3].map(|seconds| {
        run(rope, seconds);
        end(rope).y
    });
    (a - 2.0 * b + c) / 0.09
}

fn distance_to_segment(point: Vec2, [a, b]: [Vec2; 2]) -> f64 {
    let (side, offset) = (b - a, point - a);
    let along = (offset.x * side.x + offset.y * side.y) / side.length().powi(2);
    (offset - side * if along.is_nan() { 0.0 } else { along.clamp(0.0, 1.0) }).length()
}

/// The least distance from any link to a segment; 0 if one crosses it.
fn clearance(rope: &Rope, core: [Vec2; 2]) -> f64 {
    let turn = |[a, b]: [Vec2; 2], c: Vec2| (b - a).x * (c - a).y - (b - a).y * (c - a).x;
    let straddles = |line: [Vec2; 2], [c, d]: [Vec2; 2]| turn(line, c) * turn(line, d) < 0.0;
    let points = points(rope);
    let distances = points.windows(2).map(|ends| {
        let link = [ends[0], ends[1]];
        let crosses = straddles(link, core) && straddles(core, link);
        let [a, b] = link.map(|end| distance_to_segment(end, core));
        let [c, d] = core.map(|end| distance_to_segment(end, link));
        if crosses { 0.0 } else { a.min(b).min(c).min(d) }
    });
    distances.fold(f64::INFINITY, f64::min)
}

fn bearing_change(from: Vec2, to: Vec2) -> f64 {
    (from.x * to.y - from.y * to.x).atan2(from.x * to.x + from.y * to.y)
}

/// How many times the rope has passed through `at` between two states: the winding number about it
/// of the outline that the rope swept.
fn passes(before: &[Vec2], after: &[Vec2], at: Vec2) -> i32 {
    let outline: Vec<_> = before.iter().chain(after.iter().rev()).chain(&before[..1]).collect();
    let turned: f64 = outline.windows(2).map(|e| bearing_change(*e[0] - at, *e[1] - at)).sum();
    (turned / (2.0 * PI)).round() as i32
}

#[test]
fn two_loads_over_a_smooth_peg_make_atwoods_machine() {
    for (left, right) in [(1e4, 2e4), (1e4, 1.2e4)] {
        let expected = G * (right - left) / (left + right + 139.0);
        assert_within(
            "acceleration",
            acceleration(&mut over_a_peg(0.0, left, right)),
            expected,
            2.0,
        );
    }
}

#[test]
fn a_rough_peg_holds_up_to_the_capstan_ratio() {
    for friction in [0.2, 0.5] {
        let limit = (friction * PI).exp();
        let slide = |share: f64| {
            let mut rope = over_a_peg(friction, 1e4, 1e4 * limit * share);
            run(&mut rope, 0.5);
            let start = end(&rope).y;
            run(&mut rope, 1.0);
            end(&rope).y - start
        };
        let (held, slipped) = (slide(0.9), slide(1.1));
        println!("friction {friction}: slid {held:.3} px at 0.9, and {slipped:.1} px at 1.1");
        assert!(held.abs() < 0.06 && slipped > 20.0);
    }
}

#[test]
fn a_rope_slides_down_a_slope_as_coulomb_says() {
    let (sin, cos) = 30_f64.to_radians().sin_cos();
    let (down, up) = (Vec2::new(cos, sin), Vec2::new(sin, -cos));
    let mut rope =
        Rope::new(up * 5.0, up * 5.0 + down * 100.0, 20, RopeOptions::default()).unwrap();
    rope.add_obstacle(Obstacle::capsule(down * -100.0, down * 900.0, 5.0).friction(0.3)).unwrap();
    assert_within("acceleration", acceleration(&mut rope) / sin, G * (sin - 0.3 * cos), 0.05);
}

#[test]
fn a_fast_rope_is_caught_by_a_peg_thinner_than_its_links() {
    for (links, radius, x) in [(20, 1.0, 5.0), (20, 0.1, 0.0), (40, 0.5, 1.3), (5, 2.0, 3.0)] {
        let mut rope =
            Rope::new([-100.0, 0.0], [100.0, 0.0], links, RopeOptions::default()).unwrap();
        // The fall that gives 2,000 px/s.
        let peg = Vec2::new(x, 2000.0 * 2000.0 / (2.0 * G));
        rope.add_obstacle(Obstacle::circle(peg, radius).friction(0.5)).unwrap();
        while end(&rope).y < peg.y + 40.0 {
            let before = points(&rope);
            rope.step(TICK).unwrap();
            assert_eq!(passes(&before, &points(&rope), peg), 0);
        }
        assert!(rope.points().any(|point| point.y < peg.y + 1.0), "{links} links, radius {radius}");
        assert_within("length", length(rope.points()), 200.0, 0.5);
    }
}

#[test]
fn a_rope_dropped_on_a_floor_lies_still_and_sleeps() {
    for (to, friction) in [([200.0, 0.0], 0.0), ([150.0, -130.0], 0.5), ([0.0, -200.0], 0.5)] {
        let mut rope = Rope::new([0.0, 0.0], to, 40, RopeOptions::default()).unwrap();
        let floor = Obstacle::capsule([-900.0, 310.0], [900.0, 310.0], 10.0);
        rope.add_obstacle(floor.friction(friction)).unwrap();
        let seconds = rest(&mut rope);
        let sunk = rope.points().map(|point| point.y - 300.0).fold(f64::MIN, f64::max);
        println!("asleep after {seconds:.1} s, sunk by {sunk:.3} px");
        assert!(seconds < 6.0 && sunk.abs() < 0.5);
    }
}

#[test]
fn a_rope_that_starts_inside_comes_out_gently() {
    let level = || Rope::new([-100.0, 0.0], [100.0, 0.0], 40, RopeOptions::default()).unwrap();
    let hanging = || pendulum(200.0, 40, 0.0, RopeOptions::default());
    for (mut rope, core, radius) in [
        (level(), [[-300.0, 8.0], [300.0, 8.0]], 20.0),
        (level(), [[-300.0, 0.0], [300.0, 0.0]], 20.0),
        (hanging(), [[0.0, 120.0]; 2], 30.0),
        (hanging(), [[20.0, 120.0]; 2], 30.0),
        (hanging(), [[-300.0, 182.0], [300.0, 182.0]], 3.0),
    ] {
        let core = core.map(Vec2::from);
        rope.add_obstacle(Obstacle::capsule(core[0], core[1], radius).friction(0.3)).unwrap();
        let mut fastest: f64 = 0.0;
        for _ in 0..120 {
            let before = points(&rope);
            rope.step(TICK).unwrap();
            fastest = fastest.max(farthest_apart(&before, &points(&rope)) / TICK);
        }
        println!("came out at {fastest:.0} px/s");
        assert!(clearance(&rope, core) > radius - 0.2 && fastest < 400.0, "{core:?}");
    }
}

#[test]
fn a_moved_obstacle_sweeps_the_rope_before_it() {
    let mut rope = pendulum(300.0, 30, 0.0, RopeOptions::default().damping(2.0));
    let peg = rope.add_obstacle(Obstacle::circle([-40.0, 100.0], 2.0)).unwrap();
    rest(&mut rope);
    rope.move_obstacle(peg, [40.0, 100.0]).unwrap();
    rope.step(4.0 * TICK).unwrap();
    rest(&mut rope);
    // Past the peg's far side, by less than the link that lies across it.
    assert!((42.0..52.0).contains(&end(&rope).x), "hangs at {}", end(&rope).x);

    rope.move_obstacle(peg, [40.0, 100.0]).unwrap();
    assert!(rope.is_asleep());
    rope.remove_obstacle(peg).unwrap();
    rest(&mut rope);
    assert!(end(&rope).x.abs() < 0.1);
}

#[test]
fn far_obstacles_change_nothing() {
    let mut bare = pendulum(200.0, 40, 60.0, RopeOptions::default());
    let mut among = bare.clone();
    among.add_obstacle(Obstacle::circle([900.0, 0.0], 50.0)).unwrap();
    run(&mut bare, 2.0);
    run(&mut among, 2.0);
    assert_eq!(points(&bare), points(&among));
}

#[test]
fn ropes_thrown_among_obstacles_pass_through_none() {
    let mut worst: f64 = 0.0;
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let (links, total) = (rng.usize(4..50), between(rng, 100.0, 300.0));
        let options = RopeOptions::default().bending([0.0, 0.0, 1e6][seed as usize % 3]);
        let mut rope = Rope::new(Vec2::ZERO, any_way(rng, total), links, options).unwrap();
        rope.set_mass(links, [1.0, 30.0][seed as usize % 2]).unwrap();
        let mut cores = Vec::new();
        while cores.len() < 12 {
            let from = Vec2::new(between(rng, -250.0, 250.0), between(rng, -100.0, 700.0));
            let reach = if rng.bool() { 0.0 } else { between(rng, 5.0, 150.0) };
            let (core, radius) = ([from, from + any_way(rng, reach)], 0.5 * 60_f64.powf(rng.f64()));
            if clearance(&rope, core) > radius {
                let obstacle = Obstacle::capsule(core[0], core[1], radius).friction(rng.f64());
                rope.add_obstacle(obstacle).unwrap();
                cores.push((core, radius));
            }
        }

        rope.grab(rng.usize(0..=links), any_way(rng, 400.0) + Vec2::new(0.0, 300.0)).unwrap();
        for tick in 0..150 {
            if tick == 12 {
                rope.release();
            }
            let (before, speeds): (_, Vec<_>) =
                (points(&rope), rope.velocities().map(Vec2::length).collect());
            rope.step(TICK).unwrap();
            let off = (length(rope.points()) / total - 1.0).abs();
            worst = worst.max(off);
            assert!(
                is_finite(&rope) && off < 0.005,
                "seed {seed}, tick {tick}: length off by {off}"
            );
            for &(core, radius) in &cores {
                let sunk = radius - clearance(&rope, core);
                assert!(
                    sunk < 0.5_f64.min(radius / 2.0),
                    "seed {seed}, tick {tick}: sunk by {sunk}"
                );
                // A free end may go round an obstacle in a tick, which looks like passing through.
                let after = points(&rope);
                let rounded = [0, links].map(|i| {
                    distance_to_segment(core[0], [before[i], after[i]])
                        < (after[i] - before[i]).length().max(speeds[i] * TICK)
                });
                let passed = passes(&before, &after, core[0]) != 0 && rounded == [false; 2];
                assert!(!passed, "seed {seed}, tick {tick}: passed through");
            }
        }
    }
    println!("worst change of length: {:.4}%", worst * 100.0);
}

#[test]
fn a_crushed_rope_stays_finite_and_recovers() {
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let mut rope = pendulum(200.0, 30, 0.0, RopeOptions::default().damping(2.0));
        let jaws = [-1.0, 1.0].map(|side| {
            let center = Vec2::new(side * 60.0, between(rng, 90.0, 110.0));
            let half = Vec2::new(0.0, if seed % 2 == 0 { 0.0 } else { 50.0 });
            let jaw = Obstacle::capsule(center - half, center + half, 30.0).friction(0.5);
            (rope.add_obstacle(jaw).unwrap(), center)
        });
        for tick in 0..90 {
            for (jaw, center) in jaws {
                let open = 1.0 - f64::from(tick.min(60)) / 60.0;
                rope.move_obstacle(jaw, [center.x * open, center.y]).unwrap();
            }
            rope.step(TICK).unwrap();
            assert!(
                is_finite(&rope) && rope.points().all(|point| point.length() < 220.0),
                "{seed}"
            );
        }
        jaws.into_iter().for_each(|(jaw, _)| rope.remove_obstacle(jaw).unwrap());
        rest(&mut rope);
        assert!((end(&rope) - Vec2::new(0.0, 200.0)).length() < 0.1);
    }
}
