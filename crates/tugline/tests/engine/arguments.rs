//! Bad arguments are named, and change nothing.

use tugline::{Cord, CordOptions, Error, Hand, Obstacle, Polygon, Rope, RopeOptions, Solver};

use crate::measure::*;

#[track_caller]
fn assert_names<T: std::fmt::Debug>(result: Result<T, Error>, argument: &str) {
    let message = result.expect_err(argument).to_string();
    assert!(message.starts_with(&format!("{argument} ")), "{message:?} should name {argument}");
}

#[test]
fn a_bad_length_is_named() {
    for length in [0.0, -5.0, f64::NAN, f64::INFINITY, 1e9] {
        assert_names(Rope::hanging([0.0, 0.0], length, 5.0, RopeOptions::lively()), "length");
        assert_names(Cord::new(CordOptions::default().length(length)), "length");
    }
}

#[test]
fn a_bad_shape_is_named() {
    let options = RopeOptions::default();
    assert_names(Rope::new([f64::NAN, 0.0], [1.0, 0.0], 3, options), "from");
    assert_names(Rope::new([0.0, 0.0], [1e300, 0.0], 3, options), "to");
    assert_names(Rope::new([1.0, 0.0], [1.0, 0.0], 3, options), "to");
    assert_names(Rope::new([0.0, 0.0], [1.0, 0.0], 0, options), "links");
    assert_names(Rope::new([0.0, 0.0], [1.0, 0.0], 100_001, options), "links");
    assert_names(Rope::hanging([0.0, 0.0], 10.0, 0.0, options), "gap");
    assert_names(Rope::through([[0.0, 0.0]], options), "points");
    assert_names(Rope::through([[0.0, 0.0], [0.0, 0.0]], options), "points");
    assert_names(Rope::through((0..).map(|i| [f64::from(i), 0.0]), options), "points");
}

#[test]
fn an_option_that_is_bad_or_cannot_be_honoured_is_named() {
    let direct = RopeOptions::default();
    let verlet = direct.solver(Solver::Verlet);
    for (options, name) in [
        (direct.gravity([0.0, f64::INFINITY]), "gravity"),
        (direct.wind([f64::NAN, 0.0]), "wind"),
        (direct.damping(-1.0), "damping"),
        (direct.substeps(0), "substeps"),
        (direct.stiffness(0.0), "stiffness"),
        (direct.stiffness(f64::NAN), "stiffness"),
        (verlet.iterations(0), "iterations"),
        (verlet.tension(1.5), "tension"),
        (direct.iterations(5), "iterations"),
        (direct.tension(0.5), "tension"),
        (direct.bending(-1.0), "bending"),
        (verlet.bending(1.0), "bending"),
        (verlet.substeps(2), "substeps"),
        (verlet.stiffness(100.0), "stiffness"),
    ] {
        assert_names(Rope::new([0.0, 0.0], [1.0, 0.0], 3, options), name);
    }
}

#[test]
fn a_bad_obstacle_is_named() {
    let (good, bad) = ([0.0, 0.0], [f64::NAN, 0.0]);
    let mut rope = pendulum(100.0, 10, 60.0, RopeOptions::default());
    assert_names(rope.add_obstacle(Obstacle::circle(bad, 1.0)), "center");
    assert_names(rope.add_obstacle(Obstacle::capsule(bad, good, 1.0)), "from");
    assert_names(rope.add_obstacle(Obstacle::capsule(good, bad, 1.0)), "to");
    assert_names(rope.add_obstacle(Obstacle::circle(good, 0.0)), "radius");
    assert_names(rope.add_obstacle(Obstacle::circle(good, 1.0).friction(-1.0)), "friction");

    let peg = rope.add_obstacle(Obstacle::circle(good, 1.0)).unwrap();
    assert_names(rope.move_obstacle(peg, bad), "to");
    rope.remove_obstacle(peg).unwrap();
    assert_names(rope.move_obstacle(peg, good), "obstacle");

    let mut elastic = pendulum(100.0, 10, 60.0, RopeOptions::lively());
    assert_names(elastic.add_obstacle(Obstacle::circle(good, 1.0)), "obstacle");
}

#[test]
fn a_refused_call_changes_nothing() {
    for options in both_solvers() {
        let mut rope = pendulum(100.0, 10, 60.0, options);
        let mut untouched = rope.clone();
        for seconds in [f64::NAN, -1.0, f64::INFINITY] {
            assert_names(rope.step(seconds), "seconds");
            assert_names(Hand::new().step(&mut rope, seconds), "seconds");
        }
        assert_names(rope.cut(10), "link");
        assert_names(rope.pin(11), "point");
        assert_names(rope.unpin(usize::MAX), "point");
        assert_names(rope.pin_to(3, [f64::NAN, 0.0]), "to");
        assert_names(rope.grab(3, [0.0, f64::INFINITY]), "to");
        assert_names(rope.set_mass(3, 0.0), "mass");
        assert_names(Hand::new().press(&mut rope, [f64::NAN, 0.0]), "at");
        run(&mut rope, 0.5);
        run(&mut untouched, 0.5);
        assert_eq!(points(&rope), points(&untouched));
    }
}

#[test]
fn a_bad_argument_to_a_change_or_a_query_is_named() {
    let (direct, bad) = (RopeOptions::default(), [f64::NAN, 0.0]);
    for (options, name) in [
        (direct.length(0.0), "length"),
        (direct.length(1e-12), "length"),
        (direct.tick_rate(9.0), "tick_rate"),
        (direct.radius(-1.0), "radius"),
        (direct.solver(Solver::Verlet).radius(1.0), "radius"),
    ] {
        assert_names(Rope::new([0.0, 0.0], [1.0, 0.0], 3, options), name);
    }
    let mut rope = pendulum(100.0, 10, 60.0, direct);
    assert_names(rope.set_length(-1.0), "length");
    assert_names(rope.set_velocity(3, bad), "velocity");
    assert_names(rope.apply_impulse(11, [0.0, 0.0]), "point");
    assert_names(rope.set_gravity(bad), "gravity");
    assert_names(rope.set_wind(bad), "wind");
    assert_names(rope.set_damping(-1.0), "damping");
    assert_names(rope.translate(bad), "by");
    assert_names(rope.nearest(bad), "to");
    assert_names(rope.is_pinned(11), "point");
    assert_names(rope.cut(9).unwrap().set_length(5.0), "length");
}

#[test]
fn a_polygon_must_be_convex() {
    let mut rope = pendulum(100.0, 10, 60.0, RopeOptions::default());
    let star = (0..5).map(|i| (f64::from(i) * 2.513).sin_cos());
    for polygon in [
        Polygon::new([[0.0, 0.0], [1.0, 0.0]]),
        Polygon::new([[0.0, 0.0], [1.0, 0.0], [2.0, 0.0]]),
        Polygon::new([[0.0, 0.0], [4.0, 0.0], [1.0, 1.0], [0.0, 4.0]]),
        Polygon::new(star),
        Polygon::new((0..).map(|i| f64::from(i).sin_cos())),
    ] {
        assert_names(rope.add_polygon(polygon), "points");
    }
}

#[test]
fn a_repeated_point_is_named_by_its_index() {
    let repeated = Rope::through([[0.0, 0.0], [1.0, 0.0], [1.0, 0.0]], RopeOptions::default());
    assert!(repeated.unwrap_err().to_string().contains("points[2]"));
}

#[test]
fn another_ropes_obstacle_or_snapshot_is_refused() {
    let mut ropes = [0, 1].map(|_| pendulum(100.0, 10, 60.0, RopeOptions::default()));
    let pegs =
        ropes.each_mut().map(|rope| rope.add_obstacle(Obstacle::circle([0.0, 50.0], 1.0)).unwrap());
    assert_names(ropes[0].move_obstacle(pegs[1], [0.0, 0.0]), "obstacle");
    assert_names(ropes[0].turn_obstacle(pegs[0], f64::NAN), "angle");
    let snapshot = ropes[1].snapshot();
    assert_names(ropes[0].restore(&snapshot), "snapshot");
}
