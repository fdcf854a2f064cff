//! A world that is changed while it runs: its handles, islands, snapshots and limits.

use tugline::{
    BodyId, BodyOptions, Error, Obstacle, Polygon, Rope, RopeId, RopeOptions, Vec2, World,
};

use crate::clocks::Clock;
use crate::measure::*;
use crate::worlds::*;

/// A ball that hangs still, 110 below a pin at `x`.
fn bob(world: &mut World, x: f64) -> (RopeId, BodyId) {
    let rope = hung(world, [x, 0.0], [x, 100.0], 10);
    let ball = world.add_body(BodyOptions::at([x, 110.0]).radius(10.0).mass(200.0)).unwrap();
    world.attach((rope, 10), ball, [0.0, -10.0]).unwrap();
    (rope, ball)
}

#[track_caller]
fn assert_names<T>(argument: &str, result: Result<T, Error>) {
    let message = result.err().expect("it should be refused").to_string();
    assert!(message.starts_with(argument), "{message}");
}

#[test]
fn a_rope_alone_in_a_world_moves_to_the_bit_as_it_does_outside() {
    for mut clock in Clock::all() {
        let mut world = undamped();
        let mut alone = pendulum(200.0, 30, 70.0, world.rope_options());
        let rope = world.add_rope(alone.clone()).unwrap();
        let (neighbour, _) = bob(&mut world, 900.0);
        let peg = Obstacle::circle([40.0, 90.0], 12.0).friction(0.3);
        world.add_obstacle(peg).and(alone.add_obstacle(peg)).unwrap();
        while clock.now < 2.0 {
            let (seconds, to) = (clock.tick(), [900.0 + 90.0 * (20.0 * clock.now).sin(), 0.0]);
            world.rope_mut(neighbour).unwrap().pin_to(0, to).unwrap();
            world.step(seconds).and(alone.step(seconds)).unwrap();
        }
        assert_eq!(points(world.rope(rope).unwrap()), points(&alone), "{}", clock.name);
    }
}

#[test]
fn what_is_joined_or_touches_wakes_together_and_nothing_else_does() {
    let mut world = damped();
    let [(rope, ball), (far, _)] = [0.0, 600.0].map(|x| bob(&mut world, x));
    let curtain = hung(&mut world, [60.0, 0.0], [60.0, 160.0], 16);
    settle(&mut world);
    let asleep = |world: &World| [rope, curtain, far].map(|it| world.rope(it).unwrap().is_asleep());

    world.body_mut(ball).unwrap().set_velocity([330.0, 0.0], 0.0).unwrap();
    assert_eq!((asleep(&world), world.is_asleep()), ([false, true, true], false));
    play(&mut world, 0.3);
    assert_eq!(asleep(&world), [false, false, true]);
    assert!(world.rope(curtain).unwrap().points().any(|point| point.x > 61.0));
    settle(&mut world);
}

#[test]
fn an_obstacle_that_comes_moves_or_goes_wakes_only_what_is_near() {
    let mut world = damped();
    let (far, _) = bob(&mut world, 900.0);
    let lift = Polygon::new(rectangle(100.0, 20.0).map(|at| at + Vec2::new(0.0, 30.0)));
    let lift = world.add_polygon(lift.friction(0.8)).unwrap();
    let cargo = world.add_body(BodyOptions::at([0.0, 0.0]).points(rectangle(40.0, 40.0))).unwrap();
    settle(&mut world);
    for mut clock in Clock::all() {
        let mut world = world.clone();
        clock.run_world(&mut world, 2.0, |world, time| {
            let way = 25.0 - 25.0 * (time.min(1.0) * std::f64::consts::PI).cos();
            world.move_obstacle(lift, [way, 30.0 - way]).unwrap();
            assert!(world.rope(far).unwrap().is_asleep());
        });
        let at = world.body(cargo).unwrap().position;
        assert!((at - Vec2::new(50.0, -50.0)).length() < 0.5, "{}: {at:?}", clock.name);
    }
    world.remove_obstacle(lift).unwrap();
    play(&mut world, 0.5);
    assert!(world.body(cargo).unwrap().position.y > 50.0 && world.rope(far).unwrap().is_asleep());
}

#[test]
fn on_any_clock_a_steady_lift_has_a_steady_force() {
    for mut clock in Clock::all() {
        let mut world = undamped();
        let rope = hung(&mut world, [0.0, 0.0], [0.0, 100.0], 10);
        let ball = world.add_body(BodyOptions::at([0.0, 100.0]).inertia(1e4).mass(500.0)).unwrap();
        let hook = world.attach((rope, 10), ball, [0.0, 0.0]).unwrap();
        clock.run_world(&mut world, 3.0, |world, time| {
            world.rope_mut(rope).unwrap().pin_to(0, [0.0, -30.0 * time * time.min(1.0)]).unwrap();
            let force = world.force(hook).unwrap().y;
            assert!(time < 2.0 || (force / (500.0 * G) - 1.0).abs() < 0.005, "{force} at {time}");
        });
    }
}

#[test]
fn places_that_are_apart_are_drawn_together_gently() {
    for mass in [1.0, 1e6] {
        let mut world = damped();
        world.add_obstacle(Obstacle::capsule([-900.0, 225.0], [900.0, 225.0], 5.0)).unwrap();
        let rope = hung(&mut world, [0.0, 0.0], [0.0, 100.0], 10);
        let cargo = BodyOptions::at([120.0, 200.0]).points(rectangle(40.0, 40.0)).mass(mass);
        let cargo = world.add_body(cargo).unwrap();
        world.attach((rope, 10), cargo, [0.0, -20.0]).unwrap();
        for _ in 0..120 {
            world.step(TICK).unwrap();
            assert!(world.body(cargo).unwrap().velocity.length() < 400.0 && excess(&world) < 0.005);
        }
        settle(&mut world);
        assert!((world.body(cargo).unwrap().position - Vec2::new(0.0, 120.0)).length() < 0.5);
    }
}

#[test]
fn a_tie_that_cannot_close_stretches_nothing_and_rests() {
    let mut world = damped();
    let ropes = [0.0, 500.0].map(|x| hung(&mut world, [x, 0.0], [x, 100.0], 10));
    world.tie((ropes[0], 10), (ropes[1], 10)).unwrap();
    settle(&mut world);
    assert!(stretch(&world) < 0.001 && end(world.rope(ropes[0]).unwrap()).x > 95.0);
}

#[test]
fn a_tie_goes_with_its_point_through_a_cut_and_with_its_rope_when_that_is_removed() {
    let mut world = damped();
    let rope = hung(&mut world, [0.0, 0.0], [0.0, 100.0], 10);
    let ball = world.add_body(BodyOptions::at([0.0, 100.0]).radius(3.0).mass(50.0)).unwrap();
    let hook = world.attach((rope, 10), ball, [0.0, 0.0]).unwrap();
    let far = world.cut(rope, 3).unwrap();
    play(&mut world, 0.5);
    let at = world.body(ball).unwrap().position;
    assert!(at.y > 150.0 && (end(world.rope(far).unwrap()) - at).length() < 1e-3);
    assert_eq!(world.ropes().collect::<Vec<_>>(), [rope, far]);
    world.remove_rope(far).unwrap();
    assert_names("tie", world.force(hook));
}

#[test]
fn a_grabbed_corner_follows_the_hand_and_a_thrown_body_keeps_its_speed() {
    for mut clock in Clock::all() {
        let mut world = undamped();
        let plank =
            world.add_body(BodyOptions::at([0.0, 30.0]).points(rectangle(20.0, 60.0))).unwrap();
        clock.run_world(&mut world, 1.0, |world, time| {
            world.body_mut(plank).unwrap().grab([0.0, -30.0], [100.0 * time, 0.0]).unwrap();
        });
        let held = world.body(plank).unwrap();
        assert!((held.to_world([0.0, -30.0]) - Vec2::new(100.0 * clock.now, 0.0)).length() < 0.5);
        world.body_mut(plank).unwrap().release();
        world.step(0.1).unwrap();
        assert_within(clock.name, world.body(plank).unwrap().velocity.x, held.velocity.x, 3.0);
    }
}

#[test]
fn a_snapshot_is_restored_to_the_bit_across_every_edit() {
    let mut world = damped();
    let [(rope, ball), (other, _)] = [0.0, 40.0].map(|x| bob(&mut world, x));
    let peg = world.add_obstacle(Obstacle::circle([-40.0, 60.0], 10.0)).unwrap();
    let knot = world.tie((rope, 4), (other, 6)).unwrap();
    world.step(0.21).unwrap();
    let snapshot = world.snapshot();
    let edit = |world: &mut World| {
        let far = world.cut(other, 7).unwrap();
        world.step(0.03).and(world.untie(knot)).and(world.remove_obstacle(peg)).unwrap();
        world.step(0.11).and(world.remove_body(ball)).unwrap();
        world.tie((far, 0), (rope, 10)).and(world.step(0.25)).unwrap();
        (far, state(world))
    };
    let (far, first) = edit(&mut world);
    for _ in 0..2 {
        world.restore(&snapshot).unwrap();
        assert_names("rope", world.rope(far));
        assert_eq!(edit(&mut world).1, first);
    }
    assert_names("snapshot", damped().restore(&snapshot));
}

#[test]
fn a_bad_argument_or_a_foreign_handle_is_refused_by_name_and_changes_nothing() {
    let (mut world, mut other) = (undamped(), undamped());
    let ((rope, ball), (foreign_rope, foreign_ball)) = (bob(&mut world, 0.0), bob(&mut other, 0.0));
    let foreign_peg = other.add_obstacle(Obstacle::circle([0.0, 0.0], 1.0)).unwrap();
    world.body_mut(ball).unwrap().set_velocity([200.0, 0.0], 3.0).unwrap();
    world.step(0.11).unwrap();
    let mut untouched = world.clone();

    let (nan, disc) = ([f64::NAN, 0.0], || BodyOptions::at([0.0, 0.0]).radius(1.0));
    assert_names("rope", world.cut(foreign_rope, 0));
    assert_names("link", world.cut(rope, 10));
    assert_names("other", world.tie((rope, 0), (foreign_rope, 0)));
    assert_names("other", world.tie((rope, 3), (rope, 3)));
    assert_names("point", world.tie((rope, 11), (rope, 0)));
    assert_names("body", world.attach((rope, 0), foreign_ball, [0.0, 0.0]));
    assert_names("place", world.attach((rope, 0), ball, nan));
    assert_names("obstacle", world.remove_obstacle(foreign_peg));
    assert_names("inertia", world.add_body(BodyOptions::at([0.0, 0.0])));
    assert_names("inertia", world.add_body(disc().inertia(-1.0)));
    assert_names("mass", world.add_body(disc().mass(0.0)));
    assert_names("angle", world.add_body(disc().angle(f64::INFINITY)));
    assert_names("points", world.add_body(disc().points([[0.0, 0.0], [1.0, 0.0]])));
    assert_names("world", world.add_rope(pendulum(9.0, 3, 0.0, RopeOptions::lively())));
    assert_names("spin", world.body_mut(ball).unwrap().set_velocity([0.0, 0.0], f64::NAN));
    assert_names("impulse", world.body_mut(ball).unwrap().apply_impulse(nan));
    assert_names("to", world.body_mut(ball).unwrap().grab([0.0, 0.0], nan));
    assert_names("velocity", world.rope_mut(rope).unwrap().set_velocity(3, nan));
    assert_names("gravity", world.set_gravity(nan));
    assert_names("seconds", world.step(-1.0));

    world.step(0.2).and(untouched.step(0.2)).unwrap();
    assert_eq!(state(&world), state(&untouched));
}

#[test]
fn past_its_limits_it_refuses() {
    let mut world = undamped();
    let ropes: Vec<_> =
        (0..10_000).map(|i| line(&mut world, [0.0, f64::from(i)], [9.0, 0.0], 2)).collect();
    assert_names("ropes", world.cut(ropes[0], 0));
    assert!((0..5000).all(|i| world.tie((ropes[i], 0), (ropes[i + 1], 2)).is_ok()));
    assert_names("ties", world.tie((ropes[0], 0), (ropes[1], 0)));
    let point = || BodyOptions::at([0.0, 0.0]).inertia(1.0);
    assert!((0..1000).all(|_| world.add_body(point()).is_ok()));
    assert_names("bodies", world.add_body(point()));

    let mut world = undamped();
    let long = Rope::new([0.0, 0.0], [1e5, 0.0], 100_000, RopeOptions::default()).unwrap();
    assert!((0..2).all(|_| world.add_rope(long.clone()).is_ok()));
    assert_names("links", world.add_rope(long));
}

#[test]
fn a_tick_that_changes_no_topology_allocates_nothing() {
    let mut world = undamped();
    world
        .add_obstacle(Obstacle::capsule([-900.0, 400.0], [900.0, 400.0], 5.0).friction(0.3))
        .unwrap();
    let ropes = net(&mut world);
    world.add_body(BodyOptions::at([10.0, 172.0]).radius(9.0).mass(50.0)).unwrap();
    let (rope, _) = bob(&mut world, 2000.0);
    hung(&mut world, [-600.0, 300.0], [-400.0, 300.0], 20);
    world.step(TICK).unwrap();
    for mut clock in Clock::all() {
        let end = clock.now + 0.4;
        let used = allocation_counter::measure(|| {
            clock.run_world(&mut world, end, |world, time| {
                world.rope_mut(rope).unwrap().pin_to(0, [2000.0 + 200.0 * time, 0.0]).unwrap();
                world.rope_mut(ropes[3]).unwrap().apply_impulse(9, [1.0, 0.0]).unwrap();
            });
        });
        assert_eq!(used.count_total, 0, "{}", clock.name);
    }
}
