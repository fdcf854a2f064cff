//! Making, changing, asking and restoring a rope.

use std::f64::consts::PI;

use tugline::{Obstacle, Polygon, Rope, RopeOptions, Solver, Vec2};

use crate::measure::*;

fn assert_equal_links(rope: &Rope, total: f64) {
    let points = points(rope);
    for ends in points.windows(2) {
        let link = (ends[1] - ends[0]).length() * (points.len() - 1) as f64;
        assert!((link / total - 1.0).abs() < 1e-4, "{link} is not {total}");
    }
}

#[test]
fn a_slack_rope_starts_where_it_hangs() {
    for seed in 0..200 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (links, span) = (rng.usize(2..200), between(rng, 0.0, 299.9));
        let (to, gravity) = (any_way(rng, span), any_way(rng, G));
        let options = RopeOptions::default().length(300.0).gravity(gravity);
        let mut rope = Rope::new(Vec2::ZERO, to, links, options).unwrap();
        assert_eq!((rope.point(0), end(&rope), rope.length()), (Some(Vec2::ZERO), to, 300.0));
        assert_equal_links(&rope, 300.0);

        // Ends that are nearer than two links, across gravity, prop a link up.
        if gravity.cross(to).abs() / G > 600.0 / links as f64 {
            let start = points(&rope);
            [0, links].into_iter().for_each(|point| rope.pin(point).unwrap());
            run(&mut rope, 0.5);
            assert!(farthest_apart(&points(&rope), &start) < 0.01, "seed {seed}");
        }
    }
}

#[test]
fn a_rope_from_a_place_to_itself_starts_as_a_loop() {
    for links in [2, 7, 100_000] {
        let rope = Rope::new([5.0, 0.0], [5.0, 0.0], links, RopeOptions::default().length(700.0));
        assert_equal_links(&rope.unwrap(), 700.0);
    }
}

#[test]
fn without_gravity_a_slack_rope_starts_as_an_arc() {
    let options = RopeOptions::default().gravity(Vec2::ZERO).length(PI * 100.0);
    let rope = Rope::new([-100.0, 0.0], [100.0, 0.0], 200, options).unwrap();
    assert_equal_links(&rope, PI * 100.0);
    assert!(rope.points().all(|point| (point.length() - 100.0).abs() < 0.01 && point.y >= 0.0));
}

#[test]
fn a_length_scales_the_links_of_any_shape_and_gives_no_speed() {
    for total in [50.0, 140.0] {
        let options = RopeOptions::default().gravity(Vec2::ZERO).length(total);
        let mut rope =
            Rope::through([[0.0, 0.0], [10.0, 0.0], [10.0, 30.0], [70.0, 30.0]], options).unwrap();
        run(&mut rope, 1.0);
        for (ends, share) in points(&rope).windows(2).zip([0.1, 0.3, 0.6]) {
            assert_within("link", (ends[1] - ends[0]).length(), share * total, 0.2);
        }
        assert!(rope.velocities().all(|velocity| velocity.length() < 1.0));
    }
}

#[test]
fn an_impulse_is_shared_out_as_momentum() {
    for solver in [Solver::Direct, Solver::Verlet] {
        let options = RopeOptions::default().solver(solver).gravity(Vec2::ZERO);
        let mut rope = Rope::new([0.0, 0.0], [100.0, 0.0], 10, options).unwrap();
        rope.set_mass(10, 4.0).unwrap();
        run(&mut rope, 0.1);
        rope.apply_impulse(10, [200.0, 120.0]).unwrap();
        assert!((rope.velocities().last().unwrap() - Vec2::new(50.0, 30.0)).length() < 1e-9);
        run(&mut rope, 1.0);
        let each = rope.velocities().zip(rope.masses());
        let momentum = each.fold(Vec2::ZERO, |sum, (velocity, mass)| sum + velocity * mass);
        assert!((momentum - Vec2::new(200.0, 120.0)).length() < 1e-6, "{momentum:?}");
    }
}

#[test]
fn settings_can_be_changed_at_any_time() {
    for options in both_solvers() {
        let mut rope = pendulum(200.0, 20, 0.0, options);
        rest(&mut rope);
        rope.set_gravity(rope.gravity()).unwrap();
        assert!(rope.is_asleep());
        rope.set_gravity([0.0, -500.0]).unwrap();
        rope.set_wind([100.0, 0.0]).unwrap();
        rope.set_damping(3.0).unwrap();
        assert_eq!((rope.gravity().y, rope.wind().x, rope.damping()), (-500.0, 100.0, 3.0));
        rest(&mut rope);
        assert_within("lean", end(&rope).x / -end(&rope).y, 3.0 * 100.0 / 500.0, 3.0);
    }
}

#[test]
fn a_thick_rope_keeps_its_radius_off_an_obstacle() {
    let mut rope =
        Rope::new([0.0, 0.0], [100.0, 0.0], 20, RopeOptions::default().radius(4.0)).unwrap();
    rope.add_polygon(Polygon::new([[-50.0, 52.0], [150.0, 52.0], [50.0, 90.0]]).radius(2.0))
        .unwrap();
    rest(&mut rope);
    assert!(rope.points().all(|point| (point.y - 46.0).abs() < 0.06));
}

#[test]
fn a_tick_rate_is_as_good_as_substeps() {
    let swing = |options| {
        let mut rope = pendulum(200.0, 20, 60.0, options);
        run(&mut rope, 1.0);
        points(&rope)
    };
    let options = RopeOptions::default();
    assert!(farthest_apart(&swing(options.substeps(8)), &swing(options.tick_rate(240.0))) < 1e-6);
    assert!(farthest_apart(&swing(options), &swing(options.tick_rate(240.0))) > 0.01);
}

#[test]
fn a_translated_rope_goes_on_as_it_would_have() {
    for options in both_solvers() {
        let mut rope = pendulum(200.0, 20, 60.0, options);
        rope.grab(10, [30.0, 60.0]).unwrap();
        rope.step(0.21).unwrap();
        let (mut moved, by) = (rope.clone(), Vec2::new(5000.0, -300.0));
        moved.translate(by).unwrap();
        for _ in 0..2 {
            let back: Vec<_> = moved.points().map(|point| point - by).collect();
            assert!(farthest_apart(&back, &points(&rope)) < 1e-4);
            [&mut rope, &mut moved].into_iter().for_each(|each| each.step(0.2).unwrap());
        }
    }
}

#[test]
fn it_finds_the_nearest_place_and_the_links_that_a_segment_crosses() {
    let vee = [[0.0, 0.0], [10.0, 10.0], [20.0, 20.0], [30.0, 10.0], [40.0, 0.0]];
    let rope = Rope::through(vee, RopeOptions::default()).unwrap();
    let near = rope.nearest([28.0, 18.0]).unwrap();
    assert_eq!((near.link, near.at), (2, Vec2::new(25.0, 15.0)));
    assert_within("distance", near.distance, 18_f64.sqrt(), 1e-9);

    let crossed = |y: f64| rope.crossings([50.0, y], [-10.0, y]).unwrap().collect::<Vec<_>>();
    assert_eq!((crossed(5.0), crossed(15.0), crossed(25.0)), (vec![0, 3], vec![1, 2], vec![]));
    assert_eq!(crossed(10.0).len(), 2, "through a point, it crosses one link");
}

#[test]
fn a_polygon_is_the_same_either_way_round_and_turns_about_its_centre() {
    let corners = [[-60.0, 40.0], [60.0, 40.0], [60.0, 60.0], [-60.0, 60.0]];
    let closed = corners.into_iter().rev().chain([corners[3]]);
    for polygon in [Polygon::new(corners), Polygon::new(closed)] {
        let mut rope = Rope::new([-20.0, 0.0], [20.0, 0.0], 8, RopeOptions::default()).unwrap();
        let shelf = rope.add_polygon(polygon.friction(0.8)).unwrap();
        rest(&mut rope);
        for tick in 1..=60 {
            rope.turn_obstacle(shelf, 0.5 * f64::from(tick) / 60.0).unwrap();
            rope.step(TICK).unwrap();
        }
        rest(&mut rope);
        let up = Vec2::new(0.5_f64.sin(), -0.5_f64.cos());
        let carried = Vec2::new(0.0, 50.0) + up * 10.0;
        assert!((rope.point(4).unwrap() - carried).length() < 0.2);
    }
}

#[test]
fn a_snapshot_is_restored_to_the_bit_any_number_of_times() {
    let mut rope = pendulum(200.0, 40, 80.0, RopeOptions::default());
    let peg = rope.add_obstacle(Obstacle::circle([30.0, 90.0], 15.0).friction(0.3)).unwrap();
    rope.step(0.24).unwrap();
    rope.move_obstacle(peg, [40.0, 95.0]).unwrap();
    let snapshot = rope.snapshot();
    let play = |rope: &mut Rope| {
        (0..100).for_each(|_| rope.step(0.007).unwrap());
        let state = (points(rope), rope.tensions().collect::<Vec<_>>());
        rope.remove_obstacle(peg).unwrap();
        rope.cut(7).unwrap();
        state
    };
    let first = play(&mut rope);
    for _ in 0..3 {
        rope.restore(&snapshot).unwrap();
        assert!(play(&mut rope) == first);
    }
}

#[test]
fn the_parts_of_a_rope_that_is_being_reeled_share_its_length() {
    let mut rope = pendulum(200.0, 20, 0.0, RopeOptions::default());
    rope.pin(15).unwrap();
    rope.set_length(400.0).unwrap();
    let mut far = rope.cut(9).unwrap();
    assert_eq!((far.is_pinned(5), far.is_pinned(0)), (Ok(true), Ok(false)));
    for (part, total) in [(&mut rope, 180.0), (&mut far, 200.0)] {
        part.step(0.25).unwrap();
        assert_within("length", part.length(), total, 1e-9);
        assert_within("laid length", length(part.points()), total, 0.1);
    }
}

#[cfg(feature = "mint")]
#[test]
fn it_takes_and_gives_mints_vectors() {
    let (from, to) = (mint::Point2 { x: 0.0, y: 0.0 }, mint::Vector2 { x: 3.0, y: 4.0 });
    let rope = Rope::new(from, to, 1, RopeOptions::default()).unwrap();
    assert_eq!(mint::Vector2::from(end(&rope)), to);
}
