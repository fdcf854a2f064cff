//! Random sequences of every call that a world has, on a random clock. One world is saved and loaded as
//! it goes, and must stay in step with another that never is.

use fastrand::Rng;
use tugline::{
    BodyOptions, Chain, Error, Layers, Obstacle, Rope, Thing, Vec2, World, WorldOptions,
};

use crate::measure::*;
use crate::worlds::*;

/// The floor, which is on every layer.
const FLOOR: f64 = 300.0;

pub fn start(rng: &mut Rng) -> World {
    let mut world =
        World::new(WorldOptions::default().solid(rng.bool()).damping(rng.f64())).unwrap();
    let ground = [[-1e5, FLOOR], [-40.0, FLOOR], [30.0, FLOOR], [1e5, FLOOR]];
    world.add_chain(Chain::new(ground).friction(0.5).layers(Layers::new(!0, !0))).unwrap();
    for kind in [0, 0, 1, 1, 4, 5] {
        let _ = call_of(kind, &mut world, rng);
    }
    world
}

/// Many are refused, as when a point is wound.
pub fn call(world: &mut World, rng: &mut Rng) {
    let _ = call_of(rng.u8(..26), world, rng);
}

/// The same, with ropes that stretch and bend, and that are reeled, carried and dragged.
fn rough_call(world: &mut World, rng: &mut Rng) {
    let _ = call_of(rng.u8(..32), world, rng);
}

fn call_of(kind: u8, world: &mut World, rng: &mut Rng) -> Option<Result<(), Error>> {
    fn one<T>(rng: &mut Rng, all: impl Iterator<Item = T>) -> Option<T> {
        rng.choice(all.collect::<Vec<_>>())
    }
    let (at, way) = (
        Vec2::new(rng.f64() - 0.5, -rng.f64()) * 200.0,
        any_way(rng, 1.0) * 200_f64.powf(rng.f64()),
    );
    let layers = Layers::new(rng.u32(1..4), rng.u32(1..4));
    let (speed, force) =
        (way.x * 3.0, [0.0, 1e6_f64.powf(rng.f64()), f64::INFINITY][rng.usize(..3)]);
    let strength = G * 1e4_f64.powf(rng.f64());
    let (rope, body, obstacle) =
        (one(rng, world.ropes()), one(rng, world.bodies()), one(rng, world.obstacles().skip(1)));
    let thing = one(
        rng,
        [rope.map(Thing::Rope), body.map(Thing::Body), obstacle.map(Thing::Obstacle)]
            .into_iter()
            .flatten(),
    );
    let own = rope.map(|rope| world.rope(rope).unwrap());
    let (point, along) = (
        rng.usize(..own.map_or(1, |it| it.points().len())),
        own.map_or(0.0, Rope::length) * rng.f64(),
    );
    let (winch, slider) = (one(rng, world.winches()), one(rng, world.sliders()));
    Some(match kind {
        0 => {
            let rope = Rope::new(
                at,
                at + any_way(rng, 150.0),
                rng.usize(1..25),
                world.rope_options().radius(1.5),
            );
            world.add_rope(rope.unwrap()).and_then(|rope| world.rope_mut(rope)?.pin(0))
        }
        1 => {
            let body = BodyOptions::at(at)
                .radius(6.0)
                .mass(1e3_f64.powf(rng.f64()))
                .bounce(rng.f64() / 2.0);
            world
                .add_body(if rng.bool() { body } else { body.points(rectangle(20.0, 8.0)) })
                .map(drop)
        }
        2 => world.add_obstacle(Obstacle::circle(at, 12.0).sensor(rng.bool())).map(drop),
        3 => world
            .add_chain(Chain::new([at, at + way, at + any_way(rng, 40.0)]).sensor(rng.bool()))
            .map(drop),
        4 => world.add_winch(rope?, along).map(drop),
        5 => world.add_slider(rope?, body?, rng.bool().then_some(along), way / 40.0).map(drop),
        6 | 7 => world.drive_winch(winch?, speed, force),
        8 | 9 => world.drive_slider(slider?, speed, force),
        10 if rng.bool() => world.remove_winch(winch?),
        10 => world.remove_slider(slider?),
        11 => world.attach((rope?, point), body?, [0.0, 0.0]).map(drop),
        12 => world.set_tie_strength(one(rng, world.ties())?, strength),
        13 => world.rope_mut(rope?).unwrap().set_strength(strength),
        14 => world.cut(rope?, point).map(drop),
        15 => world.set_layers(thing?, layers),
        16 => world.set_sensor(obstacle?, rng.bool()),
        17 => world.body_mut(body?).unwrap().set_gravity_scale(2.0 * rng.f64()),
        18 => world.translate([way.x, -way.y.abs()], thing),
        19 => world.translate_all([way.x, 0.0]),
        20 if rng.bool() => world.rope_mut(rope?).unwrap().pin(point),
        20 => world.rope_mut(rope?).unwrap().unpin(point),
        21 => world.rope_mut(rope?).unwrap().apply_impulse(point, way),
        22 => world.rope_mut(rope?).unwrap().set_mass(point, 1.0 + 50.0 * rng.f64()),
        23 => world.body_mut(body?).unwrap().set_velocity(way * 4.0, 0.0),
        24 => world
            .raycast(at, at + way, layers.mask)
            .and(world.pick(at, 50.0, layers.mask))
            .map(drop),
        26 => {
            let options = world.rope_options().radius(1.0);
            let options = if rng.bool() {
                options.stiffness(1e3 * strength)
            } else {
                options.bending(strength)
            };
            let rope = world.add_rope(
                Rope::new(at, at + any_way(rng, 150.0), rng.usize(1..25), options).unwrap(),
            );
            rope.and_then(|rope| world.add_winch(rope, 100.0)).map(drop)
        }
        27 => {
            let length = own?.length() * between(rng, 0.9, 1.1);
            world.rope_mut(rope?).unwrap().set_length(length)
        }
        28 => world.rope_mut(rope?).unwrap().grab(point, at),
        29 => world.rope_mut(rope?).map(|mut rope| rope.release()),
        30 => world.tie((rope?, point), (one(rng, world.ropes())?, 0)).map(drop),
        31 => {
            let snapshot = world.snapshot();
            world.step(0.02).and_then(|()| world.restore(&snapshot))
        }
        _ => match thing? {
            Thing::Rope(rope) => world.remove_rope(rope),
            Thing::Body(body) => world.remove_body(body),
            _ => world.remove_obstacle(obstacle?),
        },
    })
}

/// Every number that can be read of it.
pub fn readings(world: &World) -> Vec<f64> {
    let mut all = state(world);
    let ropes = world.ropes().map(|rope| world.rope(rope).unwrap());
    all.extend(ropes.flat_map(|rope| {
        rope.velocities().map(Vec2::length).chain(rope.masses()).chain(rope.distances())
    }));
    all.extend(world.winches().map(|winch| world.winch(winch).unwrap().out));
    all.extend(world.sliders().map(|slider| world.slider(slider).unwrap().at));
    all.extend(world.ties().map(|tie| world.force(tie).unwrap().length()));
    all.extend(
        world
            .contacts()
            .flat_map(|it| [it.at.x, it.normal.y, it.impulse, f64::from(u8::from(it.began))]),
    );
    all.extend(world.obstacles().map(|obstacle| world.obstacle(obstacle).unwrap().center.x));
    all.push(world.breaks().count() as f64);
    all
}

fn play_in_step(seed: u64, call: fn(&mut World, &mut Rng)) -> Result<(), String> {
    let mut rng = Rng::with_seed(seed);
    let (mut world, rate) = (start(&mut rng), RATES[rng.usize(..3)]);
    let mut loaded = World::load(&world.save()).unwrap();
    for frame in 0..120 {
        if rng.u8(..3) == 0 {
            call(&mut loaded, &mut rng.clone());
            call(&mut world, &mut rng);
        }
        if rng.u8(..10) == 0 {
            loaded = World::load(&loaded.save())
                .map_err(|error| format!("in frame {frame}, {error}"))?;
        }
        let seconds = between(&mut rng, 0.5, 1.5) / rate;
        [&mut world, &mut loaded].into_iter().for_each(|it| it.step(seconds).unwrap());
        let ropes = world.ropes().flat_map(|rope| world.rope(rope).unwrap().points());
        let lowest = ropes
            .chain(world.bodies().map(|it| place_of(&world, it)))
            .fold(0.0, |most, it| it.y.max(most));
        match readings(&world) {
            own if !own.iter().all(|it| it.is_finite()) => {
                return Err(format!("not finite in frame {frame}"));
            }
            own if own != readings(&loaded) => {
                return Err(format!("out of step in frame {frame}"));
            }
            _ if lowest > FLOOR + 2.0 => {
                return Err(format!("through the floor in frame {frame}: {lowest}"));
            }
            _ => {}
        }
    }
    if world.save() == loaded.save() { Ok(()) } else { Err("the bytes differ".into()) }
}

#[test]
fn whatever_is_done_all_is_finite_and_above_the_floor_and_a_loaded_world_stays_in_step() {
    for_each_seed(40, &[141, 206, 503, 545], |seed| play_in_step(seed, call));
}

#[test]
fn so_too_in_rough_play() {
    for_each_seed(40, &[], |seed| play_in_step(seed, rough_call));
}
