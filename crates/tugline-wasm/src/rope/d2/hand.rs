use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use crate::rope::Result;
use crate::rope::alone::Rope;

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

    pub fn press(&mut self, rope: &mut Rope, x: f64, y: f64, reach: f64) -> Result<bool> {
        Ok(self.0.press_within(&mut rope.0, [x, y], reach)?)
    }

    #[wasm_bindgen(js_name = isHolding)]
    pub fn is_holding(&self) -> bool {
        self.0.is_holding()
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
