//! Seeded scenes, in which nothing may pass through anything.

use fastrand::Rng;
use rapier2d::prelude::*;
use tugline::{Layers, RopeId, Vec2};

use crate::yard::*;

/// Runs a scene for each seed, and for those that have `once_failed`.
fn for_each_seed(count: u64, once_failed: &[u64], scene: impl Fn(&mut Rng) -> Result<(), String>) {
    let given = |name| std::env::var(name).ok().map(|number| number.parse().unwrap());
    let all = (0..given("TUGLINE_SEEDS").unwrap_or(count)).chain(once_failed.iter().copied());
    let seeds = all.filter(|&seed| given("TUGLINE_SEED").is_none_or(|only| seed == only));
    let failures = seeds.filter_map(|seed| Some((seed, scene(&mut Rng::with_seed(seed)).err()?)));
    let failures: Vec<_> = failures.map(|(seed, why)| format!("seed {seed}: {why}")).collect();
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

fn between(rng: &mut Rng, least: f32, most: f32) -> f32 {
    least + (most - least) * rng.f32()
}

fn any_shape(rng: &mut Rng) -> ColliderBuilder {
    let [x, y] = [between(rng, 0.08, 0.3), between(rng, 0.05, 0.2)];
    match rng.u32(..6) {
        0 => ColliderBuilder::ball(y),
        1 => ColliderBuilder::capsule_x(x, y),
        2 => {
            ColliderBuilder::triangle(Vector::new(-x, -y), Vector::new(x, -y), Vector::new(0.0, x))
        }
        3 => ColliderBuilder::round_cuboid(x, y, 0.03),
        _ => ColliderBuilder::cuboid(x, y),
    }
    .friction(rng.f32())
}

/// A room of 6 by 6 round the origin, whose walls are thick or have no thickness, with posts in it.
fn build_room(yard: &mut Yard, rng: &mut Rng) -> Vec<ColliderHandle> {
    let mut walls = Vec::new();
    for side in 0..4 {
        let (half, turn) = (between(rng, 0.02, 0.4), side as f32 * std::f32::consts::FRAC_PI_2);
        let (wall, depth) = match rng.bool() {
            true => (ColliderBuilder::cuboid(half, 4.0), half),
            false => (ColliderBuilder::segment(Vector::Y * -4.0, Vector::Y * 4.0), 0.0),
        };
        walls.push(wall.position(Pose::new(Vector::from_angle(turn) * (3.0 + depth), turn)));
    }
    for _ in 0..rng.u32(..6) {
        let at = Vector::from_angle(between(rng, 0.0, 6.3)) * between(rng, 1.6, 2.6);
        walls.push(any_shape(rng).position(Pose::new(at, between(rng, 0.0, 6.3))));
    }
    walls
        .into_iter()
        .map(|wall| yard.rapier.insert_collider(wall.friction(rng.f32()), None))
        .collect()
}

#[test]
fn bodies_that_are_dragged_towed_and_reeled_stay_out_of_the_walls() {
    for_each_seed(12, &[54, 132, 184, 256, 877], |rng| {
        let mut yard = Yard::new(if rng.bool() { 60.0 } else { 144.0 }, 1.0);
        let (walls, mass) = (build_room(&mut yard, rng), 2.1 * 10_f32.powf(7.0 * rng.f32()));
        if rng.bool() {
            // A rope that meets the room's own walls could not pull from outside it.
            walls[4..].iter().for_each(|&post| yard.coupling.collider(&yard.rapier, post).unwrap());
        }
        let bodies: Vec<_> = (0..rng.usize(1..=3))
            .map(|i| {
                let body =
                    RigidBodyBuilder::dynamic().translation(Vector::X * [0.0, 0.85, -0.85][i]);
                yard.add(body, any_shape(rng).mass(mass * between(rng, 1.0, 3.0)))
            })
            .collect();
        let (load, rope) = (
            yard.coupling.body(&yard.rapier, bodies[0]).unwrap(),
            yard.hang([0.0, 1.2], [0.0, 0.0]),
        );
        yard.attach((rope, 20), bodies[0], [0.0, 0.0]);

        let (way, mut from, mut deepest) = (rng.usize(..3), Vec2::new(0.0, 1.2), 0.0_f64);
        let name =
            format!("{}, {} Hz, {mass:.0} kg", ["dragged", "towed", "reeled"][way], yard.rate);
        if way == 0 {
            yard.coupling.world.rope_mut(rope).unwrap().unpin(0).unwrap();
        }
        for _ in 0..4 {
            let to = Vec2::new(between(rng, -6.0, 6.0).into(), between(rng, -6.0, 6.0).into());
            let (before, length) =
                (yard.coupling.world.rope(rope).unwrap().length(), 0.5 + 5.0 * rng.f64());
            yard.play(between(rng, 0.1, 1.5).into(), |yard, share| {
                let world = &mut yard.coupling.world;
                match way {
                    0 => world
                        .body_mut(load)
                        .unwrap()
                        .grab([0.05, 0.0], from.lerp(to, share))
                        .unwrap(),
                    _ => world.rope_mut(rope).unwrap().pin_to(0, from.lerp(to, share)).unwrap(),
                }
                if way == 2 {
                    world
                        .rope_mut(rope)
                        .unwrap()
                        .set_length(before + (length - before) * share)
                        .unwrap();
                }
            });
            yard.wait(0.3);
            from = to;
            for &body in &bodies {
                let at = yard.at(body);
                if at.x.abs().max(at.y.abs()) > 3.0 {
                    return Err(format!("{name}: beyond a wall, at {at:?}"));
                }
            }
        }
        yard.wait(0.5);
        for &body in &bodies {
            let mut least = f64::MAX;
            // One that is still flying may be in a wall for a step, as with Rapier alone.
            yard.play(0.1, |yard, _| least = least.min(yard.depth(body, &walls)));
            deepest = deepest.max(least);
        }
        if deepest > 0.02 { Err(format!("{name}: {deepest} in a wall")) } else { Ok(()) }
    });
}

/// Whether a place is above a rope that spans a gap: a line from it straight down crosses that oddly often.
fn is_above(yard: &Yard, rope: RopeId, at: Vec2) -> bool {
    let points: Vec<_> = yard.coupling.world.rope(rope).unwrap().points().collect();
    let is_under = |ends: &&[Vec2]| {
        let [a, b] = [ends[0], ends[1]];
        (a.x > at.x) != (b.x > at.x) && a.y + (b.y - a.y) * (at.x - a.x) / (b.x - a.x) < at.y
    };
    points.windows(2).filter(is_under).count() % 2 == 1
}

#[test]
fn a_pile_that_is_scattered_on_a_bridge_stays_above_it() {
    for_each_seed(4, &[4, 24, 50, 66, 94, 111, 219, 352], |rng| {
        let mut yard = Yard::new(if rng.bool() { 60.0 } else { 144.0 }, 1.0);
        for x in [-3.0, 3.0] {
            let cliff = ColliderBuilder::cuboid(1.0, 500.0).translation(Vector::X * x);
            yard.add(RigidBodyBuilder::fixed(), cliff);
        }
        let bridge = yard.span([-2.0, 0.0], [2.0, 0.0], 4.05 + rng.f64());
        let mass = 4.1 * 10_f32.powf(7.0 * rng.f32());
        let pile: Vec<_> = (0..8)
            .map(|i| {
                let at = Vector::new((i % 3 - 1) as f32 * 0.9, 0.5 + (i / 3) as f32 * 0.8);
                yard.add(
                    RigidBodyBuilder::dynamic().translation(at),
                    any_shape(rng).mass(mass * between(rng, 1.0, 3.0)),
                )
            })
            .collect();
        for round in 0..6 {
            yard.wait(1.0);
            if let Some(&body) = pile.iter().find(|&&body| !is_above(&yard, bridge, yard.at(body)))
            {
                return Err(format!(
                    "{} Hz, {mass:.0} kg, round {round}: through, at {:?}",
                    yard.rate,
                    yard.at(body)
                ));
            }
            let (body, way) = (pile[rng.usize(..8)], Vector::from_angle(between(rng, 0.0, 6.3)));
            let id = yard.coupling.body(&yard.rapier, body).unwrap();
            let (from, by) = (yard.at(body), Vec2::new(way.x.into(), way.y.into()) * 3.0);
            match rng.u32(..3) {
                0 => yard.rapier.bodies[body].set_linvel(way * between(rng, 5.0, 30.0), true),
                1 => {
                    yard.play(0.5, |yard, share| {
                        yard.coupling
                            .world
                            .body_mut(id)
                            .unwrap()
                            .grab([0.0, 0.0], from + by * share)
                            .unwrap();
                    });
                    yard.coupling.world.body_mut(id).unwrap().release();
                }
                _ => {
                    let tow = yard.hang((from + by).into(), from.into());
                    yard.coupling.world.set_layers(tow, Layers::new(0, 0)).unwrap();
                    yard.attach((tow, 20), body, [0.0, 0.0]);
                    yard.carry(tow, (by / 3.0).into(), 0.5, |_| {});
                    yard.coupling.world.remove_rope(tow).unwrap();
                }
            }
        }
        Ok(())
    });
}
