//! The jobs that a world is for, each in a page of public calls.

use std::f64::consts::TAU;

use tugline::{BodyOptions, Obstacle, Rope, Vec2};

use crate::clocks::Clock;
use crate::measure::*;
use crate::worlds::*;

#[test]
fn a_sweet_on_three_ropes_swings_as_each_is_cut_and_falls_at_the_last() {
    for mut clock in Clock::all() {
        let mut world = damped();
        world
            .add_obstacle(Obstacle::capsule([-900.0, 505.0], [900.0, 505.0], 5.0).friction(0.5))
            .unwrap();
        let sweet = world.add_body(BodyOptions::at([0.0, 150.0]).radius(15.0).mass(300.0)).unwrap();
        let ropes = [(-150.0, 230.0), (0.0, 170.0), (120.0, 260.0)].map(|(x, length)| {
            let rope = Rope::new([x, 0.0], [0.0, 150.0], 20, world.rope_options().length(length));
            let rope = world.add_rope(rope.unwrap()).unwrap();
            world.rope_mut(rope).unwrap().pin(0).unwrap();
            world.attach((rope, 20), sweet, [0.0, 0.0]).unwrap();
            rope
        });
        for (rope, rests_at) in [(ropes[1], None), (ropes[0], Some(Vec2::new(120.0, 260.0)))] {
            world.cut(rope, 17).unwrap();
            clock.run_world(&mut world, clock.now + 7.0, |world, _| assert!(excess(world) < 0.005));
            let at = world.body(sweet).unwrap().position;
            assert!(
                rests_at.is_none_or(|rest| (at - rest).length() < 1.0),
                "{}: {at:?}",
                clock.name
            );
        }
        let swipe =
            world.rope(ropes[2]).unwrap().crossings([0.0, 240.0], [200.0, 240.0]).unwrap().next();
        world.cut(ropes[2], swipe.unwrap()).unwrap();
        settle(&mut world);
        assert!((world.body(sweet).unwrap().position.y - 485.0).abs() < 0.5);
    }
}

#[test]
fn a_grappling_hook_is_thrown_catches_and_reels_its_thrower_up() {
    let mut world = damped();
    world
        .add_obstacle(Obstacle::capsule([-900.0, 25.0], [900.0, 25.0], 5.0).friction(0.4))
        .unwrap();
    let hero = world
        .add_body(BodyOptions::at([0.0, 0.0]).points(rectangle(20.0, 40.0)).mass(2000.0))
        .unwrap();
    let hook = world.add_body(BodyOptions::at([0.0, -30.0]).radius(4.0).mass(40.0)).unwrap();
    world.body_mut(hook).unwrap().set_velocity([500.0, -1400.0], 0.0).unwrap();
    while world.body(hook).unwrap().position.y > -300.0 {
        world.step(TICK).unwrap();
    }
    world.body_mut(hook).unwrap().pin();

    let (hand, caught) =
        (world.body(hero).unwrap().to_world([0.0, -20.0]), world.body(hook).unwrap().position);
    let rope = line(&mut world, hand, caught, 30);
    world.attach((rope, 0), hero, [0.0, -20.0]).unwrap();
    world.attach((rope, 30), hook, [0.0, 0.0]).unwrap();
    for _ in 0..120 {
        let length = world.rope(rope).unwrap().length();
        world.rope_mut(rope).unwrap().set_length(length - 1.5).unwrap();
        world.step(TICK).unwrap();
        assert!(stretch(&world) < 0.005);
    }
    settle(&mut world);
    let below = Vec2::new(0.0, world.rope(rope).unwrap().length() + 20.0);
    assert!((world.body(hero).unwrap().position - caught - below).length() < 0.5);
}

#[test]
fn a_crate_lands_on_a_bridge_and_the_banks_bear_it() {
    for (mass, drop) in [(10.0, 30.0), (1e3, 200.0), (1e6, 100.0)] {
        let mut world = damped();
        let deck = Rope::new(
            [-200.0, 0.0],
            [200.0, 0.0],
            40,
            world.rope_options().length(420.0).radius(2.0),
        );
        let deck = world.add_rope(deck.unwrap()).unwrap();
        pin_ends(&mut world, deck);
        let cargo = BodyOptions::at([15.0, -drop]).points(rectangle(50.0, 40.0)).friction(0.6);
        let cargo = world.add_body(cargo.mass(mass)).unwrap();
        for _ in 0..120 {
            world.step(TICK).unwrap();
            assert!(stretch(&world) < 0.005, "{mass}: {}", stretch(&world));
        }
        settle(&mut world);

        let (deck, at) = (world.rope(deck).unwrap(), world.body(cargo).unwrap().position);
        let under = deck.nearest(at).unwrap();
        assert!(under.at.y > at.y && under.distance > 21.8, "{mass}: {at:?}, {under:?}");
        let (points, tensions): (_, Vec<_>) = (points(deck), deck.tensions().collect());
        let lift = |end: usize, next: usize| {
            tensions[end.min(next)] * (points[next] - points[end]).y / 10.5
        };
        assert_within("weight", lift(0, 1) + lift(40, 39), (mass + 39.0) * G, 0.5);
    }
}

#[test]
fn a_necklace_is_a_loop_that_hangs_on_a_peg_with_its_jewel_lowest() {
    let mut world = damped();
    world.add_obstacle(Obstacle::circle([0.0, -40.0], 12.0)).unwrap();
    let ring = (0..=60).map(|i| Vec2::from((1.0 + TAU * f64::from(i) / 60.0).sin_cos()) * 70.0);
    let chain = world.add_rope(Rope::through(ring, world.rope_options()).unwrap()).unwrap();
    let clasp = world.tie((chain, 0), (chain, 60)).unwrap();
    let at = world.rope(chain).unwrap().point(0).unwrap() + Vec2::new(0.0, 8.0);
    let jewel = world.add_body(BodyOptions::at(at).radius(8.0).mass(100.0)).unwrap();
    world.attach((chain, 0), jewel, [0.0, -8.0]).unwrap();
    settle(&mut world);
    let at = world.body(jewel).unwrap().position;
    assert!(at.x.abs() < 1.0 && at.y > 160.0 && stretch(&world) < 0.005, "{at:?}");

    world.untie(clasp).unwrap();
    play(&mut world, 3.0);
    assert!(world.body(jewel).unwrap().position.y > 600.0);
}

#[test]
fn a_net_keeps_its_meshes_under_a_load_and_catches_a_ball() {
    let mut world = damped();
    let ropes = net(&mut world);
    world.rope_mut(ropes[9]).unwrap().set_mass(36, 1000.0).unwrap();
    for _ in 0..240 {
        world.step(TICK).unwrap();
        assert!(stretch(&world) < 0.001, "{}", stretch(&world));
    }
    let ball = world
        .add_body(BodyOptions::at([10.0, 50.0]).radius(30.0).mass(500.0).friction(0.4))
        .unwrap();
    settle(&mut world);
    let at = world.body(ball).unwrap().position;
    assert!(at.x.abs() < 100.0 && (200.0..420.0).contains(&at.y), "{at:?}");
    assert!(
        ropes.iter().all(|&rope| world.rope(rope).unwrap().nearest(at).unwrap().distance > 29.5)
    );
}
