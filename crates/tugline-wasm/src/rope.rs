//! `Rope` and `Hand`, for `tugline/rope` and `tugline/canvas`. TypeScript checks the types of
//! arguments, the engine checks their values, and its errors become `RangeError`s here.

use alloc::string::ToString;
use alloc::vec::Vec;

use tugline::{Obstacle, RopeOptions, Solver};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type RangeError;

    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> RangeError;
}

impl From<tugline::Error> for RangeError {
    fn from(error: tugline::Error) -> Self {
        Self::new(&error.to_string())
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

/// Refuses a rope that there is no memory left for, since running out would trap.
fn make_room(links: f64) -> Result {
    /// More than a link takes, with obstacles and copies of its points.
    const BYTES_PER_LINK: usize = 2048;

    let mut room = Vec::<u8>::new();
    let reserved = room.try_reserve((links as usize).min(100_000) * BYTES_PER_LINK);
    core::hint::black_box(room);
    reserved.map_err(|_| RangeError::new("links do not fit in memory: free() some ropes"))
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Options(RopeOptions);

#[wasm_bindgen]
impl Options {
    #[wasm_bindgen(constructor)]
    pub fn new(lively: bool) -> Self {
        Self(if lively { RopeOptions::lively() } else { RopeOptions::default() })
    }

    pub fn verlet(&mut self, verlet: bool) {
        self.0 = self.0.solver(if verlet { Solver::Verlet } else { Solver::Direct });
    }

    pub fn gravity(&mut self, x: f64, y: f64) {
        self.0 = self.0.gravity([x, y]);
    }

    pub fn wind(&mut self, x: f64, y: f64) {
        self.0 = self.0.wind([x, y]);
    }

    pub fn damping(&mut self, damping: f64) {
        self.0 = self.0.damping(damping);
    }

    pub fn substeps(&mut self, substeps: f64) {
        self.0 = self.0.substeps(whole(substeps));
    }

    pub fn stiffness(&mut self, stiffness: f64) {
        self.0 = self.0.stiffness(stiffness);
    }

    pub fn bending(&mut self, bending: f64) {
        self.0 = self.0.bending(bending);
    }

    pub fn iterations(&mut self, iterations: f64) {
        self.0 = self.0.iterations(whole(iterations));
    }

    pub fn tension(&mut self, tension: f64) {
        self.0 = self.0.tension(tension);
    }
}

#[wasm_bindgen]
pub struct Rope(tugline::Rope);

#[wasm_bindgen]
impl Rope {
    pub fn line(x0: f64, y0: f64, x1: f64, y1: f64, links: f64, options: Options) -> Result<Rope> {
        make_room(links)?;
        Ok(Self(tugline::Rope::new([x0, y0], [x1, y1], index(links), options.0)?))
    }

    pub fn through(flat: &[f64], options: Options) -> Result<Rope> {
        let (points, _) = flat.as_chunks::<2>();
        make_room(points.len() as f64)?;
        Ok(Self(tugline::Rope::through(points.iter().copied(), options.0)?))
    }

    pub fn hanging(x: f64, y: f64, length: f64, gap: f64, options: Options) -> Result<Rope> {
        make_room(length / gap)?;
        Ok(Self(tugline::Rope::hanging([x, y], length, gap, options.0)?))
    }

    pub fn step(&mut self, seconds: f64) -> Result {
        Ok(self.0.step(seconds)?)
    }

    pub fn points(&self) -> Vec<f64> {
        self.0.points().flat_map(<[f64; 2]>::from).collect()
    }

    pub fn tensions(&self) -> Vec<f64> {
        self.0.tensions().collect()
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

    pub fn cut(&mut self, link: f64) -> Result<Rope> {
        make_room(self.0.points().len() as f64)?;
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

    fn add(&mut self, obstacle: Obstacle) -> Result<ObstacleId> {
        make_room(self.0.points().len() as f64)?;
        Ok(ObstacleId(self.0.add_obstacle(obstacle)?))
    }

    #[wasm_bindgen(js_name = moveObstacle)]
    pub fn move_obstacle(&mut self, obstacle: &ObstacleId, x: f64, y: f64) -> Result {
        Ok(self.0.move_obstacle(obstacle.0, [x, y])?)
    }

    #[wasm_bindgen(js_name = removeObstacle)]
    pub fn remove_obstacle(&mut self, obstacle: &ObstacleId) -> Result {
        Ok(self.0.remove_obstacle(obstacle.0)?)
    }
}

#[wasm_bindgen]
pub struct ObstacleId(tugline::ObstacleId);

#[wasm_bindgen]
pub struct Hand(tugline::Hand);

#[wasm_bindgen]
impl Hand {
    #[wasm_bindgen(constructor)]
    pub fn new(settles: bool) -> Self {
        Self(tugline::Hand::new().settling(settles))
    }

    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, rope: &mut Rope, x: f64, y: f64) -> Result {
        Ok(self.0.move_to(&mut rope.0, [x, y])?)
    }

    pub fn press(&mut self, rope: &mut Rope, x: f64, y: f64) -> Result<bool> {
        Ok(self.0.press(&mut rope.0, [x, y])?)
    }

    pub fn release(&mut self, rope: &mut Rope) {
        self.0.release(&mut rope.0);
    }

    pub fn touches(&self, rope: &Rope, x: f64, y: f64) -> bool {
        self.0.touches(&rope.0, [x, y])
    }

    pub fn step(&mut self, rope: &mut Rope, seconds: f64) -> Result {
        Ok(self.0.step(&mut rope.0, seconds)?)
    }

    /// The pendant's place and direction.
    pub fn pendant(&self, rope: &Rope) -> Vec<f64> {
        let tugline::Pendant { at, direction, .. } = self.0.pendant(&rope.0);
        alloc::vec![at.x, at.y, direction.x, direction.y]
    }
}
