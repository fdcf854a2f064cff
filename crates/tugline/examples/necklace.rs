//! A rope that is tied to itself hangs on a peg, with a jewel on its clasp.

use std::f64::consts::TAU;

use tugline::{BodyOptions, Error, Obstacle, Rope, Vec2, World, WorldOptions};

fn main() -> Result<(), Error> {
    let mut world = World::new(WorldOptions::default().damping(2.0))?;
    world.add_obstacle(Obstacle::circle([0.0, -40.0], 12.0))?;
    let ring = (0..=60).map(|i| Vec2::from((TAU * f64::from(i) / 60.0).sin_cos()) * 70.0);
    let chain = world.add_rope(Rope::through(ring, world.rope_options())?)?;
    let clasp = world.tie((chain, 0), (chain, 60))?;
    let jewel = world.add_body(BodyOptions::at([0.0, 78.0]).radius(8.0).mass(100.0))?;
    world.attach((chain, 0), jewel, [0.0, -8.0])?;

    while !world.is_asleep() {
        world.step(1.0 / 60.0)?;
    }
    let share = -world.force(clasp)?.y / (100.0 * world.gravity().y);
    println!("the jewel hangs at y = {:.1}", world.body(jewel)?.position.y);
    println!("the clasp bears {:.0}% of its weight", 100.0 * share);
    Ok(())
}
