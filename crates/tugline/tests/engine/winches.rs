//! A spool at a rope's point 0.

use tugline::{BodyId, Obstacle, Rope, RopeId, TieId, Vec2, WinchId, World, WorldOptions};

use crate::measure::*;
use crate::worlds::*;

const LOAD: f64 = 2000.0;
const ANY: f64 = f64::INFINITY;

struct Hoist {
    world: World,
    rope: RopeId,
    winch: WinchId,
    load: BodyId,
    hook: TieId,
}

/// 40 links of 10, of which 300 is out, with a load on the end.
fn hoist() -> Hoist {
    let mut world = undamped();
    let rope = hung(&mut world, [0.0, 0.0], [0.0, 400.0], 40);
    let winch = world.add_winch(rope, 300.0).unwrap();
    let load = ball(&mut world, [0.0, 310.0], 10.0, LOAD);
    let hook = world.attach((rope, 40), load, [0.0, -10.0]).unwrap();
    Hoist { world, rope, winch, load, hook }
}

#[test]
fn what_is_wound_is_at_point_0_and_every_other_link_has_its_length() {
    let Hoist { mut world, rope, winch, .. } = hoist();
    world.drive_winch(winch, -83.0, ANY).unwrap();
    watch(&mut world, 144.0, 3.0, |world| {
        let (wound, points) =
            (400.0 - world.winch(winch).unwrap().out, points(world.rope(rope).unwrap()));
        for (i, point) in points.into_iter().enumerate() {
            let expected = Vec2::new(0.0, (10.0 * i as f64 - wound).max(0.0));
            assert!((point - expected).length() < 0.02, "point {i} is at {point:?}");
        }
    });
    assert_eq!(world.rope(rope).unwrap().masses().collect::<Vec<_>>(), [1.0; 41]);
}

#[test]
fn at_a_steady_speed_up_or_down_it_bears_the_weight() {
    for (rate, speed) in RATES.into_iter().flat_map(|rate| [(rate, -100.0), (rate, 30.0)]) {
        let Hoist { mut world, rope, winch, load, hook } = hoist();
        world.drive_winch(winch, speed, 2.0 * LOAD * G).unwrap();
        watch(&mut world, rate, 0.5, |_| {});
        let (mut worst, mut slowest) = (0.0_f64, 0.0_f64);
        watch(&mut world, rate, 2.0, |world| {
            let weight = (LOAD + world.winch(winch).unwrap().out / 10.0) * G;
            let at_winch = world.rope(rope).unwrap().tensions().next().unwrap() / weight;
            let at_hook = world.force(hook).unwrap().y / (LOAD * G);
            worst = worst.max((at_winch - 1.0).abs()).max((at_hook - 1.0).abs());
            slowest = slowest.max((world.body(load).unwrap().velocity.y / speed - 1.0).abs());
        });
        assert_within(&format!("the worst force at {rate} Hz"), 1.0 + worst, 1.0, 1.0);
        assert_within("the worst speed", 1.0 + slowest, 1.0, 1.0);
    }
}

#[test]
fn with_less_force_than_the_weight_it_cannot_lift_and_is_drawn_out() {
    for rate in RATES {
        let Hoist { mut world, winch, load, .. } = hoist();
        let mass = LOAD + 31.0;
        world.drive_winch(winch, -100.0, 0.9 * mass * G).unwrap();
        watch(&mut world, rate, 1.0, |_| {});
        assert_within("its fall", place_of(&world, load).y - 310.0, 0.1 * G / 2.0, 3.0);
        world.drive_winch(winch, -100.0, 1.1 * mass * G).unwrap();
        watch(&mut world, rate, 2.5, |_| {});
        assert_within("its rise", world.body(load).unwrap().velocity.y, -100.0, 1.0);
    }
}

#[test]
fn a_free_winch_lets_a_load_fall_until_all_is_out() {
    let Hoist { mut world, winch, load, .. } = hoist();
    world.drive_winch(winch, 0.0, 0.0).unwrap();
    play(&mut world, 0.4);
    assert_within("its fall", place_of(&world, load).y - 310.0, G * 0.4 * 0.4 / 2.0, 1.0);
    world.set_damping(2.0).unwrap();
    settle(&mut world);
    assert_eq!(world.winch(winch).unwrap().out, 400.0);
    assert_within("its depth", place_of(&world, load).y, 410.0, 0.01);
}

#[test]
fn it_winds_all_the_way_in_and_sleeps_and_pays_out_again() {
    let Hoist { mut world, winch, load, .. } = hoist();
    world.drive_winch(winch, -150.0, ANY).unwrap();
    world.body_mut(load).unwrap().set_velocity([5.0, 0.0], 0.0).unwrap();
    world.set_damping(2.0).unwrap();
    settle(&mut world);
    assert_eq!(world.winch(winch).unwrap().out, 0.0);
    assert!((place_of(&world, load) - Vec2::new(0.0, 10.0)).length() < 0.3);
    world.drive_winch(winch, 0.01, ANY).unwrap();
    play(&mut world, 10.0);
    assert_within("a slow motor's way", place_of(&world, load).y - 10.2, 0.1, 3.0);
}

#[test]
fn paying_out_never_pushes() {
    let Hoist { mut world, winch, load, .. } = hoist();
    world.set_gravity([0.0, 0.0]).unwrap();
    world.drive_winch(winch, 50.0, ANY).unwrap();
    play(&mut world, 1.0);
    assert_within("what is out", world.winch(winch).unwrap().out, 350.0, 1e-6);
    assert!((place_of(&world, load).y - 310.0).abs() < 0.01);
    world.drive_winch(winch, 0.0, ANY).unwrap();
    world.body_mut(load).unwrap().set_velocity([0.0, 100.0], 0.0).unwrap();
    let mut farthest = 0.0_f64;
    watch(&mut world, 60.0, 1.0, |world| farthest = farthest.max(place_of(world, load).y));
    assert_within("how far the slack lets it go", farthest, 360.0, 0.1);
}

#[test]
fn a_whirling_load_that_is_wound_in_to_half_has_twice_the_speed() {
    let Hoist { mut world, winch, load, .. } = hoist();
    world.set_gravity([0.0, 0.0]).unwrap();
    world.body_mut(load).unwrap().set_velocity([200.0, 0.0], -200.0 / 310.0).unwrap();
    let momentum = |world: &World| place_of(world, load).cross(world.body(load).unwrap().velocity);
    play(&mut world, 1.0);
    let before = momentum(&world);
    world.drive_winch(winch, -50.0, ANY).unwrap();
    play(&mut world, 3.0);
    assert_within("its angular momentum", momentum(&world), before, 2.0);
}

#[test]
fn a_load_that_is_wound_at_a_narrow_gap_jams_there_and_the_motor_stalls() {
    let Hoist { mut world, rope, winch, load, .. } = hoist();
    for side in [-1.0, 1.0] {
        world
            .add_obstacle(Obstacle::capsule([4.0 * side, 200.0], [99.0 * side, 200.0], 1.0))
            .unwrap();
    }
    world.set_damping(1.0).unwrap();
    world.drive_winch(winch, -300.0, ANY).unwrap();
    settle(&mut world);
    assert!(place_of(&world, load).y > 209.0);
    let out = world.winch(winch).unwrap().out;
    assert_within("the rope that is out", length(world.rope(rope).unwrap().points()), out, 0.1);
}

#[test]
fn a_spool_rides_with_a_body_and_the_two_keep_their_momentum() {
    let mut world = World::new(WorldOptions::default().gravity([0.0, 0.0])).unwrap();
    let rope = line(&mut world, [0.0, 0.0], [300.0, 0.0], 30);
    let bodies = [(0, -10.0), (30, 310.0)].map(|(point, x)| {
        let body = ball(&mut world, [x, 0.0], 10.0, 100.0);
        world.attach((rope, point), body, [if point == 0 { 10.0 } else { -10.0 }, 0.0]).unwrap();
        body
    });
    let center = |world: &World| {
        let points: f64 = world.rope(rope).unwrap().points().map(|point| point.x).sum();
        (points + 100.0 * (place_of(world, bodies[0]).x + place_of(world, bodies[1]).x)) / 231.0
    };
    let winch = world.add_winch(rope, 300.0).unwrap();
    world.drive_winch(winch, -100.0, ANY).unwrap();
    play(&mut world, 2.0);
    // Nothing keeps them from coasting a little faster than the winch.
    let apart = place_of(&world, bodies[1]).x - place_of(&world, bodies[0]).x;
    assert!((117.0..120.1).contains(&apart), "{apart}");
    assert_within("their centre of mass", center(&world), 150.0, 1.0);
}

#[test]
fn it_stops_at_a_point_that_is_tied_and_refuses_to_hold_one_that_is_wound() {
    let Hoist { mut world, rope, winch, .. } = hoist();
    let tag = ball(&mut world, [5.0, 100.0], 5.0, 1.0);
    world.attach((rope, 20), tag, [-5.0, 0.0]).unwrap();
    let refusal = world.rope_mut(rope).unwrap().pin(5).unwrap_err().to_string();
    assert_eq!(refusal, "point must be one that is not wound on a winch");
    assert!(world.add_winch(rope, 100.0).is_err() && world.drive_winch(winch, 1.0, -1.0).is_err());
    world.drive_winch(winch, -100.0, ANY).unwrap();
    play(&mut world, 2.0);
    assert_within("what is out", world.winch(winch).unwrap().out, 200.0, 0.2);
}

#[test]
fn a_rope_is_cut_anywhere_and_both_parts_have_their_points_and_length() {
    for link in [0, 1, 5, 9, 10, 11, 39] {
        let Hoist { mut world, rope, winch, .. } = hoist();
        world.drive_winch(winch, -20.0, ANY).unwrap();
        play(&mut world, 0.25);
        let before = points(world.rope(rope).unwrap());
        let far = world.cut(rope, link).unwrap();
        let parts = [rope, far].map(|it| world.rope(it).unwrap());
        let after: Vec<_> = parts.into_iter().flat_map(Rope::points).collect();
        assert!(farthest_apart(&before, &after) < 1e-6, "at {link}");
        assert!((parts[0].length() - 10.0 * link as f64).abs() < 1e-6);
        assert!((parts[0].length() + parts[1].length() - 390.0).abs() < 1e-6);
        assert_eq!(world.winch(winch).is_ok(), link > 0);
        play(&mut world, 1.0);
        assert!(
            state(&world).iter().all(|it| it.is_finite()) && excess(&world) < 0.005,
            "at {link}"
        );
    }
}

#[test]
fn when_it_is_removed_what_was_wound_comes_off_as_from_a_heap() {
    let Hoist { mut world, rope, winch, load, .. } = hoist();
    world.remove_winch(winch).unwrap();
    assert!(world.winch(winch).is_err() && world.winches().next().is_none());
    world.set_damping(2.0).unwrap();
    settle(&mut world);
    assert_within("its depth", place_of(&world, load).y, 410.0, 0.01);
    let again = world.add_winch(rope, 400.0).unwrap();
    assert_eq!(world.winch(again).unwrap().out, 400.0);
}

#[test]
fn a_rope_that_is_made_slack_keeps_its_far_end_where_that_is_in_reach() {
    for (out, expected) in [(150.0, [120.0, 90.0]), (203.0, [120.0, 90.0]), (75.0, [60.0, 45.0])] {
        let mut world = undamped();
        let rope = Rope::new([0.0, 0.0], [120.0, 90.0], 50, world.rope_options().length(500.0));
        let rope = world.add_rope(rope.unwrap()).unwrap();
        world.add_winch(rope, out).unwrap();
        assert!((end(world.rope(rope).unwrap()) - expected.into()).length() < 1e-6);
        assert_within("what is out", length(world.rope(rope).unwrap().points()), out, 0.5);
    }
}
