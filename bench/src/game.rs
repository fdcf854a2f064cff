//! What a game's needs cost.

use serde_json::Value;
use tugline::{BodyOptions, Error, Obstacle, Rope, Vec2, World, WorldOptions};

use crate::growth::row;
use crate::scene::{FRAME, Simulation};
use crate::worlds::copies;

/// A field of posts, 30 apart, with its width. Its one frame casts 1,000 rays across it.
#[derive(Clone)]
struct Shooting(World, f64);

impl Simulation for Shooting {
    fn frame(&mut self) {
        for shot in (0..1000).map(f64::from) {
            let from = Vec2::new((shot * 0.754_877).fract(), (shot * 0.569_840).fract()) * self.1;
            let to = from + Vec2::from(shot.sin_cos()) * self.1;
            std::hint::black_box(self.0.raycast(from, to, u32::MAX).expect("it is a valid ray"));
        }
    }
}

fn shooting(count: u32) -> Result<Shooting, Error> {
    let (mut world, side) = (World::new(WorldOptions::default())?, count.isqrt());
    for i in 0..count {
        let center = Vec2::new((i % side).into(), (i / side).into()) * 30.0;
        world.add_obstacle(Obstacle::circle(center, 5.0))?;
    }
    world.step(FRAME)?;
    Ok(Shooting(world, 30.0 * f64::from(side)))
}

/// A load swings on so much of 1,000 links of 1.
fn winched(out: f64) -> Result<World, Error> {
    let (mut world, lean) = (World::new(WorldOptions::default())?, Vec2::new(0.6, 0.8));
    let rope = world.add_rope(Rope::new(Vec2::ZERO, lean * 1000.0, 1000, world.rope_options())?)?;
    world.rope_mut(rope)?.pin(0)?;
    world.add_winch(rope, out)?;
    let load = world.add_body(BodyOptions::at(lean * (out + 8.0)).radius(8.0).mass(1000.0))?;
    world.attach((rope, 1000), load, lean * -8.0)?;
    world.step(FRAME)?;
    Ok(world)
}

pub fn costs() -> Vec<Value> {
    let rays = [100_000, 1000].map(|count| copies(shooting(count)));
    let ([many, few], [wound, out]) = (rays, [100.0, 1000.0].map(|out| copies(winched(out))));
    vec![
        row("1,000 rays among 100,000 obstacles", many, "among 1,000", few, 1),
        row("A rope of 1,000 links that is nine tenths wound", wound, "all out", out, 120),
    ]
}
