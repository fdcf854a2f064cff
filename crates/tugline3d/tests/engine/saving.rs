//! Saved worlds, and the same bits everywhere.

use tugline3d::{BodyOptions, Error, Hull, Obstacle, Rope, Vec3, World, WorldOptions};

use crate::random::Room;
use crate::scenes::*;

/// `web/tests/node/space.test.js` makes the same calls in wasm, against the same hash.
#[test]
fn a_long_scripted_run_has_one_result() -> Result<(), Error> {
    let mut world = World::new(WorldOptions::default().damping(0.3).solid(true))?;
    world.add_mesh(terrain(8.0, 2, |x, z| 0.1 * x * x - 0.05 * z - 2.0).friction(0.5))?;
    let paddle = world.add_hull(Hull::new(cuboid([1.0, 0.2, 0.4])).friction(0.2))?;
    world.add_obstacle(Obstacle::sphere([1.0, -1.0, 0.2], 0.3))?;
    let rope = Rope::new([-0.5, 1.0, 0.0], [2.0, 1.0, 0.5], 40, world.rope_options().radius(0.02))?;
    let rope = world.add_rope(rope)?;
    let load = BodyOptions::at([2.2, 1.0, 0.5]).points(cuboid([0.3, 0.2, 0.5])).radius(0.01);
    let load = world.add_body(load.mass(20.0).rotation([0.1, 0.2, 0.3, 0.9]))?;
    world.attach((rope, 40), load, [-0.2, 0.0, 0.0])?;
    let mut hash = Hash::new();
    for frame in 0..400 {
        let time = f64::from(frame) / 100.0;
        world.rope_mut(rope)?.pin_to(0, [-0.5, 1.0 - 0.2 * time, 0.1 * time])?;
        world.turn_obstacle(paddle, [0.0, time, 0.2 * time, 1.0])?;
        world.step(f64::from(frame % 3 + 1) / 100.0)?;
        hash.take(points(&world, rope).into_iter().flat_map(<[f64; 3]>::from));
    }
    hash.take(world.save().into_iter().map(f64::from));
    assert_eq!(format!("{:08x}", hash.0), include_str!("traces/scripted-world.hash").trim());
    Ok(())
}

#[test]
fn a_world_that_is_loaded_or_restored_goes_on_to_the_same_bits() {
    for_each_seed(10, &[], |seed| {
        let mut room = Room::new(seed, 0.5);
        for tick in 0..70 {
            room.play(tick);
            room.world.step(0.013).unwrap();
        }
        let (mut copy, snapshot) =
            (World::load(&room.world.save()).unwrap(), room.world.snapshot());
        let go_on =
            |world: &mut World| (0..30).try_for_each(|_| world.step(0.021)).map(|()| world.save());
        let first = go_on(&mut room.world);
        room.world.restore(&snapshot).unwrap();
        check(go_on(&mut copy) == first && go_on(&mut room.world) == first, "they differ", 0.0)
    });
}

#[test]
fn neither_dimension_loads_a_world_of_the_other() {
    let flat = tugline::World::new(Default::default()).unwrap().save();
    assert!(World::load(&flat).unwrap_err().to_string().contains("a saved 3D world"));
    assert!(tugline::World::load(&weightless().save()).is_err());
}

#[test]
fn damaged_bytes_with_a_right_checksum_do_not_panic() {
    for_each_seed(10, &[], |seed| {
        let (rng, mut world) = (&mut fastrand::Rng::with_seed(seed), damped(0.0));
        world.add_mesh(terrain(2.0, 1, |x, z| x * z - 0.5)).unwrap();
        let body =
            world.add_body(BodyOptions::at(Vec3::ZERO).points(cuboid([0.3, 0.2, 0.1]))).unwrap();
        let options = world.rope_options().radius(0.02).solid(true);
        let rope = hung(&mut world, [0.3, 0.0, 0.0], Vec3::ZERO, 3, options);
        world.attach((rope, 3), body, Vec3::ZERO).unwrap();
        run(&mut world, 0.5);
        let whole = world.save();
        for _ in 0..300 {
            let mut bytes = whole[..whole.len() - 4].to_vec();
            let place = rng.usize(6..bytes.len());
            bytes[place] = if rng.bool() { rng.u8(..) } else { rng.u8(..4) };
            bytes
                .extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
            if let Ok(mut world) = World::load(&bytes) {
                world.step(1.5 / world.tick_rate()).unwrap();
                world.obstacles().for_each(|it| drop(world.obstacle(it)));
            }
        }
        Ok(())
    });
}

#[test]
fn a_world_that_was_saved_in_version_1_opens_whole_and_goes_on() -> Result<(), Error> {
    let mut world = World::load(include_bytes!("saved/hoist-1.bin"))?;
    let counts = [
        world.ropes().count(),
        world.bodies().count(),
        world.obstacles().count(),
        world.ties().count(),
    ];
    assert_eq!((counts, world.contacts().count()), ([1, 2, 1, 1], 1));
    let winch = world.winches().next().unwrap();
    run(&mut world, 1.0);
    assert_within("what is out", world.winch(winch)?.out, 1.0 - 0.2 * 1.5, 1e-6);
    Ok(())
}
