//! Ropes, against results that have a closed form.

use std::f64::consts::{PI, TAU};

use tugline3d::{BodyOptions, Obstacle, Quat, Rope, RopeOptions, Vec3};

use crate::scenes::*;

#[test]
fn a_conical_pendulum_goes_round_as_fast_as_its_height_says() {
    for degrees in [15.0_f64, 45.0, 70.0] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let rate = (G / (2.0 * cos)).sqrt();
        let mut rope =
            Rope::new(Vec3::ZERO, [2.0 * sin, -2.0 * cos, 0.0], 40, RopeOptions::default())
                .unwrap();
        rope.pin(0).unwrap();
        rope.set_mass(40, 1e5).unwrap();
        (1..=40).for_each(|i| {
            rope.set_velocity(i, [0.0, 0.0, rate * rope.point(i).unwrap().x]).unwrap()
        });
        let track: Vec<_> =
            (0..900).map(|_| rope.step(TICK).map(|()| rope.point(40).unwrap()).unwrap()).collect();
        assert_within(
            "its period",
            period(&track.iter().map(|it| it.x).collect::<Vec<_>>()),
            TAU / rate,
            0.5,
        );
        assert_within("its height", track[899].y, -2.0 * cos, 1.0);
        assert_within("its tension", rope.tensions().next().unwrap(), 1e5 * G / cos, 1.0);
    }
}

#[test]
fn a_load_on_two_parallel_ropes_turns_as_a_bifilar_pendulum() {
    for (half, top) in [(0.3, 0.0), (0.1, 0.2)] {
        let (mut world, inertia) = (damped(0.0), [30.0, 50.0, 60.0]);
        let load = BodyOptions::at([0.0, -2.0 - top, 0.0]).mass(1000.0).inertia(inertia);
        let load = world.add_body(load).unwrap();
        for x in [-half, half] {
            let rope = hung(
                &mut world,
                [x, 0.0, 0.0],
                [x, -2.0, 0.0],
                20,
                RopeOptions::default().mass(0.1),
            );
            world.attach((rope, 20), load, [x, top, 0.0]).unwrap();
        }
        world.body_mut(load).unwrap().set_velocity(Vec3::ZERO, [0.0, 0.1, 0.0]).unwrap();
        let turns: Vec<_> =
            (0..1500).map(|_| world.step(TICK).and(world.body(load)).unwrap().rotation.y).collect();
        let rate = (1000.0 * G * half * half / (inertia[1] * 2.0)).sqrt();
        assert_within("its period", period(&turns), TAU / rate, 0.5);
    }
}

/// How far the heavier of two loads has sunk in a second, on a rope that is wound on a level post.
fn slip(turns: f64, ratio: f64) -> f64 {
    let (mut world, around) = (damped(0.0), 0.2 + 0.01);
    world
        .add_obstacle(Obstacle::capsule([0.0, 0.0, -2.0], [0.0, 0.0, 2.0], 0.2).friction(0.15))
        .unwrap();
    let helix =
        |angle: f64| Vec3::new(-around * angle.cos(), around * angle.sin(), 0.03 * angle / TAU);
    let tail = |from: f64, down: f64| helix(from) - Vec3::new(0.0, down, 0.0);
    let curve = |t: f64| match t {
        t if t < 0.0 => tail(0.0, -t * around),
        t if t > turns * TAU => tail(turns * TAU, (t - turns * TAU) * around),
        t => helix(t),
    };
    let path = along(curve, [-6.0, turns * TAU + 6.0], 0.04);
    let mut rope =
        Rope::through(path.clone(), RopeOptions::default().radius(0.01).mass(0.5)).unwrap();
    rope.set_mass(0, 100.0).unwrap();
    rope.set_mass(path.len() - 1, 100.0 * ratio).unwrap();
    let rope = world.add_rope(rope).unwrap();
    run(&mut world, 0.25);
    let before = points(&world, rope)[path.len() - 1].y;
    run(&mut world, 1.0);
    before - points(&world, rope)[path.len() - 1].y
}

#[test]
fn rope_that_is_wound_on_a_post_holds_the_capstan_ratio_over_several_turns() {
    for turns in [0.5, 1.5, 3.5] {
        let ratio = (0.15 * turns * TAU).exp();
        let [held, slipped] = [0.9, 1.1].map(|share| slip(turns, share * ratio));
        println!("{turns} turns: {held} and {slipped}");
        assert!(held.abs() < 0.002 && slipped > 0.05, "{turns} turns: {held} and {slipped}");
    }
}

#[test]
fn a_rope_between_two_pins_hangs_as_a_catenary_in_their_upright_plane() {
    let (a, to) = (1.5_f64, Vec3::new(1.2, 0.0, 1.6));
    let options = RopeOptions::default().length(2.0 * a * (1.0 / a).sinh()).damping(2.0);
    let mut rope = Rope::new(Vec3::ZERO, to, 100, options).unwrap();
    rope.pin(0).and(rope.pin(100)).unwrap();
    for _ in 0..2 {
        assert_within("its sag", -rope.point(50).unwrap().y, a * ((1.0 / a).cosh() - 1.0), 0.1);
        assert!(rope.points().all(|it| it.cross(to).y.abs() < 1e-6));
        (0..120).for_each(|_| rope.step(TICK).unwrap());
    }
}

#[test]
fn a_rope_and_a_body_that_tumble_together_keep_both_momenta() {
    let mut world = weightless();
    let body = BodyOptions::at([1.2, 0.1, 0.0]).points(cuboid([0.4, 0.2, 0.1])).mass(30.0);
    let body = world.add_body(body).unwrap();
    let mut rope = Rope::new(Vec3::ZERO, [1.0, 0.0, 0.05], 20, RopeOptions::default()).unwrap();
    rope.set_mass(0, 20.0).and(rope.set_velocity(0, [-0.3, 1.0, 0.5])).unwrap();
    let rope = world.add_rope(rope).unwrap();
    world.attach((rope, 20), body, [-0.2, -0.1, 0.05]).unwrap();
    world.body_mut(body).unwrap().set_velocity([0.3, -0.4, 0.2], [3.0, 1.0, -2.0]).unwrap();
    let momenta = |world: &tugline3d::World| {
        let (body, rope) = (world.body(body).unwrap(), world.rope(rope).unwrap());
        let own = body.velocity * body.mass;
        let parts =
            rope.points().zip(rope.velocities().zip(rope.masses()).map(|(v, mass)| v * mass));
        parts.fold([own, body.position.cross(own) + angular_momentum(&body)], |sum, (at, it)| {
            [sum[0] + it, sum[1] + at.cross(it)]
        })
    };
    let before = momenta(&world);
    run(&mut world, 10.0);
    for (now, before) in momenta(&world).into_iter().zip(before) {
        println!("{now:?} {before:?}");
        assert!((now - before).length() < 0.005 * before.length(), "{now:?} against {before:?}");
    }
}

#[test]
fn two_ropes_that_carry_one_body_wind_round_each_other_and_unwind() {
    let mut world = damped(0.4);
    let badge = BodyOptions::at([0.0, -1.2, 0.0]).points(cuboid([0.3, 0.36, 0.01])).mass(60.0);
    let badge = world.add_body(badge).unwrap();
    let ropes = [-1.0, 1.0].map(|side| {
        let options = RopeOptions::default().radius(0.008).solid(true).mass(3.0);
        let rope = hung(&mut world, [0.15 * side, 0.0, 0.0], [0.04 * side, -1.0, 0.0], 30, options);
        world.attach((rope, 30), badge, [0.04 * side, 0.2, 0.0]).unwrap();
        rope
    });
    // How far the way from one rope to the other turns, from their top to their bottom.
    let twist = |world: &tugline3d::World| {
        let [left, right] = ropes.map(|rope| points(world, rope));
        let ways: Vec<_> = left.iter().zip(right).map(|(&a, b)| Vec3 { y: 0.0, ..b - a }).collect();
        ways.windows(2).map(|two| two[0].cross(two[1]).y.atan2(two[0].dot(two[1]))).sum::<f64>()
    };
    world.body_mut(badge).unwrap().set_velocity(Vec3::ZERO, [0.0, 14.0, 0.0]).unwrap();
    let most =
        (0..240).map(|_| world.step(TICK).map(|()| twist(&world)).unwrap()).fold(0.0, f64::max);
    assert!(most > 3.0 * PI, "it wound up by {most}");
    rest(&mut world);
    let facing = world.body(badge).unwrap().rotation.rotate([0.0, 0.0, 1.0]);
    assert!(twist(&world).abs() < 0.1 && facing.z > 0.99, "{} {facing:?}", twist(&world));
}

#[test]
fn a_winch_lifts_its_load_and_a_slider_runs_down_a_line_in_any_direction() {
    let mut world = damped(0.0);
    let rope = hung(&mut world, Vec3::ZERO, [0.0, -3.0, 0.0], 30, RopeOptions::default().mass(0.3));
    let load = world.add_body(BodyOptions::at([0.0, -3.1, 0.0]).radius(0.1).mass(50.0)).unwrap();
    let tie = world.attach((rope, 30), load, [0.0, 0.1, 0.0]).unwrap();
    let winch = world.add_winch(rope, 3.0).unwrap();
    world.drive_winch(winch, -0.5, f64::INFINITY).unwrap();

    let way = Quat::from_scaled_axis([0.0, 1.0, 0.0]).rotate([0.96, -0.28, 0.0]);
    let start = Vec3::new(5.0, 0.0, 0.0);
    let mut line =
        Rope::new(start, start + way * 10.0, 50, RopeOptions::default().mass(0.5)).unwrap();
    line.pin(0).and(line.pin(50)).unwrap();
    let line = world.add_rope(line).unwrap();
    let trolley = world.add_body(BodyOptions::at(start + way).radius(0.1).mass(50.0)).unwrap();
    world.add_slider(line, trolley, None, Vec3::ZERO).unwrap();

    run(&mut world, 2.0);
    assert_within("the load's height", world.body(load).unwrap().position.y, -2.1, 1.0);
    assert_within("its weight", -world.force(tie).unwrap().y, 50.0 * G, 1.0);
    let trolley = world.body(trolley).unwrap();
    assert_within(
        "the trolley's speed",
        trolley.velocity.length(),
        (2.0 * G * (way.y - trolley.position.y)).sqrt(),
        2.0,
    );
}
