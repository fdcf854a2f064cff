//! Ways to build a world, run it and measure it.

use tugline::{BodyId, BodyOptions, Polygon, Rope, RopeId, Vec2, World, WorldOptions};

use crate::measure::*;

pub fn undamped() -> World {
    World::new(WorldOptions::default()).unwrap()
}

pub fn damped() -> World {
    World::new(WorldOptions::default().damping(2.0)).unwrap()
}

pub fn line(world: &mut World, from: impl Into<Vec2>, to: impl Into<Vec2>, links: usize) -> RopeId {
    world.add_rope(Rope::new(from, to, links, world.rope_options()).unwrap()).unwrap()
}

/// A line whose first point is pinned.
pub fn hung(world: &mut World, from: impl Into<Vec2>, to: impl Into<Vec2>, links: usize) -> RopeId {
    let rope = line(world, from, to, links);
    world.rope_mut(rope).unwrap().pin(0).unwrap();
    rope
}

pub fn pin_ends(world: &mut World, rope: RopeId) {
    let last = world.rope(rope).unwrap().tensions().len();
    for end in [0, last] {
        world.rope_mut(rope).unwrap().pin(end).unwrap();
    }
}

pub fn rectangle(width: f64, height: f64) -> [Vec2; 4] {
    [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]
        .map(|[x, y]| Vec2::new(x * width, y * height))
}

pub fn play(world: &mut World, seconds: f64) {
    (0..(seconds / TICK).round() as u32).for_each(|_| world.step(TICK).unwrap());
}

#[track_caller]
pub fn settle(world: &mut World) {
    let sleeps = (0..3600).any(|_| world.step(TICK).is_ok() && world.is_asleep());
    assert!(sleeps, "the world should sleep within a minute");
}

/// The share by which each rope is longer than its length.
fn strains(world: &World) -> impl Iterator<Item = f64> {
    let ropes = world.ropes().map(|rope| world.rope(rope).unwrap()).filter(|it| it.length() > 0.0);
    ropes.map(|rope| length(rope.points()) / rope.length() - 1.0)
}

/// The greatest share by which a rope is off its length.
pub fn stretch(world: &World) -> f64 {
    strains(world).map(f64::abs).fold(0.0, f64::max)
}

/// The same for being too long. Between two ticks, a link that is turning is shown a little short.
pub fn excess(world: &World) -> f64 {
    strains(world).fold(0.0, f64::max)
}

/// Every number that can be read of a world.
pub fn state(world: &World) -> Vec<f64> {
    let ropes = world.ropes().map(|rope| world.rope(rope).unwrap());
    let ropes = ropes.flat_map(|it| it.points().flat_map(<[f64; 2]>::from).chain(it.tensions()));
    let bodies = world.bodies().map(|body| world.body(body).unwrap());
    ropes.chain(bodies.flat_map(|it| [it.position.x, it.position.y, it.angle, it.spin])).collect()
}

/// Ten ropes by ten, tied at every crossing, as a flat diamond that is pinned at its left and right
/// corners. The second half of the ropes cross the first.
pub fn net(world: &mut World) -> Vec<RopeId> {
    let knot =
        |i: usize, j: usize| Vec2::new(i as f64 - j as f64, (i + j) as f64) * (30.0 / 2f64.sqrt());
    let mut ropes: Vec<_> = (0..10).map(|i| line(world, knot(i, 0), knot(i, 9), 36)).collect();
    ropes.extend((0..10).map(|j| line(world, knot(0, j), knot(9, j), 36)));
    for (i, j) in (0..100).map(|knot| (knot / 10, knot % 10)) {
        world.tie((ropes[i], 4 * j), (ropes[10 + j], 4 * i)).unwrap();
    }
    world.rope_mut(ropes[0]).unwrap().pin(36).unwrap();
    world.rope_mut(ropes[9]).unwrap().pin(0).unwrap();
    ropes
}

pub fn slab([left, top]: [f64; 2], [right, bottom]: [f64; 2]) -> Polygon {
    Polygon::new([[left, top], [right, top], [right, bottom], [left, bottom]]).friction(0.5)
}

/// A world whose floor has its top at y = 0.
pub fn on_a_floor(options: WorldOptions, size: f64) -> World {
    let mut world = World::new(options).unwrap();
    world.add_polygon(slab([-50.0 * size, 0.0], [50.0 * size, 2.0 * size])).unwrap();
    world
}

/// The frame rates that a game's needs are tested at.
pub const RATES: [f64; 3] = [30.0, 60.0, 144.0];

/// Runs frames at a `rate` for so many `seconds`, and shows each to `watch`.
pub fn watch(world: &mut World, rate: f64, seconds: f64, mut watch: impl FnMut(&mut World)) {
    for _ in 0..(seconds * rate).round() as u32 {
        world.step(1.0 / rate).unwrap();
        watch(world);
    }
}

pub fn ball(world: &mut World, at: impl Into<Vec2>, radius: f64, mass: f64) -> BodyId {
    world.add_body(BodyOptions::at(at).radius(radius).mass(mass)).unwrap()
}

pub fn place_of(world: &World, body: BodyId) -> Vec2 {
    world.body(body).unwrap().position
}
