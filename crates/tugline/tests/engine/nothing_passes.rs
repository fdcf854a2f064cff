//! Floors hold, walls stop what is pulled at them, and what lands comes to rest.

use std::f64::consts::TAU;

use fastrand::Rng;
use tugline::{BodyId, BodyOptions, Obstacle, Rope, RopeOptions, Vec2, World, WorldOptions};

use crate::measure::*;
use crate::worlds::*;

fn in_metres() -> WorldOptions {
    WorldOptions::default().gravity([0.0, 9.81])
}

fn corners(world: &World, body: BodyId) -> Vec<Vec2> {
    world.outlines().into_iter().find(|it| it.body == Some(body)).unwrap().corners
}

fn lowest(world: &World, body: BodyId) -> f64 {
    corners(world, body).iter().map(|corner| corner.y).fold(f64::MIN, f64::max)
}

fn stick(at: [f64; 2], angle: f64) -> BodyOptions {
    BodyOptions::at(at).angle(angle).points(rectangle(1.0, 0.01))
}

#[test]
fn a_rope_that_is_pinned_on_a_floor_lies_on_it() {
    for (radius, from, to) in
        [(0.0, 0.0, 0.0), (3.0, 0.0, 0.0), (0.0, 0.0, -120.0), (0.0, 0.5, 0.5)]
    {
        let options = RopeOptions::default().radius(radius);
        let mut rope = Rope::new([0.0, from], [200.0, to], 20, options).unwrap();
        rope.add_polygon(slab([-500.0, 0.0], [500.0, 50.0])).unwrap();
        rope.pin(0).unwrap();
        rest(&mut rope);
        assert!(rope.points().skip(1).all(|point| point.y <= 0.01 - radius), "{radius}, {to}");
        assert!((end(&rope).y + radius).abs() < 0.2);
    }
}

#[test]
fn a_load_that_is_thrown_up_its_rope_rises_freely() {
    for degrees in [0.0_f64, 30.0] {
        let (mut world, down) = (undamped(), Vec2::from(degrees.to_radians().sin_cos()));
        let rope = hung(&mut world, Vec2::ZERO, down * 200.0, 20);
        let load = world.add_body(BodyOptions::at(down * 200.0).mass(100.0).inertia(1e3)).unwrap();
        world.attach((rope, 20), load, Vec2::ZERO).unwrap();
        world.body_mut(load).unwrap().set_velocity([0.0, -400.0], 0.0).unwrap();
        let heights = (0..40).map(|_| {
            world.step(TICK).unwrap();
            down.y * 200.0 - world.body(load).unwrap().position.y
        });
        let rise = heights.fold(0.0, f64::max);
        assert!(rise > 0.9 * 400.0 * 400.0 / (2.0 * G), "from {degrees} degrees it rose {rise}");
    }
}

#[test]
fn a_thin_stick_lands_on_a_floor_and_sleeps() {
    for seed in seed_range(40) {
        let (rng, mut world) = (&mut Rng::with_seed(seed), on_a_floor(in_metres(), 1.0));
        let (height, angle) = if seed == 0 { (1.0, 0.0) } else { (5.0, between(rng, 0.0, TAU)) };
        let stick = world.add_body(stick([0.0, -height], angle)).unwrap();
        for _ in 0..360 {
            world.step(TICK).unwrap();
            assert!(lowest(&world, stick) < 1e-4, "seed {seed} sank");
        }
        let height = -world.body(stick).unwrap().position.y;
        assert!(world.is_asleep() && (height - 0.005).abs() < 2e-4, "seed {seed} is at {height}");
    }
}

#[test]
fn a_thin_stick_does_not_pass_through_a_slack_rope() {
    for seed in seed_range(40) {
        let (rng, mut world) = (&mut Rng::with_seed(seed), World::new(in_metres()).unwrap());
        let rope = Rope::new([-2.0, 0.0], [2.0, 0.0], 40, world.rope_options().length(4.6));
        let rope = world.add_rope(rope.unwrap()).unwrap();
        pin_ends(&mut world, rope);
        let at = [between(rng, -0.5, 0.5), -between(rng, 2.0, 5.0)];
        let stick = world.add_body(stick(at, between(rng, 0.0, TAU)).mass(20.0)).unwrap();
        for _ in 0..120 {
            world.step(TICK).unwrap();
            let (corners, rope) = (corners(&world, stick), world.rope(rope).unwrap());
            assert_eq!(rope.crossings(corners[0], corners[1]).unwrap().count(), 0, "seed {seed}");
        }
        let Vec2 { x, y } = world.body(stick).unwrap().position;
        assert!(x.abs() > 1.5 || y < 2.0, "seed {seed} is at {x}, {y}");
    }
}

#[test]
fn a_plank_that_starts_a_little_in_a_floor_of_tiles_lies_flat() {
    for x in [0.0, 7.0] {
        let mut world = undamped();
        for left in (-10..10).map(|tile| 20.0 * f64::from(tile)) {
            world.add_polygon(slab([left, 0.0], [left + 20.0, 20.0])).unwrap();
        }
        let plank = BodyOptions::at([x, -4.99]).points(rectangle(120.0, 10.0));
        let plank = world.add_body(plank).unwrap();
        settle(&mut world);
        let plank = world.body(plank).unwrap();
        assert!((plank.position - Vec2::new(x, -5.0)).length() < 0.3 && plank.angle.abs() < 1e-3);
    }
}

#[test]
fn a_hand_cannot_drag_a_thin_plank_into_a_floor() {
    for seed in seed_range(20) {
        let (rng, mut world) =
            (&mut Rng::with_seed(seed), on_a_floor(WorldOptions::default(), 50.0));
        let plank = BodyOptions::at([0.0, -100.0]).angle(between(rng, 0.0, TAU));
        let plank = world.add_body(plank.points(rectangle(120.0, 2.0))).unwrap();
        let place = [between(rng, -60.0, 60.0), 0.0];
        for _ in 0..6 {
            let to = [between(rng, -300.0, 300.0), between(rng, 0.0, 400.0)];
            world.body_mut(plank).unwrap().grab(place, to).unwrap();
            for _ in 0..20 {
                world.step(TICK).unwrap();
                assert!(lowest(&world, plank) < 0.01, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_crate_that_is_reeled_at_a_low_gap_jams_and_its_rope_stretches() {
    let mut world = on_a_floor(WorldOptions::default(), 50.0);
    world.add_polygon(slab([-10.0, -200.0], [0.0, -10.0])).unwrap();
    let rope = hung(&mut world, [-200.0, -5.0], [80.0, -5.0], 28);
    let load = BodyOptions::at([100.0, -20.1]).points(rectangle(40.0, 40.0)).mass(100.0);
    let load = world.add_body(load).unwrap();
    world.attach((rope, 28), load, [-20.0, 15.1]).unwrap();
    for tick in (1..=200).chain((0..200).rev()) {
        world.rope_mut(rope).unwrap().set_length(280.0 - f64::from(tick)).unwrap();
        world.step(TICK).unwrap();
        assert!(
            world.body(load).unwrap().position.x > 19.9 && lowest(&world, load) < 0.01,
            "{tick}"
        );
    }
    settle(&mut world);
    assert!(stretch(&world) < 0.005 && world.body(load).unwrap().position.x < 40.0);
}

#[test]
fn a_body_that_is_reeled_over_a_ledge_stays_out_of_it() {
    for speed in [1.0, 5.0] {
        let mut world = undamped();
        world.add_polygon(slab([-400.0, 0.0], [0.0, 300.0])).unwrap();
        let along = (0..20).map(|i| [10.0 * f64::from(i) - 199.0, -1.0]);
        let down = (0..=10).map(|i| [1.0, 10.0 * f64::from(i) - 1.0]);
        let rope = Rope::through(along.chain(down), world.rope_options()).unwrap();
        let rope = world.add_rope(rope).unwrap();
        world.rope_mut(rope).unwrap().pin(0).unwrap();
        let load = BodyOptions::at([21.0, 119.0]).points(rectangle(40.0, 40.0)).mass(100.0);
        let load = world.add_body(load).unwrap();
        world.attach((rope, 30), load, [-20.0, -20.0]).unwrap();
        for tick in 1..300 {
            let length = (300.0 - speed * f64::from(tick)).max(100.0);
            world.rope_mut(rope).unwrap().set_length(length).unwrap();
            world.step(TICK).unwrap();
            let is_in =
                |at: &Vec2| (-400.0..-0.01).contains(&at.x) && (0.01..300.0).contains(&at.y);
            assert!(!corners(&world, load).iter().any(is_in), "{speed} px a tick, at {tick}");
        }
    }
}

#[test]
fn a_ball_that_is_dropped_beside_a_pin_meets_the_rope() {
    for x in [4.0, 10.0, 19.0] {
        let mut world = undamped();
        let rope = Rope::new([0.0, 0.0], [200.0, 0.0], 20, world.rope_options().length(240.0));
        let rope = world.add_rope(rope.unwrap()).unwrap();
        pin_ends(&mut world, rope);
        let ball = world.add_body(BodyOptions::at([x, -60.0]).radius(20.0).mass(50.0)).unwrap();
        for _ in 0..60 {
            world.step(TICK).unwrap();
            let at = world.body(ball).unwrap().position;
            assert!(world.rope(rope).unwrap().nearest(at).unwrap().distance > 19.8, "from {x}");
        }
    }
}

#[test]
fn rope_that_is_paid_out_without_gravity_goes_slack() {
    let mut world = World::new(WorldOptions::default().gravity([0.0, 0.0])).unwrap();
    let rope = hung(&mut world, [0.0, 0.0], [200.0, 0.0], 20);
    let load = world.add_body(BodyOptions::at([200.0, 0.0]).radius(5.0).mass(1000.0)).unwrap();
    world.attach((rope, 20), load, Vec2::ZERO).unwrap();
    for tick in 1..=120 {
        world.rope_mut(rope).unwrap().set_length(200.0 + f64::from(tick.min(100))).unwrap();
        world.step(TICK).unwrap();
    }
    let shoved = world.body(load).unwrap().position.x - 200.0;
    assert!(shoved < 10.0 && stretch(&world) < 0.005, "by {shoved} px");
}

#[test]
fn a_body_with_a_rope_from_its_centre_sleeps_on_a_floor() {
    for seed in seed_range(8) {
        let (rng, mut world) =
            (&mut Rng::with_seed(seed), on_a_floor(WorldOptions::default(), 50.0));
        let (at, body) = (Vec2::new(0.0, -150.0), BodyOptions::at([0.0, -150.0]).mass(50.0));
        let body =
            if seed % 2 == 0 { body.points(rectangle(40.0, 30.0)) } else { body.radius(15.0) };
        let body = world.add_body(body.friction(0.5)).unwrap();
        let rope = line(&mut world, at, at + any_way(rng, 120.0), 20);
        world.attach((rope, 0), body, Vec2::ZERO).unwrap();
        assert!((0..7200).any(|_| world.step(TICK).is_ok() && world.is_asleep()), "seed {seed}");
    }
}

#[test]
fn a_crate_that_is_kept_awake_on_a_rough_slope_does_not_creep() {
    let (mut world, slope) = (undamped(), 17_f64.to_radians());
    let along = Vec2::new(slope.cos(), slope.sin());
    world
        .add_obstacle(Obstacle::capsule(along * -200.0, along * 200.0, 5.0).friction(0.6))
        .unwrap();
    let start = BodyOptions::at(along.perpendicular() * -25.0).angle(slope);
    let load = world.add_body(start.points(rectangle(40.0, 40.0))).unwrap();
    for _ in 0..5 * 3600 {
        world.body_mut(load).unwrap().apply_impulse([0.0, 1e-9]).unwrap();
        world.step(TICK).unwrap();
    }
    let crept = world.body(load).unwrap().position.dot(along);
    assert!(!world.is_asleep() && crept.abs() < 0.1, "by {crept} px");
}

/// The joints that turn by more than a right angle.
fn spikes(rope: &Rope) -> usize {
    points(rope).windows(3).filter(|it| (it[1] - it[0]).dot(it[2] - it[1]) < 0.0).count()
}

#[test]
fn a_limp_rope_that_is_dropped_on_a_rough_floor_lies_in_curves_and_soon_sleeps() {
    for lean in [0.0, 1.0, 10.0, 60.0] {
        let mut rope = Rope::new([0.0, -20.0], [lean, -320.0], 60, RopeOptions::default()).unwrap();
        rope.add_polygon(slab([-900.0, 0.0], [900.0, 50.0])).unwrap();
        let seconds = rest(&mut rope);
        let standing = rope.points().filter(|point| point.y < -2.0).count();
        println!("{lean}: {} spikes, {standing} standing, asleep after {seconds} s", spikes(&rope));
        assert!(spikes(&rope) <= 15 && standing <= 5 && seconds < 10.0, "leaning by {lean}");
    }
}
