//! Bending, wind and cutting, against closed-form mechanics.

use tugline::{Obstacle, Rope, RopeOptions, Solver, Vec2};

use crate::measure::*;

#[test]
fn a_cantilever_sags_as_a_beam_does() {
    for (links, percent) in [(80, 4.0), (200, 0.2)] {
        // Two pins clamp it; the clamp is in effect halfway between them.
        let link = 200.0 / (links as f64 - 0.5);
        let (weight, stiffness) = (G / link, 1e10);
        let options = RopeOptions::default().bending(stiffness).damping(3.0);
        let mut rope = Rope::new([-link / 2.0, 0.0], [200.0, 0.0], links, options).unwrap();
        rope.pin(0).unwrap();
        rope.pin(1).unwrap();
        rest(&mut rope);
        assert_within("sag", end(&rope).y, weight * 200_f64.powi(4) / (8.0 * stiffness), percent);
    }
}

#[test]
fn a_stiff_rope_springs_straight() {
    let options = RopeOptions::default().gravity(Vec2::ZERO).bending(1e7).damping(4.0);
    let hook = (0..=20).map(|i| Vec2::from((f64::from(i) * 0.15).sin_cos()) * 30.0);
    let mut rope = Rope::through(hook, options).unwrap();
    let total = length(rope.points());
    rest(&mut rope);
    assert_within("span", (end(&rope) - rope.point(0).unwrap()).length(), total, 0.01);
}

#[test]
fn a_rope_leans_in_a_steady_wind() {
    for (solver, percent) in [(Solver::Direct, 0.08), (Solver::Verlet, 3.0)] {
        let options = RopeOptions::default().solver(solver).damping(2.0).wind([300.0, 0.0]);
        let mut rope = pendulum(200.0, 20, 0.0, options);
        rest(&mut rope);
        assert_within("lean", end(&rope).x / end(&rope).y, 2.0 * 300.0 / G, percent);
    }
}

#[test]
fn a_cut_part_keeps_its_speed_and_falls_freely() {
    let center = |rope: &Rope, skip: usize| {
        let part = rope.points().skip(skip);
        part.clone().fold(Vec2::ZERO, |sum, point| sum + point) / part.len() as f64
    };
    let mut rope = pendulum(200.0, 40, 50.0, RopeOptions::default());
    run(&mut rope, 0.5);
    let before = center(&rope, 21);
    rope.step(TICK).unwrap();
    let (start, mut uncut) = (center(&rope, 21), rope.clone());
    uncut.step(TICK).unwrap();
    let velocity = (center(&uncut, 21) - before) / (2.0 * TICK);

    let whole = points(&rope);
    let mut far = rope.cut(20).unwrap();
    assert_eq!([points(&rope), points(&far)].concat(), whole);
    run(&mut far, 1.0);
    let flown = center(&far, 0) - start;
    assert_within("flight across", flown.x, velocity.x, 0.5);
    assert_within("flight down", flown.y, velocity.y + G / 2.0, 0.5);
}

#[test]
fn any_link_can_be_cut_down_to_lone_points() {
    for options in both_solvers() {
        let mut rope = pendulum(30.0, 3, 40.0, options);
        rope.pin(2).unwrap();
        let held = rope.point(2);
        let mut parts = [2, 1, 0].map(|link| rope.cut(link).unwrap());
        assert!(rope.cut(0).is_err());
        parts.iter_mut().chain([&mut rope]).for_each(|part| run(part, 0.5));
        assert_eq!((rope.point(0), parts[1].point(0)), (Some(Vec2::ZERO), held));
        assert!(end(&parts[0]).y > 100.0 && end(&parts[2]).y > 80.0);
    }
}

#[test]
fn a_cut_part_meets_the_same_obstacles() {
    for link in [10, 19] {
        let mut rope = pendulum(100.0, 20, 0.0, RopeOptions::default().damping(0.5));
        let floor = Obstacle::capsule([-500.0, 205.0], [500.0, 205.0], 5.0).friction(0.5);
        let floor = rope.add_obstacle(floor).unwrap();
        let mut far = rope.cut(link).unwrap();
        rest(&mut far);
        assert!(far.points().all(|point| (point.y - 200.0).abs() < 0.5));
        far.remove_obstacle(floor).unwrap();
        run(&mut far, 0.5);
        assert!(end(&far).y > 300.0);
    }
}
