//! Forces are means over the caller's step, so they add up to the impulse on any clock.

use tugline::{BodyId, BodyOptions, Rope, RopeId, TieId, Vec2, World};

use crate::measure::*;
use crate::worlds::*;

const RATES: [f64; 3] = [30.0, 60.0, 144.0];

/// A body `at` a place, on a rope of 200 from a pin at the origin.
fn on_a_rope(world: &mut World, at: [f64; 2], mass: f64) -> (RopeId, BodyId, TieId) {
    let rope = Rope::new([0.0, 0.0], at, 20, world.rope_options().length(200.0)).unwrap();
    let rope = world.add_rope(rope).unwrap();
    world.rope_mut(rope).unwrap().pin(0).unwrap();
    let body = world.add_body(BodyOptions::at(at).mass(mass).inertia(mass * 50.0)).unwrap();
    (rope, body, world.attach((rope, 20), body, Vec2::ZERO).unwrap())
}

#[test]
fn the_readings_of_a_jolt_add_up_to_its_impulse() {
    for (rate, fall) in
        RATES.into_iter().flat_map(|rate| (80..120).map(move |it| (rate, f64::from(it))))
    {
        let mut world = undamped();
        let (rope, load, tie) = on_a_rope(&mut world, [5.0, 200.0 - fall], 100.0);
        let (mut through_tie, mut through_link, frames) = (0.0, 0.0, (0.7 * rate) as u32);
        for _ in 0..frames {
            world.step(1.0 / rate).unwrap();
            through_tie += world.force(tie).unwrap().y / rate;
            through_link += world.rope(rope).unwrap().tensions().last().unwrap() / rate;
        }
        let impulse = 100.0 * (G * f64::from(frames) / rate - world.body(load).unwrap().velocity.y);
        assert_within(&format!("the tie, from {fall} at {rate} Hz"), through_tie, impulse, 5.0);
        assert_within(&format!("the link, from {fall} at {rate} Hz"), through_link, impulse, 5.0);
    }
}

#[test]
fn a_balloon_that_is_lifted_by_impulses_reads_its_lift() {
    for rate in RATES {
        let mut world = damped();
        let (_, balloon, tie) = on_a_rope(&mut world, [0.0, -200.0], 10.0);
        for frame in 0..2 * rate as u32 {
            world.body_mut(balloon).unwrap().apply_impulse([0.0, -100.0 * G / rate]).unwrap();
            world.step(1.0 / rate).unwrap();
            if frame > rate as u32 {
                assert_within(
                    &format!("at {rate} Hz"),
                    -world.force(tie).unwrap().y,
                    90.0 * G,
                    3.0,
                );
            }
        }
    }
}

#[test]
fn a_rope_that_sleeps_and_wakes_in_mid_step_reads_its_weight_throughout() {
    for rate in RATES.into_iter().chain([7.0]) {
        let mut rope = pendulum(200.0, 20, 0.0, Default::default());
        for frame in 0..3 * rate as u32 {
            if frame == 2 * rate as u32 + 1 {
                assert!(rope.is_asleep());
                rope.set_damping(0.1).unwrap();
            }
            rope.step(1.0 / rate).unwrap();
            assert_within(&format!("at {rate} Hz"), rope.tensions().next().unwrap(), 20.0 * G, 0.1);
        }
    }
}
