//! A stop in a step: a stiff spring that only pushes.

use super::springs::{Place, add_spring, moved_apart};
use crate::math::Vec2;
use crate::math::sparse::Sparse;
use crate::model::body::Stop;

#[derive(Clone, Debug)]
pub(super) struct Buffer {
    pub stop: Stop,
    pub is_pressed: bool,
    /// As the latest iteration began: its place, and how far that was above the line.
    places: [Place; 2],
    gap: f64,
}

impl Buffer {
    pub fn new(stop: Stop) -> Self {
        Self { stop, is_pressed: false, places: [Place::Fixed; 2], gap: 0.0 }
    }

    /// The latest trial has its `place` `at` one in the world.
    pub fn add_to(&mut self, matrix: &mut Sparse, place: Place, at: Vec2, rate: f64) {
        (self.places[0], self.gap) = (place, self.stop.normal.dot(at) - self.stop.level);
        if self.is_pressed {
            add_spring(matrix, self.places, self.stop.normal, rate, rate * self.gap);
        }
    }

    /// Takes in a solve, and tells whether that was right to have it pressed or not.
    pub fn fits(&mut self, matrix: &Sparse) -> bool {
        let is_pressed = self.gap + self.stop.normal.dot(moved_apart(self.places, matrix)) < 0.0;
        core::mem::replace(&mut self.is_pressed, is_pressed) == is_pressed
    }
}
