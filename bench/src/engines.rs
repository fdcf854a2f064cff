//! Each engine's rope.

use rapier2d::prelude::*;
use tugline::{Obstacle, Rope, RopeOptions};

use crate::scene::{FRAME, FRICTION, GRAVITY, Scene, Simulation};

pub fn tugline(scene: &Scene, options: RopeOptions) -> Box<dyn Simulation> {
    let build = || {
        let mut rope = Rope::new([0.0, 0.0], scene.start(scene.links), scene.links, options)?;
        rope.pin(0)?;
        rope.set_mass(scene.links, scene.load)?;
        for &[x, y, radius] in &scene.pegs {
            rope.add_obstacle(Obstacle::circle([x, y], radius).friction(FRICTION))?;
        }
        Ok::<_, tugline::Error>(rope)
    };
    Box::new(build().expect("the scene is valid"))
}

impl Simulation for Rope {
    fn frame(&mut self) {
        self.step(FRAME).expect("a frame is a valid step");
    }

    fn points(&self) -> Vec<[f64; 2]> {
        Rope::points(self).map(Into::into).collect()
    }
}

struct Rapier {
    world: PhysicsWorld,
    rope: SoftBodyHandle,
    /// Metres in a pixel.
    scale: f64,
}

/// Soft-body edges, which are Rapier's fastest rope. Tuned, it has `substeps`.
pub fn rapier(scene: &Scene, substeps: Option<u32>) -> Box<dyn Simulation> {
    // Its tolerances for contact suit a world of 100 px to the metre. Without contact, 5 mm links
    // are the cheapest found.
    let scale = if scene.pegs.is_empty() { 0.005 / scene.link } else { 0.01 };
    let metres = |[x, y]: [f64; 2]| Vector::new((x * scale) as f32, (y * scale) as f32);
    let edges: Vec<_> = (0..scene.links as u32).map(|i| [i, i + 1]).collect();
    let mut rope =
        SoftBodyBuilder::new((0..=scene.links).map(|i| metres(scene.start(i))).collect())
            .masses((0..=scene.links).map(|i| scene.mass(i) as f32).collect())
            .pinned_particles([0])
            .edges(edges.clone())
            .can_sleep(false);
    rope = if scene.pegs.is_empty() {
        rope.no_surface_collider()
    } else {
        let surface = ColliderBuilder::ball(0.005).density(0.0).friction(FRICTION as f32);
        rope.surface(edges).particle_radius(0.005).surface_collider(surface)
    };

    let mut world = PhysicsWorld::new();
    world.gravity = metres([0.0, GRAVITY]);
    if let Some(substeps) = substeps {
        rope = rope.softness(SpringCoefficients::new(100.0 * 60.0 * substeps as f32, 1.0));
        world.integration_parameters.num_solver_iterations = substeps as usize;
    }
    for &[x, y, radius] in &scene.pegs {
        let peg = ColliderBuilder::ball((radius * scale) as f32).friction(FRICTION as f32);
        world.insert_collider(peg.translation(metres([x, y])), None);
    }
    let rope = world.insert_soft_body(rope);
    Box::new(Rapier { world, rope, scale })
}

impl Simulation for Rapier {
    fn frame(&mut self) {
        self.world.step();
    }

    fn points(&self) -> Vec<[f64; 2]> {
        let positions = self.world.soft_bodies[self.rope].particle_positions();
        positions.map(|at| [at.x, at.y].map(|part| f64::from(part) / self.scale)).collect()
    }
}
