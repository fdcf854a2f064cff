//! Solid ropes and bodies, bounce, and a rope's own mass and friction.

use tugline::{
    BodyId, BodyOptions, Obstacle, Rope, RopeId, RopeOptions, Vec2, World, WorldOptions,
};

use crate::measure::*;
use crate::worlds::*;

fn solid() -> WorldOptions {
    WorldOptions::default().solid(true)
}

fn thick(world: &mut World, from: [f64; 2], to: [f64; 2], options: RopeOptions) -> RopeId {
    world.add_rope(Rope::new(from, to, 30, options.radius(2.0)).unwrap()).unwrap()
}

/// The least distance from a point of the `first` to the `second`.
fn gap(world: &World, first: RopeId, second: RopeId) -> f64 {
    let (first, second) = (world.rope(first).unwrap(), world.rope(second).unwrap());
    first.points().map(|point| second.nearest(point).unwrap().distance).fold(f64::MAX, f64::min)
}

fn ball(world: &mut World, at: [f64; 2], options: impl Fn(BodyOptions) -> BodyOptions) -> BodyId {
    world.add_body(options(BodyOptions::at(at).radius(10.0))).unwrap()
}

#[test]
fn a_solid_rope_with_a_heavy_load_rests_in_another_and_one_that_is_not_falls_through() {
    for (load, is_solid) in [(1.0, true), (1e4, true), (1.0, false)] {
        let mut world = World::new(solid().damping(1.0)).unwrap();
        let options = world.rope_options();
        let hammock = thick(&mut world, [-100.0, 0.0], [100.0, 0.0], options.length(240.0));
        pin_ends(&mut world, hammock);
        let dropped = thick(&mut world, [-50.0, -80.0], [50.0, -90.0], options.solid(is_solid));
        world.rope_mut(dropped).unwrap().set_mass(15, load).unwrap();
        play(&mut world, 2.0);
        let lowest = world.rope(dropped).unwrap().points().map(|it| it.y).fold(f64::MIN, f64::max);
        assert_eq!(lowest < 70.0, is_solid, "a load of {load} is at {lowest}");
        if is_solid {
            settle(&mut world);
            assert_within("their distance", gap(&world, dropped, hammock), 4.0, 5.0);
            assert!(stretch(&world) < 0.001);
        }
    }
}

#[test]
fn a_solid_rope_that_is_dropped_on_end_piles_up_without_crossing_itself() {
    for lean in [0.5, 5.0] {
        let options = RopeOptions::default().radius(2.5).solid(true).friction(0.5);
        let mut rope = Rope::new([0.0, -20.0], [lean, -420.0], 80, options).unwrap();
        rope.add_polygon(slab([-900.0, 0.0], [900.0, 50.0])).unwrap();
        rest(&mut rope);
        let points = points(&rope);
        for (i, &point) in points.iter().enumerate() {
            let nearest =
                points.iter().skip(i + 2).map(|&it| (it - point).length()).fold(f64::MAX, f64::min);
            assert!(nearest > 4.75, "point {i} is {nearest} from another");
        }
        assert!(points.iter().any(|point| point.y < -12.0), "it is over two ropes high");
        assert_within("its length", length(rope.points()), rope.length(), 0.2);
    }
}

#[test]
fn solid_ropes_that_are_tied_together_hang_side_by_side() {
    let mut world = World::new(solid().damping(2.0)).unwrap();
    let options = world.rope_options();
    let [left, right] = [-100.0, 100.0].map(|x| thick(&mut world, [0.0, 0.0], [x, 100.0], options));
    world.rope_mut(left).unwrap().pin(0).unwrap();
    world.tie((left, 0), (right, 0)).unwrap();
    settle(&mut world);
    let [left, right] = [left, right].map(|rope| end(world.rope(rope).unwrap()));
    assert!((right.x - left.x - 4.0).abs() < 0.3 && left.y > 140.0, "{left:?}, {right:?}");
}

#[test]
fn solid_ropes_that_are_made_across_each_other_come_apart_and_then_meet() {
    let mut world = World::new(solid().damping(1.0)).unwrap();
    let options = world.rope_options();
    let [upper, lower] =
        [0.0, 200.0].map(|y| thick(&mut world, [-100.0, y], [100.0, y], options.length(210.0)));
    [upper, lower].into_iter().for_each(|rope| pin_ends(&mut world, rope));
    let across = thick(&mut world, [-10.0, -20.0], [10.0, 60.0], options);
    settle(&mut world);
    assert!(gap(&world, across, upper) > 100.0);
    assert_within("their distance", gap(&world, across, lower), 4.0, 5.0);
}

#[test]
fn a_net_of_solid_ropes_hangs_as_one_that_is_not() {
    let [first, second] = [false, true].map(|is_solid| {
        let mut world = World::new(WorldOptions::default().damping(2.0).solid(is_solid)).unwrap();
        let options = world.rope_options().radius(1.0);
        let mut add = |from: [f64; 2], to: [f64; 2]| {
            world.add_rope(Rope::new(from, to, 12, options).unwrap()).unwrap()
        };
        let [rows, columns] = [false, true].map(|is_down| {
            [0.0, 40.0, 80.0, 120.0].map(|at| {
                if is_down { add([at, 0.0], [at, 120.0]) } else { add([0.0, at], [120.0, at]) }
            })
        });
        for (i, j) in (0..16).map(|knot| (knot / 4, knot % 4)) {
            world.tie((rows[i], 4 * j), (columns[j], 4 * i)).unwrap();
        }
        columns.into_iter().for_each(|rope| world.rope_mut(rope).unwrap().pin(0).unwrap());
        settle(&mut world);
        rows.into_iter().flat_map(|rope| points(world.rope(rope).unwrap())).collect::<Vec<_>>()
    });
    assert!(farthest_apart(&first, &second) < 0.1);
}

#[test]
fn a_ball_bounces_to_heights_that_fall_by_the_square_of_its_bounce() {
    for (rate, bounce) in
        [30.0, 60.0, 144.0].into_iter().flat_map(|it| [(it, 0.6), (it, 0.8), (it, 1.0)])
    {
        let mut world = on_a_floor(WorldOptions::default(), 50.0);
        let ball = ball(&mut world, [0.0, -410.0], |it| it.bounce(bounce));
        let (mut heights, mut was_rising) = (vec![400.0], false);
        while heights.len() < 4 {
            world.step(1.0 / rate).unwrap();
            let body = world.body(ball).unwrap();
            if std::mem::replace(&mut was_rising, body.velocity.y < 0.0) && !was_rising {
                heights.push(-10.0 - body.position.y + body.velocity.y.powi(2) / (2.0 * G));
            }
        }
        for pair in heights.windows(2) {
            assert_within(
                &format!("{bounce} at {rate} Hz"),
                pair[1] / pair[0],
                bounce * bounce,
                3.0,
            );
        }
        assert!(bounce == 1.0 || (0..1200).any(|_| world.step(TICK).is_ok() && world.is_asleep()));
    }
}

#[test]
fn two_solid_balls_part_as_momentum_and_the_greater_bounce_say() {
    for (bounce, mass) in [(0.0, 1.0), (1.0, 1.0), (0.5, 3.0), (0.5, 1000.0)] {
        let mut world = World::new(solid().gravity([0.0, 0.0])).unwrap();
        let first = ball(&mut world, [0.0, 0.0], |it| it.bounce(bounce / 2.0));
        let second = ball(&mut world, [103.0, 0.0], |it| it.bounce(bounce).mass(mass));
        world.body_mut(first).unwrap().set_velocity([900.0, 0.0], 0.0).unwrap();
        play(&mut world, 0.5);
        let [first, second] = [first, second].map(|it| world.body(it).unwrap().velocity.x);
        assert_within("momentum", first + mass * second, 900.0, 0.01);
        assert!((second - first - 900.0 * bounce).abs() < 5.0, "{first} and {second}");
    }
}

#[test]
fn a_body_meets_another_only_if_both_are_solid() {
    for (is_solid, height) in [(true, 100.0), (false, 20.0)] {
        let mut world = on_a_floor(solid(), 50.0);
        let crates = [0.0, 1.0, 2.0].map(|i| {
            let body = BodyOptions::at([3.0 * i, -25.0 - 60.0 * i]).points(rectangle(40.0, 40.0));
            world
                .add_body(body.friction(0.5).mass(1.0 + 30.0 * i).solid(is_solid || i < 2.0))
                .unwrap()
        });
        settle(&mut world);
        let top = world.body(crates[2]).unwrap();
        assert!(
            (top.position - Vec2::new(6.0, -height)).length() < 0.5 && top.angle.abs() < 0.01,
            "{top:?}"
        );
    }
}

#[test]
fn a_body_of_infinite_inertia_slides_and_swings_without_turning() {
    let mut world = on_a_floor(WorldOptions::default(), 50.0);
    let options = |at: [f64; 2]| BodyOptions::at(at).angle(0.3).inertia(f64::INFINITY).mass(50.0);
    let sliding = world.add_body(options([0.0, -50.0]).points(rectangle(20.0, 60.0))).unwrap();
    let swinging = world.add_body(options([100.0, -300.0])).unwrap();
    let rope = hung(&mut world, [0.0, -300.0], [100.0, -300.0], 10);
    world.attach((rope, 10), swinging, Vec2::ZERO).unwrap();
    world.body_mut(sliding).unwrap().set_velocity([200.0, 0.0], 5.0).unwrap();
    world.body_mut(swinging).unwrap().apply_impulse_at([10.0, 0.0], [100.0, 0.0]).unwrap();
    play(&mut world, 2.0);
    let [sliding, swinging] = [sliding, swinging].map(|it| world.body(it).unwrap());
    assert!(
        sliding.position.x > 30.0 && (swinging.position - Vec2::new(0.0, -300.0)).length() < 100.1
    );
    assert_eq!([sliding.angle, sliding.spin, swinging.angle, swinging.spin], [0.3, 0.0, 0.3, 0.0]);
}

#[test]
fn a_rope_slides_as_far_as_the_greater_of_two_frictions_lets_it() {
    for (own, floor) in [(0.5, 0.0), (0.1, 0.5), (0.5, 0.3)] {
        let options = RopeOptions::default().radius(1.0).friction(own);
        let mut rope = Rope::new([0.0, -2.0], [100.0, -2.0], 20, options).unwrap();
        rope.add_obstacle(Obstacle::capsule([-1e3, 0.0], [1e3, 0.0], 1.0).friction(floor)).unwrap();
        (0..=20).for_each(|point| rope.set_velocity(point, [400.0, 0.0]).unwrap());
        rest(&mut rope);
        assert_within("distance", end(&rope).x - 100.0, 400.0 * 400.0 / G, 3.0);
    }
}

#[test]
fn the_points_of_a_rope_share_its_mass() {
    let mut rope = pendulum(200.0, 9, 0.0, RopeOptions::default().mass(0.5));
    rest(&mut rope);
    assert!(rope.masses().all(|mass| mass == 0.05));
    assert_within("the top link", rope.tensions().next().unwrap(), 0.45 * G, 0.01);
}

#[test]
fn what_cannot_be_solid_or_bounce_is_refused_by_name() {
    let (mut world, plain) = (World::new(solid()).unwrap(), RopeOptions::default());
    let rope = |options| Rope::new([0.0, 0.0], [9.0, 0.0], 3, options);
    let errors = [
        ("radius", rope(plain.solid(true)).err()),
        ("radius", world.add_rope(rope(plain).unwrap()).err()),
        ("solid", rope(RopeOptions::lively().solid(true)).err()),
        ("friction", rope(plain.friction(-1.0)).err()),
        ("mass", rope(plain.mass(0.0)).err()),
        ("bounce", world.add_body(BodyOptions::at([0.0, 0.0]).radius(1.0).bounce(1.1)).err()),
    ];
    for (name, error) in errors {
        assert!(error.unwrap().to_string().starts_with(name), "{error:?}");
    }
    assert_eq!(world.ropes().count() + world.bodies().count(), 0);
}

#[test]
fn a_clone_of_a_rope_of_a_world_moves_obstacles_of_its_own() {
    let mut world = damped();
    let rope = hung(&mut world, [0.0, 0.0], [0.0, 100.0], 10);
    world.step(0.025).unwrap();
    let mut rope = world.rope(rope).unwrap().clone();
    let peg = rope.add_obstacle(Obstacle::circle([-30.0, 50.0], 10.0)).unwrap();
    for x in -30..=10 {
        rope.move_obstacle(peg, [f64::from(x), 50.0]).unwrap();
        rope.step(TICK).unwrap();
    }
    rest(&mut rope);
    assert!(end(&rope).x > 19.9);
}
