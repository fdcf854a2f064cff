//! Steps that are too hard for Newton's method, and states that must not last.

use tugline::{Obstacle, Polygon, Rope, RopeOptions, Vec2};

use crate::measure::*;

fn floor(rope: &mut Rope, y: f64) {
    let floor = Obstacle::capsule([-2000.0, y + 10.0], [2000.0, y + 10.0], 10.0);
    rope.add_obstacle(floor.friction(0.5)).unwrap();
}

#[test]
fn ends_that_are_pushed_together_leave_a_hanging_loop() {
    for damping in [0.0, 2.0] {
        let options = RopeOptions::default().damping(damping);
        let mut rope = Rope::new([0.0, 0.0], [200.0, 0.0], 100, options).unwrap();
        rope.pin(0).unwrap();
        rope.pin_to(100, [23.0, 0.0]).unwrap();
        for _ in 0..120 {
            rope.step(TICK).unwrap();
            assert!((length(rope.points()) - 200.0).abs() < 1.0);
        }
        rope.set_damping(2.0).unwrap();
        rest(&mut rope);
        assert!((97.0..100.0).contains(&rope.point(50).unwrap().y));
    }
}

#[test]
fn a_wall_that_jumps_sweeps_all_of_a_rope_ahead() {
    for jump in [300.0, 5000.0] {
        let mut rope = Rope::new([0.0, 0.0], [175.0, 96.0], 200, RopeOptions::default()).unwrap();
        let wall =
            rope.add_obstacle(Obstacle::capsule([-20.0, -900.0], [-20.0, 900.0], 5.0)).unwrap();
        rope.move_obstacle(wall, [jump - 20.0, 0.0]).unwrap();
        rope.step(TICK).unwrap();
        assert!(rope.points().all(|point| point.x > jump - 15.5));
        assert_within("length", length(rope.points()), 199.6, 0.5);
    }
}

#[test]
fn a_rope_coasts_over_a_floor_of_tiles_as_over_one() {
    type Tile = fn(&mut Rope, f64);
    let tiles: [Tile; 2] = [
        |rope, x| {
            assert!(rope.add_obstacle(Obstacle::capsule([x, 5.0], [x + 20.0, 5.0], 5.0)).is_ok())
        },
        |rope, x| {
            let corners = [[x, 0.1], [x + 20.0, 0.1], [x + 20.0, 20.0], [x, 20.0]];
            rope.add_polygon(Polygon::new(corners)).unwrap();
        },
    ];
    for (tile, total) in tiles.into_iter().flat_map(|tile| [(tile, 200.0), (tile, 120.0)]) {
        let mut rope = Rope::new([0.0, 0.0], [total, 0.0], 40, RopeOptions::default()).unwrap();
        (-2..60).for_each(|i| tile(&mut rope, 20.0 * f64::from(i)));
        (0..=40).for_each(|i| rope.set_velocity(i, [180.0, 0.0]).unwrap());
        run(&mut rope, 5.0);
        assert_within("coasted", rope.point(0).unwrap().x, 900.0, 0.5);
        assert_within("span", end(&rope).x - rope.point(0).unwrap().x, total, 0.1);
    }
}

#[test]
fn a_load_on_a_tightrope_sags_and_sleeps() {
    let options = RopeOptions::default().damping(3.0).length(200.0);
    let slack = Rope::new([0.0, 0.0], [199.9, 0.0], 10, options);
    let straight = Rope::new([0.0, 0.0], [200.0, 0.0], 10, options);
    for mut rope in [slack.unwrap(), straight.unwrap()] {
        rope.pin(0).unwrap();
        rope.pin_to(10, [199.9, 0.0]).unwrap();
        rope.set_mass(5, 1e4).unwrap();
        assert!(rest(&mut rope) < 10.0);
        assert_within("sag", rope.point(5).unwrap().y, (1e4 - 99.95_f64.powi(2)).sqrt(), 0.005);
    }
}

#[test]
fn no_heavy_load_bounces_above_its_start() {
    for seed in 0..seeds(200) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (links, load) = (rng.usize(2..80), 10_f64.powi(rng.i32(5..9)));
        let mut rope = pendulum(300.0, links, between(rng, 60.0, 180.0), RopeOptions::default());
        rope.set_mass(links, load).unwrap();
        let start = end(&rope).y;
        for _ in 0..300 {
            rope.step(TICK).unwrap();
            assert!(end(&rope).y > start - 0.01, "seed {seed}");
        }
    }
}

#[test]
fn a_long_rope_that_is_dropped_end_on_piles_up_on_the_floor() {
    let mut rope = Rope::new([0.0, 0.0], [0.0, -1000.0], 1000, RopeOptions::default()).unwrap();
    floor(&mut rope, 50.0);
    for _ in 0..120 {
        rope.step(TICK).unwrap();
        assert!(length(rope.points()) < 1005.0 && rope.points().all(|point| point.y < 50.1));
    }
    assert_within("length", length(rope.points()), 1000.0, 0.5);
}

#[test]
fn with_a_little_bending_a_heap_lies_in_curves() {
    let sharpest = |bending: f64| {
        let options = RopeOptions::default().bending(bending).damping(0.5);
        let mut rope = Rope::new([0.0, 0.0], [8.0, -300.0], 60, options).unwrap();
        floor(&mut rope, 50.0);
        rest(&mut rope);
        let points = points(&rope);
        let turns = points
            .windows(3)
            .map(|p| (p[1] - p[0]).cross(p[2] - p[1]).atan2((p[1] - p[0]).dot(p[2] - p[1])));
        turns.fold(0.0, |most: f64, turn| most.max(turn.abs().to_degrees()))
    };
    // 40 times a point's weight times the square of a link, as the manual suggests.
    let (limp, stiff) = (sharpest(0.0), sharpest(40.0 * G * 25.0));
    assert!(limp > 120.0 && stiff < 60.0, "{limp} and {stiff} degrees");
}

#[test]
fn a_rope_that_is_pinned_inside_an_obstacle_sleeps() {
    for depth in [0.0, 2.0, 15.0, 30.0, 45.0] {
        for (shape, moved_on) in [(0, false), (1, false), (2, false), (0, true), (2, true)] {
            let mut rope = pendulum(200.0, 40, 50.0, RopeOptions::default().damping(2.0));
            let place = Vec2::new(1.0, 30.0 - depth);
            let at = if moved_on { Vec2::new(-90.0, -90.0) } else { place };
            let square = [[-30.0, -30.0], [30.0, -30.0], [30.0, 30.0], [-30.0, 30.0]];
            let side = Vec2::new(300.0, 0.0);
            let obstacle = match shape {
                0 => rope.add_obstacle(Obstacle::circle(at, 30.0).friction(0.4)),
                1 => rope.add_obstacle(Obstacle::capsule(at - side, at + side, 30.0)),
                _ => rope.add_polygon(Polygon::new(square.map(|corner| at + corner.into()))),
            };
            rope.move_obstacle(obstacle.unwrap(), place).unwrap();
            rope.step(0.25).unwrap();
            assert!(rest(&mut rope) < 20.0, "shape {shape}, {depth} px deep");
            assert_within("length", length(rope.points()), 200.0, 0.5);
        }
    }
}

#[test]
fn the_stiffest_rod_falls_and_turns_as_a_rigid_one() {
    for bending in [1e18, 1e24] {
        let options = RopeOptions::default().bending(bending);
        let mut rope = Rope::new([-500.0, 0.0], [500.0, 0.0], 1000, options).unwrap();
        (0..=1000).for_each(|i| rope.set_velocity(i, [0.0, i as f64 - 500.0]).unwrap());
        run(&mut rope, 1.0);
        let (middle, half) =
            (rope.point(500).unwrap(), (end(&rope) - rope.point(0).unwrap()) / 2.0);
        assert_within("fall", middle.y, G / 2.0, 0.1);
        assert_within("turn", half.y.atan2(half.x), 1.0, 0.5);
        assert_within("span", half.length(), 500.0, 0.01);
    }
}

#[test]
fn any_damping_lets_a_wind_stream_the_rope_at_its_length() {
    for damping in [1e3, 1e9, 1e12] {
        let options = RopeOptions::default().damping(damping).wind([300.0, 0.0]);
        let mut rope = pendulum(200.0, 20, 0.0, options);
        rest(&mut rope);
        assert!((end(&rope) - Vec2::new(200.0, 0.0)).length() < 1.0, "{damping}");
    }
}

#[test]
fn a_slow_drift_is_not_taken_for_rest() {
    for options in both_solvers() {
        let weightless = options.gravity(Vec2::ZERO);
        let mut blown =
            Rope::new([0.0, 0.0], [0.0, 2000.0], 20, weightless.wind([0.5, 0.0])).unwrap();
        let mut coasting =
            Rope::new([0.0, 0.0], [0.0, 2000.0], 20, weightless.damping(0.0)).unwrap();
        (0..=20).for_each(|i| coasting.set_velocity(i, [0.1, 0.0]).unwrap());
        run(&mut blown, 60.0);
        run(&mut coasting, 60.0);
        assert_within("blown", end(&blown).x, 0.5 * 59.5, 0.5);
        assert_within("coasted", end(&coasting).x, 6.0, 0.1);
    }
}
