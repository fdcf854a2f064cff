//! Layers, chains of ground, a body's own gravity, and things that jump.

use tugline::{
    BodyOptions, Chain, Form, Layers, Obstacle, Rope, RopeOptions, Thing, Vec2, World, WorldOptions,
};

use crate::measure::*;
use crate::worlds::*;

#[test]
fn two_things_meet_only_if_each_has_a_bit_of_the_others_mask() {
    let cases = [([1, !0], true), ([2, !0], false), ([1, 2], false), ([3, 4], true)];
    for (kinds, ([layer, mask], meets)) in (0..6).flat_map(|kinds| cases.map(|case| (kinds, case)))
    {
        let mut world = World::new(WorldOptions::default().solid(true).damping(1.0)).unwrap();
        let rope = |world: &mut World, y: f64, half: f64| {
            world
                .add_rope(
                    Rope::new([-half, y], [half, y], 8, world.rope_options().radius(2.0)).unwrap(),
                )
                .unwrap()
        };
        let shelf: Thing = match kinds % 3 {
            0 => world.add_polygon(slab([-50.0, 0.0], [50.0, 5.0])).unwrap().into(),
            1 => {
                let shelf = rope(&mut world, 0.0, 50.0);
                pin_ends(&mut world, shelf);
                shelf.into()
            }
            _ => {
                let shelf = BodyOptions::at([0.0, 0.0])
                    .points(rectangle(100.0, 5.0))
                    .inertia(f64::INFINITY);
                let shelf = world.add_body(shelf).unwrap();
                world.body_mut(shelf).unwrap().pin();
                shelf.into()
            }
        };
        let load: Thing = if kinds < 3 {
            ball(&mut world, [0.0, -20.0], 8.0, 1.0).into()
        } else {
            rope(&mut world, -20.0, 20.0).into()
        };
        let depth = |world: &World| match load {
            Thing::Rope(rope) => end(world.rope(rope).unwrap()).y,
            _ => place_of(world, world.bodies().last().unwrap()).y,
        };
        world.set_layers(shelf, Layers::new(4, 1)).unwrap();
        world.set_layers(load, Layers::new(layer, mask)).unwrap();
        play(&mut world, 1.0);
        assert_eq!(depth(&world) < 10.0, meets, "{kinds} {layer} {mask}");
        world.set_layers(shelf, Layers::new(4, 0)).unwrap();
        play(&mut world, 0.5);
        assert!(depth(&world) > 50.0);
    }
}

#[test]
fn a_rope_alone_has_layers_and_chains_too() {
    let mut rope =
        Rope::new([-20.0, 0.0], [20.0, 0.0], 8, RopeOptions::default().damping(2.0)).unwrap();
    let [first, second] = [20.0, 60.0]
        .map(|y| rope.add_chain(Chain::new([[-50.0, y], [0.0, y], [50.0, y]])).unwrap());
    rope.set_obstacle_layers(first, Layers::new(2, !0)).unwrap();
    rest(&mut rope);
    assert_within("its depth", end(&rope).y, 20.0, 1.0);
    rope.set_layers(Layers::new(1, 1));
    rest(&mut rope);
    assert_within("its depth", end(&rope).y, 60.0, 1.0);
    assert_eq!(rope.obstacles().collect::<Vec<_>>(), [first, second]);
}

#[test]
fn nothing_catches_on_the_joints_of_a_chain() {
    for (radius, shape) in
        [0.0, 3.0].into_iter().flat_map(|radius| (0..3).map(move |shape| (radius, shape)))
    {
        let mut world = undamped();
        world
            .add_chain(Chain::new((-10..200).map(|i| [7.0 * f64::from(i), radius])).radius(radius))
            .unwrap();
        let body = BodyOptions::at([0.0, -10.1]);
        let body = match shape {
            0 => body.radius(10.0),
            1 => body.points(rectangle(20.0, 20.0)),
            _ => body.points(rectangle(12.0, 20.0)).inertia(f64::INFINITY),
        };
        let body = world.add_body(body).unwrap();
        play(&mut world, 0.3);
        world.body_mut(body).unwrap().set_velocity([300.0, 0.0], 0.0).unwrap();
        watch(&mut world, 60.0, 3.0, |world| assert!((place_of(world, body).y + 10.0).abs() < 0.1));
        assert_within("its speed", world.body(body).unwrap().velocity.x, 300.0, 0.5);
    }
}

#[test]
fn a_closed_chain_keeps_things_in_as_it_is_carried_and_turned_and_is_one_obstacle() {
    let (mut world, corners) = (undamped(), rectangle(200.0, 200.0));
    let drum = world.add_chain(Chain::new(corners).closed(true).friction(0.5)).unwrap();
    let inside = ball(&mut world, [0.0, 0.0], 10.0, 1.0);
    for frame in 1..=180 {
        world.move_obstacle(drum, [f64::from(frame), 0.0]).unwrap();
        world.turn_obstacle(drum, f64::from(frame) * std::f64::consts::TAU / 180.0).unwrap();
        world.step(TICK).unwrap();
    }
    let (state, center) = (world.obstacle(drum).unwrap(), Vec2::new(180.0, 0.0));
    assert!((place_of(&world, inside) - center).length() < 130.0);
    assert_eq!(
        (state.form, state.center, world.obstacles().count()),
        (Form::ClosedChain, center, 1)
    );
    assert!(farthest_apart(&state.points, &corners.map(|it| it + center)) < 1e-9);
    world.remove_obstacle(drum).unwrap();
    assert!(world.outlines().len() == 1 && world.add_chain(Chain::new([center; 3])).is_err());
}

#[test]
fn a_body_feels_its_share_of_gravity() {
    let mut world = undamped();
    let balloon =
        world.add_body(BodyOptions::at([0.0, 0.0]).radius(5.0).gravity_scale(-0.5)).unwrap();
    play(&mut world, 1.0);
    assert_within("its speed", world.body(balloon).unwrap().velocity.y, -0.5 * G, 1e-6);
    world.body_mut(balloon).unwrap().set_gravity_scale(2.0).unwrap();
    play(&mut world, 1.0);
    assert_within("its speed", world.body(balloon).unwrap().velocity.y, 1.5 * G, 1e-6);
}

#[test]
fn what_jumps_goes_on_as_it_would_have_in_another_place() {
    let by = Vec2::new(5000.0, -300.0);
    for is_all in [false, true] {
        let mut still = undamped();
        let rope = hung(&mut still, [0.0, 0.0], [100.0, 0.0], 10);
        let load = ball(&mut still, [110.0, 0.0], 10.0, 50.0);
        still.attach((rope, 10), load, [-10.0, 0.0]).unwrap();
        let peg = still.add_obstacle(Obstacle::circle([-20.0, 60.0], 8.0)).unwrap();
        play(&mut still, 0.3);
        let mut moved = still.clone();
        let things: [Thing; 4] = [rope.into(), load.into(), peg.into(), rope.into()];
        if is_all { moved.translate_all(by) } else { moved.translate(by, things) }.unwrap();
        [&mut still, &mut moved].into_iter().for_each(|world| play(world, 0.6));
        assert!((place_of(&moved, load) - by - place_of(&still, load)).length() < 0.05);
    }
}
