//! A long scripted run gives the same bits everywhere. `web/tests/node/repeatable.test.js` runs the
//! same script in wasm, against the same hash. A change to a solver changes it: copy in the new one.

use tugline::{Obstacle, Rope, RopeOptions};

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

    // FNV-1a, over every point and tension of every frame.
    let mut hash: u32 = 0x811c_9dc5;
    for frame in 0..3000 {
        for rope in &mut ropes {
            rope.pin_to(0, [f64::from((frame % 80 - 40_i32).abs()) * 3.0, 0.0]).unwrap();
            match frame % 300 {
                100 => rope.grab(30, [f64::from(frame % 7) * 90.0 - 300.0, -50.0]).unwrap(),
                130 => rope.release(),
                _ => {}
            }
            rope.step(f64::from(frame % 3 + 1) / 100.0).unwrap();
            let numbers = rope.points().flat_map(<[f64; 2]>::from).chain(rope.tensions());
            for byte in numbers.flat_map(f64::to_le_bytes) {
                hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            }
        }
    }
    assert_eq!(format!("{hash:08x}"), include_str!("traces/scripted-run.hash").trim());
}
