//! A place on a body that runs along a rope.

use tugline::{BodyId, BodyOptions, Rope, RopeId, RopeOptions, SliderId, Vec2, World};

use crate::measure::*;
use crate::worlds::*;

const ANY: f64 = f64::INFINITY;

/// A light rope between two pins, which is drawn straight to a `rider` on each side.
fn ridden(
    world: &mut World,
    [from, rider, to]: [Vec2; 3],
    links: usize,
) -> (RopeId, BodyId, SliderId) {
    let (near, far) = ((rider - from).length(), (to - rider).length());
    let place = |along: f64| {
        if along < near {
            from.lerp(rider, along / near)
        } else {
            rider.lerp(to, (along - near) / far)
        }
    };
    let points = (0..=links).map(|i| place((near + far) * i as f64 / links as f64));
    let rope = Rope::through(points, world.rope_options().mass(1.0).length(near + far)).unwrap();
    let rope = world.add_rope(rope).unwrap();
    pin_ends(world, rope);
    let body = ball(world, rider, 5.0, 1000.0);
    (rope, body, world.add_slider(rope, body, Some(near), [0.0, 0.0]).unwrap())
}

#[test]
fn on_a_light_slack_rope_it_runs_on_an_ellipse_at_the_speed_that_its_fall_gives() {
    for rate in RATES {
        let (mut world, ends) = (undamped(), [Vec2::ZERO, Vec2::new(600.0, 150.0)]);
        let start = Vec2::new(25.0, 72.0);
        let (rope, body, _) = ridden(&mut world, [ends[0], start, ends[1]], 16);
        let length = world.rope(rope).unwrap().length();
        let (mut astray, mut slowest, mut farthest) = (0.0_f64, 0.0_f64, 0.0_f64);
        watch(&mut world, rate, 1.5, |world| {
            let body = world.body(body).unwrap();
            let (at, fall) = (body.position, body.position.y - start.y);
            astray = astray
                .max((((at - ends[0]).length() + (at - ends[1]).length()) / length - 1.0).abs());
            if fall > 20.0 {
                slowest =
                    slowest.max((body.velocity.length() / (2.0 * G * fall).sqrt() - 1.0).abs());
            }
            farthest = farthest.max(at.x);
        });
        assert!(farthest > 500.0, "{farthest}");
        assert_within(&format!("the sum of its distances at {rate} Hz"), 1.0 + astray, 1.0, 0.3);
        assert_within("its worst speed", 1.0 + slowest, 1.0, 3.0);
    }
}

/// A rope of 30 links of 10 that hangs from a pin, with a body on it 200 down.
fn climber() -> (World, RopeId, BodyId, SliderId) {
    let mut world = undamped();
    let rope = hung(&mut world, [0.0, 0.0], [0.0, 300.0], 30);
    let body = world
        .add_body(BodyOptions::at([0.0, 215.0]).points(rectangle(20.0, 40.0)).mass(100.0))
        .unwrap();
    let slider = world.add_slider(rope, body, None, [0.0, -15.0]).unwrap();
    (world, rope, body, slider)
}

#[test]
fn it_falls_freely_down_a_hanging_rope_and_stops_at_the_end() {
    let (mut world, _, body, slider) = climber();
    assert_within("where it starts", world.slider(slider).unwrap().at, 200.0, 1e-6);
    play(&mut world, 0.4);
    assert_within("its fall", world.slider(slider).unwrap().at - 200.0, G * 0.4 * 0.4 / 2.0, 1.0);
    world.set_damping(2.0).unwrap();
    settle(&mut world);
    assert_eq!(world.slider(slider).unwrap().at, 300.0);
    assert_within("its depth", place_of(&world, body).y, 315.0, 0.1);
}

#[test]
fn a_brake_holds_what_is_lighter_than_its_force_and_slows_the_rest() {
    let (mut world, _, _, slider) = climber();
    world.drive_slider(slider, 0.0, 1.05 * 100.0 * G).unwrap();
    settle(&mut world);
    assert_within("where it is held", world.slider(slider).unwrap().at, 200.0, 1e-6);
    world.drive_slider(slider, 0.0, 0.9 * 100.0 * G).unwrap();
    play(&mut world, 1.0);
    assert_within("its fall", world.slider(slider).unwrap().at - 200.0, 0.1 * G / 2.0, 3.0);
}

#[test]
fn it_climbs_to_the_pin_and_sleeps_there() {
    let (mut world, rope, body, slider) = climber();
    world.set_damping(1.0).unwrap();
    world.drive_slider(slider, -90.0, ANY).unwrap();
    settle(&mut world);
    assert_eq!(world.slider(slider).unwrap().at, 0.0);
    assert!((place_of(&world, body) - Vec2::new(0.0, 15.0)).length() < 0.3);
    world.remove_body(body).unwrap();
    settle(&mut world);
    assert!(world.sliders().next().is_none() && stretch(&world) < 1e-3);
    assert_within("the rope's end", end(world.rope(rope).unwrap()).y, 300.0, 0.01);
}

#[test]
fn it_stops_at_a_pin_and_at_another_slider() {
    let (mut world, rope, _, lower) = climber();
    let other = ball(&mut world, [0.0, 100.0], 5.0, 10.0);
    let upper = world.add_slider(rope, other, None, [0.0, 0.0]).unwrap();
    world.rope_mut(rope).unwrap().pin(25).unwrap();
    world.set_damping(1.0).unwrap();
    settle(&mut world);
    for slider in [lower, upper] {
        assert_within("where it stops", world.slider(slider).unwrap().at, 250.0, 0.3);
    }
}

#[test]
fn it_goes_with_its_part_of_a_cut_rope_and_comes_off_a_link_that_is_cut() {
    for (link, at) in [(5, Some(145.0)), (20, None), (25, Some(205.0))] {
        let (mut world, rope, _, slider) = climber();
        world.drive_slider(slider, 10.0, ANY).unwrap();
        play(&mut world, 0.5);
        let far = world.cut(rope, link).unwrap();
        let found = world.slider(slider).ok();
        assert_eq!(
            found.map(|it| (it.rope, it.at.round())),
            at.map(|at| (if link < 20 { far } else { rope }, at))
        );
        play(&mut world, 1.0);
        assert!(excess(&world) < 0.005);
    }
}

#[test]
fn a_block_in_a_loop_of_rope_rises_by_half_of_what_is_wound_and_halves_the_force() {
    let mut world = undamped();
    let ends = [Vec2::ZERO, Vec2::new(10.0, 400.0), Vec2::new(20.0, 0.0)];
    let (rope, body, _) = ridden(&mut world, ends, 80);
    let winch = world.add_winch(rope, world.rope(rope).unwrap().length()).unwrap();
    world.drive_winch(winch, -100.0, ANY).unwrap();
    play(&mut world, 3.0);
    assert_within("its rise", 400.0 - place_of(&world, body).y, 150.0, 0.5);
    assert_within(
        "the force",
        world.rope(rope).unwrap().tensions().next().unwrap(),
        1000.0 * G / 2.0,
        1.0,
    );
}

#[test]
fn a_bead_that_is_lighter_than_the_rope_falls_down_it_as_freely() {
    let mut world = undamped();
    let rope = hung(&mut world, [0.0, 0.0], [0.0, 600.0], 60);
    let bead = ball(&mut world, [0.0, 50.0], 2.0, 0.5);
    let slider = world.add_slider(rope, bead, None, [0.0, 0.0]).unwrap();
    play(&mut world, 1.0);
    assert_within("its fall", world.slider(slider).unwrap().at - 50.0, G / 2.0, 0.1);
}

#[test]
fn a_rider_gets_down_a_zip_line_of_any_make_and_gains_no_energy() {
    let makes: [fn(RopeOptions) -> RopeOptions; 5] = [
        |it| it,
        |it| it.mass(2.0),
        |it| it.stiffness(2e7),
        |it| it.bending(1e6),
        |it| it.radius(2.0).solid(true),
    ];
    for (make, links) in
        (0..makes.len()).flat_map(|make| [2, 8, 16, 120].map(|links| (make, links)))
    {
        let mut world = undamped();
        let options = makes[make](world.rope_options().length(640.0));
        let rope =
            world.add_rope(Rope::new([0.0, 0.0], [600.0, 200.0], links, options).unwrap()).unwrap();
        pin_ends(&mut world, rope);
        let rider = ball(&mut world, [0.0, 0.0], 8.0, 700.0);
        let slider = world.add_slider(rope, rider, Some(0.0), [0.0, 0.0]).unwrap();
        let (mut best, mut gain) = (f64::NAN, f64::MIN);
        watch(&mut world, 60.0, 2.0, |world| {
            let (body, rope) = (world.body(rider).unwrap(), world.rope(rope).unwrap());
            let stretch = body.position.length() + (body.position - end(rope)).length() - 640.0;
            let stiffness = if rope.stiffness().is_finite() { rope.stiffness() } else { 0.0 };
            let stored = stiffness * stretch.max(0.0).powi(2) / (2.0 * 640.0);
            let fall = G * body.position.y - stored / 700.0;
            gain = gain.max((body.velocity.dot(body.velocity) / 2.0 - fall) / (G * 200.0));
            if best.is_nan() && world.slider(slider).unwrap().at > 500.0 {
                best = body.velocity.length() / (2.0 * fall).sqrt();
            }
        });
        println!(
            "make {make} with {links} links: {best:.3} of the speed of its fall, and a gain of {gain:.4}"
        );
        assert!(best > 0.95 && gain < 0.02, "make {make} with {links} links: {best} {gain}");
    }
}
