//! What only the 2D engine has.

mod exchange;
mod hand;

use alloc::vec::Vec;

use tugline::{
    Body, BodyOptions, Chain, Form, Numbered, Obstacle, ObstacleState, Polygon, Solver, Vec2,
};
use wasm_bindgen::prelude::*;

use super::alone::Rope;
use super::memory::collect;
use super::obstacles::with_surface;
use super::options::Options;
use super::world::World;
use super::{Result, places, whole};

pub(super) type Vector = Vec2;

pub(super) const DIMENSIONS: usize = 2;
pub(super) const FORMS: [Form; 5] =
    [Form::Circle, Form::Capsule, Form::Polygon, Form::Chain, Form::ClosedChain];

pub(super) fn vector(x: f64, y: f64, _z: f64) -> Vector {
    Vector::new(x, y)
}

pub(super) fn three(vector: Vector) -> [f64; 3] {
    [vector.x, vector.y, 0.0]
}

/// A spin, an inertia or a rotation is the first of its numbers.
pub(super) fn spin([spin, ..]: [f64; 3]) -> f64 {
    spin
}

pub(super) fn rotation([angle, ..]: [f64; 4]) -> f64 {
    angle
}

pub(super) fn turned(body: BodyOptions, [angle, ..]: [f64; 4]) -> BodyOptions {
    body.angle(angle)
}

/// Its rotation, its spin and its inertia.
pub(super) fn turning_of(body: &Body) -> [f64; 3] {
    [body.angle, body.spin, body.inertia]
}

pub(super) fn rotation_of(obstacle: &ObstacleState) -> [f64; 4] {
    [obstacle.angle, 0.0, 0.0, 0.0]
}

/// Its passes, and its tension. What its solver does not have is 0.
pub(super) fn solver_settings(rope: &tugline::Rope) -> [f64; 2] {
    [rope.iterations().unwrap_or(0).into(), rope.tension().unwrap_or(0.0)]
}

#[wasm_bindgen]
impl Options {
    pub fn lively() -> Self {
        Self(tugline::RopeOptions::lively())
    }

    pub fn verlet(&mut self, verlet: bool) {
        self.0 = self.0.solver(if verlet { Solver::Verlet } else { Solver::Direct });
    }

    pub fn iterations(&mut self, iterations: f64) {
        self.0 = self.0.iterations(whole(iterations));
    }

    pub fn tension(&mut self, tension: f64) {
        self.0 = self.0.tension(tension);
    }
}

/// Exports what a rope alone and a world both have.
macro_rules! export_flat {
    ($name:ident) => {
        #[wasm_bindgen]
        impl $name {
            /// The `form` is the place of its kind in [`FORMS`].
            pub fn add(&mut self, form: u8, points: &[f64], surface: &[f64]) -> Result<usize> {
                let (own, radius) = (&mut self.0, surface[0]);
                let added = match (form, points.as_chunks::<2>().0) {
                    (0, &[center]) => {
                        own.add_obstacle(with_surface!(Obstacle::circle(center, radius), surface))
                    }
                    (1, &[from, to]) => own
                        .add_obstacle(with_surface!(Obstacle::capsule(from, to, radius), surface)),
                    (2, _) => own.add_polygon(with_surface!(
                        Polygon::new(places(points)).radius(radius),
                        surface
                    )),
                    _ => own.add_chain(with_surface!(
                        Chain::new(places(points)).closed(form == 4).radius(radius),
                        surface
                    )),
                };
                Ok(added?.number())
            }

            pub fn crossings(
                &self,
                rope: usize,
                x0: f64,
                y0: f64,
                x1: f64,
                y1: f64,
            ) -> Result<Vec<usize>> {
                self.read(rope, |rope| {
                    let links = || rope.crossings([x0, y0], [x1, y1]);
                    collect(links()?.count(), links()?)
                })
            }
        }
    };
}

export_flat!(Rope);
export_flat!(World);
