//! An obstacle on its way to a rope or a world.

use tugline::{Obstacle, Polygon};
use wasm_bindgen::prelude::*;

use super::pairs;

pub(super) enum Kind {
    Round(Obstacle),
    Polygon(Polygon),
}

#[wasm_bindgen]
pub struct Shape(pub(super) Kind);

#[wasm_bindgen]
impl Shape {
    pub fn circle(x: f64, y: f64, radius: f64, friction: f64) -> Self {
        Self(Kind::Round(Obstacle::circle([x, y], radius).friction(friction)))
    }

    pub fn capsule(x0: f64, y0: f64, x1: f64, y1: f64, radius: f64, friction: f64) -> Self {
        Self(Kind::Round(Obstacle::capsule([x0, y0], [x1, y1], radius).friction(friction)))
    }

    pub fn polygon(flat: &[f64], radius: f64, friction: f64) -> Self {
        Self(Kind::Polygon(Polygon::new(pairs(flat)).radius(radius).friction(friction)))
    }
}

#[wasm_bindgen]
pub struct ObstacleId(pub(super) tugline::ObstacleId);
