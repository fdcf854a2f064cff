//! Ties and bodies, against closed-form mechanics.

use std::f64::consts::{PI, TAU};

use tugline::{BodyOptions, Obstacle, Polygon, Rope, RopeId, Vec2, World, WorldOptions};

use crate::clocks::Clock;
use crate::measure::*;
use crate::worlds::*;

#[test]
fn a_load_on_two_ropes_makes_the_triangle_of_forces() {
    for mass in [1e4, 1e7] {
        let mut world = damped();
        let load = world.add_body(BodyOptions::at([0.0, 120.0]).radius(5.0).mass(mass)).unwrap();
        let hooks = [[-160.0, 0.0], [90.0, 0.0]].map(|from| {
            let rope = hung(&mut world, from, [0.0, 120.0], 10);
            world.attach((rope, 10), load, [0.0, 0.0]).unwrap()
        });
        settle(&mut world);
        // The ropes are at right angles, as the sides of a 3, 4, 5 triangle.
        let [left, right] = hooks.map(|hook| world.force(hook).unwrap());
        assert_within("left", left.length(), 0.6 * mass * G, 0.5);
        assert_within("right", right.length(), 0.8 * mass * G, 0.5);
        assert_within("weight", (left + right).y, mass * G, 0.01);
    }
}

#[test]
fn three_ropes_in_a_y_share_a_load_as_statics_says() {
    let mut world = damped();
    let arms = [-100.0, 100.0].map(|x| hung(&mut world, [x, 0.0], [0.0, 100.0], 10));
    let stem = line(&mut world, [0.0, 100.0], [0.0, 200.0], 10);
    world.rope_mut(stem).unwrap().set_mass(10, 1e5).unwrap();
    for arm in arms {
        world.tie((arm, 10), (stem, 0)).unwrap();
    }
    settle(&mut world);
    for arm in arms {
        let tension = world.rope(arm).unwrap().tensions().next().unwrap();
        assert_within("arm", tension, 1e5 * G / 2f64.sqrt(), 0.5);
    }
}

#[test]
fn a_whirled_body_that_is_reeled_in_keeps_its_speed_times_its_radius() {
    for mut clock in Clock::all() {
        let mut world = World::new(WorldOptions::default().gravity([0.0, 0.0])).unwrap();
        let rope = hung(&mut world, [0.0, 0.0], [200.0, 0.0], 10);
        let ball = world.add_body(BodyOptions::at([200.0, 0.0]).radius(4.0).mass(1e5)).unwrap();
        world.attach((rope, 10), ball, [0.0, 0.0]).unwrap();
        world.body_mut(ball).unwrap().set_velocity([0.0, 100.0], 0.0).unwrap();
        clock.run_world(&mut world, 5.0, |world, time| {
            let share = ((time - 0.5) / 4.0).clamp(0.0, 1.0);
            let length = 150.0 + 50.0 * (PI * share).cos();
            world.rope_mut(rope).unwrap().set_length(length).unwrap();
        });
        let ball = world.body(ball).unwrap();
        assert_within("radius", ball.position.length(), 100.0, 0.1);
        assert_within(clock.name, ball.position.cross(ball.velocity), 200.0 * 100.0, 0.5);
    }
}

#[test]
fn a_body_hung_from_one_place_swings_as_a_compound_pendulum() {
    let (mut world, lean, depth) = (undamped(), 0.05_f64, 40.0);
    let nail = hung(&mut world, [0.0, 0.0], [0.0, -10.0], 1);
    world.rope_mut(nail).unwrap().pin(1).unwrap();
    let at = Vec2::new(-lean.sin(), lean.cos()) * depth;
    let plank = BodyOptions::at(at).angle(lean).points(rectangle(30.0, 100.0)).mass(50.0);
    let plank = world.add_body(plank).unwrap();
    world.attach((nail, 0), plank, [0.0, -depth]).unwrap();

    let (mut crossings, mut before) = (Vec::new(), lean);
    for tick in 1..=600 {
        world.step(TICK).unwrap();
        let angle = world.body(plank).unwrap().angle;
        if before > 0.0 && angle <= 0.0 {
            crossings.push((f64::from(tick) - angle / (angle - before)) * TICK);
        }
        before = angle;
    }
    let period = (crossings[5] - crossings[0]) / 5.0;
    let square = (30.0 * 30.0 + 100.0 * 100.0) / 12.0;
    assert_within("period", period, TAU * ((square + depth * depth) / (G * depth)).sqrt(), 1.0);
}

/// A rope that comes up the left of a circle about the origin and goes down its right, to these
/// depths. With a `side` of -1 it goes under it, and they are heights.
fn round(world: &mut World, radius: f64, depths: [f64; 2], side: f64) -> (RopeId, usize) {
    let straight = |x: f64, depth: f64| {
        let count = (depth / 4.0) as u32;
        (1..=count).map(move |i| Vec2::new(x, depth * f64::from(i) / f64::from(count)))
    };
    let arc = (0..=30)
        .map(|i| PI * f64::from(i) / 30.0)
        .map(|it| -Vec2::new(it.cos(), it.sin()) * radius);
    let points = straight(-radius, depths[0]).rev().chain(arc).chain(straight(radius, depths[1]));
    let rope = Rope::through(points.map(|at| [at.x, side * at.y]), world.rope_options()).unwrap();
    let last = rope.tensions().len();
    (world.add_rope(rope).unwrap(), last)
}

#[test]
fn two_loads_over_a_rough_wheel_fall_as_atwood_found() {
    let (mut world, [heavy, light, wheel_mass]) = (undamped(), [3e4, 2e4, 4e4]);
    let wheel = BodyOptions::at([0.0, 0.0]).radius(40.0).mass(wheel_mass).friction(1.0);
    let wheel = world.add_body(wheel).unwrap();
    world.body_mut(wheel).unwrap().pin();
    let (rope, last) = round(&mut world, 40.06, [160.0, 60.0], 1.0);
    world.rope_mut(rope).unwrap().set_mass(0, light).unwrap();
    world.rope_mut(rope).unwrap().set_mass(last, heavy).unwrap();

    let speed = |world: &World| world.rope(rope).unwrap().velocities().last().unwrap().y;
    play(&mut world, 0.25);
    let before = speed(&world);
    play(&mut world, 0.75);
    let expected = G * (heavy - light) / (heavy + light + wheel_mass / 2.0);
    assert_within("acceleration", (speed(&world) - before) / 0.75, expected, 3.0);
    assert_within("rim", world.body(wheel).unwrap().spin * 40.0, speed(&world), 3.0);
}

#[test]
fn a_wheel_in_a_loop_is_borne_by_halves_and_rises_half_as_far_as_one_end() {
    let (mut world, mass) = (damped(), 1e5);
    let wheel = BodyOptions::at([0.0, 0.0]).radius(40.0).mass(mass).friction(0.5);
    let wheel = world.add_body(wheel).unwrap();
    let (rope, last) = round(&mut world, 40.06, [160.0, 160.0], -1.0);
    pin_ends(&mut world, rope);
    settle(&mut world);
    let tensions: Vec<_> = world.rope(rope).unwrap().tensions().collect();
    assert_within("left", tensions[0], mass * G / 2.0, 3.0);
    assert_within("right", tensions[last - 1], mass * G / 2.0, 3.0);

    let before = world.body(wheel).unwrap().position.y;
    for tick in 1..=120 {
        let to = [40.06, -160.0 - f64::from(tick)];
        world.rope_mut(rope).unwrap().pin_to(last, to).unwrap();
        world.step(TICK).unwrap();
    }
    settle(&mut world);
    assert_within("rise", before - world.body(wheel).unwrap().position.y, 60.0, 3.0);
}

#[test]
fn a_drum_that_turns_winds_in_its_radius_times_the_angle() {
    let mut world = undamped();
    let drum = BodyOptions::at([0.0, 0.0]).radius(30.0).mass(1e9).friction(0.5);
    let drum = world.add_body(drum).unwrap();
    world.body_mut(drum).unwrap().pin();
    let rope = line(&mut world, [30.0, 0.0], [30.0, 300.0], 75);
    world.rope_mut(rope).unwrap().set_mass(75, 500.0).unwrap();
    world.attach((rope, 0), drum, [30.0, 0.0]).unwrap();
    world.body_mut(drum).unwrap().set_velocity([0.0, 0.0], -1.5).unwrap();
    play(&mut world, 3.0);
    let wound = 300.0 - end(world.rope(rope).unwrap()).y;
    assert_within("wound", wound, -30.0 * world.body(drum).unwrap().angle, 3.0);
    assert!(wound > 120.0);
}

#[test]
fn a_free_world_keeps_its_momentum_through_every_cut_and_blow() {
    for seed in 0..seeds(10) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut world = World::new(WorldOptions::default().gravity([0.0, 0.0])).unwrap();
        let masses = [30.0, 200.0, 5.0];
        let places = [[0.0, 0.0], [200.0, 0.0], [100.0, 150.0]].map(Vec2::from);
        let bodies = [0, 1, 2].map(|i| {
            let body = BodyOptions::at(places[i]).points(rectangle(30.0, 20.0)).friction(0.3);
            world.add_body(body.mass(masses[i])).unwrap()
        });
        for (a, b) in [(0, 1), (1, 2), (2, 0)] {
            let hook = Vec2::new(0.0, 10.0);
            let rope = line(&mut world, places[a] + hook, places[b] + hook, 12);
            world.attach((rope, 0), bodies[a], hook).unwrap();
            world.attach((rope, 12), bodies[b], hook).unwrap();
        }
        let (mut given, mut sizes) = (Vec2::ZERO, 0.0);
        for round in 0..8 {
            let (blow, body) = (any_way(rng, 3000.0), bodies[rng.usize(..3)]);
            let at = world.body(body).unwrap().to_world([10.0, 5.0]);
            world.body_mut(body).unwrap().apply_impulse_at(blow, at).unwrap();
            (given, sizes) = (given + blow, sizes + 3000.0);
            if round % 3 == 2 {
                let rope = world.ropes().nth(round / 3).unwrap();
                world.cut(rope, rng.usize(..12)).unwrap();
            }
            (0..30).for_each(|_| world.step(between(rng, 0.005, 0.02)).unwrap());
            let of_ropes = world.ropes().flat_map(|rope| world.rope(rope).unwrap().velocities());
            let of_bodies = (0..3).map(|i| world.body(bodies[i]).unwrap().velocity * masses[i]);
            let lost = of_ropes.chain(of_bodies).fold(given, |left, momentum| left - momentum);
            assert!(lost.length() < 1e-3 * sizes, "seed {seed}, round {round}: {lost:?}");
        }
    }
}

#[test]
fn the_sweep_and_the_sparse_solver_agree_on_a_chain() {
    for bending in [0.0, 1e6] {
        let mut world = undamped();
        let mut alone = pendulum(200.0, 20, 40.0, world.rope_options().bending(bending));
        alone.set_mass(20, 30.0).unwrap();
        let rope = world.add_rope(alone.clone()).unwrap();
        // A tie to a pin changes nothing but the solver.
        let nail = hung(&mut world, [0.0, 0.0], [0.0, -1.0], 1);
        world.rope_mut(nail).unwrap().pin(1).unwrap();
        world.tie((rope, 0), (nail, 0)).unwrap();
        run(&mut alone, 2.0);
        play(&mut world, 2.0);
        let apart = farthest_apart(&points(&alone), &points(world.rope(rope).unwrap()));
        assert!(apart < 0.01, "{apart} apart");
    }
}

#[test]
fn a_crate_holds_on_a_gentle_slope_and_slides_down_a_steep_one_as_friction_says() {
    for (slope, friction) in [(0.3_f64, 0.5), (0.5, 0.3)] {
        let (mut world, along) = (undamped(), Vec2::new(slope.cos(), slope.sin()));
        let ramp = [along * -100.0, along * 2000.0, Vec2::new(-100.0, 2000.0)];
        world.add_polygon(Polygon::new(ramp).friction(friction)).unwrap();
        let start = BodyOptions::at(along.perpendicular() * -10.1).angle(slope);
        let body = world.add_body(start.points(rectangle(60.0, 20.0))).unwrap();
        play(&mut world, 0.5);
        let before = world.body(body).unwrap().velocity.dot(along);
        play(&mut world, 1.0);
        let expected = G * (slope.sin() - friction * slope.cos());
        if expected > 0.0 {
            assert_within(
                "gain",
                world.body(body).unwrap().velocity.dot(along) - before,
                expected,
                3.0,
            );
        } else {
            assert!(world.is_asleep() && world.body(body).unwrap().position.dot(along) < 0.5);
        }
    }
}

#[test]
fn a_disc_rolls_down_a_rough_slope_at_two_thirds_of_a_slide() {
    let (mut world, along) = (undamped(), Vec2::new(0.3_f64.cos(), 0.3_f64.sin()));
    world.add_obstacle(Obstacle::capsule(along * -100.0, along * 2000.0, 5.0)).unwrap();
    let disc = BodyOptions::at(along.perpendicular() * -25.0).radius(20.0).friction(0.6);
    let disc = world.add_body(disc).unwrap();
    play(&mut world, 1.5);
    let disc = world.body(disc).unwrap();
    assert_within("speed", disc.velocity.dot(along), 1.5 * G * along.y * 2.0 / 3.0, 3.0);
    assert_within("rim", disc.spin * 20.0, disc.velocity.dot(along), 3.0);
}

#[test]
fn a_dropped_body_lands_without_a_bounce_and_sleeps_on_a_floor_of_tiles() {
    for seed in 0..seeds(20) {
        let (rng, mut world) = (&mut fastrand::Rng::with_seed(seed), undamped());
        for tile in -40..40 {
            let corners =
                rectangle(20.0, 20.0).map(|at| at + Vec2::new(20.0 * f64::from(tile), 10.0));
            world.add_polygon(Polygon::new(corners).friction(0.5)).unwrap();
        }
        let angle = if seed % 4 == 0 { 0.0 } else { between(rng, 0.0, TAU) };
        let body = BodyOptions::at([between(rng, -20.0, 20.0), between(rng, -900.0, -30.0)]);
        let body = world.add_body(body.angle(angle).points(rectangle(40.0, 40.0))).unwrap();
        let mut has_landed = false;
        for _ in 0..300 {
            world.step(TICK).unwrap();
            let state = world.body(body).unwrap();
            let lowest = rectangle(40.0, 40.0)
                .map(|at| state.to_world(at).y)
                .into_iter()
                .fold(f64::MIN, f64::max);
            assert!(lowest < 0.01, "seed {seed} sank by {lowest}");
            assert!(
                !has_landed || angle != 0.0 || lowest > -0.5,
                "seed {seed} bounced by {lowest}"
            );
            has_landed |= lowest > -0.2;
        }
        let height = -world.body(body).unwrap().position.y;
        assert!(world.is_asleep() && (height - 20.0).abs() < 0.2, "seed {seed} is at {height}");
    }
}

#[test]
fn metres_and_pixels_give_the_same_motion() {
    let [pixels, metres] = [1.0, 0.01].map(|unit| {
        let mut world = World::new(WorldOptions::default().gravity([0.0, G * unit])).unwrap();
        let deck = world.rope_options().length(420.0 * unit).radius(2.0 * unit);
        let deck = Rope::new([-200.0 * unit, 0.0], [200.0 * unit, 0.0], 40, deck).unwrap();
        let deck = world.add_rope(deck).unwrap();
        pin_ends(&mut world, deck);
        let ball = BodyOptions::at([-80.0 * unit, 0.0]).radius(20.0 * unit).friction(0.5);
        let ball = world.add_body(ball.mass(100.0)).unwrap();
        play(&mut world, 1.5);
        world.body(ball).unwrap().position / unit
    });
    assert!(pixels.x > -40.0 && (pixels - metres).length() < 1.0, "{pixels:?}, {metres:?}");
}
