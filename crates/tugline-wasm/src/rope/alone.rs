//! A rope that is in no world.

use alloc::vec::Vec;

use tugline::Layers;
use wasm_bindgen::prelude::*;

use super::memory::collect;
use super::obstacles::export_obstacles;
use super::options::Options;
use super::snapshot::Snapshot;
use super::strand::export_strand;
use super::{Result, flat, id, index, places, vector};

#[wasm_bindgen]
pub struct Rope(pub(super) tugline::Rope);

impl Rope {
    pub(super) fn read<T>(
        &self,
        _: usize,
        read: impl FnOnce(&tugline::Rope) -> Result<T>,
    ) -> Result<T> {
        read(&self.0)
    }

    fn change(
        &mut self,
        _: usize,
        change: impl FnOnce(&mut tugline::Rope) -> Result<(), tugline::Error>,
    ) -> Result {
        Ok(change(&mut self.0)?)
    }
}

export_strand!(Rope);
export_obstacles!(Rope);

#[wasm_bindgen]
impl Rope {
    pub fn line(
        x0: f64,
        y0: f64,
        z0: f64,
        x1: f64,
        y1: f64,
        z1: f64,
        links: f64,
        options: Options,
    ) -> Result<Rope> {
        Ok(Self(tugline::Rope::new(
            vector(x0, y0, z0),
            vector(x1, y1, z1),
            index(links),
            options.0,
        )?))
    }

    pub fn through(flat: &[f64], options: Options) -> Result<Rope> {
        Ok(Self(tugline::Rope::through(places(flat), options.0)?))
    }

    pub fn hanging(
        x: f64,
        y: f64,
        z: f64,
        length: f64,
        gap: f64,
        options: Options,
    ) -> Result<Rope> {
        Ok(Self(tugline::Rope::hanging(vector(x, y, z), length, gap, options.0)?))
    }

    pub fn step(&mut self, seconds: f64) -> Result {
        Ok(self.0.step(seconds)?)
    }

    #[wasm_bindgen(js_name = setGravity)]
    pub fn set_gravity(&mut self, x: f64, y: f64, z: f64) -> Result {
        Ok(self.0.set_gravity(vector(x, y, z))?)
    }

    #[wasm_bindgen(js_name = setWind)]
    pub fn set_wind(&mut self, x: f64, y: f64, z: f64) -> Result {
        Ok(self.0.set_wind(vector(x, y, z))?)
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

    #[wasm_bindgen(js_name = setRopeLayers)]
    pub fn set_rope_layers(&mut self, _rope: usize, layer: u32, mask: u32) {
        self.0.set_layers(Layers::new(layer, mask));
    }

    #[wasm_bindgen(js_name = filterObstacle)]
    pub fn filter_obstacle(
        &mut self,
        obstacle: usize,
        layer: u32,
        mask: u32,
        is_sensor: bool,
    ) -> Result {
        self.0.set_obstacle_layers(id(obstacle), Layers::new(layer, mask))?;
        Ok(self.0.set_obstacle_sensor(id(obstacle), is_sensor)?)
    }
}
