//! A world, what is done to it as a whole, and its ropes and obstacles.

use alloc::vec::Vec;

use tugline::{Break, Error, Layers, Numbered, ObstacleId, RopeId, RopeMut, Thing, WorldOptions};
use wasm_bindgen::prelude::*;

use super::alone::Rope;
use super::memory::collect;
use super::obstacles::export_obstacles;
use super::snapshot::Snapshot;
use super::strand::export_strand;
use super::{Result, flag, flat, id, index, three, vector, whole};

#[wasm_bindgen]
pub struct World(pub(super) tugline::World);

impl World {
    pub(super) fn read<T>(
        &self,
        rope: usize,
        read: impl FnOnce(&tugline::Rope) -> Result<T>,
    ) -> Result<T> {
        read(self.0.rope(id(rope))?)
    }

    fn change(
        &mut self,
        rope: usize,
        change: impl FnOnce(&mut RopeMut) -> Result<(), Error>,
    ) -> Result {
        Ok(change(&mut self.0.rope_mut(id(rope))?)?)
    }

    pub(super) fn filter(&mut self, thing: Thing, layers: Layers, is_sensor: bool) -> Result {
        self.0.set_layers(thing, layers)?;
        Ok(self.0.set_sensor(thing, is_sensor)?)
    }
}

export_strand!(World);
export_obstacles!(World);

#[wasm_bindgen]
impl World {
    #[wasm_bindgen(constructor)]
    pub fn new(substeps: Option<f64>, tick_rate: Option<f64>, solid: bool) -> Result<World> {
        let mut options = WorldOptions::default().solid(solid);
        options = substeps.map_or(options, |substeps| options.substeps(whole(substeps)));
        options = tick_rate.map_or(options, |tick_rate| options.tick_rate(tick_rate));
        Ok(Self(tugline::World::new(options)?))
    }

    pub fn step(&mut self, seconds: f64) -> Result {
        Ok(self.0.step(seconds)?)
    }

    #[wasm_bindgen(js_name = isAsleep)]
    pub fn is_asleep(&self) -> bool {
        self.0.is_asleep()
    }

    pub fn air(&self) -> Vec<f64> {
        let world = &self.0;
        let rest =
            [world.damping(), world.tick_rate(), world.substeps().into(), flag(world.is_solid())];
        [&three(world.gravity())[..], &three(world.wind()), &rest].concat()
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

    /// The ids of one `list`, by its place in `home.ts`.
    pub fn ids(&self, list: u8) -> Vec<usize> {
        let broken = |it| match it {
            Break::Tie { tie, .. } => Some(tie.number()),
            _ => None,
        };
        let all: &mut dyn Iterator<Item = usize> = match list {
            0 => &mut self.0.ropes().map(Numbered::number),
            1 => &mut self.0.bodies().map(Numbered::number),
            2 => &mut self.0.obstacles().map(Numbered::number),
            3 => &mut self.0.ties().map(Numbered::number),
            4 => &mut self.0.winches().map(Numbered::number),
            5 => &mut self.0.sliders().map(Numbered::number),
            _ => &mut self.0.breaks().filter_map(broken),
        };
        all.collect()
    }

    #[wasm_bindgen(js_name = addRope)]
    pub fn add_rope(&mut self, rope: Rope) -> Result<usize> {
        Ok(self.0.add_rope(rope.0)?.number())
    }

    pub fn cut(&mut self, rope: usize, link: f64) -> Result<usize> {
        Ok(self.0.cut(id(rope), index(link))?.number())
    }

    #[wasm_bindgen(js_name = setStrength)]
    pub fn set_strength(&mut self, rope: usize, strength: f64) -> Result {
        self.change(rope, |rope| rope.set_strength(strength))
    }

    #[wasm_bindgen(js_name = setRopeLayers)]
    pub fn set_rope_layers(&mut self, rope: usize, layer: u32, mask: u32) -> Result {
        Ok(self.0.set_layers(Thing::from(id::<RopeId>(rope)), Layers::new(layer, mask))?)
    }

    /// Tells whether it still had it.
    #[wasm_bindgen(js_name = removeRope)]
    pub fn remove_rope(&mut self, rope: usize) -> bool {
        self.0.remove_rope(id(rope)).is_ok()
    }

    #[wasm_bindgen(js_name = filterObstacle)]
    pub fn filter_obstacle(
        &mut self,
        obstacle: usize,
        layer: u32,
        mask: u32,
        is_sensor: bool,
    ) -> Result {
        self.filter(id::<ObstacleId>(obstacle).into(), Layers::new(layer, mask), is_sensor)
    }

    /// Each of the `things` is its kind and its id. Without any list, all are moved.
    #[wasm_bindgen(js_name = translateThings)]
    pub fn translate_things(
        &mut self,
        x: f64,
        y: f64,
        z: f64,
        things: Option<Vec<usize>>,
    ) -> Result {
        let Some(things) = things else { return Ok(self.0.translate_all(vector(x, y, z))?) };
        let things = things.as_chunks().0.iter().map(|&[kind, number]| match kind {
            0 => Thing::Rope(id(number)),
            1 => Thing::Body(id(number)),
            _ => Thing::Obstacle(id(number)),
        });
        Ok(self.0.translate(vector(x, y, z), things)?)
    }

    /// The links of all its ropes, with one for each rope and a few for each body.
    pub fn size(&self) -> usize {
        let points =
            self.0.ropes().flat_map(|rope| self.0.rope(rope)).map(|rope| rope.points().len());
        points.sum::<usize>() + 16 * self.0.bodies().count()
    }

    pub fn snapshot(&self) -> Result<Snapshot> {
        Snapshot::pack(self.0.snapshot())
    }

    pub fn restore(&mut self, snapshot: &Snapshot, bytes: &[u8]) -> Result {
        Ok(self.0.restore(&snapshot.unpack(bytes)?)?)
    }

    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    pub fn load(bytes: &[u8]) -> Result<World> {
        Ok(Self(tugline::World::load(bytes)?))
    }
}
