//! What games do with ropes, each in a page of public calls.

use tugline::{BodyOptions, Chain, Error, Layers, Polygon, Rope, Thing, Vec2, World, WorldOptions};

use crate::measure::*;
use crate::worlds::*;

const ANY: f64 = f64::INFINITY;

#[test]
fn a_hero_catches_a_rope_climbs_it_evenly_and_jumps_off_at_full_speed() -> Result<(), Error> {
    const VINES: u32 = 2;
    for rate in RATES {
        let mut world = World::new(WorldOptions::default())?;
        let options = world.rope_options().radius(2.0).mass(5.0).layers(Layers::new(VINES, !0));
        let vine = world.add_rope(Rope::hanging([0.0, 0.0], 400.0, 20.0, options)?)?;
        let hero = BodyOptions::at([-120.0, 330.0]).points(rectangle(20.0, 40.0)).mass(70.0);
        let hero = world.add_body(hero.inertia(f64::INFINITY).layers(Layers::new(1, !VINES)))?;
        let hands = Vec2::new(0.0, -15.0);

        world.body_mut(hero)?.set_velocity([300.0, -200.0], 0.0)?;
        while world.pick(world.body(hero)?.to_world(hands), 8.0, VINES)?.is_none() {
            world.step(1.0 / rate)?;
        }
        let grip = world.add_slider(vine, hero, None, hands)?;
        world.drive_slider(grip, 0.0, ANY)?;
        watch(&mut world, rate, 1.0, |_| {});

        world.drive_slider(grip, -80.0, ANY)?;
        watch(&mut world, rate, 0.25, |_| {});
        let mut surge = 0.0_f64;
        watch(&mut world, rate, 2.0, |world| {
            let hero = world.body(hero).unwrap();
            let up = -hero.to_world(hands).direction_or(Vec2::ZERO);
            surge = surge.max((hero.velocity.dot(up) / 80.0 - 1.0).abs());
        });
        assert_within(&format!("its worst speed up the rope at {rate} Hz"), 1.0 + surge, 1.0, 3.0);

        world.remove_slider(grip)?;
        world.body_mut(hero)?.set_velocity([400.0, -300.0], 0.0)?;
        watch(&mut world, rate, 0.5, |_| {});
        let velocity = world.body(hero)?.velocity;
        assert_within("its speed across", velocity.x, 400.0, 1e-9);
        assert_within("its speed up, less its fall", velocity.y - G / 2.0, -300.0, 1.0);
    }
    Ok(())
}

#[test]
fn a_hook_is_fired_on_a_free_winch_catches_wraps_a_corner_and_reels_in() -> Result<(), Error> {
    for rate in RATES {
        let mut world = World::new(WorldOptions::default().damping(0.2))?;
        let roof = world.add_polygon(Polygon::new([
            [150.0, -340.0],
            [600.0, -340.0],
            [600.0, -300.0],
            [150.0, -300.0],
        ]))?;
        let corner = Vec2::new(230.0, -200.0);
        let ledge = world.add_polygon(Polygon::new([
            corner,
            [330.0, -200.0].into(),
            [330.0, -180.0].into(),
            [230.0, -180.0].into(),
        ]))?;
        let hero = world.add_body(BodyOptions::at([0.0, 0.0]).radius(12.0).mass(70.0))?;
        world.body_mut(hero)?.pin();
        let rope = world.add_rope(Rope::new(
            [0.0, 0.0],
            [0.0, -600.0],
            60,
            world.rope_options().mass(0.5),
        )?)?;
        let winch = world.add_winch(rope, 0.0)?;
        let hook = world.add_body(BodyOptions::at([0.0, 0.0]).radius(4.0).mass(3.0))?;
        world.attach((rope, 0), hero, [0.0, 0.0])?;
        world.attach((rope, 60), hook, [0.0, 0.0])?;

        world.drive_winch(winch, 0.0, 0.0)?;
        world.body_mut(hook)?.set_velocity([900.0, -1150.0], 0.0)?;
        let mut flight = 0.0;
        while !world.contacts().any(|it| (it.a, it.b) == (hook.into(), roof.into())) {
            world.step(1.0 / rate)?;
            flight += 1.0 / rate;
            assert!(flight < 0.45, "it is at {:?}", place_of(&world, hook));
        }
        world.body_mut(hook)?.pin();
        world.drive_winch(winch, 0.0, ANY)?;
        world.body_mut(hero)?.unpin();

        let mut has_wrapped = false;
        let mut look = |world: &mut World| {
            has_wrapped |= world
                .contacts()
                .any(|it| it.other_than(ledge).is_some_and(|it| it.0 == Thing::Rope(rope)));
            assert_eq!(
                world
                    .rope(rope)
                    .unwrap()
                    .crossings([231.0, -199.0], [329.0, -181.0])
                    .unwrap()
                    .count(),
                0
            );
        };
        watch(&mut world, rate, 2.0, &mut look);
        world.set_damping(2.0)?;
        world.drive_winch(winch, -150.0, ANY)?;
        watch(&mut world, rate, 6.0, &mut look);
        assert!(
            has_wrapped && world.winch(winch)?.out < 30.0,
            "{:?} {:?}",
            world.winch(winch),
            place_of(&world, hero)
        );
        assert!((place_of(&world, hero) - place_of(&world, hook)).length() < 30.0);
    }
    Ok(())
}

#[test]
fn a_bead_slides_to_the_bottom_of_a_string_and_stays_on_it_as_that_is_shaken() -> Result<(), Error>
{
    for rate in RATES {
        let mut world = World::new(WorldOptions::default().damping(1.0))?;
        let string = world.add_rope(Rope::new(
            [-100.0, 0.0],
            [100.0, 0.0],
            30,
            world.rope_options().length(300.0),
        )?)?;
        pin_ends(&mut world, string);
        let bead = world.add_body(
            BodyOptions::at(world.rope(string)?.point(3).unwrap()).radius(6.0).mass(5.0),
        )?;
        let slider = world.add_slider(string, bead, None, [0.0, 0.0])?;

        let mut time = 0.0_f64;
        watch(&mut world, rate, 12.0, |world| {
            time += 1.0 / rate;
            let lift = 40.0 * (6.0 * time.min(std::f64::consts::PI)).sin();
            world.rope_mut(string).unwrap().pin_to(0, [-100.0, lift]).unwrap();
            // The line through the points cuts the corner at the bead.
            assert!(
                world.rope(string).unwrap().nearest(place_of(world, bead)).unwrap().distance < 5.0
            );
            assert!(excess(world) < 0.005);
        });
        settle(&mut world);
        assert_within("where it rests", world.slider(slider)?.at, 150.0, 3.0);
    }
    Ok(())
}

#[test]
fn a_heavy_cart_breaks_a_bridge_that_a_light_one_crosses() -> Result<(), Error> {
    for (rate, mass) in RATES.into_iter().flat_map(|rate| [(rate, 20.0), (rate, 600.0)]) {
        let mut world = World::new(WorldOptions::default())?;
        for side in [-1.0, 1.0] {
            world.add_chain(Chain::new([
                [900.0 * side, 0.0],
                [150.0 * side, 0.0],
                [150.0 * side, 900.0],
            ]))?;
        }
        let options = world.rope_options().length(303.0).radius(2.0).mass(30.0).strength(600.0 * G);
        let bridge = world.add_rope(Rope::new([-150.0, 2.0], [150.0, 2.0], 30, options)?)?;
        pin_ends(&mut world, bridge);
        let cart = BodyOptions::at([-250.0, -14.1]).points(rectangle(30.0, 8.0)).radius(10.0);
        let cart = world.add_body(cart.mass(mass))?;
        world.body_mut(cart)?.set_velocity([350.0, 0.0], 0.0)?;

        let mut breaks = 0;
        watch(&mut world, rate, 2.0, |world| breaks += world.breaks().count());
        let at = place_of(&world, cart);
        assert!(
            if mass < 100.0 {
                breaks == 0 && at.x > 200.0 && at.y < 0.0
            } else {
                breaks > 0 && at.y > 200.0
            },
            "{breaks} {at:?}"
        );
    }
    Ok(())
}
