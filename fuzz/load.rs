//! No bytes may make `World::load` panic or hang, nor the world that it gives.

#![no_main]

use tugline::World;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Nearly every change would stop at the checksum, so that is made right.
    let mut bytes = bytes[..bytes.len().saturating_sub(4)].to_vec();
    bytes.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes());
    let Ok(mut world) = World::load(&bytes) else { return };
    for _ in 0..2 {
        world.step(0.7 / world.tick_rate()).expect("it is a valid step");
        std::hint::black_box((world.outlines(), world.contacts().count(), world.save()));
        for rope in world.ropes().filter_map(|rope| world.rope(rope).ok()) {
            std::hint::black_box((
                rope.velocities().collect::<Vec<_>>(),
                rope.tensions().sum::<f64>(),
            ));
        }
        let last = world.ropes().last();
        last.map(|rope| world.cut(rope, 1));
    }
});
