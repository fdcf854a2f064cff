//! Random ropes and bodies in a closed room of triangles, among obstacles of every kind.

use fastrand::Rng;
use tugline3d::{
    BodyId, BodyOptions, Form, Hull, Mesh, Obstacle, Rope, RopeId, Vec3, World, WorldOptions,
};

use crate::scenes::*;

/// Half the room's width, and about the length of a link.
const HALF: f64 = 1.5;
const LINK: f64 = 0.1;

pub struct Room {
    pub world: World,
    rng: Rng,
    /// Those that are pinned at their start, and where.
    hung: Vec<(RopeId, Vec3)>,
    /// The body that a hand has, where the hand is, and its velocity.
    hand: Option<(BodyId, Vec3, Vec3)>,
}

impl Room {
    /// Ropes and their loads start above the obstacles, and apart.
    pub fn new(seed: u64, damping: f64) -> Self {
        let rng = Rng::with_seed(seed);
        let world =
            World::new(WorldOptions::default().damping(damping).solid(seed.is_multiple_of(2)))
                .unwrap();
        let mut room = Self { world, rng, hung: Vec::new(), hand: None };
        room.furnish();
        (0..room.rng.u8(1..4)).for_each(|i| room.hang(0.7 * f64::from(i) - 0.7));
        room
    }

    fn furnish(&mut self) {
        let Self { world, rng, .. } = self;
        let sides =
            [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]];
        let walls = sides.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
        world.add_mesh(Mesh::new(cuboid([2.0 * HALF; 3]), walls).friction(0.4)).unwrap();
        let (wave, rise) = (between(rng, 1.0, 5.0), between(rng, 0.0, 0.15));
        let hills =
            terrain(2.2 * HALF, 8, |x, z| -1.2 + rise * (wave * x).sin() * (wave * z).cos());
        world.add_mesh(hills.friction(0.5)).unwrap();
        for _ in 0..rng.u8(..5) {
            let at = Vec3::new(
                between(rng, -1.0, 1.0),
                between(rng, -0.8, -0.4),
                between(rng, -1.0, 1.0),
            );
            let (friction, way) = (rng.f64(), any_way(rng, 0.5));
            match rng.u8(..3) {
                0 => world
                    .add_obstacle(Obstacle::sphere(at, between(rng, 0.05, 0.4)).friction(friction)),
                1 => world.add_obstacle(
                    Obstacle::capsule(at - way, at + way, between(rng, 0.005, 0.1))
                        .friction(friction),
                ),
                _ => world
                    .add_hull(Hull::new((0..9).map(|_| at + any_way(rng, 0.4))).friction(friction)),
            }
            .unwrap();
        }
    }

    fn hang(&mut self, z: f64) {
        let Self { world, rng, .. } = self;
        let (from, to) = (
            Vec3::new(between(rng, -1.2, -0.2), between(rng, 0.5, 1.2), z),
            Vec3::new(between(rng, 0.4, 1.0), between(rng, 0.6, 1.1), z),
        );
        let links = ((to - from).length() / LINK) as usize + 1;
        let options =
            world.rope_options().radius(between(rng, 0.005, 0.03)).friction(0.5 * rng.f64());
        let rope = world.add_rope(Rope::new(from, to, links, options).unwrap()).unwrap();
        if rng.u8(..4) > 0 {
            world.rope_mut(rope).unwrap().pin(0).unwrap();
            self.hung.push((rope, from));
        }
        let (size, rotation) = (between(rng, 0.06, 0.15), any_rotation(rng));
        let center = to + Vec3::new(size + 0.04, 0.0, 0.0);
        let body = BodyOptions::at(center)
            .rotation(rotation)
            .mass(10_f64.powf(between(rng, 0.0, 3.0)))
            .friction(rng.f64());
        let body = match rng.u8(..5) {
            0 => return,
            1 => body.radius(size),
            2 => body.points([[-0.7 * size, 0.0, 0.0], [0.7 * size, 0.0, 0.0]]).radius(0.3 * size),
            3 => body.points(cuboid([size, 1.4 * size, 0.6 * size])),
            _ => body.points((0..12).map(|_| any_way(rng, size))),
        };
        let body = world.add_body(body).unwrap();
        world.attach((rope, links), body, world.body(body).unwrap().to_local(to)).unwrap();
        world.body_mut(body).unwrap().set_velocity(any_way(rng, 2.0), any_way(rng, 5.0)).unwrap();
    }

    /// Shakes the pins, and now and then cuts a rope, strikes a body or drags it at a wall.
    pub fn play(&mut self, tick: u32) {
        let (Self { world, rng, hung, hand }, time) = (&mut *self, f64::from(tick) * TICK);
        for &(rope, at) in hung.iter() {
            let sway = Vec3::new((5.0 * time).sin(), 0.5 * (8.0 * time).sin(), (3.0 * time).sin());
            world.rope_mut(rope).unwrap().pin_to(0, at + sway * 0.2).unwrap();
        }
        let rope = rng.choice(world.ropes().collect::<Vec<_>>()).unwrap();
        let body = rng.choice(world.bodies().collect::<Vec<_>>());
        match (rng.u8(..60), body) {
            (0, _) => drop(world.cut(rope, rng.usize(..10))),
            (1, Some(body)) => world
                .body_mut(body)
                .unwrap()
                .set_velocity(any_way(rng, 10.0), any_way(rng, 20.0))
                .unwrap(),
            (2 | 3, Some(body)) if hand.is_none() => {
                *hand = Some((body, world.body(body).unwrap().position, any_way(rng, 6.0)));
            }
            (4 | 5, _) => return self.let_go(),
            _ => {}
        }
        if let Some((body, at, velocity)) = hand {
            *at += *velocity * TICK;
            world.body_mut(*body).unwrap().grab(Vec3::ZERO, *at).unwrap();
        }
    }

    fn let_go(&mut self) {
        self.hand.take().inspect(|it| self.world.body_mut(it.0).unwrap().release());
    }

    /// What must hold after every step.
    fn step(&mut self, seconds: f64) -> Result<(), String> {
        let world = &mut self.world;
        world.step(seconds).unwrap();
        let hills = world.obstacles().nth(1).unwrap();
        let is_above_hills = |at: Vec3| {
            let mut hits = std::iter::successors(Some(at), |&from| {
                let hit = world.raycast(from, Vec3 { y: -2.0, ..from }, !0).unwrap()?;
                (hit.what != hills.into()).then_some(hit.at - Vec3::new(0.0, 1e-6, 0.0))
            });
            at.y > -1.0 || hits.all(|it| it.y > -HALF)
        };
        let ropes: Vec<_> = world.ropes().map(|rope| points(world, rope)).collect();
        let corners = world.bodies().flat_map(|body| corners(world, body));
        for at in ropes.iter().flatten().copied().chain(corners) {
            let out = at.x.abs().max(at.y.abs()).max(at.z.abs()) - HALF;
            check(out < 0.002, "out of the room", out)?;
            check(is_above_hills(at + Vec3::new(0.0, 0.002, 0.0)), "under the hills", at.y)?;
        }
        let obstacles = world.obstacles().skip(2).map(|it| world.obstacle(it).unwrap());
        for it in obstacles.filter(|it| it.form != Form::Hull) {
            let links = ropes.iter().flat_map(|points| points.windows(2));
            let apart = links.map(|ends| {
                distance([ends[0], ends[1]], [it.points[0], it.points[it.points.len() - 1]])
            });
            let gap = apart.fold(f64::MAX, f64::min) - it.radius;
            check(gap > -0.002, "a rope is in an obstacle", gap)?;
        }
        for (rope, points) in world.ropes().zip(&ropes) {
            let excess = length(points) - world.rope(rope).unwrap().length();
            check(excess < 0.01 * length(points) + 1e-9, "too long", excess)?;
        }
        Ok(())
    }

    fn energy(&self) -> (f64, f64) {
        let of = |mass: f64, at: Vec3, velocity: Vec3| {
            (mass, mass * (velocity.dot(velocity) / 2.0 + G * at.y))
        };
        let ropes = self.world.ropes().map(|rope| self.world.rope(rope).unwrap());
        let points = ropes
            .flat_map(|it| it.points().zip(it.velocities()))
            .map(|(at, velocity)| of(1.0, at, velocity));
        let bodies = self.world.bodies().map(|it| self.world.body(it).unwrap()).map(|it| {
            (
                it.mass,
                of(it.mass, it.position, it.velocity).1 + it.spin.dot(angular_momentum(&it)) / 2.0,
            )
        });
        points.chain(bodies).fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1))
    }
}

#[test]
fn shaken_cut_and_dragged_on_an_uneven_clock_nothing_passes_through_and_then_all_sleeps() {
    for_each_seed(30, &[83, 113, 117, 361, 407], |seed| {
        let mut room = Room::new(seed, 1.5);
        for tick in 0..200 {
            room.play(tick);
            let seconds =
                if seed % 3 == 0 { between(&mut room.rng, 0.3, 1.7) * TICK } else { TICK };
            room.step(seconds).map_err(|fault| format!("{fault}, at tick {tick}"))?;
        }
        room.let_go();
        for _ in 0..3600 {
            if room.world.is_asleep() {
                return Ok(());
            }
            room.step(TICK)?;
        }
        Err("awake".into())
    });
}

#[test]
fn left_alone_without_damping_its_energy_does_not_grow() {
    for_each_seed(30, &[], |seed| {
        let (mut room, mut least) = (Room::new(seed, 0.0), f64::MAX);
        for _ in 0..240 {
            room.step(TICK)?;
            let (mass, energy) = room.energy();
            let gain = (energy - least) / (mass * G * 2.0 * HALF);
            check(gain < 0.01, "it gained this much of what lifts it through the room", gain)?;
            least = least.min(energy);
        }
        Ok(())
    });
}

#[test]
fn no_number_that_is_accepted_makes_it_trap_or_lose_its_place() {
    for_each_seed(12, &[], |seed| {
        let Room { world, rng, .. } = &mut Room::new(seed, 0.5);
        // A wild move pairs each link with each triangle, which is slow.
        let hills = world.obstacles().nth(1).unwrap();
        world.remove_obstacle(hills).unwrap();
        for _ in 0..8 {
            let rope = rng.choice(world.ropes().collect::<Vec<_>>()).unwrap();
            let (point, size) = (rng.usize(..6), 10_f64.powf(between(rng, -12.0, 12.0)));
            let (way, body) = (any_way(rng, size), rng.choice(world.bodies().collect::<Vec<_>>()));
            // Some of these are past a limit, and are refused.
            let _ = match (rng.u8(..12), body) {
                (0, Some(body)) => {
                    world.body_mut(body).unwrap().set_velocity(way, any_way(rng, size))
                }
                (1, Some(body)) => world.body_mut(body).unwrap().pin_to(way),
                (2, Some(body)) => world.body_mut(body).unwrap().grab(way, -way),
                (3, Some(body)) => world.attach((rope, point), body, way).map(drop),
                (4, _) => world.rope_mut(rope).unwrap().set_mass(point, size),
                (5, _) => world.rope_mut(rope).unwrap().set_length(size),
                (6, _) => world.rope_mut(rope).unwrap().pin_to(point, way),
                (7, _) => world.set_gravity(way),
                (8, _) => world
                    .add_body(BodyOptions::at(Vec3::ZERO).points(cuboid([size, 0.3, way.x])))
                    .map(drop),
                (9, _) => world
                    .add_hull(Hull::new([way, Vec3::ZERO, any_way(rng, 1.0), any_way(rng, size)]))
                    .map(drop),
                (10, _) => world
                    .turn_obstacle(world.obstacles().last().unwrap(), [way.x, way.y, way.z, 1.0]),
                _ => world.rope_mut(rope).unwrap().apply_impulse(point, way),
            };
            world.step(between(rng, 0.0, 0.03)).unwrap();
            let places = world
                .ropes()
                .flat_map(|it| points(world, it))
                .chain(world.bodies().flat_map(|it| corners(world, it)));
            let sum = places.map(Vec3::length).sum::<f64>();
            check(sum.is_finite(), "not finite", sum)?;
        }
        Ok(())
    });
}
