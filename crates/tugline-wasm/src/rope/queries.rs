//! What a world says has happened in it, and is in it. A thing is two numbers: its kind and its id.

use alloc::vec::Vec;

use tugline::{Break, Contact, Hit, Numbered, Outline};
use wasm_bindgen::prelude::*;

use super::world::World;
use super::{Result, flag, numbers_of, three, vector};

/// There are none for no hit, and a link only for a rope.
fn numbers(hit: Option<Hit>) -> Vec<f64> {
    let Some(Hit { what, at, normal, distance, link, .. }) = hit else { return Vec::new() };
    [
        &numbers_of(what),
        &three(at)[..],
        &three(normal),
        &[distance],
        link.map(|it| it as f64).as_slice(),
    ]
    .concat()
}

#[wasm_bindgen]
impl World {
    pub fn contacts(&self) -> Vec<f64> {
        let mut all = Vec::new();
        for Contact { a, b, at, normal, impulse, began, .. } in self.0.contacts() {
            all.extend_from_slice(
                [numbers_of(a), numbers_of(b), [impulse, flag(began)]].as_flattened(),
            );
            all.extend_from_slice([three(at), three(normal)].as_flattened());
        }
        all
    }

    /// For each: its id, that of a rope's far part or else -1, and its place.
    pub fn breaks(&self) -> Vec<f64> {
        let mut all = Vec::new();
        for broken in self.0.breaks() {
            let (what, part, at) = match broken {
                Break::Rope { rope, part, at, .. } => (rope.number(), part.number() as f64, at),
                Break::Tie { tie, at, .. } => (tie.number(), -1.0, at),
                _ => continue,
            };
            all.extend_from_slice(&[what as f64, part]);
            all.extend_from_slice(&three(at));
        }
        all
    }

    pub fn raycast(
        &mut self,
        x0: f64,
        y0: f64,
        z0: f64,
        x1: f64,
        y1: f64,
        z1: f64,
        mask: u32,
    ) -> Result<Vec<f64>> {
        self.0.tidy();
        Ok(numbers(self.0.raycast(vector(x0, y0, z0), vector(x1, y1, z1), mask)?))
    }

    pub fn pick(&mut self, x: f64, y: f64, z: f64, reach: f64, mask: u32) -> Result<Vec<f64>> {
        self.0.tidy();
        Ok(numbers(self.0.pick(vector(x, y, z), reach, mask)?))
    }

    /// For each: its thing, its radius, a count, and that many corners.
    pub fn outlines(&self) -> Vec<f64> {
        let mut all = Vec::new();
        for Outline { what, corners, radius, .. } in self.0.outlines() {
            all.extend_from_slice(
                [numbers_of(what), [radius, corners.len() as f64]].as_flattened(),
            );
            corners.into_iter().for_each(|corner| all.extend_from_slice(&three(corner)));
        }
        all
    }
}
