//! A world, and what is done to it as a whole.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use tugline::{BodyOptions, Outline, WorldOptions};
use wasm_bindgen::prelude::*;

use super::alone::Rope;
use super::handles::{Body, Shared, Tie, WorldRope};
use super::shape::{Kind, ObstacleId, Shape};
use super::snapshot::Snapshot;
use super::{Result, flat, index, pairs, whole};

#[wasm_bindgen]
pub struct World(pub(super) Shared);

#[wasm_bindgen]
impl World {
    #[wasm_bindgen(constructor)]
    pub fn new(substeps: Option<f64>, tick_rate: Option<f64>, solid: bool) -> Result<World> {
        let mut options = WorldOptions::default().solid(solid);
        options = substeps.map_or(options, |substeps| options.substeps(whole(substeps)));
        options = tick_rate.map_or(options, |tick_rate| options.tick_rate(tick_rate));
        Ok(Self(Rc::new(RefCell::new(tugline::World::new(options)?))))
    }

    /// Frees all that is in it, which its handles would otherwise keep.
    pub fn clear(&self) -> Result {
        self.0.replace(tugline::World::new(WorldOptions::default())?);
        Ok(())
    }

    pub fn step(&self, seconds: f64) -> Result {
        Ok(self.0.borrow_mut().step(seconds)?)
    }

    pub fn asleep(&self) -> bool {
        self.0.borrow().is_asleep()
    }

    pub fn gravity(&self) -> Result<Vec<f64>> {
        flat([self.0.borrow().gravity()].into_iter())
    }

    #[wasm_bindgen(js_name = setGravity)]
    pub fn set_gravity(&self, x: f64, y: f64) -> Result {
        Ok(self.0.borrow_mut().set_gravity([x, y])?)
    }

    pub fn wind(&self) -> Result<Vec<f64>> {
        flat([self.0.borrow().wind()].into_iter())
    }

    #[wasm_bindgen(js_name = setWind)]
    pub fn set_wind(&self, x: f64, y: f64) -> Result {
        Ok(self.0.borrow_mut().set_wind([x, y])?)
    }

    pub fn damping(&self) -> f64 {
        self.0.borrow().damping()
    }

    #[wasm_bindgen(js_name = setDamping)]
    pub fn set_damping(&self, damping: f64) -> Result {
        Ok(self.0.borrow_mut().set_damping(damping)?)
    }

    #[wasm_bindgen(js_name = addRope)]
    pub fn add_rope(&self, rope: Rope) -> Result<WorldRope> {
        Ok(WorldRope(self.0.clone(), self.0.borrow_mut().add_rope(rope.0)?))
    }

    /// `numbers` are its x and y, angle, mass, radius, friction and bounce.
    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(
        &self,
        numbers: &[f64],
        inertia: Option<f64>,
        points: Option<Vec<f64>>,
        solid: Option<bool>,
    ) -> Result<Body> {
        let mut body = BodyOptions::at([numbers[0], numbers[1]]).angle(numbers[2]).mass(numbers[3]);
        body = body.radius(numbers[4]).friction(numbers[5]).bounce(numbers[6]);
        if let Some(solid) = solid {
            body = body.solid(solid);
        }
        if let Some(inertia) = inertia {
            body = body.inertia(inertia);
        }
        if let Some(points) = points {
            body = body.points(pairs(&points));
        }
        Ok(Body(self.0.clone(), self.0.borrow_mut().add_body(body)?))
    }

    pub fn tie(&self, rope: &WorldRope, i: f64, other: &WorldRope, j: f64) -> Result<Tie> {
        let tie = self.0.borrow_mut().tie((rope.1, index(i)), (other.1, index(j)))?;
        Ok(Tie(self.0.clone(), tie))
    }

    pub fn attach(&self, rope: &WorldRope, i: f64, body: &Body, x: f64, y: f64) -> Result<Tie> {
        let tie = self.0.borrow_mut().attach((rope.1, index(i)), body.1, [x, y])?;
        Ok(Tie(self.0.clone(), tie))
    }

    pub fn add(&self, shape: Shape) -> Result<ObstacleId> {
        Ok(ObstacleId(match shape.0 {
            Kind::Round(obstacle) => self.0.borrow_mut().add_obstacle(obstacle)?,
            Kind::Polygon(polygon) => self.0.borrow_mut().add_polygon(polygon)?,
        }))
    }

    #[wasm_bindgen(js_name = moveObstacle)]
    pub fn move_obstacle(&self, obstacle: &ObstacleId, x: f64, y: f64) -> Result {
        Ok(self.0.borrow_mut().move_obstacle(obstacle.0, [x, y])?)
    }

    #[wasm_bindgen(js_name = turnObstacle)]
    pub fn turn_obstacle(&self, obstacle: &ObstacleId, angle: f64) -> Result {
        Ok(self.0.borrow_mut().turn_obstacle(obstacle.0, angle)?)
    }

    /// Tells whether it still had it.
    #[wasm_bindgen(js_name = removeObstacle)]
    pub fn remove_obstacle(&self, obstacle: &ObstacleId) -> bool {
        self.0.borrow_mut().remove_obstacle(obstacle.0).is_ok()
    }

    /// For each: its body's place among them or else -1, its radius, a count, and that many corners.
    pub fn outlines(&self) -> Vec<f64> {
        let (world, mut numbers) = (self.0.borrow(), Vec::new());
        let bodies: Vec<_> = world.bodies().collect();
        for Outline { body, corners, radius, .. } in world.outlines() {
            let place = body.map_or(-1.0, |body| bodies.partition_point(|&it| it < body) as f64);
            numbers.extend([place, radius, corners.len() as f64]);
            numbers.extend(corners.into_iter().flat_map(<[f64; 2]>::from));
        }
        numbers
    }

    /// The links of all its ropes, with one for each rope and a few for each body.
    pub fn size(&self) -> usize {
        let world = self.0.borrow();
        let points =
            world.ropes().flat_map(|rope| world.rope(rope)).map(|rope| rope.points().len());
        points.sum::<usize>() + 16 * world.bodies().count()
    }

    pub fn snapshot(&self) -> Result<Snapshot> {
        Snapshot::pack(self.0.borrow().snapshot())
    }

    pub fn restore(&self, snapshot: &Snapshot, bytes: &[u8]) -> Result {
        Ok(self.0.borrow_mut().restore(&snapshot.unpack(bytes)?)?)
    }
}
