//! A rope that is in no world.

use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::memory::collect;
use super::options::Options;
use super::shape::{Kind, ObstacleId, Shape};
use super::snapshot::Snapshot;
use super::strand::export_strand;
use super::{Result, flat, index, pairs};

#[wasm_bindgen]
pub struct Rope(pub(super) tugline::Rope);

impl Rope {
    fn read<T>(&self, read: impl FnOnce(&tugline::Rope) -> Result<T>) -> Result<T> {
        read(&self.0)
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut tugline::Rope) -> Result<(), tugline::Error>,
    ) -> Result {
        Ok(change(&mut self.0)?)
    }
}

export_strand!(Rope);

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

    pub fn snapshot(&self) -> Result<Snapshot> {
        Snapshot::pack(self.0.snapshot())
    }

    pub fn restore(&mut self, snapshot: &Snapshot, bytes: &[u8]) -> Result {
        Ok(self.0.restore(&snapshot.unpack(bytes)?)?)
    }

    pub fn cut(&mut self, link: f64) -> Result<Rope> {
        Ok(Self(self.0.cut(index(link))?))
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

    pub fn add(&mut self, shape: Shape) -> Result<ObstacleId> {
        Ok(ObstacleId(match shape.0 {
            Kind::Round(obstacle) => self.0.add_obstacle(obstacle)?,
            Kind::Polygon(polygon) => self.0.add_polygon(polygon)?,
        }))
    }
}
