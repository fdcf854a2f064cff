use tugline::{Layers, RopeOptions};
use wasm_bindgen::prelude::*;

use super::{vector, whole};

#[wasm_bindgen]
#[derive(Clone, Copy, Default)]
pub struct Options(pub(super) RopeOptions);

#[wasm_bindgen]
impl Options {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn gravity(&mut self, x: f64, y: f64, z: f64) {
        self.0 = self.0.gravity(vector(x, y, z));
    }

    pub fn wind(&mut self, x: f64, y: f64, z: f64) {
        self.0 = self.0.wind(vector(x, y, z));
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

    pub fn length(&mut self, length: f64) {
        self.0 = self.0.length(length);
    }

    pub fn radius(&mut self, radius: f64) {
        self.0 = self.0.radius(radius);
    }

    pub fn mass(&mut self, mass: f64) {
        self.0 = self.0.mass(mass);
    }

    pub fn friction(&mut self, friction: f64) {
        self.0 = self.0.friction(friction);
    }

    pub fn solid(&mut self, solid: bool) {
        self.0 = self.0.solid(solid);
    }

    pub fn strength(&mut self, strength: f64) {
        self.0 = self.0.strength(strength);
    }

    pub fn layers(&mut self, layer: u32, mask: u32) {
        self.0 = self.0.layers(Layers::new(layer, mask));
    }

    #[wasm_bindgen(js_name = tickRate)]
    pub fn tick_rate(&mut self, tick_rate: f64) {
        self.0 = self.0.tick_rate(tick_rate);
    }
}
