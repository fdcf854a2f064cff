//! `Rope` and `Hand`, for `tugline/rope` and `tugline/canvas`. TypeScript checks the types of
//! arguments, the engine checks their values, and its errors become `RangeError`s here.

mod hand;
mod memory;
mod options;

use alloc::string::ToString;
use alloc::vec::Vec;

use tugline::{Obstacle, Polygon, Vec2};
use wasm_bindgen::prelude::*;

use self::memory::collect;
use self::options::Options;

#[wasm_bindgen]
extern "C" {
    pub type RangeError;

    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> RangeError;
}

impl From<tugline::Error> for RangeError {
    fn from(error: tugline::Error) -> Self {
        Self::new(&error.to_string().replace("tick_rate", "tickRate"))
    }
}

type Result<T = ()> = core::result::Result<T, RangeError>;

/// A JavaScript number as a count or an index. Any other becomes one that the engine refuses.
fn whole(number: f64) -> u32 {
    if f64::from(number as u32) == number { number as u32 } else { u32::MAX }
}

fn index(number: f64) -> usize {
    whole(number) as usize
}

fn flat(vectors: impl ExactSizeIterator<Item = Vec2>) -> Result<Vec<f64>> {
    collect(2 * vectors.len(), vectors.flat_map(<[f64; 2]>::from))
}

fn pairs(flat: &[f64]) -> impl Iterator<Item = [f64; 2]> {
    flat.as_chunks().0.iter().copied()
}

#[wasm_bindgen]
pub struct Rope(tugline::Rope);

#[wasm_bindgen]
impl Rope {
    pub fn line(x0: f64, y0: f64, x1: f64, y1: f64, links: f64, options: Options) -> Result<Rope> {
        Ok(Self(tugline::Rope::new([x0, y0], [x1, y1], index(links), options.0)?))
    }

    pub fn through(flat: &[f64], options: Options) -> Result<Rope> {
        Ok(Self(tugline::Rope::through(pairs(flat), options.0)?))
    }

    pub fn hanging(x: f64, y: f64, length: f64, gap: f64, options: Options) -> Result<Rope> {
        Ok(Self(tugline::Rope::hanging([x, y], length, gap, options.0)?))
    }

    pub fn step(&mut self, seconds: f64) -> Result {
        Ok(self.0.step(seconds)?)
    }

    pub fn points(&self) -> Result<Vec<f64>> {
        flat(self.0.points())
    }

    pub fn velocities(&self) -> Result<Vec<f64>> {
        flat(self.0.velocities())
    }

    pub fn masses(&self) -> Result<Vec<f64>> {
        collect(self.links() + 1, self.0.masses())
    }

    pub fn links(&self) -> usize {
        self.0.tensions().len()
    }

    pub fn tensions(&self) -> Result<Vec<f64>> {
        collect(self.links(), self.0.tensions())
    }

    pub fn asleep(&self) -> bool {
        self.0.is_asleep()
    }

    pub fn pin(&mut self, point: f64) -> Result {
        Ok(self.0.pin(index(point))?)
    }

    #[wasm_bindgen(js_name = pinTo)]
    pub fn pin_to(&mut self, point: f64, x: f64, y: f64) -> Result {
        Ok(self.0.pin_to(index(point), [x, y])?)
    }

    pub fn unpin(&mut self, point: f64) -> Result {
        Ok(self.0.unpin(index(point))?)
    }

    #[wasm_bindgen(js_name = setMass)]
    pub fn set_mass(&mut self, point: f64, mass: f64) -> Result {
        Ok(self.0.set_mass(index(point), mass)?)
    }

    pub fn grab(&mut self, point: f64, x: f64, y: f64) -> Result {
        Ok(self.0.grab(index(point), [x, y])?)
    }

    pub fn release(&mut self) {
        self.0.release();
    }

    #[wasm_bindgen(js_name = isPinned)]
    pub fn is_pinned(&self, point: f64) -> Result<bool> {
        Ok(self.0.is_pinned(index(point))?)
    }

    #[wasm_bindgen(js_name = setVelocity)]
    pub fn set_velocity(&mut self, point: f64, x: f64, y: f64) -> Result {
        Ok(self.0.set_velocity(index(point), [x, y])?)
    }

    #[wasm_bindgen(js_name = applyImpulse)]
    pub fn apply_impulse(&mut self, point: f64, x: f64, y: f64) -> Result {
        Ok(self.0.apply_impulse(index(point), [x, y])?)
    }

    pub fn length(&self) -> f64 {
        self.0.length()
    }

    #[wasm_bindgen(js_name = setLength)]
    pub fn set_length(&mut self, length: f64) -> Result {
        Ok(self.0.set_length(length)?)
    }

    pub fn gravity(&self) -> Result<Vec<f64>> {
        flat([self.0.gravity()].into_iter())
    }

    #[wasm_bindgen(js_name = setGravity)]
    pub fn set_gravity(&mut self, x: f64, y: f64) -> Result {
        Ok(self.0.set_gravity([x, y])?)
    }

    pub fn wind(&self) -> Result<Vec<f64>> {
        flat([self.0.wind()].into_iter())
    }

    #[wasm_bindgen(js_name = setWind)]
    pub fn set_wind(&mut self, x: f64, y: f64) -> Result {
        Ok(self.0.set_wind([x, y])?)
    }

    pub fn damping(&self) -> f64 {
        self.0.damping()
    }

    #[wasm_bindgen(js_name = setDamping)]
    pub fn set_damping(&mut self, damping: f64) -> Result {
        Ok(self.0.set_damping(damping)?)
    }

    pub fn translate(&mut self, x: f64, y: f64) -> Result {
        Ok(self.0.translate([x, y])?)
    }

    /// The link, the place's x and y, and the distance.
    pub fn nearest(&self, x: f64, y: f64) -> Result<Vec<f64>> {
        let tugline::Nearest { link, at, distance, .. } = self.0.nearest([x, y])?;
        collect(4, [link as f64, at.x, at.y, distance].into_iter())
    }

    pub fn crossings(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<Vec<usize>> {
        let links = || self.0.crossings([x0, y0], [x1, y1]);
        collect(links()?.count(), links()?)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.0.snapshot())
    }

    pub fn restore(&mut self, snapshot: &Snapshot) -> Result {
        Ok(self.0.restore(&snapshot.0)?)
    }

    pub fn cut(&mut self, link: f64) -> Result<Rope> {
        Ok(Self(self.0.cut(index(link))?))
    }

    #[wasm_bindgen(js_name = addCircle)]
    pub fn add_circle(&mut self, x: f64, y: f64, radius: f64, friction: f64) -> Result<ObstacleId> {
        self.add(Obstacle::circle([x, y], radius).friction(friction))
    }

    #[wasm_bindgen(js_name = addCapsule)]
    pub fn add_capsule(
        &mut self,
        x0: f64,
        y0: f64,
        x1: f64,
        y1: f64,
        radius: f64,
        friction: f64,
    ) -> Result<ObstacleId> {
        self.add(Obstacle::capsule([x0, y0], [x1, y1], radius).friction(friction))
    }

    #[wasm_bindgen(js_name = addPolygon)]
    pub fn add_polygon(&mut self, flat: &[f64], radius: f64, friction: f64) -> Result<ObstacleId> {
        let polygon = Polygon::new(pairs(flat)).radius(radius).friction(friction);
        Ok(ObstacleId(self.0.add_polygon(polygon)?))
    }

    fn add(&mut self, obstacle: Obstacle) -> Result<ObstacleId> {
        Ok(ObstacleId(self.0.add_obstacle(obstacle)?))
    }

    #[wasm_bindgen(js_name = moveObstacle)]
    pub fn move_obstacle(&mut self, obstacle: &ObstacleId, x: f64, y: f64) -> Result {
        Ok(self.0.move_obstacle(obstacle.0, [x, y])?)
    }

    #[wasm_bindgen(js_name = turnObstacle)]
    pub fn turn_obstacle(&mut self, obstacle: &ObstacleId, angle: f64) -> Result {
        Ok(self.0.turn_obstacle(obstacle.0, angle)?)
    }

    #[wasm_bindgen(js_name = removeObstacle)]
    pub fn remove_obstacle(&mut self, obstacle: &ObstacleId) -> Result {
        Ok(self.0.remove_obstacle(obstacle.0)?)
    }
}

#[wasm_bindgen]
pub struct ObstacleId(tugline::ObstacleId);

#[wasm_bindgen]
pub struct Snapshot(tugline::Snapshot);
