//! Random sequences of every public call, on random clocks. `TUGLINE_SEEDS` says how many, and
//! `TUGLINE_FIRST_SEED` where to start.

use std::ops::Range;

use fastrand::Rng;
use tugline::{Hand, Obstacle, ObstacleId, Polygon, Rope, RopeOptions, Snapshot, Solver, Vec2};

use crate::measure::*;

/// The promise that was broken, and the details.
type Verdict = Result<(), (&'static str, String)>;

fn promise(holds: bool, name: &'static str, details: impl std::fmt::Debug) -> Verdict {
    if holds { Ok(()) } else { Err((name, format!("{details:?}"))) }
}

/// A tall wall to the left of the rope, whose side the rope is plainly on or not.
#[derive(Clone, Copy)]
struct Wall {
    id: ObstacleId,
    x: f64,
}

struct Play {
    rng: Rng,
    rope: Rope,
    hand: Hand,
    /// Whether it is the direct solver's, and does not stretch.
    is_rigid: bool,
    is_direct: bool,
    /// Half of the plays have no obstacles, since more is promised of those.
    is_bare: bool,
    bending: f64,
    /// The links' lengths as it was made, which are uneven if it was slack.
    spacings: Vec<f64>,
    /// Whether it has had no call for a second.
    is_left_alone: bool,
    tick_rate: f64,
    /// The frame rate, and by what share a frame may be off it.
    clock: (f64, f64),
    obstacles: Vec<ObstacleId>,
    wall: Option<Wall>,
    saved: Option<(Snapshot, Vec<ObstacleId>, Option<Wall>)>,
}

impl Play {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let links = 400_f64.powf(rng.f64()).round() as usize;
        let total = between(&mut rng, 100.0, 500.0);
        let mut options = RopeOptions::default().damping(rng.f64());
        let tick_rate = if rng.u8(..4) == 0 { [30.0, 50.0, 120.0][rng.usize(..3)] } else { 60.0 };
        options = options.tick_rate(tick_rate);
        let (kind, mut bending) = (rng.u8(..10), 0.0);
        options = match kind {
            0 => options.solver(Solver::Verlet),
            1 => options.stiffness(links as f64 * G * between(&mut rng, 10.0, 1000.0)),
            2 => {
                bending = G * total * total * 10_f64.powf(between(&mut rng, -3.0, 1.0));
                options.bending(bending)
            }
            3 => options.radius(between(&mut rng, 0.0, 5.0)),
            4 => options.substeps(rng.u32(1..5)),
            _ => options,
        };
        let span = total * if rng.bool() || links == 1 { 1.0 } else { rng.f64() };
        let rope =
            Rope::new(Vec2::ZERO, any_way(&mut rng, span), links, options.length(total)).unwrap();
        let rate = [30.0, 60.0, 60.0, 75.0, 144.0, 240.0][rng.usize(..6)];
        let clock = (rate, [0.0, 0.01, 0.9][rng.usize(..3)]);
        let (is_direct, is_rigid) = (kind > 0, kind > 1);
        Self {
            spacings: points(&rope).windows(2).map(|it| (it[1] - it[0]).length()).collect(),
            rng,
            rope,
            hand: Hand::new(),
            is_rigid,
            is_direct,
            is_bare: seed.is_multiple_of(2),
            bending,
            is_left_alone: false,
            tick_rate,
            clock,
            obstacles: Vec::new(),
            wall: None,
            saved: None,
        }
    }

    fn links(&self) -> usize {
        self.rope.points().len() - 1
    }

    fn pins(&self) -> Vec<usize> {
        (0..=self.links()).filter(|&i| self.rope.is_pinned(i).unwrap()).collect()
    }

    fn call(&mut self) {
        let point = self.rng.usize(..=self.links());
        // A springy rope would stretch for miles under the loads that a rigid one bears.
        let heaviest = if self.is_rigid { 6.0 } else { 1.0 };
        let is_bare = self.is_bare;
        let Self { rng, rope, hand, obstacles, .. } = self;
        let size = 300_f64.powf(rng.f64());
        let way = any_way(rng, size);
        let near = rope.point(point).unwrap() + way;
        let obstacle = rng.choice(obstacles.iter().copied());
        match (rng.u8(..27), obstacle) {
            (16..=18 | 25 | 26, _) if is_bare => {}
            (0, _) => rope.pin(point).unwrap(),
            (1 | 2, _) => rope.pin_to(point, near).unwrap(),
            (3 | 4, _) => {
                let pins = (0..rope.points().len()).filter(|&i| rope.is_pinned(i).unwrap());
                rope.unpin(rng.choice(pins.collect::<Vec<_>>()).unwrap_or(point)).unwrap();
            }
            (5, _) => rope.set_mass(point, 10_f64.powf(between(rng, -1.0, heaviest))).unwrap(),
            (6, _) => rope.grab(point, near).unwrap(),
            (7, _) => rope.release(),
            (8, _) => rope.set_velocity(point, way * 10.0).unwrap(),
            (9, _) => rope.apply_impulse(point, way * 10.0).unwrap(),
            (10, _) => drop(rope.set_length(rope.length() * between(rng, 0.7, 1.4))),
            (11, _) => rope.set_gravity(Vec2::new(0.0, G) + way * 2.0).unwrap(),
            (12, _) => rope.set_wind(way).unwrap(),
            (13, _) => rope.set_damping(between(rng, 0.0, 5.0)).unwrap(),
            (14, _) => rope.translate(Vec2::new(way.x.abs(), way.y)).unwrap(),
            (15, _) if point > 0 => {
                let far = rope.cut(point - 1).unwrap();
                hand.release(rope);
                if far.points().len() > point {
                    (*rope, self.saved) = (far, None);
                    self.spacings.drain(..point);
                }
            }
            (16, _) => {
                obstacles.extend(rope.add_obstacle(
                    Obstacle::circle(near, between(rng, 0.5, 40.0)).friction(rng.f64()),
                ))
            }
            (17, _) => {
                let bar =
                    Obstacle::capsule(near, near + any_way(rng, 200.0), between(rng, 0.5, 20.0));
                obstacles.extend(rope.add_obstacle(bar.friction(rng.f64())));
            }
            (18, _) => {
                let half = any_way(rng, 50.0);
                let corners = [half, half.perpendicular(), -half, -half.perpendicular()];
                obstacles.extend(
                    rope.add_polygon(Polygon::new(corners.map(|at| near + at)).friction(rng.f64())),
                );
            }
            (19, Some(id)) => rope.move_obstacle(id, near).unwrap(),
            (20, Some(id)) => rope.turn_obstacle(id, between(rng, -2.0, 2.0)).unwrap(),
            (21, Some(id)) => {
                rope.remove_obstacle(id).unwrap();
                obstacles.retain(|&each| each != id);
            }
            (22, _) => self.saved = Some((rope.snapshot(), obstacles.clone(), self.wall)),
            (23, _) => {
                if let Some((snapshot, then, wall)) = &self.saved {
                    rope.restore(snapshot).unwrap();
                    (*obstacles, self.wall) = (then.clone(), *wall);
                }
            }
            (24, _) => {
                hand.press(rope, rope.nearest(near).unwrap().at).unwrap();
                hand.move_to(rope, near).unwrap();
                assert!(rope.crossings(near, near - way * 2.0).unwrap().is_sorted());
            }
            (25 | 26, _) if self.is_direct => self.drive_wall(size),
            _ => hand.release(rope),
        }
    }

    fn drive_wall(&mut self, by: f64) {
        let left = self.rope.points().map(|point| point.x).fold(f64::MAX, f64::min);
        let Wall { id, x } = *self.wall.get_or_insert_with(|| {
            let x = left - 100.0;
            Wall {
                id: self.rope.add_obstacle(Obstacle::capsule([x, -1e5], [x, 1e5], 2.0)).unwrap(),
                x,
            }
        });
        self.rope.move_obstacle(id, [x + by, 0.0]).unwrap();
        self.wall = Some(Wall { id, x: x + by });
    }

    fn step(&mut self) -> f64 {
        let (rate, jitter) = self.clock;
        let seconds = (1.0 + between(&mut self.rng, -jitter, jitter)) / rate;
        self.hand.step(&mut self.rope, seconds).unwrap();
        seconds
    }

    /// How much longer the rope is than it should be, as a share, if its pins let it be that long.
    /// An obstacle may be what does not: between two pins, or while one is still being carried.
    fn excess(&self) -> Option<f64> {
        let spanned = |links: Range<usize>| self.spacings[links].iter().sum::<f64>();
        let (pins, scale) = (self.pins(), self.rope.length() / spanned(0..self.links()));
        let at = |i: usize| self.rope.point(i).unwrap();
        let allow = |pair: &[usize]| {
            (at(pair[1]) - at(pair[0])).length() <= scale * spanned(pair[0]..pair[1])
        };
        let is_open = (pins.len() < 2 && self.is_left_alone)
            || (self.obstacles.is_empty() && self.wall.is_none());
        (self.is_rigid && self.links() > 0 && is_open && pins.windows(2).all(allow))
            .then(|| length(self.rope.points()) / self.rope.length() - 1.0)
    }

    fn check(&self) -> Verdict {
        let speeds_are_finite = self.rope.velocities().all(|each| each.length().is_finite());
        let is_whole = length(self.rope.points()) < 1e6;
        promise(is_finite(&self.rope) && speeds_are_finite && is_whole, "finite", ())?;
        // What is caught and stretched pulls far harder than any load.
        let weight = self.lift() / self.rope.length();
        let is_caught = || self.rope.tensions().any(|it| it > 100.0 * weight) && self.is_jammed();
        let is_right = self.excess().is_none_or(|excess| excess <= 0.005);
        promise(is_right || is_caught(), "never longer", self.excess())
    }

    /// In units of the energy that it takes to lift the whole rope by its length.
    fn energy(&self) -> f64 {
        let rope = &self.rope;
        let pull = rope.gravity() + rope.wind() * rope.damping();
        let points = points(rope);
        let each = points.iter().zip(rope.velocities()).zip(rope.masses());
        let motion: f64 =
            each.map(|((&at, speed), mass)| mass * (speed.dot(speed) / 2.0 - pull.dot(at))).sum();
        let link = rope.length() / self.links() as f64;
        let bends = points.windows(3).map(|p| (p[0] + p[2] - p[1] * 2.0).length().powi(2));
        let bent = bends.sum::<f64>() * self.bending / (2.0 * link.powi(3));
        (motion + bent) / self.lift()
    }

    fn play(&mut self) -> Verdict {
        for _ in 0..40 {
            let was_free = self.pins().is_empty() && self.obstacles.is_empty();
            let is_clear = |play: &Self| {
                play.wall.is_none_or(|wall| play.rope.points().all(|at| at.x > wall.x))
            };
            let was_clear = is_clear(self)
                && self.rope.points().all(|at| self.wall.is_none_or(|wall| at.x > wall.x + 1.5));
            let saves = self.saved.is_some();
            (0..self.rng.u8(..3)).for_each(|_| self.call());
            let is_free = was_free && !saves && self.pins().is_empty() && self.obstacles.is_empty();
            self.step();
            self.check()?;
            promise(
                !(is_free && was_clear) || is_clear(self),
                "not through a wall",
                self.wall.map(|wall| (wall.x, points(&self.rope))),
            )?;
        }
        self.leave_alone()
    }

    fn leave_alone(&mut self) -> Verdict {
        self.hand.release(&mut self.rope);
        self.rope.release();
        if self.pins().is_empty() {
            self.rope.pin(0).unwrap();
        }
        // A blend of two ticks has less energy than either, so from here each frame is one tick.
        // Letting go of a grab, which a pin ignores, starts one.
        self.rope.grab(self.pins()[0], Vec2::ZERO).unwrap();
        self.step();
        self.rope.release();
        let clock = std::mem::replace(&mut self.clock, (self.tick_rate, 0.0));

        // One link between two pins is as short as they make it.
        let mut is_back = self.pins().windows(2).any(|pair| pair[1] == pair[0] + 1);
        let (mut time, mut least) = (0.0, f64::MAX);
        while time < 1.0 {
            time += self.step();
            self.check()?;
            self.is_left_alone = true;
            is_back |= self.excess().is_none_or(|excess| excess >= -0.005);
            self.is_left_alone = false;
            // An obstacle gives a rope energy by easing it out.
            if self.is_bare && self.excess().is_some() {
                let (gain, kinetic) = (self.energy() - least, self.kinetic());
                promise(gain <= 0.01 * (1.0 + kinetic), "no more energy", (time, gain))?;
                least = least.min(self.energy());
            }
        }
        self.is_left_alone = true;
        promise(is_back || self.is_jammed(), "back at its length", self.excess())?;
        self.check()?;
        self.clock = clock;
        self.rope.set_damping(4.0).unwrap();
        // Relaxation carries a correction one link in a pass, so a long Verlet rope settles slowly.
        let patience = if self.is_direct { 30.0 } else { 600.0 };
        // Where wind all but cancels gravity, a rope creeps to rest with this time constant.
        let pull = self.rope.gravity() + self.rope.wind() * 4.0;
        let patience = patience + 10.0 * 4.0 * self.rope.length() / pull.length();
        while !self.rope.is_asleep() && time < patience {
            time += self.step();
        }
        promise(self.rope.is_asleep(), "sleeps", (self.pins().len(), self.obstacles.len()))?;
        self.check()
    }

    /// Whether it has obstacles, and is at its length a second after they are taken away.
    fn is_jammed(&self) -> bool {
        let mut rope = self.rope.clone();
        let all = self.obstacles.iter().copied().chain(self.wall.map(|wall| wall.id));
        let count = all.map(|id| rope.remove_obstacle(id).unwrap()).count();
        run(&mut rope, 1.0);
        println!("jammed, and off its length by {:?}", self.excess());
        count > 0 && (length(rope.points()) / rope.length() - 1.0).abs() <= 0.005
    }

    fn kinetic(&self) -> f64 {
        let each = self.rope.velocities().zip(self.rope.masses());
        let energy: f64 = each.map(|(speed, mass)| mass * speed.dot(speed) / 2.0).sum();
        energy / self.lift()
    }

    fn lift(&self) -> f64 {
        self.rope.masses().sum::<f64>() * self.rope.gravity().length() * self.rope.length()
    }
}

#[test]
fn any_sequence_of_calls_keeps_every_promise() {
    let once_failed = [
        363, 655, 918, 1501, 1516, 1551, 1761, 2157, 2485, 2615, 2954, 3498, 3655, 4389, 4810,
        4997, 6888, 8323,
    ];
    for_each_seed(100, &once_failed, |seed| {
        Play::new(seed).play().map_err(|(name, details)| format!("{name}: {details}"))
    });
}
