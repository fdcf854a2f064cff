use tugline::{Layers, RopeOptions, Solver};
use wasm_bindgen::prelude::*;

use super::whole;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Options(pub(super) RopeOptions);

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
