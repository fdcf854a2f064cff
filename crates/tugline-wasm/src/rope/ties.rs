//! The ties, winches and sliders of a world. Each `remove` tells whether it still had that.

use alloc::vec::Vec;

use tugline::{Numbered, Slider, TieEnd, TieState, Winch};
use wasm_bindgen::prelude::*;

use super::world::World;
use super::{Result, id, index, three, vector};

#[wasm_bindgen]
impl World {
    pub fn tie(&mut self, rope: usize, i: f64, other: usize, j: f64) -> Result<usize> {
        Ok(self.0.tie((id(rope), index(i)), (id(other), index(j)))?.number())
    }

    pub fn attach(
        &mut self,
        rope: usize,
        i: f64,
        body: usize,
        x: f64,
        y: f64,
        z: f64,
    ) -> Result<usize> {
        Ok(self.0.attach((id(rope), index(i)), id(body), vector(x, y, z))?.number())
    }

    /// Its force and strength. Then each end is a rope and an index, or a body and a place.
    #[wasm_bindgen(js_name = tieState)]
    pub fn tie_state(&self, tie: usize) -> Result<Vec<f64>> {
        let (force, TieState { ends, strength, .. }) =
            (self.0.force(id(tie))?, self.0.tie_state(id(tie))?);
        let mut numbers = [&three(force)[..], &[strength]].concat();
        for end in ends {
            match end {
                TieEnd::Point(rope, point) => {
                    numbers.extend_from_slice(&[rope.number() as f64, point as f64])
                }
                TieEnd::Place(body, at) => {
                    numbers.push(body.number() as f64);
                    numbers.extend_from_slice(&three(at));
                }
                _ => {}
            }
        }
        Ok(numbers)
    }

    #[wasm_bindgen(js_name = setTieStrength)]
    pub fn set_tie_strength(&mut self, tie: usize, strength: f64) -> Result {
        Ok(self.0.set_tie_strength(id(tie), strength)?)
    }

    #[wasm_bindgen(js_name = removeTie)]
    pub fn remove_tie(&mut self, tie: usize) -> bool {
        self.0.untie(id(tie)).is_ok()
    }

    #[wasm_bindgen(js_name = addWinch)]
    pub fn add_winch(&mut self, rope: usize, out: f64) -> Result<usize> {
        Ok(self.0.add_winch(id(rope), out)?.number())
    }

    pub fn winch(&self, winch: usize) -> Result<Vec<f64>> {
        let Winch { rope, out, speed, force, .. } = self.0.winch(id(winch))?;
        Ok([rope.number() as f64, speed, force, out].into())
    }

    #[wasm_bindgen(js_name = driveWinch)]
    pub fn drive_winch(&mut self, winch: usize, speed: f64, force: f64) -> Result {
        Ok(self.0.drive_winch(id(winch), speed, force)?)
    }

    #[wasm_bindgen(js_name = removeWinch)]
    pub fn remove_winch(&mut self, winch: usize) -> bool {
        self.0.remove_winch(id(winch)).is_ok()
    }

    #[wasm_bindgen(js_name = addSlider)]
    pub fn add_slider(
        &mut self,
        rope: usize,
        body: usize,
        at: Option<f64>,
        x: f64,
        y: f64,
        z: f64,
    ) -> Result<usize> {
        Ok(self.0.add_slider(id(rope), id(body), at, vector(x, y, z))?.number())
    }

    pub fn slider(&self, slider: usize) -> Result<Vec<f64>> {
        let Slider { rope, body, place, at, speed, force, .. } = self.0.slider(id(slider))?;
        Ok([&[rope.number() as f64, speed, force, at, body.number() as f64][..], &three(place)]
            .concat())
    }

    #[wasm_bindgen(js_name = driveSlider)]
    pub fn drive_slider(&mut self, slider: usize, speed: f64, force: f64) -> Result {
        Ok(self.0.drive_slider(id(slider), speed, force)?)
    }

    #[wasm_bindgen(js_name = removeSlider)]
    pub fn remove_slider(&mut self, slider: usize) -> bool {
        self.0.remove_slider(id(slider)).is_ok()
    }
}
