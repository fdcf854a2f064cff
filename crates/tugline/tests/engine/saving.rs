//! Worlds as bytes.

use fastrand::Rng;
use tugline::{BodyOptions, Chain, Error, Obstacle, Rope, World, WorldOptions};

use crate::measure::*;
use crate::world_calls::{call, readings, start};
use crate::worlds::*;

/// The crane of `web/tests/node/saving.test.js`, in the middle of a tick.
fn crane() -> Result<World, Error> {
    let mut world = World::new(WorldOptions::default().damping(0.5))?;
    world.add_chain(Chain::new([[-300.0, 150.0], [0.0, 160.0], [300.0, 150.0]]).friction(0.5))?;
    world.add_obstacle(Obstacle::circle([0.0, 100.0], 40.0).sensor(true))?;
    let rope = world.add_rope(Rope::new(
        [0.0, 0.0],
        [120.0, 160.0],
        10,
        world.rope_options().strength(1e7),
    )?)?;
    world.rope_mut(rope)?.pin(0)?;
    let winch = world.add_winch(rope, 100.0)?;
    let load = world.add_body(BodyOptions::at([60.0, 90.0]).radius(10.0).mass(50.0))?;
    let bead = world.add_body(BodyOptions::at([30.0, 40.0]).radius(4.0))?;
    world.add_body(BodyOptions::at([-100.0, 130.0]).points(rectangle(20.0, 20.0)).friction(0.5))?;
    world.attach((rope, 10), load, [0.0, -10.0])?;
    let slider = world.add_slider(rope, bead, Some(150.0), [0.0, 0.0])?;
    world.drive_winch(winch, 20.0, f64::INFINITY)?;
    world.drive_slider(slider, -5.0, 1e4)?;
    (0..50).try_for_each(|_| world.step(0.011))?;
    Ok(world)
}

const VERSION_1: &[u8] = include_bytes!("saved/crane-1.bin");

#[test]
fn a_world_that_was_saved_in_version_1_opens_whole_and_goes_on() -> Result<(), Error> {
    let mut world = World::load(VERSION_1)?;
    let counts = [
        world.ropes().count(),
        world.bodies().count(),
        world.obstacles().count(),
        world.ties().count(),
    ];
    assert_eq!((counts, world.contacts().count(), world.damping()), ([1, 3, 2, 1], 4, 0.5));
    let (winch, slider) = (world.winches().next().unwrap(), world.sliders().next().unwrap());
    assert_within("what is out", world.winch(winch)?.out, 111.0, 1e-6);
    play(&mut world, 1.0);
    assert_within("and a second later", world.winch(winch)?.out, 131.0, 1e-6);
    assert_within("the bead", world.slider(slider)?.at, 150.0 - 5.0 * 1.55, 1.0);
    Ok(())
}

/// JavaScript is tested against the same file. A change to a solver changes it.
#[test]
fn the_same_calls_give_the_same_bytes_in_any_process() {
    let (bytes, file) = (
        crane().unwrap().save(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/traces/crane.bin"),
    );
    if std::env::var("TUGLINE_REWRITE").is_ok() {
        std::fs::write(file, &bytes).unwrap();
    }
    assert!(bytes == std::fs::read(file).unwrap(), "run it once with TUGLINE_REWRITE=1");
}

#[test]
fn a_player_who_joins_from_a_save_stays_in_step_to_the_bit() -> Result<(), Error> {
    let mut host = crane()?;
    let mut guest = World::load(&host.save())?;
    assert!(guest.rope(host.ropes().next().unwrap()).is_err());
    for frame in 0..600 {
        for world in [&mut host, &mut guest] {
            let (winch, load) = (world.winches().next().unwrap(), world.bodies().next().unwrap());
            match frame % 100 {
                0 => world.drive_winch(winch, if frame % 200 == 0 { -40.0 } else { 60.0 }, 1e6)?,
                30 => world.body_mut(load)?.apply_impulse([-9e3, 0.0])?,
                _ => {}
            }
            world.step(f64::from(1 + frame % 3) / 100.0)?;
        }
        assert_eq!(readings(&guest), readings(&host));
    }
    assert!(guest.save() == host.save());
    Ok(())
}

#[test]
fn bytes_that_are_cut_off_or_changed_or_newer_are_refused_by_name() {
    let refusal =
        |bytes: &[u8]| World::load(bytes).err().map(|error| error.to_string()).unwrap_or_default();
    assert_eq!(refusal(b"{}"), "bytes must be a saved world, from save()");
    for place in 6..VERSION_1.len() {
        let mut changed = VERSION_1.to_vec();
        changed[place] ^= 1 << (place % 8);
        for bytes in [&VERSION_1[..place], &changed] {
            assert!(refusal(bytes).ends_with("damaged or cut off"));
        }
    }
    assert!(refusal(&[b"TUGL\x02\x00", &VERSION_1[6..]].concat()).ends_with("from a newer"));
}

#[test]
fn damaged_bytes_with_a_right_checksum_neither_panic_nor_take_much_memory() {
    for_each_seed(30, &[], |seed| {
        let rng = &mut Rng::with_seed(seed);
        let mut world = start(rng);
        for _ in 0..30 {
            call(&mut world, rng);
            world.step(0.012).unwrap();
        }
        let whole = world.save();
        for _ in 0..100 {
            let mut bytes = whole[..whole.len() - 4].to_vec();
            for _ in 0..rng.usize(1..4) {
                let place = rng.usize(6..bytes.len());
                match rng.u8(..8) {
                    0 => drop(bytes.splice(place..=place, [0xff, 0xff, 0xff, 0x7f])),
                    1 => bytes[place] = rng.u8(..),
                    _ => bytes[place] = rng.u8(..4),
                }
            }
            bytes
                .extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
            let mut loaded = None;
            let used = allocation_counter::measure(|| loaded = World::load(&bytes).ok());
            if used.bytes_max > 3_000_000 {
                return Err(format!("{} bytes", used.bytes_max));
            }
            if let Some(mut world) = loaded {
                world.step(1.5 / world.tick_rate()).unwrap();
                readings(&world);
            }
        }
        Ok(())
    });
}
