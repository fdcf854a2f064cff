//! A sweet on three ropes, which are cut one by one.

use tugline::{BodyOptions, Error, Rope, World, WorldOptions};

fn main() -> Result<(), Error> {
    let mut world = World::new(WorldOptions::default().damping(2.0))?;
    let at = [0.0, 150.0];
    let sweet = world.add_body(BodyOptions::at(at).radius(15.0).mass(300.0))?;
    let mut ropes = Vec::new();
    for (x, length) in [(0.0, 170.0), (-150.0, 230.0), (120.0, 260.0)] {
        let rope =
            world.add_rope(Rope::new([x, 0.0], at, 20, world.rope_options().length(length))?)?;
        world.rope_mut(rope)?.pin(0)?;
        world.attach((rope, 20), sweet, [0.0, 0.0])?;
        ropes.push(rope);
    }

    for rope in ropes {
        while !world.is_asleep() {
            world.step(1.0 / 60.0)?;
        }
        let at = world.body(sweet)?.position;
        println!("the sweet rests at {:.0}, {:.0}", at.x, at.y);
        world.cut(rope, 15)?;
    }
    world.step(0.25)?;
    println!("and now it falls, at {:.0} px/s", world.body(sweet)?.velocity.y);
    Ok(())
}
