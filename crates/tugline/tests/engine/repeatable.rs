//! A long scripted run gives the same bits everywhere. `web/tests/node/repeatable.test.js` runs the
//! same script in wasm, against the same hash. A change to a solver changes it: copy in the new one.

use tugline::{BodyOptions, Cord, CordOptions, Hand, Obstacle, Polygon, Rope, RopeOptions};

use crate::trials::Hash;
use crate::worlds::{damped, hung, rectangle, state};

#[test]
fn a_long_scripted_run_has_one_result() {
    let direct = RopeOptions::default().damping(0.3).wind([40.0, 0.0]);
    let mut ropes = [direct, direct.bending(1e6), RopeOptions::lively()].map(|options| {
        let mut rope = Rope::new([0.0, 0.0], [160.0, 120.0], 41, options).unwrap();
        rope.set_mass(41, 50.0).unwrap();
        rope
    });
    ropes[1].add_obstacle(Obstacle::circle([20.0, 120.0], 15.0).friction(0.4)).unwrap();
    ropes[1].add_obstacle(Obstacle::capsule([-200.0, 190.0], [200.0, 170.0], 2.0)).unwrap();
    let corners = [[60.0, 60.0], [90.0, 70.0], [70.0, 95.0]];
    let paddle = ropes[1].add_polygon(Polygon::new(corners).friction(0.2)).unwrap();
    let mut ropes = Vec::from(ropes);
    ropes.push(Rope::new([0.0, 0.0], [60.0, 20.0], 41, direct.length(200.0)).unwrap());

    let mut hash = Hash::new();
    for frame in 0..3000 {
        ropes[1].turn_obstacle(paddle, f64::from(frame) / 50.0).unwrap();
        for rope in &mut ropes {
            rope.pin_to(0, [f64::from((frame % 80 - 40_i32).abs()) * 3.0, 0.0]).unwrap();
            match frame % 300 {
                100 => rope.grab(30, [f64::from(frame % 7) * 90.0 - 300.0, -50.0]).unwrap(),
                130 => rope.release(),
                200 => rope.set_length(200.0 - f64::from(frame % 7) * 10.0).unwrap(),
                250 => rope.apply_impulse(20, [9000.0, -9000.0]).unwrap(),
                _ => {}
            }
            rope.step(f64::from(frame % 3 + 1) / 100.0).unwrap();
            hash.take(rope.points().flat_map(<[f64; 2]>::from).chain(rope.tensions()));
        }
    }
    assert_eq!(format!("{:08x}", hash.0), include_str!("traces/scripted-run.hash").trim());
}

/// Where the pointer is in a frame of a play, and how long that frame is.
fn pointer_and_seconds(frame: i32) -> ([f64; 2], f64) {
    let aside = f64::from((frame % 90 - 45).abs() - 20);
    ([aside, 150.0 + 2.0 * aside], f64::from(frame % 3 + 1) / 100.0)
}

#[test]
fn a_long_play_with_cords_has_one_result() {
    let mut hash = Hash::new();
    for elastic in [false, true] {
        let mut cord = Cord::new(CordOptions::default().elastic(elastic)).unwrap();
        for frame in 0..3000 {
            let (at, seconds) = pointer_and_seconds(frame);
            match frame % 200 {
                20 => assert!(cord.press(cord.pendant().at).unwrap()),
                90 => drop(cord.release()),
                120 => cord.nudge([300.0, -100.0]).unwrap(),
                150 => cord.tug(),
                170 => cord.sway([5.0, 40.0]).unwrap(),
                180 => cord.set_length(160.0 - f64::from(frame % 7) * 5.0).unwrap(),
                _ => drop(cord.move_to(at)),
            }
            cord.step(seconds).unwrap();
            hash.take(cord.points().flat_map(<[f64; 2]>::from));
        }
    }
    assert_eq!(format!("{:08x}", hash.0), include_str!("traces/scripted-cord.hash").trim());
}

#[test]
fn a_long_play_with_a_hand_has_one_result() {
    let mut rope = Rope::hanging([0.0, 0.0], 160.0, 5.0, RopeOptions::lively()).unwrap();
    let mut hand = Hand::new().settling(true);

    let mut hash = Hash::new();
    for frame in 0..3000 {
        let (at, seconds) = pointer_and_seconds(frame);
        match frame % 200 {
            20 => {
                let end = hand.pendant(&rope).at;
                hand.press(&mut rope, end).unwrap();
            }
            90 => hand.release(&mut rope),
            _ => hand.move_to(&mut rope, at).unwrap(),
        }
        hand.step(&mut rope, seconds).unwrap();
        hash.take(rope.points().flat_map(<[f64; 2]>::from));
    }
    assert_eq!(format!("{:08x}", hash.0), include_str!("traces/scripted-hand.hash").trim());
}

#[test]
fn a_long_scripted_world_has_one_result() {
    let mut world = damped();
    world
        .add_obstacle(Obstacle::capsule([-900.0, 300.0], [900.0, 280.0], 4.0).friction(0.5))
        .unwrap();
    let ropes = [-60.0, 60.0].map(|x| hung(&mut world, [x, 0.0], [x / 2.0, 120.0], 15));
    let sign = BodyOptions::at([0.0, 140.0]).points(rectangle(80.0, 40.0)).mass(400.0);
    let sign = world.add_body(sign.friction(0.3)).unwrap();
    world.add_body(BodyOptions::at([-52.0, -60.0]).radius(12.0).mass(30.0)).unwrap();
    world.attach((ropes[0], 15), sign, [-30.0, -20.0]).unwrap();
    world.attach((ropes[1], 15), sign, [30.0, -20.0]).unwrap();

    let mut hash = Hash::new();
    for frame in 0..900 {
        let x = f64::from((frame % 80 - 40_i32).abs()) - 100.0;
        world.rope_mut(ropes[0]).unwrap().pin_to(0, [x, 0.0]).unwrap();
        match frame {
            100 => assert!(world.tie((ropes[0], 5), (ropes[1], 9)).is_ok()),
            200 => {
                world.body_mut(sign).unwrap().apply_impulse_at([9e4, -2e5], [10.0, 140.0]).unwrap()
            }
            300..340 => world.body_mut(sign).unwrap().grab([40.0, 20.0], [90.0, 60.0]).unwrap(),
            340 => world.body_mut(sign).unwrap().release(),
            450 | 600 => assert!(world.cut(ropes[usize::from(frame == 450)], 12).is_ok()),
            _ => {}
        }
        world.step(f64::from(frame % 3 + 1) / 100.0).unwrap();
        hash.take(state(&world).into_iter());
    }
    assert_eq!(format!("{:08x}", hash.0), include_str!("traces/scripted-world.hash").trim());
}
