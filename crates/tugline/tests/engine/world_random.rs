//! Random graphs of ropes and bodies over a floor, which are shaken, cut and retied.

use std::f64::consts::TAU;

use fastrand::Rng;
use tugline::{BodyId, BodyOptions, Obstacle, Rope, RopeId, TieId, Vec2, World, WorldOptions};

use crate::measure::*;
use crate::worlds::*;

/// The top of the floor, which is a thin bar.
const FLOOR: f64 = 420.0;

/// The length of a link, about.
const LINK: f64 = 12.0;

/// A tie, with the mark of each point that it holds.
struct Knot {
    id: TieId,
    point: Mark,
    other: Result<Mark, (BodyId, Vec2)>,
}

type Mark = (RopeId, usize);

struct Load {
    id: BodyId,
    mass: f64,
    inertia: f64,
}

struct Graph {
    world: World,
    rng: Rng,
    /// The one pin, which is at the start of this rope.
    root: RopeId,
    loads: Vec<Load>,
    knots: Vec<Knot>,
}

impl Graph {
    /// Each rope starts from a point that there is, and ends free, on a body, or on another point.
    fn new(seed: u64, damping: f64) -> Self {
        let mut world = World::new(WorldOptions::default().damping(damping)).unwrap();
        let floor = Obstacle::capsule([-1e4, FLOOR + 1.0], [1e4, FLOOR + 1.0], 1.0);
        world.add_obstacle(floor.friction(0.4)).unwrap();
        let root = hung(&mut world, [0.0, 0.0], [30.0, 60.0], 6);
        let mut graph =
            Self { world, rng: Rng::with_seed(seed), root, loads: vec![], knots: vec![] };
        let heaviest = 10f64.powi(graph.rng.i32(0..=6));
        for _ in 0..graph.rng.usize(1..7) {
            let start = graph.any_point();
            match graph.rng.u8(..4) {
                0 => graph.bridge(start),
                1 => drop(graph.branch(start)),
                _ => graph.load(start, heaviest),
            }
        }
        graph
    }

    fn at(&self, (rope, point): Mark) -> Vec2 {
        self.world.rope(rope).unwrap().point(point).unwrap()
    }

    fn any_point(&mut self) -> Mark {
        let rope = self.rng.choice(self.world.ropes().collect::<Vec<_>>()).unwrap();
        (rope, self.rng.usize(..self.world.rope(rope).unwrap().points().len()))
    }

    /// One tie in four is made twice.
    fn tie(&mut self, point: Mark, other: Result<Mark, (BodyId, Vec2)>) {
        for _ in 0..1 + u8::from(self.rng.u8(..4) == 0) {
            let id = match other {
                Ok(other) => self.world.tie(point, other),
                Err((body, place)) => self.world.attach(point, body, place),
            };
            self.knots.push(Knot { id: id.unwrap(), point, other });
        }
    }

    fn rope_from(&mut self, start: Mark, to: Vec2, slack: f64) -> Mark {
        let (from, options) = (self.at(start), self.world.rope_options());
        let length = (to - from).length() + slack;
        let links = (length / LINK) as usize + 2;
        let rope =
            Rope::new(from, to, links, if slack > 0.0 { options.length(length) } else { options });
        let rope = self.world.add_rope(rope.unwrap()).unwrap();
        self.tie((rope, 0), Ok(start));
        (rope, links)
    }

    fn branch(&mut self, start: Mark) -> Mark {
        let length = between(&mut self.rng, 40.0, 140.0);
        let mut to = self.at(start) + any_way(&mut self.rng, length);
        to.y = to.y.min(FLOOR - 90.0);
        self.rope_from(start, to, 0.0)
    }

    fn bridge(&mut self, start: Mark) {
        let (other, slack) = (self.any_point(), between(&mut self.rng, 20.0, 60.0));
        let end = self.rope_from(start, self.at(other), slack);
        self.tie(end, Ok(other));
    }

    fn load(&mut self, start: Mark, heaviest: f64) {
        let (end, size) = (self.branch(start), between(&mut self.rng, 8.0, 25.0));
        let (mass, angle) =
            (heaviest.powf(self.rng.f64().sqrt()), between(&mut self.rng, 0.0, TAU));
        let depth = if self.rng.bool() { size } else { 0.0 };
        let inertia = mass * size * size / 2.0;
        let body = BodyOptions::at(self.at(end) + Vec2::new(-angle.sin(), angle.cos()) * depth);
        let body = body.angle(angle).mass(mass).inertia(inertia).friction(self.rng.f64());
        let id = self.world.add_body(match self.rng.u8(..3) {
            0 => body,
            1 => body.radius(size),
            _ => body.points(rectangle(1.5 * size, 2.0 * size)),
        });
        let id = id.unwrap();
        self.loads.push(Load { id, mass, inertia });
        self.tie(end, Err((id, Vec2::new(0.0, -depth))));
    }

    /// Each tie goes with its point.
    fn cut(&mut self) {
        let (rope, point) = self.any_point();
        let Ok(far) = self.world.cut(rope, point) else { return };
        for knot in &mut self.knots {
            for mark in [Some(&mut knot.point), knot.other.as_mut().ok()].into_iter().flatten() {
                if mark.0 == rope && mark.1 > point {
                    *mark = (far, mark.1 - point - 1);
                }
            }
        }
    }

    /// Takes a tie away, and makes it again.
    fn retie(&mut self) {
        let Knot { id, point, other } = self.knots.swap_remove(self.rng.usize(..self.knots.len()));
        self.world.untie(id).unwrap();
        self.tie(point, other);
    }

    fn energy(&self) -> f64 {
        let of =
            |mass: f64, at: Vec2, velocity: Vec2| mass * (velocity.dot(velocity) / 2.0 - G * at.y);
        let ropes = self.world.ropes().map(|rope| self.world.rope(rope).unwrap());
        let points = ropes.flat_map(|rope| rope.points().zip(rope.velocities()));
        let bodies = self.loads.iter().map(|load| {
            let body = self.world.body(load.id).unwrap();
            of(load.mass, body.position, body.velocity) + load.inertia * body.spin * body.spin / 2.0
        });
        points.map(|(at, velocity)| of(1.0, at, velocity)).chain(bodies).sum()
    }

    fn mass(&self) -> f64 {
        let points = self.world.ropes().map(|rope| self.world.rope(rope).unwrap().points().len());
        points.sum::<usize>() as f64 + self.loads.iter().map(|load| load.mass).sum::<f64>()
    }

    /// What must hold after every tick.
    fn tick(&mut self) -> Result<(), String> {
        self.world.step(TICK).unwrap();
        let check =
            |holds: bool, what: &str, by: f64| holds.then_some(()).ok_or(format!("{what}: {by}"));
        check(state(&self.world).iter().all(|it| it.is_finite()), "not finite", 0.0)?;
        check(excess(&self.world) < 0.005, "too long", excess(&self.world))?;
        for Knot { point, other, .. } in &self.knots {
            let on_body = |(body, place)| self.world.body(body).unwrap().to_world(place);
            let gap = (self.at(*point) - other.map_or_else(on_body, |it| self.at(it))).length();
            check(gap < 0.01 * LINK, "a tie is open", gap)?;
        }
        let points = self.world.ropes().flat_map(|rope| self.world.rope(rope).unwrap().points());
        let lowest = points.map(|point| point.y).fold(f64::MIN, f64::max);
        check(lowest < FLOOR + 1.0, "through the floor", lowest)
    }
}

#[test]
fn shaken_cut_and_retied_it_holds_together_and_then_sleeps_at_its_length() {
    for_each_seed(30, &[160, 221, 364, 441, 455, 541, 584, 1847], |seed| {
        let mut graph = Graph::new(seed, 2.0);
        let (sway, pace) =
            (between(&mut graph.rng, 10.0, 80.0), between(&mut graph.rng, 0.05, 0.3));
        for tick in 0..150 {
            let phase = pace * f64::from(tick);
            let to = Vec2::new(phase.sin(), 0.5 * (phase * 0.7).sin()) * sway;
            graph.world.rope_mut(graph.root).unwrap().pin_to(0, to).unwrap();
            match graph.rng.u8(..60) {
                0 => graph.cut(),
                1 | 2 => graph.retie(),
                _ => {}
            }
            graph.tick()?;
        }
        for _ in 0..3600 {
            if graph.world.is_asleep() {
                let off = stretch(&graph.world);
                return if off < 0.005 {
                    Ok(())
                } else {
                    Err(format!("asleep off its length: {off}"))
                };
            }
            graph.tick()?;
        }
        Err("awake".into())
    });
}

#[test]
fn left_alone_without_damping_its_energy_does_not_grow() {
    for_each_seed(30, &[], |seed| {
        let mut graph = Graph::new(seed, 0.0);
        let lengths = graph.world.ropes().map(|rope| graph.world.rope(rope).unwrap().length());
        let (mut least, lift) = (f64::MAX, graph.mass() * G * lengths.fold(0.0, f64::max));
        for _ in 0..240 {
            graph.tick()?;
            let gain = (graph.energy() - least) / lift;
            if gain > 0.01 {
                return Err(format!("it gained {gain} of what lifts it by its longest rope"));
            }
            least = least.min(graph.energy());
        }
        Ok(())
    });
}

#[test]
fn no_number_that_is_accepted_makes_it_trap_or_lose_its_place() {
    for_each_seed(40, &[], |seed| {
        let mut graph = Graph::new(seed, 0.5);
        for _ in 0..8 {
            let (rope, point) = graph.any_point();
            let Graph { world, rng, loads, .. } = &mut graph;
            let size = 10f64.powf(between(rng, -12.0, 12.0));
            let (way, body) = (any_way(rng, size), rng.choice(loads.iter().map(|load| load.id)));
            // Some of these are past a limit, and are refused.
            let _ = match (rng.u8(..10), body) {
                (0, Some(body)) => world.body_mut(body).unwrap().set_velocity(way, way.x),
                (1, Some(body)) => world.body_mut(body).unwrap().pin_to(way),
                (2, Some(body)) => world.body_mut(body).unwrap().grab(way, -way),
                (3, Some(body)) => world.attach((rope, point), body, way).map(drop),
                (4, _) => world.rope_mut(rope).unwrap().set_mass(point, size),
                (5, _) => world.rope_mut(rope).unwrap().set_length(size),
                (6, _) => world.rope_mut(rope).unwrap().pin_to(point, way),
                (7, _) => world.set_gravity(way),
                (8, _) => world.add_body(BodyOptions::at([0.0, 50.0]).radius(size)).map(drop),
                _ => world.rope_mut(rope).unwrap().apply_impulse(point, way),
            };
            world.step(between(rng, 0.0, 0.03)).unwrap();
            if !state(world).iter().all(|number| number.is_finite()) {
                return Err("not finite".into());
            }
        }
        Ok(())
    });
}
