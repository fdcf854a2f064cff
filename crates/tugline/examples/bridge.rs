//! Crates that are dropped on a rope bridge. However heavy, they do not stretch it.

use tugline::{BodyOptions, Error, Rope, World, WorldOptions};

fn main() -> Result<(), Error> {
    for mass in [10.0, 1e3, 1e6] {
        let mut world = World::new(WorldOptions::default().damping(1.0))?;
        let slack = world.rope_options().length(420.0).radius(2.0);
        let deck = world.add_rope(Rope::new([-200.0, 0.0], [200.0, 0.0], 40, slack)?)?;
        world.rope_mut(deck)?.pin(0)?;
        world.rope_mut(deck)?.pin(40)?;
        let corners = [[-25.0, -20.0], [25.0, -20.0], [25.0, 20.0], [-25.0, 20.0]];
        let cargo = BodyOptions::at([0.0, -100.0]).points(corners).mass(mass).friction(0.6);
        let cargo = world.add_body(cargo)?;

        while !world.is_asleep() {
            world.step(1.0 / 60.0)?;
        }
        let points = world.rope(deck)?.points();
        let length: f64 = points.clone().zip(points.skip(1)).map(|(a, b)| (b - a).length()).sum();
        let depth = world.body(cargo)?.position.y;
        println!("a mass of {mass} rests {depth:.1} px down, on a deck {length:.3} px long");
    }
    Ok(())
}
