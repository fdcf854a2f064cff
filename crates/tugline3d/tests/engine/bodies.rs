//! Rigid bodies, alone and on obstacles.

use std::f64::consts::PI;

use fastrand::Rng;
use tugline3d::{BodyOptions, Obstacle, Quat, Vec3, World};

use crate::scenes::*;

fn spun(options: BodyOptions, spin: [f64; 3]) -> impl FnMut() -> tugline3d::Body {
    let mut world = weightless();
    let body = world.add_body(options).unwrap();
    world.body_mut(body).unwrap().set_velocity(Vec3::ZERO, spin).unwrap();
    move || world.step(TICK).and(world.body(body)).unwrap()
}

#[test]
fn a_free_body_keeps_its_angular_momentum_and_tumbles_about_its_middle_axis_alone() {
    let inertia = [1.0, 2.0, 2.8];
    for axis in 0..3 {
        let spin = [0, 1, 2].map(|it| if it == axis { 8.0 } else { 0.05 });
        let (mut step, momentum) = (
            spun(BodyOptions::at(Vec3::ZERO).inertia(inertia), spin),
            Vec3::from([0, 1, 2].map(|it| spin[it] * inertia[it])),
        );
        let (own, mut least) = (Vec3::from([0, 1, 2].map(|it| f64::from(it == axis))), 1.0_f64);
        for body in (0..1200).map(|_| step()) {
            assert!((angular_momentum(&body) - momentum).length() < 1e-6 * momentum.length());
            assert!(
                (body.spin.dot(momentum) / momentum.dot(spin.into()) - 1.0).abs() < 0.005,
                "it keeps its energy"
            );
            least = least.min(body.rotation.rotate(own).dot(own));
        }
        assert!(if axis == 1 { least < -0.99 } else { least > 0.99 }, "axis {axis}: {least}");
    }
}

#[test]
fn the_axis_of_a_free_top_goes_round_its_momentum_at_that_over_its_inertia() {
    let mut step = spun(BodyOptions::at(Vec3::ZERO).inertia([2.0, 0.1, 2.0]), [0.0, 40.0, 3.0]);
    let sway: Vec<_> = (0..900).map(|_| step().rotation.rotate([0.0, 1.0, 0.0]).x).collect();
    assert_within("its period", period(&sway), 2.0 * PI * 2.0 / 4.0_f64.hypot(6.0), 0.5);
}

#[test]
fn a_shape_has_the_inertia_of_the_textbooks() {
    let of = |options: BodyOptions| spun(options.mass(12.0), [0.0; 3])().inertia;
    let at = || BodyOptions::at(Vec3::ZERO);
    assert_within("a ball", of(at().radius(0.5)).y, 0.4 * 12.0 * 0.25, 1e-9);
    assert!(
        (of(at().points(cuboid([1.0, 2.0, 3.0]))) - Vec3::new(13.0, 10.0, 5.0)).length() < 1e-9
    );
    assert!((of(at().points(cuboid([1.0, 2.0, 0.0]))) - Vec3::new(4.0, 1.0, 5.0)).length() < 1e-9);
    assert_within(
        "a rod",
        of(at().points([[0.0, -1.0, 0.0], [0.0, 1.0, 0.0]]).radius(1e-4)).x,
        4.0,
        0.1,
    );
    assert_within(
        "a small box, rounded",
        of(at().points(cuboid([1e-3; 3])).radius(0.5)).z,
        1.2,
        2.0,
    );
}

#[test]
fn a_shape_that_lies_aslant_in_its_frame_turns_as_if_its_frame_did() {
    let (aslant, size) = (Quat::from_scaled_axis([0.3, -0.5, 0.8]), [0.2, 0.5, 1.0]);
    let corners: Vec<_> = cuboid(size).into_iter().map(|it| aslant.rotate(it)).collect();
    let mut first = spun(BodyOptions::at(Vec3::ZERO).points(corners.clone()), [2.0, 1.0, 0.0]);
    let mut second =
        spun(BodyOptions::at(Vec3::ZERO).points(cuboid(size)).rotation(aslant), [2.0, 1.0, 0.0]);
    let (first, second) = (0..120).map(|_| (first(), second())).last().unwrap();
    assert!((first.to_world(corners[7]) - second.to_world(cuboid(size)[7])).length() < 1e-3);
}

/// Each kind of flat ground, at y = 0.
fn grounds(friction: f64, make: impl Fn() -> World) -> [World; 2] {
    let [mut on_hull, mut on_mesh] = [make(), make()];
    on_hull.add_hull(slab(0.0).friction(friction)).unwrap();
    on_mesh.add_mesh(terrain(30.0, 50, |_, _| 0.0).friction(friction)).unwrap();
    [on_hull, on_mesh]
}

#[test]
fn a_crate_slides_straight_to_a_stop_in_the_distance_that_friction_gives_whichever_way_it_goes() {
    for (mut world, angle) in [0.0_f64, 0.5, 2.4]
        .into_iter()
        .flat_map(|it| grounds(0.3, || damped(0.0)).map(|world| (world, it)))
    {
        let way = Vec3::new(angle.cos(), 0.0, angle.sin());
        let body = world
            .add_body(BodyOptions::at([0.0, 0.101, 0.0]).points(cuboid([0.5, 0.2, 0.4])))
            .unwrap();
        run(&mut world, 0.2);
        world.body_mut(body).unwrap().set_velocity(way * 4.0, Vec3::ZERO).unwrap();
        rest(&mut world);
        let at = world.body(body).unwrap().position;
        assert_within("its way", at.dot(way), 16.0 / (2.0 * 0.3 * G), 2.0);
        assert!(at.cross(way).y.abs() < 0.01, "{at:?}");
    }
}

#[test]
fn a_ball_that_is_pushed_comes_to_roll_at_five_sevenths_of_its_speed() {
    for mut world in grounds(0.5, || damped(0.0)) {
        let ball = world.add_body(BodyOptions::at([-3.0, 0.2, -4.0]).radius(0.2)).unwrap();
        world.body_mut(ball).unwrap().set_velocity([3.0, 0.0, 4.0], Vec3::ZERO).unwrap();
        run(&mut world, 2.0);
        let ball = world.body(ball).unwrap();
        assert_within("its speed", ball.velocity.length(), 25.0 / 7.0, 0.5);
        assert_within("its spin", ball.spin.length() * 0.2, 25.0 / 7.0, 0.5);
    }
}

#[test]
fn any_shape_that_is_dropped_comes_to_lie_on_the_ground() {
    for_each_seed(24, &[], |seed| {
        let rng = &mut Rng::with_seed(seed);
        let mut world = grounds(0.5, || damped(0.5)).into_iter().nth(seed as usize % 2).unwrap();
        let (points, radius) = match seed / 2 % 4 {
            0 => (cuboid([0.3, 0.5, 0.2]), 0.0),
            1 => (cuboid([0.3, 0.5, 0.0]), 0.0),
            2 => (vec![Vec3::new(-0.4, 0.0, 0.0), Vec3::new(0.4, 0.0, 0.0)], 0.02),
            _ => ((0..20).map(|_| any_way(rng, 0.3)).collect(), 0.01),
        };
        let body = BodyOptions::at([0.0, 1.5, 0.0])
            .points(points)
            .radius(radius)
            .rotation(any_rotation(rng));
        let body = world.add_body(body).unwrap();
        world.body_mut(body).unwrap().set_velocity(any_way(rng, 3.0), any_way(rng, 10.0)).unwrap();
        let lowest = |world: &World| {
            corners(world, body).iter().map(|it| it.y - radius).fold(f64::MAX, f64::min)
        };
        for _ in 0..1800 {
            world.step(TICK).unwrap();
            check(lowest(&world) > -0.002, "in the ground", lowest(&world))?;
        }
        check(world.is_asleep() && lowest(&world) < 0.005, "awake, or in the air", lowest(&world))
    });
}

#[test]
fn a_plank_lies_across_two_bars_though_no_corner_of_either_touches() {
    for are_round in [true, false] {
        let mut world = damped(0.5);
        for x in [-0.5, 0.5] {
            let bar = cuboid([0.1, 0.1, 4.0]).into_iter().map(|it| it + Vec3::new(x, 0.0, 0.0));
            match are_round {
                true => world.add_obstacle(
                    Obstacle::capsule([x, 0.0, -2.0], [x, 0.0, 2.0], 0.05).friction(0.5),
                ),
                false => world.add_hull(tugline3d::Hull::new(bar).friction(0.5)),
            }
            .unwrap();
        }
        // The second starts in the bars.
        let planks = [[0.0, 1.0, -1.0], [0.0, 0.03, 1.0]].map(|at| {
            world.add_body(BodyOptions::at(at).points(cuboid([2.0, 0.06, 0.3]))).unwrap()
        });
        rest(&mut world);
        planks.into_iter().for_each(|it| {
            assert_within("its height", world.body(it).unwrap().position.y, 0.08, 3.0)
        });
    }
}

#[test]
fn a_bouncing_ball_loses_height_by_the_square_of_its_bounce() {
    for mut world in grounds(0.0, || damped(0.0)) {
        let ball =
            world.add_body(BodyOptions::at([0.1, 2.1, 0.2]).radius(0.1).bounce(0.7)).unwrap();
        let heights: Vec<_> = (0..100)
            .map(|_| world.step(TICK).and(world.body(ball)).unwrap().position.y - 0.1)
            .collect();
        assert_within(
            "its second height",
            heights[45..].iter().copied().fold(0.0, f64::max),
            2.0 * 0.49,
            3.0,
        );
    }
}

#[test]
fn a_turning_obstacle_carries_what_lies_on_it() {
    let mut world = damped(0.0);
    let table = world.add_hull(slab(0.0).friction(0.8)).unwrap();
    let body =
        world.add_body(BodyOptions::at([1.0, 0.101, 0.0]).points(cuboid([0.4, 0.2, 0.4]))).unwrap();
    for tick in 1..=480 {
        let angle = PI * (1.0 - (PI * f64::from(tick) / 480.0).cos()) * 0.75;
        world
            .turn_obstacle(table, Quat::from_scaled_axis([0.0, angle, 0.0]))
            .and(world.step(TICK))
            .unwrap();
    }
    let body = world.body(body).unwrap();
    assert!((body.position - Vec3::new(0.0, 0.1, 1.0)).length() < 0.03, "{body:?}");
    assert!(body.rotation.rotate([1.0, 0.0, 0.0]).z > 0.999);
}
