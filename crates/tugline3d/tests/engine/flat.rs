//! A scene that lies in a plane moves as it does in 2D.

use tugline3d::{Quat, Vec3};

use crate::scenes::*;

/// Builds one scene with either crate, and gives the places in it after two seconds. `place` takes a
/// place of the 2D scene into that crate's space, and `ball` makes a round obstacle.
macro_rules! play {
    ($engine:ident, $ball:ident, $place:expr, $scene:expr, $inertia:expr) => {{
        use $engine::{BodyOptions, Obstacle, Rope, World, WorldOptions};

        let place = $place;
        let mut world =
            World::new(WorldOptions::default().gravity(place(0.0, G)).damping(0.2)).unwrap();
        let options =
            world.rope_options().radius(0.01).bending(if $scene == "stiff" { 2.0 } else { 0.0 });
        let mut rope = Rope::new(place(0.0, 0.0), place(1.6, 1.2), 40, options).unwrap();
        rope.pin(0).and(rope.set_mass(40, 30.0)).unwrap();
        let rope = world.add_rope(rope).unwrap();
        if $scene == "pegs" {
            for (x, y, radius) in [(0.2, 0.6, 0.05), (-0.2, 1.2, 0.2)] {
                world.add_obstacle(Obstacle::$ball(place(x, y), radius).friction(0.3)).unwrap();
            }
        }
        if $scene == "load" {
            let load = BodyOptions::at(place(1.8, 1.2)).mass(50.0).inertia($inertia);
            let load = world.add_body(load).unwrap();
            world.attach((rope, 40), load, place(-0.2, 0.0)).unwrap();
        }
        (0..120).for_each(|_| world.step(TICK).unwrap());
        world.rope(rope).unwrap().points().collect::<Vec<_>>()
    }};
}

#[test]
fn a_scene_that_lies_in_any_plane_moves_as_it_does_in_2d() {
    for scene in ["bare", "stiff", "pegs", "load"] {
        let flat = play!(tugline, circle, tugline::Vec2::new, scene, 2.0);
        for tilt in [[0.0; 3], [0.4, 1.0, -0.3]] {
            let lift =
                |x: f64, y: f64| -> Vec3 { Quat::from_scaled_axis(tilt).rotate([x, -y, 0.0]) };
            let deep = play!(tugline3d, sphere, lift, scene, [2.0; 3]);
            let apart = flat
                .iter()
                .zip(deep)
                .map(|(it, at)| (lift(it.x, it.y) - at).length())
                .fold(0.0, f64::max);
            println!("{scene} {tilt:?}: {apart}");
            assert!(apart < 1e-6, "{scene}: {apart}");
        }
    }
}
