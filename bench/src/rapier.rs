//! Rapier in a scene, with soft-body edges, which are its fastest rope.

use rapier2d::prelude::*;

use crate::scene::{Crate, FRICTION, GRAVITY, Scene, Simulation, distance};

#[derive(Clone, Copy)]
pub struct Tuning {
    pub substeps: u32,
    /// Whether it goes without the inner iterations that a soft body adds.
    pub is_lean: bool,
    /// Whether one more edge keeps the ends of a straight rope within its length.
    pub is_limited: bool,
}

struct Rapier<'a> {
    scene: &'a Scene,
    world: PhysicsWorld,
    rope: SoftBodyHandle,
    load: Option<RigidBodyHandle>,
    frames: u32,
    /// Metres in a pixel.
    scale: f64,
}

fn metres(at: [f64; 2], scale: f64) -> Vector {
    Vector::from_array(at.map(|part| (part * scale) as f32))
}

pub fn rapier(scene: &Scene, tuning: Option<Tuning>) -> Box<dyn Simulation + '_> {
    // Its tolerances for contact suit a world of 100 px to the metre. Without contact, 5 mm links
    // are the cheapest found.
    let link = distance(scene.points[0], scene.points[1]);
    let scale = if scene.is_in_open_air() { 0.005 / link } else { 0.01 };
    let is_limited = tuning.is_some_and(|tuning| tuning.is_limited);
    let edges = scene.edges().chain(is_limited.then_some([0, scene.points.len() - 1]));
    let edges: Vec<_> = edges.map(|ends| ends.map(|end| end as u32)).collect();
    let mut rope = SoftBodyBuilder::new(scene.points.iter().map(|&at| metres(at, scale)).collect())
        .masses(scene.masses.iter().map(|&mass| mass as f32).collect())
        .pinned_particles(scene.pins.iter().map(|&pin| pin as u32))
        .edges(edges.clone())
        .can_sleep(false);
    rope = if scene.is_in_open_air() {
        rope.no_surface_collider()
    } else {
        let surface = ColliderBuilder::ball(0.005).density(0.0).friction(FRICTION as f32);
        rope.surface(edges).particle_radius(0.005).surface_collider(surface)
    };

    let mut world = PhysicsWorld::new();
    world.gravity = metres([0.0, GRAVITY], scale);
    if let Some(Tuning { substeps, is_lean, .. }) = tuning {
        rope = rope.softness(SpringCoefficients::new(100.0 * 60.0 * substeps as f32, 1.0));
        rope = if is_lean { rope.additional_pgs_iterations(0) } else { rope };
        rope = if is_limited { rope.tension_only() } else { rope };
        world.integration_parameters.num_solver_iterations = substeps as usize;
    }
    let circle = |half: f64| ColliderBuilder::ball((half * scale) as f32);
    let square = |half: f64| ColliderBuilder::cuboid((half * scale) as f32, (half * scale) as f32);
    let pegs = scene.pegs.iter().map(|&[x, y, half]| (circle(half), [x, y]));
    for (shape, at) in pegs.chain(scene.tiles.iter().map(|&[x, y, half]| (square(half), [x, y]))) {
        world.insert_collider(shape.friction(FRICTION as f32).translation(metres(at, scale)), None);
    }
    let load = scene.load.map(|Crate { at, half, mass }| {
        let body = RigidBodyBuilder::dynamic().translation(metres(at, scale)).can_sleep(false);
        world.insert(body, square(half).friction(FRICTION as f32).mass(mass as f32)).0
    });
    let rope = world.insert_soft_body(rope);
    Box::new(Rapier { scene, world, rope, load, frames: 0, scale })
}

impl Simulation for Rapier<'_> {
    fn frame(&mut self) {
        self.frames += 1;
        if self.scene.towing > 0.0 {
            let to = metres(self.scene.towed(self.frames), self.scale);
            self.world.soft_bodies[self.rope].set_particle_kinematic_target(self.scene.pins[0], to);
        }
        self.world.step();
    }

    fn points(&self) -> Vec<[f64; 2]> {
        let load = self.load.map(|load| self.world.bodies[load].translation());
        let positions = self.world.soft_bodies[self.rope].particle_positions().chain(load);
        positions.map(|at| [at.x, at.y].map(|part| f64::from(part) / self.scale)).collect()
    }
}
