//! Random worlds in a closed box with a floor of tiles. A solid rope from wall to wall parts the box in
//! two. On each side are thin, sharp and heavy bodies and solid ropes, which are thrown, dragged,
//! reeled and cut, on a random clock. Nothing may get to the other side of anything.

use std::f64::consts::TAU;

use fastrand::Rng;
use tugline::{BodyId, BodyOptions, Obstacle, Rope, RopeId, Vec2, World, WorldOptions};

use crate::measure::*;
use crate::worlds::*;

/// The box reaches this far to each side of the origin, and from its lid to its floor.
const HALF: f64 = 150.0;
const LID: f64 = -200.0;
const FLOOR: f64 = 220.0;

/// A frame between two ticks is a blend of them, in which things may seem to overlap. What has passed
/// through something stays there, so a fault counts once it has lasted this long.
const LASTING: f64 = 3.0 * TICK;

struct Boxed {
    world: World,
    rng: Rng,
    divider: RopeId,
    /// Each with whether it is above the divider.
    bodies: Vec<(BodyId, bool)>,
    ropes: Vec<(RopeId, bool)>,
    /// A rope that hangs from the lid and can be reeled, with its whole length.
    hoist: Option<(RopeId, f64)>,
    /// The frame rate, and by what share a frame may be off it.
    clock: (f64, f64),
    faulty_for: f64,
}

impl Boxed {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut world = World::new(WorldOptions::default().solid(true).damping(rng.f64())).unwrap();
        let corners = [[-HALF, FLOOR], [-HALF, LID], [HALF, LID], [HALF, FLOOR]];
        for wall in corners.windows(2) {
            world
                .add_obstacle(Obstacle::capsule(wall[0], wall[1], 0.25).friction(rng.f64()))
                .unwrap();
        }
        let (tiles, depth) = (rng.u32(1..12), between(&mut rng, 0.5, 20.0));
        let side = |tile| HALF * (2.0 * f64::from(tile) / f64::from(tiles) - 1.0);
        for tile in 0..tiles {
            world.add_polygon(slab([side(tile), FLOOR], [side(tile + 1), FLOOR + depth])).unwrap();
        }
        let options = world.rope_options().radius(between(&mut rng, 0.5, 2.0)).friction(rng.f64());
        let options = options.length(between(&mut rng, 305.0, 340.0));
        let divider = Rope::new([-HALF, 0.0], [HALF, 0.0], rng.usize(12..30), options);
        let divider = world.add_rope(divider.unwrap()).unwrap();
        pin_ends(&mut world, divider);

        let clock = ([30.0, 60.0, 75.0, 144.0][rng.usize(..4)], [0.0, 0.01, 0.9][rng.usize(..3)]);
        let (bodies, ropes) = (Vec::new(), Vec::new());
        let mut boxed =
            Self { world, rng, divider, bodies, ropes, hoist: None, clock, faulty_for: 0.0 };
        for (x, is_above) in
            [(-100.0, true), (0.0, true), (100.0, true), (-70.0, false), (70.0, false)]
        {
            let at = Vec2::new(x, if is_above { -70.0 } else { 165.0 });
            match boxed.rng.u8(..6) {
                0 => {}
                1 => boxed.add_rope(at, is_above),
                2 if is_above && boxed.hoist.is_none() => boxed.add_hoist(at),
                _ => drop(boxed.add_body(at, is_above)),
            }
        }
        boxed
    }

    /// It is within 40 of where it is put.
    fn add_body(&mut self, at: Vec2, is_above: bool) -> BodyId {
        let rng = &mut self.rng;
        let (size, thinness) = (between(rng, 10.0, 38.0), 0.01_f64.powf(rng.f64()));
        let body = BodyOptions::at(at).angle(between(rng, 0.0, TAU)).mass(1e4_f64.powf(rng.f64()));
        let body = match rng.u8(..3) {
            0 => body.radius(size / 2.0),
            1 => body.points(rectangle(1.4 * size, 1.4 * size * thinness)),
            _ => body.points([
                [size, 0.0],
                [-0.5 * size, 0.5 * size * thinness],
                [-0.5 * size, -0.5 * size * thinness],
            ]),
        };
        let bounce = if rng.u8(..4) == 0 { 0.8 * rng.f64() } else { 0.0 };
        let id = self.world.add_body(body.friction(rng.f64()).bounce(bounce)).unwrap();
        self.bodies.push((id, is_above));
        id
    }

    fn add_rope(&mut self, at: Vec2, is_above: bool) {
        let (half, links) = (any_way(&mut self.rng, 38.0), self.rng.usize(2..14));
        let options = self.world.rope_options().radius(2.0).friction(self.rng.f64());
        let mut rope = Rope::new(at - half, at + half, links, options).unwrap();
        rope.set_mass(self.rng.usize(..=links), 1e3_f64.powf(self.rng.f64())).unwrap();
        self.ropes.push((self.world.add_rope(rope).unwrap(), is_above));
    }

    fn add_hoist(&mut self, at: Vec2) {
        let (top, size) = (Vec2::new(at.x, LID + 3.0), between(&mut self.rng, 10.0, 40.0));
        let rope = Rope::new(top, at, 10, self.world.rope_options().radius(2.0)).unwrap();
        let length = rope.length();
        let rope = self.world.add_rope(rope).unwrap();
        self.world.rope_mut(rope).unwrap().pin(0).unwrap();
        let load = BodyOptions::at(at + Vec2::new(0.0, size / 2.0)).points(rectangle(size, size));
        let load = self.world.add_body(load.mass(1e4_f64.powf(self.rng.f64()))).unwrap();
        self.world.attach((rope, 10), load, [0.0, -size / 2.0]).unwrap();
        self.bodies.push((load, true));
        self.ropes.push((rope, true));
        self.hoist = Some((rope, length));
    }

    /// Puts a winch on each rope but the divider, and a slider with a ring on each that is loose.
    fn with_runners(mut self) -> Self {
        if self.hoist.is_none() {
            self.add_hoist(Vec2::new(50.0, -140.0));
        }
        for (rope, is_above) in self.ropes.clone() {
            let own = self.world.rope(rope).unwrap();
            let (length, at) =
                (own.length(), own.nearest(end(own).lerp(own.point(0).unwrap(), 0.45)).unwrap().at);
            self.world.add_winch(rope, length).unwrap();
            if self.rng.bool() {
                let ring = BodyOptions::at(at).radius(1.0).mass(100_f64.powf(self.rng.f64()));
                let ring = self.world.add_body(ring).unwrap();
                self.world.add_slider(rope, ring, None, [0.0, 0.0]).unwrap();
                self.bodies.push((ring, is_above));
            }
        }
        self
    }

    fn drive(&mut self) {
        let Self { world, rng, .. } = self;
        let (speed, force) =
            (between(rng, -400.0, 400.0), [0.0, 1e5, f64::INFINITY][rng.usize(..3)]);
        let winch = rng.choice(world.winches().collect::<Vec<_>>());
        match rng.choice(world.sliders().collect::<Vec<_>>()).filter(|_| rng.bool()) {
            Some(slider) => world.drive_slider(slider, speed, force).unwrap(),
            None => winch.into_iter().for_each(|it| world.drive_winch(it, speed, force).unwrap()),
        }
    }

    fn call(&mut self) {
        if self.world.winches().next().is_some() && self.rng.bool() {
            return self.drive();
        }
        let Self { world, rng, bodies, ropes, divider, .. } = self;
        let (way, body) = (any_way(rng, 1.0) * 300_f64.powf(rng.f64()), rng.choice(&*bodies));
        let (rope, is_above) = rng.choice(ropes.iter().copied()).unwrap_or((*divider, true));
        let point = rng.usize(..world.rope(rope).unwrap().points().len());
        let at = world.rope(rope).unwrap().point(point).unwrap();
        match (rng.u8(..8), body) {
            (0, Some(&(body, _))) => {
                world.body_mut(body).unwrap().set_velocity(way * 5.0, way.x / 10.0).unwrap()
            }
            (1, Some(&(body, _))) => {
                let to = world.body(body).unwrap().position + way;
                world.body_mut(body).unwrap().grab([3.0, 0.0], to).unwrap();
            }
            // A point that is wound is refused.
            (2, _) => world.rope_mut(rope).unwrap().grab(point, at + way).unwrap_or_default(),
            (3, _) => world.rope_mut(rope).unwrap().set_velocity(point, way * 5.0).unwrap(),
            // The two parts of what is wound would be in one place.
            (4, _) if point > 0 && world.rope(rope).unwrap().point(0) == Some(at) => {}
            (4, _) if world.rope(rope).unwrap().point(point + 1) == Some(at) => {}
            (4, _) if rope != *divider && self.hoist.is_none_or(|it| it.0 != rope) => {
                ropes.extend(world.cut(rope, point).map(|far| (far, is_above)));
            }
            (5, _) => {
                if let Some((hoist, length)) = self.hoist {
                    let now = world.rope(hoist).unwrap().length() + between(rng, -10.0, 5.0);
                    world
                        .rope_mut(hoist)
                        .unwrap()
                        .set_length(now.clamp(length / 3.0, length))
                        .unwrap();
                }
            }
            _ => self.let_go(),
        }
    }

    fn let_go(&mut self) {
        self.bodies.iter().for_each(|it| self.world.body_mut(it.0).unwrap().release());
        let ropes = self.ropes.iter().map(|it| it.0).chain([self.divider]);
        ropes.for_each(|rope| self.world.rope_mut(rope).unwrap().release());
    }

    /// What is on the wrong side of something, if anything.
    fn fault(&self) -> Option<String> {
        let (world, divider) = (&self.world, self.world.rope(self.divider).unwrap());
        // A blend dips the corner of a body that is tipping over by a hair.
        let is_in_box = |at: Vec2| at.x.abs() < HALF && (LID..FLOOR + 0.25).contains(&at.y);
        // The way up from under the divider crosses it an odd number of times.
        let is_misplaced = |at: Vec2, is_above: bool| {
            let crossings = divider.crossings(at, [0.37, 2.0 * LID]).unwrap().count();
            !is_in_box(at) || crossings.is_multiple_of(2) != is_above
        };
        let ropes = || world.ropes().map(|rope| world.rope(rope).unwrap());
        if !divider.points().skip(1).rev().skip(1).all(is_in_box) {
            return Some("the divider has left the box".into());
        }
        for &(rope, is_above) in &self.ropes {
            let mut points = points(world.rope(rope).unwrap());
            let all = points.len();
            points.dedup();
            let wound = all - points.len();
            let others =
                || world.ropes().filter(|&other| other != rope).map(|it| world.rope(it).unwrap());
            let crosses = |link: &[Vec2]| {
                others().any(|it| it.crossings(link[0], link[1]).unwrap().count() > 0)
            };
            let crosses_itself = |(index, link): (usize, &[Vec2])| {
                let mut links = world.rope(rope).unwrap().crossings(link[0], link[1]).unwrap();
                links.any(|other| other >= wound && other.abs_diff(wound + index) > 1)
            };
            let passed = [
                (points.iter().any(|&at| is_misplaced(at, is_above)), "the divider or a wall"),
                (points.windows(2).any(crosses), "another"),
                (points.windows(2).enumerate().any(crosses_itself), "itself"),
            ];
            if let Some((_, what)) = passed.iter().find(|it| it.0) {
                return Some(format!("a rope has passed through {what}: {points:.1?}"));
            }
        }
        let outlines: Vec<_> =
            world.outlines().into_iter().filter(|it| it.body.is_some()).collect();
        for (outline, &(body, is_above)) in outlines.iter().zip(&self.bodies) {
            let center = world.body(body).unwrap().position;
            // A rope is tied to the surface of one.
            let spokes = || outline.corners.iter().map(|&corner| center.lerp(corner, 0.9));
            let is_cut = |tip| ropes().any(|rope| rope.crossings(center, tip).unwrap().count() > 0);
            let is_tied = self
                .hoist
                .is_some_and(|it| (end(world.rope(it.0).unwrap()) - center).length() < 21.0);
            let is_tied =
                is_tied || world.sliders().any(|it| world.slider(it).unwrap().body == body);
            let is_in_other =
                |at: Vec2| outlines.iter().any(|it| it.body != Some(body) && contains(it, at));
            if is_misplaced(center, is_above) || !outline.corners.iter().all(|&at| is_in_box(at)) {
                return Some(format!("a body has passed through, at {center:?}"));
            } else if (!is_tied && spokes().any(is_cut)) || spokes().any(is_in_other) {
                return Some(format!("something is in a body, at {center:?}"));
            }
        }
        None
    }

    fn frame(&mut self) -> Result<f64, String> {
        let seconds = (1.0 + between(&mut self.rng, -self.clock.1, self.clock.1)) / self.clock.0;
        self.world.step(seconds).unwrap();
        if !state(&self.world).iter().all(|number| number.is_finite()) {
            return Err("not finite".into());
        }
        let fault = self.fault();
        let lasted = self.faulty_for;
        self.faulty_for = if fault.is_some() { lasted + seconds } else { 0.0 };
        fault.filter(|_| lasted >= LASTING).map_or(Ok(seconds), Err)
    }

    /// Makes about ten calls a second, for a second and a half. Then it lets go.
    fn play(&mut self) -> Result<(), String> {
        let mut time = 0.0;
        while time < 1.5 {
            let seconds = self.frame()?;
            if self.rng.f64() < 10.0 * seconds {
                self.call();
            }
            time += seconds;
        }
        self.let_go();
        self.hoist.inspect(|&(rope, length)| {
            self.world.rope_mut(rope).unwrap().set_length(length).unwrap()
        });
        while time < 2.0 {
            time += self.frame()?;
        }
        let excess = excess(&self.world);
        if excess > 0.005 { Err(format!("too long: {excess}")) } else { Ok(()) }
    }
}

fn contains(outline: &tugline::Outline, at: Vec2) -> bool {
    let corners = &outline.corners;
    let mut sides = corners.iter().zip(corners.iter().cycle().skip(1));
    match corners[..] {
        [center] => (at - center).length() < 0.9 * outline.radius,
        _ => sides.all(|(&a, &b)| (b - a).cross(at - a) > 0.0),
    }
}

#[test]
fn nothing_passes_through_anything_or_stays_too_long() {
    for_each_seed(40, &[221, 512, 878, 1175, 1225, 1400, 1535, 2252], |seed| {
        Boxed::new(seed).play()
    });
}

#[test]
fn nor_does_it_with_winches_and_sliders() {
    for_each_seed(40, &[48, 52, 67, 93, 96, 109, 117, 119, 157, 166, 971], |seed| {
        Boxed::new(seed).with_runners().play()
    });
}

#[test]
fn left_alone_in_damping_air_all_sleeps() {
    for_each_seed(10, &[], |seed| {
        let mut boxed = Boxed::new(seed);
        boxed.play()?;
        boxed.world.set_damping(2.0).unwrap();
        let mut time = 0.0;
        while !boxed.world.is_asleep() && time < 30.0 {
            time += boxed.frame()?;
        }
        if time < 30.0 { Ok(()) } else { Err("awake".into()) }
    });
}
