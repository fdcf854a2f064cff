//! The worst frame of a rope that is ill-treated, beside a calm frame of the same rope.

use serde_json::{Value, json};
use tugline::{Error, Obstacle, Polygon, Rope, RopeOptions, World, WorldOptions};

use crate::ours::{square, tugline};
use crate::scene::{FRAME, FRICTION, Scene, Simulation};
use crate::scenes::{pendulum, row_of_tiles};
use crate::timing::{Make, time};
use crate::worlds::copies;

const FRAMES: u32 = 180;

/// A rope, and what is done to it before each frame, given that frame's number.
#[derive(Clone)]
struct Treated<F>(Rope, F, u32);

impl<F: Fn(&mut Rope, f64) -> Result<(), Error>> Simulation for Treated<F> {
    fn frame(&mut self) {
        let Self(rope, treat, frames) = self;
        *frames += 1;
        treat(rope, f64::from(*frames)).and(rope.step(FRAME)).expect("the scene is valid");
    }
}

fn treated<'a>(
    rope: Rope,
    treat: impl Fn(&mut Rope, f64) -> Result<(), Error> + Clone + 'static,
) -> Make<'a> {
    Box::new(move || Box::new(Treated(rope.clone(), treat.clone(), 0)))
}

fn shaken<'a>() -> Result<Make<'a>, Error> {
    let rope = Rope::hanging([0.0, 0.0], 500.0, 5.0, RopeOptions::default())?;
    Ok(treated(rope, |rope, frame| rope.pin_to(0, [150.0 * (frame % 2.0), 0.0])))
}

fn upright() -> Result<Rope, Error> {
    Rope::new([0.0, -50.0], [0.0, -1050.0], 1000, RopeOptions::default())
}

fn floor() -> Obstacle {
    Obstacle::capsule([-2000.0, 10.0], [2000.0, 10.0], 10.0).friction(FRICTION)
}

fn dropped<'a>() -> Result<Make<'a>, Error> {
    let mut rope = upright()?;
    rope.add_obstacle(floor())?;
    Ok(treated(rope, |_, _| Ok(())))
}

/// The same as an island, with one more link tied to its top.
fn dropped_with_a_link<'a>() -> Result<Make<'a>, Error> {
    let mut world = World::new(WorldOptions::default())?;
    world.add_obstacle(floor())?;
    let rope = world.add_rope(upright()?)?;
    let link =
        world.add_rope(Rope::new([0.0, -1050.0], [0.0, -1051.0], 1, world.rope_options())?)?;
    world.tie((rope, 1000), (link, 0))?;
    Ok(copies(Ok(world)))
}

/// It is dropped too, and a lid follows it down to a link's length above the tiles.
fn crushed<'a>() -> Result<Make<'a>, Error> {
    let mut rope = upright()?;
    for tile in row_of_tiles(100) {
        rope.add_polygon(Polygon::new(square(tile)).friction(FRICTION))?;
    }
    let lid = rope.add_obstacle(Obstacle::capsule([-500.0, -1100.0], [500.0, -1100.0], 10.0))?;
    Ok(treated(rope, move |rope, frame| {
        rope.move_obstacle(lid, [0.0, (0.08 * frame * frame - 1100.0).min(-11.0)])
    }))
}

/// Each row is what was done, its times, and the time of a calm frame.
pub fn frames() -> Vec<Value> {
    let [short, long] = [100, 1000].map(|links| pendulum("calm", links, 1.0, 1.0, 30.0));
    vec![
        row("100 links, the anchor shaken by 150 px", shaken(), &short),
        row("1,000 links dropped end-on to a floor", dropped(), &long),
        row("The same, with one more tied to them", dropped_with_a_link(), &long),
        row("1,000 links crushed on 100 tiles", crushed(), &long),
    ]
}

fn row<'a>(what: &str, hard: Result<Make<'a>, Error>, calm: &'a Scene) -> Value {
    let makers = [hard.expect("the scene is valid"), Box::new(|| tugline(calm, 2))];
    let times = time(&makers, FRAMES);
    json!([what, times[0], times[1].mean])
}
