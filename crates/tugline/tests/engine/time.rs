//! What the caller carries follows the caller's time, on any clock.

use std::f64::consts::TAU;

use tugline::{Hand, Obstacle, Polygon, Rope, RopeOptions, Solver, Vec2};

use crate::clocks::Clock;
use crate::measure::*;

fn loaded(options: RopeOptions) -> Rope {
    let mut rope = pendulum(200.0, 20, 0.0, options);
    rope.set_mass(20, 100.0).unwrap();
    rope
}

fn end_velocity(rope: &Rope) -> Vec2 {
    rope.velocities().last().unwrap()
}

#[test]
fn a_steady_lift_bears_the_weight_and_lets_go_at_its_speed() {
    for (mut clock, start) in Clock::all().into_iter().zip([0.0, 0.11].into_iter().cycle()) {
        let mut rope = loaded(RopeOptions::default());
        let height = |time: f64| -600.0 * (time - start).max(0.0);
        let lift = |rope: &mut Rope, time| rope.pin_to(0, [0.0, height(time)]).unwrap();
        clock.run(&mut rope, 0.3, lift);
        for _ in 0..60 {
            clock.run(&mut rope, clock.now + 1e-9, lift);
            assert_within(clock.name, rope.tensions().next().unwrap(), 119.0 * G, 0.01);
            assert!((end(&rope).y - 200.0 - height(clock.now)).abs() < 0.01, "{}", clock.name);
        }

        rope.unpin(0).unwrap();
        let (left_at, left_from) = (clock.now, end(&rope).y);
        assert_within("speed as it leaves", -end_velocity(&rope).y, 600.0, 0.1);
        clock.run(&mut rope, left_at + 0.3, |_, _| {});
        let flight = clock.now - left_at;
        let speed = (left_from - end(&rope).y + G * flight * flight / 2.0) / flight;
        assert_within("speed from its flight", speed, 600.0, 0.12);
    }
}

#[test]
fn a_quickening_lift_bears_the_weight_and_the_acceleration() {
    let [mut clock, ..] = Clock::all();
    let mut rope = loaded(RopeOptions::default());
    clock.run(&mut rope, 0.5, |rope, time| rope.pin_to(0, [0.0, -250.0 * time * time]).unwrap());
    assert_within("tension", rope.tensions().next().unwrap(), 119.0 * (G + 500.0), 0.08);
}

#[test]
fn a_carried_pin_is_shown_at_its_target() {
    for options in both_solvers() {
        for mut clock in Clock::all() {
            let mut rope = pendulum(200.0, 20, 0.0, options);
            // Full speed, then slow motion.
            for pace in [1.0, 0.1].into_iter().flat_map(|pace| [pace; 100]) {
                let seconds = clock.tick();
                let to = Vec2::from((5.0 * clock.now).sin_cos()) * 100.0 - Vec2::new(0.0, 100.0);
                rope.pin_to(0, to).unwrap();
                rope.step(seconds * pace).unwrap();
                assert_eq!(rope.point(0), Some(to), "{}", clock.name);
            }
        }
    }
}

#[test]
fn a_towed_rope_moves_as_it_does_at_60_hz() {
    type Tow = fn(&mut Rope, &mut Hand, Vec2);
    let tows: [Tow; 3] = [
        |rope, _, to| rope.pin_to(0, to).unwrap(),
        |rope, _, to| rope.grab(0, to).unwrap(),
        |rope, hand, to| hand.move_to(rope, to).unwrap(),
    ];
    for options in both_solvers() {
        for (way, tow) in tows.into_iter().enumerate() {
            let trail = |mut clock: Clock| {
                let mut rope = Rope::new([0.0, 0.0], [0.0, 100.0], 10, options).unwrap();
                let mut hand = Hand::new();
                assert!(way < 2 || hand.press(&mut rope, Vec2::ZERO).unwrap());
                let mut trails = Vec::new();
                while clock.now < 6.5 {
                    let seconds = clock.tick();
                    let to = Vec2::new(300.0 * clock.now, 0.0);
                    tow(&mut rope, &mut hand, to);
                    hand.step(&mut rope, seconds).unwrap();
                    trails.extend(
                        (clock.now > 6.0).then(|| [rope.point(0).unwrap() - to, end(&rope) - to]),
                    );
                }
                trails
            };
            let [steady, others @ ..] = Clock::all().map(trail);
            for trail in others.iter().flatten() {
                let off = farthest_apart(trail, &steady[0]);
                assert!(off < 0.3, "way {way} off by {off}");
            }
        }
    }
}

#[test]
fn a_rising_floor_lifts_a_rope_steadily_and_throws_it() {
    for mut clock in Clock::all() {
        let mut rope = Rope::new([-50.0, 0.0], [50.0, 0.0], 20, RopeOptions::default()).unwrap();
        let floor = rope.add_obstacle(Obstacle::capsule([-90.0, 5.0], [90.0, 5.0], 5.0)).unwrap();
        let raise = |rope: &mut Rope, time: f64| {
            rope.move_obstacle(floor, [0.0, 5.0 - 600.0 * time]).unwrap()
        };
        clock.run(&mut rope, 0.2, raise);
        for _ in 0..60 {
            clock.run(&mut rope, clock.now + 1e-9, raise);
            assert!((end(&rope).y + 600.0 * clock.now).abs() < 0.05, "{}", clock.name);
            assert_within(clock.name, -end_velocity(&rope).y, 600.0, 1.0);
        }
    }
}

#[test]
fn a_whirling_mass_that_is_reeled_to_half_its_radius_doubles_its_speed() {
    for mut clock in Clock::all() {
        let mut rope = pendulum(200.0, 20, 0.0, RopeOptions::default().gravity(Vec2::ZERO));
        rope.set_mass(20, 1e4).unwrap();
        (1..=20).for_each(|i| rope.set_velocity(i, [10.0 * i as f64, 0.0]).unwrap());
        let reel = |rope: &mut Rope, time: f64| {
            // It starts and stops gently, or the mass would fly on inward.
            let share = (1.0 - (time.min(2.0) / 4.0 * TAU).cos()) / 2.0;
            rope.set_length(200.0 - 100.0 * share).unwrap();
        };
        clock.run(&mut rope, 2.2, reel);
        assert_within("radius", end(&rope).length(), 100.0, 0.1);
        assert_within("reeled speed", end_velocity(&rope).length(), 400.0, 2.0);
    }
}

#[test]
fn a_verlet_rope_is_reeled_too() {
    let options = RopeOptions::default().solver(Solver::Verlet).gravity(Vec2::ZERO).damping(20.0);
    for mut clock in Clock::all() {
        let mut rope = pendulum(100.0, 4, 0.0, options);
        clock.run(&mut rope, 1.0, |rope, time| rope.set_length(100.0 - 50.0 * time).unwrap());
        assert_within("length", length(rope.points()), 100.0 - 50.0 * clock.now, 1.0);
    }
}

#[test]
fn a_turning_drum_winds_in_its_radius_times_the_angle() {
    const RADIUS: f64 = 30.0;
    for mut clock in Clock::all() {
        // Three turns round the drum, with a light tail on the left and a load on the right.
        let wraps = (0..=175).map(|i| Vec2::from((f64::from(i) * TAU / 50.0).sin_cos()));
        let wraps = wraps.map(|at| Vec2::new(-at.y, -at.x) * (RADIUS + 0.1));
        let strand = |x: f64, links| (1..=links).map(move |i| Vec2::new(x, 4.0 * f64::from(i)));
        let shape = strand(-RADIUS, 10).rev().chain(wraps).chain(strand(RADIUS, 60));
        let mut rope = Rope::through(shape, RopeOptions::default().damping(1.0)).unwrap();
        rope.set_mass(0, 50.0).unwrap();
        rope.set_mass(245, 200.0).unwrap();
        let drum = rope.add_obstacle(Obstacle::circle(Vec2::ZERO, RADIUS).friction(0.8)).unwrap();
        clock.run(&mut rope, 0.5, |_, _| {});
        let (began, low) = (clock.now, end(&rope).y);
        clock.run(&mut rope, 2.5, |rope, time| {
            rope.turn_obstacle(drum, -2.0 * (time - began)).unwrap()
        });
        assert_within("wound", low - end(&rope).y, RADIUS * 2.0 * (clock.now - began), 2.0);
    }
}

#[test]
fn a_swing_round_the_corner_of_a_box_keeps_its_height() {
    for mut clock in Clock::all() {
        let mut rope = pendulum(300.0, 60, 45.0, RopeOptions::default());
        rope.set_mass(60, 1e4).unwrap();
        rope.add_polygon(Polygon::new([
            [-90.0, 40.0],
            [-1.0, 40.0],
            [-1.0, 132.0],
            [-90.0, 132.0],
        ]))
        .unwrap();
        let (start, mut highest) = (300.0 - end(&rope).y, 0.0_f64);
        clock.run(&mut rope, 2.0, |rope, _| {
            if end(rope).x < 0.0 {
                highest = highest.max(300.0 - end(rope).y);
            }
        });
        assert_within("height beyond the corner", highest, start, 0.12);
    }
}

#[test]
fn a_blow_comes_at_the_callers_time() {
    for solver in [Solver::Direct, Solver::Verlet] {
        for mut clock in Clock::all() {
            let options = RopeOptions::default().solver(solver).gravity(Vec2::ZERO);
            let mut rope = Rope::new([0.0, 0.0], [0.0, 10.0], 1, options).unwrap();
            clock.run(&mut rope, 0.11, |_, _| {});
            let struck = clock.now;
            (0..2).for_each(|point| rope.apply_impulse(point, [600.0, 0.0]).unwrap());
            clock.run(&mut rope, 0.6, |_, _| {});
            assert_within("flight", end(&rope).x, 600.0 * (clock.now - struck), 0.5);
        }
    }
}
