//! Seeded abuse of the direct solver.

use fastrand::Rng;
use tugline::{Rope, RopeOptions, Solver, Vec2};

use crate::measure::*;

/// Runs `act` before each of two seconds of ticks, on random ropes with loads up to a million.
fn abuse(degrees: impl Fn(&mut Rng) -> f64, act: impl Fn(&mut Rope, &mut Rng, u32)) {
    let mut worst: f64 = 0.0;
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let (links, total) = (rng.usize(1..100), between(rng, 50.0, 600.0));
        let mut rope = pendulum(total, links, degrees(rng), RopeOptions::default());
        rope.set_mass(links, 10_f64.powi(seed as i32 % 7)).unwrap();
        for tick in 0..120 {
            act(&mut rope, rng, tick);
            rope.step(TICK).unwrap();
            let off = (length(rope.points()) / total - 1.0).abs();
            assert!(is_finite(&rope) && off < 0.005, "seed {seed}, tick {tick}: off by {off}");
            worst = worst.max(off);
        }
    }
    println!("worst change of length: {:.4}%", worst * 100.0);
}

#[test]
fn shaking_the_anchor_does_not_stretch_it() {
    abuse(
        |_| 0.0,
        |rope, rng, _| rope.pin_to(0, rope.point(0).unwrap() + any_way(rng, 150.0)).unwrap(),
    );
    abuse(|_| 0.0, |rope, _, tick| rope.pin_to(0, [f64::from(tick % 2) * 150.0, 0.0]).unwrap());
}

#[test]
fn a_hand_flung_out_of_reach_does_not_stretch_it() {
    abuse(
        |_| 0.0,
        |rope, rng, _| match rng.u32(0..12) {
            0 => rope.release(),
            1 | 2 => {
                let point = rng.usize(0..rope.points().len());
                rope.grab(point, any_way(rng, 2000.0)).unwrap();
            }
            _ => {}
        },
    );
}

#[test]
fn a_drop_from_above_the_pin_does_not_stretch_it() {
    abuse(|rng| between(rng, 90.0, 180.0), |_, _, _| {});
}

#[test]
fn a_dropped_rope_never_gains_energy() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let (links, load) = (rng.usize(2..80), 10_f64.powi(seed as i32 % 7));
        let mut rope = pendulum(300.0, links, between(rng, 60.0, 180.0), RopeOptions::default());
        rope.set_mass(links, load).unwrap();
        let depth = |rope: &Rope| {
            let sum = rope.points().map(|point| point.y).sum::<f64>() + (load - 1.0) * end(rope).y;
            sum / (links as f64 + load)
        };
        let start = depth(&rope);
        for _ in 0..600 {
            rope.step(TICK).unwrap();
            assert!(depth(&rope) > start - 0.01, "seed {seed} rose above its start");
        }
    }
}

#[test]
fn a_rope_stood_straight_up_on_its_pin_falls() {
    for links in [2, 40] {
        let mut rope =
            Rope::new([0.0, 0.0], [0.0, -200.0], links, RopeOptions::default().damping(2.0));
        let rope = rope.as_mut().unwrap();
        rope.pin(0).unwrap();
        rest(rope);
        assert!(end(rope).y > 199.0);
    }
}

#[test]
fn pins_too_far_apart_stretch_it_and_it_recovers() {
    for (apart, seconds) in [(300.0, 0.25), (300.0, TICK), (5000.0, TICK)] {
        let mut rope = pendulum(200.0, 40, 60.0, RopeOptions::default().damping(2.0));
        rope.pin_to(40, [apart, 0.0]).unwrap();
        rope.step(seconds).unwrap();
        run(&mut rope, 0.5);
        assert_within("stretched length", length(rope.points()), apart, 0.1);
        rope.unpin(40).unwrap();
        for _ in 0..120 {
            rope.step(TICK).unwrap();
            assert!((length(rope.points()) - 200.0).abs() < 1.0 && end(&rope).y > -1.0);
        }
        rest(&mut rope);
        assert!((end(&rope) - Vec2::new(0.0, 200.0)).length() < 0.1);
    }
}

#[test]
fn a_pin_that_jumps_a_mile_takes_the_rope_with_it() {
    let mut rope = pendulum(200.0, 40, 30.0, RopeOptions::default());
    rope.pin_to(0, [1e8, -1e8]).unwrap();
    for _ in 0..60 {
        rope.step(TICK).unwrap();
        assert!((length(rope.points()) - 200.0).abs() < 1.0);
    }
    assert_eq!(rope.point(0), Some(Vec2::new(1e8, -1e8)));
}

#[test]
fn no_accepted_values_make_a_number_that_is_not_finite() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let extreme = |rng: &mut Rng| 10_f64.powf(between(rng, -11.0, 11.9));
        let far = |rng: &mut Rng| any_way(rng, 1.0) * extreme(rng);
        let options = RopeOptions::default().gravity(far(rng)).wind(far(rng)).damping(extreme(rng));
        let options = match seed % 3 {
            0 => options.solver(Solver::Verlet),
            1 => options.stiffness(extreme(rng)),
            _ => options,
        };
        let mut rope = Rope::new(Vec2::ZERO, far(rng), 6, options).unwrap();
        for _ in 0..30 {
            let point = rng.usize(0..7);
            match rng.u32(0..5) {
                0 => rope.pin_to(point, far(rng)).unwrap(),
                1 => rope.unpin(point).unwrap(),
                2 => rope.set_mass(point, extreme(rng)).unwrap(),
                3 => rope.grab(point, far(rng)).unwrap(),
                _ => rope.release(),
            }
            rope.step(between(rng, 0.0, 0.05)).unwrap();
            assert!(is_finite(&rope), "seed {seed}");
        }
    }
}
