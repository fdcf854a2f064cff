//! How a world's cost grows with what is in it, and with what is done to it.

use serde_json::{Value, json};
use tugline::{BodyOptions, Error, Obstacle, ObstacleId, Rope, RopeId, World, WorldOptions};

use crate::scene::{FRAME, FRICTION, Simulation};
use crate::timing::{Make, time};
use crate::worlds::copies;

const FRAMES: u32 = 120;

/// Between a net's knots.
const MESH: f64 = 30.0;

/// A square net of so many ropes each way, with 4 links between knots. Returns its rows and columns.
fn add_net(world: &mut World, count: usize) -> Result<[Vec<RopeId>; 2], Error> {
    let (side, links) = (MESH * (count - 1) as f64, 4 * (count - 1));
    let [mut rows, mut columns] = [Vec::new(), Vec::new()];
    for at in (0..count).map(|i| MESH * i as f64) {
        rows.push(world.add_rope(Rope::new(
            [0.0, at],
            [side, at],
            links,
            world.rope_options(),
        )?)?);
        columns.push(world.add_rope(Rope::new(
            [at, 0.0],
            [at, side],
            links,
            world.rope_options(),
        )?)?);
    }
    for (i, j) in (0..count * count).map(|knot| (knot / count, knot % count)) {
        world.tie((rows[i], 4 * j), (columns[j], 4 * i))?;
    }
    Ok([rows, columns])
}

/// It hangs from the top of each column. Returns its lowest row too.
fn hung_net(count: usize) -> Result<(World, RopeId), Error> {
    let mut world = World::new(WorldOptions::default())?;
    let [rows, columns] = add_net(&mut world, count)?;
    columns.into_iter().try_for_each(|column| world.rope_mut(column)?.pin(0))?;
    Ok((world, rows[count - 1]))
}

/// Its lowest row is given this `speed` along itself, near one end.
fn tapped_net(speed: f64) -> Result<World, Error> {
    let (mut world, row) = hung_net(14)?;
    world.step(FRAME)?;
    world.rope_mut(row)?.set_velocity(2, [speed, 0.0])?;
    Ok(world)
}

fn dropped_net(count: usize) -> Result<World, Error> {
    let (mut world, floor) = (World::new(WorldOptions::default())?, MESH * count as f64 + 30.0);
    add_net(&mut world, count)?;
    world.add_obstacle(
        Obstacle::capsule([-3e3, floor - 60.0], [3e3, floor + 60.0], 10.0).friction(FRICTION),
    )?;
    Ok(world)
}

fn balls_in_a_hammock(count: u32) -> Result<World, Error> {
    let mut world = World::new(WorldOptions::default())?;
    let hammock = Rope::new([-400.0, 0.0], [400.0, 0.0], 100, world.rope_options().length(900.0))?;
    let hammock = world.add_rope(hammock)?;
    [0, 100].into_iter().try_for_each(|end| world.rope_mut(hammock)?.pin(end))?;
    for i in 0..count {
        let at = [600.0 * f64::from(i) / f64::from(count) - 300.0, -20.0 - 10.0 * f64::from(i % 7)];
        world.add_body(BodyOptions::at(at).radius(8.0).mass(10.0).friction(FRICTION))?;
    }
    Ok(world)
}

/// A rope of 100 links, on gentle hills that are made of so many capsules.
fn rope_on_ground(count: u32) -> Result<World, Error> {
    let mut world = World::new(WorldOptions::default())?;
    let ground = |i: u32| {
        let x = 600.0 * f64::from(i) / f64::from(count) - 300.0;
        [x, 20.0 + 10.0 * (x / 50.0).sin()]
    };
    for i in 0..count {
        world.add_obstacle(Obstacle::capsule(ground(i), ground(i + 1), 1.0).friction(FRICTION))?;
    }
    world.add_rope(Rope::new([-250.0, 0.0], [250.0, 0.0], 100, world.rope_options())?)?;
    Ok(world)
}

/// Its one frame removes every obstacle.
#[derive(Clone)]
struct Clearance(World, Vec<ObstacleId>);

impl Simulation for Clearance {
    fn frame(&mut self) {
        self.1.iter().for_each(|&id| self.0.remove_obstacle(id).expect("it is there"));
    }
}

fn clearance(count: u32) -> Result<Clearance, Error> {
    let mut world = World::new(WorldOptions::default())?;
    let circles = (0..count).map(|i| Obstacle::circle([f64::from(i), 0.0], 1.0));
    let ids = circles.map(|circle| world.add_obstacle(circle)).collect::<Result<_, _>>()?;
    world.step(FRAME)?;
    Ok(Clearance(world, ids))
}

pub fn row<'a>(what: &str, ours: Make<'a>, against: &str, other: Make<'a>, frames: u32) -> Value {
    let times = time([&ours, &other], frames);
    json!([what, times[0].mean, against, times[1].mean])
}

/// Each row is what was timed and its µs, and the same for what it is compared with.
pub fn costs() -> Vec<Value> {
    let (net, balls, ground) = (
        |it| copies(dropped_net(it)),
        |it| copies(balls_in_a_hammock(it)),
        |it| copies(rope_on_ground(it)),
    );
    let first_steps = time([&copies(hung_net(10).map(|net| net.0))], 2)[0];
    vec![
        row(
            "A hanging net of 14², after a tap",
            copies(tapped_net(300.0)),
            "before it",
            copies(tapped_net(0.0)),
            30,
        ),
        row("A net of 20², dropped on a floor", net(20), "one of 10²", net(10), FRAMES),
        row("A net of 30², dropped on a floor", net(30), "one of 10²", net(10), FRAMES),
        row("300 balls in one hammock", balls(300), "10", balls(10), FRAMES),
        row("A rope on ground of 1,000 capsules", ground(1000), "100", ground(100), 40),
        row(
            "Removing 30,000 obstacles",
            copies(clearance(30_000)),
            "3,000",
            copies(clearance(3000)),
            1,
        ),
        json!([
            "The first step of a new net of 10²",
            first_steps.worst,
            "the next",
            2.0 * first_steps.mean - first_steps.worst
        ]),
    ]
}
