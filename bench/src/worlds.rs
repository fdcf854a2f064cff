//! What a `World` adds to the cost of what is in it.

use serde_json::{Value, json};
use tugline::{BodyOptions, Error, Obstacle, Rope, RopeOptions, Vec2, World, WorldOptions};

use crate::scene::{FRAME, Simulation};
use crate::timing::{Make, time};
use crate::{ours, scenes};

/// *net* runs for 3 s.
const FRAMES: u32 = 180;

impl Simulation for Vec<Rope> {
    fn frame(&mut self) {
        self.iter_mut().for_each(|rope| rope.step(FRAME).expect("a frame is a valid step"));
    }
}

/// The rope of *cord*, hung from the `place`th of a row of pins that are out of each other's reach.
fn cord(place: u32, lean: Vec2) -> Result<Rope, Error> {
    let anchor = Vec2::new(1000.0 + 600.0 * f64::from(place), 0.0);
    let mut rope = Rope::new(anchor, anchor + lean, 40, RopeOptions::default())?;
    rope.pin(0)?;
    rope.set_mass(40, 20.0)?;
    Ok(rope)
}

const RAISED: Vec2 = Vec2::new(173.2, 100.0);
const HANGING: Vec2 = Vec2::new(0.0, 200.0);

fn cords(count: u32, lean: Vec2) -> Result<World, Error> {
    let mut world = World::new(WorldOptions::default())?;
    for place in 0..count {
        world.add_rope(cord(place, lean)?)?;
    }
    Ok(world)
}

/// Each is a *cord* that swings a disc.
fn islands(count: u32) -> Result<World, Error> {
    let mut world = cords(count, RAISED)?;
    for rope in world.ropes().collect::<Vec<_>>() {
        let at = world.rope(rope)?.point(40).unwrap_or_default();
        let disc = world.add_body(BodyOptions::at(at).radius(8.0).mass(100.0))?;
        world.attach((rope, 40), disc, Vec2::ZERO)?;
    }
    // The first step makes the islands.
    world.step(FRAME)?;
    Ok(world)
}

/// Adds *net*, once all else has gone to sleep.
fn with_net(mut world: World) -> Result<World, Error> {
    while !world.is_asleep() {
        world.step(FRAME)?;
    }
    ours::add(&scenes::net(), &mut world)?;
    world.step(FRAME)?;
    Ok(world)
}

fn level() -> Result<World, Error> {
    let mut world = World::new(WorldOptions::default())?;
    for i in 0..10_000 {
        let center = [f64::from(i % 100) * 30.0, 2000.0 + f64::from(i / 100) * 30.0];
        world.add_obstacle(Obstacle::circle(center, 10.0))?;
    }
    Ok(world)
}

pub fn copies<'a, T: Simulation + Clone + 'static>(made: Result<T, Error>) -> Make<'a> {
    let made = made.expect("the scene is valid");
    Box::new(move || Box::new(made.clone()))
}

/// Each row is what was timed and its µs a frame, and the same for what it is compared with.
pub fn costs() -> Vec<Value> {
    let alone: Result<Vec<_>, _> = (0..200).map(|place| cord(place, RAISED)).collect();
    let net = || copies(cords(0, HANGING).and_then(with_net));
    let rows = [
        ("200 of *cord* in a `World`", copies(cords(200, RAISED)), "alone", copies(alone)),
        ("200 islands, each a *cord* and a disc", copies(islands(200)), "20", copies(islands(20))),
        (
            "*net*, with 10,000 obstacles out of reach",
            copies(level().and_then(with_net)),
            "with none",
            net(),
        ),
        (
            "*net*, with 1,000 sleeping ropes",
            copies(cords(1000, HANGING).and_then(with_net)),
            "with none",
            net(),
        ),
    ];
    let row = |(what, ours, against, other): (&str, Make<'static>, &str, Make<'static>)| {
        let times = time([&ours, &other], FRAMES);
        json!([what, times[0].mean, against, times[1].mean])
    };
    rows.into_iter().map(row).collect()
}
