//! Ways to build a coupled scene, run it and measure it.

use rapier2d::parry::query::contact;
use rapier2d::prelude::*;
use tugline::{Rope, RopeId, TieId, Vec2, World, WorldOptions};
use tugline_rapier::Coupling;

pub const G: f64 = 9.81;

/// Half the side of a crate.
pub const HALF: f64 = 0.2;

pub struct Yard {
    pub rapier: PhysicsWorld,
    pub coupling: Coupling,
    pub rate: f64,
    /// The greatest share by which any rope has been off its length.
    pub stretch: f64,
}

pub fn vector([x, y]: [f64; 2]) -> Vector {
    Vector::new(x as f32, y as f32)
}

/// Runs a test at each frame rate, and at each ratio of a load's mass to its rope's.
pub fn at_every_rate_and_ratio(test: impl Fn(f64, f64)) {
    for rate in [60.0, 144.0] {
        [0.1, 1.0, 30.0, 1e3, 1e6].into_iter().for_each(|ratio| test(rate, ratio));
    }
}

impl Yard {
    pub fn new(rate: f64, damping: f64) -> Self {
        let mut rapier = PhysicsWorld::new();
        rapier.integration_parameters.dt = (1.0 / rate) as f32;
        let world = World::new(WorldOptions::default().damping(damping)).unwrap();
        Self { coupling: Coupling::new(world, &rapier).unwrap(), rapier, rate, stretch: 0.0 }
    }

    /// Adds a body and its collider, which ropes meet.
    pub fn add(&mut self, body: RigidBodyBuilder, collider: ColliderBuilder) -> RigidBodyHandle {
        let (body, collider) = self.rapier.insert(body, collider);
        self.coupling.collider(&self.rapier, collider).unwrap();
        body
    }

    pub fn add_crate(&mut self, at: [f64; 2], mass: f64) -> RigidBodyHandle {
        let shape = ColliderBuilder::cuboid(HALF as f32, HALF as f32).friction(0.6);
        self.add(RigidBodyBuilder::dynamic().translation(vector(at)), shape.mass(mass as f32))
    }

    /// Its top is at y = 0.
    pub fn add_floor(&mut self) -> RigidBodyHandle {
        let body = RigidBodyBuilder::fixed().translation(vector([0.0, -0.5]));
        self.add(body, ColliderBuilder::cuboid(50.0, 0.5).friction(0.6))
    }

    /// A rope of 20 links and so of mass 21, whose first point is pinned.
    pub fn hang(&mut self, from: [f64; 2], to: [f64; 2]) -> RopeId {
        self.hang_with_mass(from, to, 21.0)
    }

    pub fn hang_with_mass(&mut self, from: [f64; 2], to: [f64; 2], mass: f64) -> RopeId {
        let world = &mut self.coupling.world;
        let rope = Rope::new(from, to, 20, world.rope_options().radius(0.01).mass(mass)).unwrap();
        let rope = world.add_rope(rope).unwrap();
        world.rope_mut(rope).unwrap().pin(0).unwrap();
        rope
    }

    /// A rope of 40 links and so of mass 41, whose ends are pinned.
    pub fn span(&mut self, from: [f64; 2], to: [f64; 2], length: f64) -> RopeId {
        let world = &mut self.coupling.world;
        let rope = Rope::new(from, to, 40, world.rope_options().radius(0.02).length(length));
        let rope = world.add_rope(rope.unwrap()).unwrap();
        [0, 40].into_iter().for_each(|end| world.rope_mut(rope).unwrap().pin(end).unwrap());
        rope
    }

    pub fn attach(
        &mut self,
        point: (RopeId, usize),
        body: RigidBodyHandle,
        place: [f64; 2],
    ) -> TieId {
        let body = self.coupling.body(&self.rapier, body).unwrap();
        self.coupling.world.attach(point, body, place).unwrap()
    }

    /// A crate of mass 210 that hangs by its centre, 2 m below the origin.
    pub fn with_hanging_crate() -> (Self, RopeId, RigidBodyHandle) {
        let mut yard = Self::new(60.0, 1.0);
        let (rope, load) = (yard.hang([0.0, 0.0], [0.0, -2.0]), yard.add_crate([0.0, -2.0], 210.0));
        yard.attach((rope, 20), load, [0.0, 0.0]);
        yard.rapier.bodies[load].set_linear_damping(1.0);
        yard.rapier.bodies[load].set_angular_damping(1.0);
        (yard, rope, load)
    }

    pub fn step(&mut self) {
        self.coupling.step(&mut self.rapier).unwrap();
        for rope in self.coupling.world.ropes().map(|rope| self.coupling.world.rope(rope).unwrap())
        {
            let links = rope.points().zip(rope.points().skip(1));
            let length: f64 = links.map(|(a, b)| (b - a).length()).sum();
            assert!(length.is_finite());
            self.stretch = self.stretch.max((length / rope.length() - 1.0).abs());
        }
    }

    /// `each` is called before every step, with the share of the time that that step will reach.
    pub fn play(&mut self, seconds: f64, mut each: impl FnMut(&mut Self, f64)) {
        let steps = (seconds * self.rate).round();
        for step in 1..=steps as u32 {
            each(self, f64::from(step) / steps);
            self.step();
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        self.play(seconds, |_, _| {});
    }

    /// Carries a rope's first point by a way, starting and stopping smoothly.
    pub fn carry(
        &mut self,
        rope: RopeId,
        by: [f64; 2],
        seconds: f64,
        mut watch: impl FnMut(&Self),
    ) {
        let from = self.point(rope, 0);
        self.play(seconds, |yard, share| {
            let to = from + Vec2::from(by) * (share * share * (3.0 - 2.0 * share));
            yard.coupling.world.rope_mut(rope).unwrap().pin_to(0, to).unwrap();
            watch(yard);
        });
    }

    pub fn is_asleep(&self) -> bool {
        let mut bodies = self.rapier.bodies.iter().map(|(_, body)| body);
        self.coupling.world.is_asleep() && bodies.all(|it| !it.is_dynamic() || it.is_sleeping())
    }

    /// Returns the seconds that both sides took to fall asleep.
    #[track_caller]
    pub fn settle(&mut self) -> f64 {
        let steps = (1..60 * self.rate as u32).find(|_| {
            self.step();
            self.is_asleep()
        });
        f64::from(steps.expect("both sides should sleep within a minute")) / self.rate
    }

    pub fn at(&self, body: RigidBodyHandle) -> Vec2 {
        let at = self.rapier.bodies[body].translation();
        Vec2::new(at.x.into(), at.y.into())
    }

    pub fn point(&self, rope: RopeId, point: usize) -> Vec2 {
        self.coupling.world.rope(rope).unwrap().point(point).unwrap()
    }

    /// How far a body is in any of some colliders. It is less than 0 by the gap to the nearest, up to 1.
    pub fn depth(&self, body: RigidBodyHandle, others: &[ColliderHandle]) -> f64 {
        let pose = |it: &Collider| {
            let own = *it.position_wrt_parent().unwrap_or(it.position());
            it.parent().map_or(own, |body| *self.rapier.bodies[body].position() * own)
        };
        let own = &self.rapier.colliders[self.collider(body)];
        let others = others.iter().map(|&other| &self.rapier.colliders[other]);
        let contacts = others
            .filter_map(|it| contact(&pose(own), own.shape(), &pose(it), it.shape(), 1.0).unwrap());
        contacts.map(|it| -it.dist).fold(-1.0, f32::max).into()
    }

    pub fn collider(&self, body: RigidBodyHandle) -> ColliderHandle {
        self.rapier.bodies[body].colliders()[0]
    }

    /// The x of a crate's rightmost corner.
    pub fn right_side(&self, body: RigidBodyHandle) -> f64 {
        self.at(body).x + self.at(body).y + self.sunk(body)
    }

    /// How far a crate's lowest corner is below the floor.
    pub fn sunk(&self, body: RigidBodyHandle) -> f64 {
        let (sin, cos) = f64::from(self.rapier.bodies[body].rotation().angle()).sin_cos();
        HALF * (sin.abs() + cos.abs()) - self.at(body).y
    }
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} should be {expected}, within {within}");
}
