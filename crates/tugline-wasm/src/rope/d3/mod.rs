//! What only the 3D engine has.

use alloc::vec::Vec;

use tugline::{Body, BodyOptions, Form, Hull, Mesh, Numbered, Obstacle, ObstacleState, Vec3};
use wasm_bindgen::prelude::*;

use super::alone::Rope;
use super::obstacles::with_surface;
use super::world::World;
use super::{Result, id, places};

pub(super) type Vector = Vec3;

pub(super) const DIMENSIONS: usize = 3;
pub(super) const FORMS: [Form; 4] = [Form::Sphere, Form::Capsule, Form::Hull, Form::Mesh];

pub(super) fn vector(x: f64, y: f64, z: f64) -> Vector {
    Vector::new(x, y, z)
}

pub(super) fn three(vector: Vector) -> [f64; 3] {
    vector.into()
}

/// A spin or an inertia is all of its numbers, as is a rotation.
pub(super) use core::convert::{identity as rotation, identity as spin};

pub(super) fn turned(body: BodyOptions, rotation: [f64; 4]) -> BodyOptions {
    body.rotation(rotation)
}

/// Its rotation, its spin and its inertia.
pub(super) fn turning_of(body: &Body) -> Vec<f64> {
    [&<[f64; 4]>::from(body.rotation)[..], &three(body.spin), &three(body.inertia)].concat()
}

pub(super) fn rotation_of(obstacle: &ObstacleState) -> [f64; 4] {
    obstacle.rotation.into()
}

/// There is one solver.
pub(super) fn solver_settings(_: &tugline::Rope) -> [f64; 0] {
    []
}

/// Numbers that JavaScript reads where they are, so that it need make no array.
#[wasm_bindgen]
#[derive(Default)]
pub struct Tray(Vec<f64>);

#[wasm_bindgen]
impl Tray {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// That of its first number, in the module's memory.
    pub fn address(&self) -> *const f64 {
        self.0.as_ptr()
    }
}

/// Exports what a rope alone and a world both have.
macro_rules! export_deep {
    ($name:ident) => {
        #[wasm_bindgen]
        impl $name {
            /// The `form` is the place of its kind in [`FORMS`].
            pub fn add(
                &mut self,
                form: u8,
                points: &[f64],
                surface: &[f64],
                triangles: &[u32],
            ) -> Result<usize> {
                let (own, radius, triangles) =
                    (&mut self.0, surface[0], triangles.as_chunks().0.iter().copied());
                let added = match (form, points.as_chunks::<3>().0) {
                    (0, &[center]) => {
                        own.add_obstacle(with_surface!(Obstacle::sphere(center, radius), surface))
                    }
                    (1, &[from, to]) => own
                        .add_obstacle(with_surface!(Obstacle::capsule(from, to, radius), surface)),
                    (2, _) => own
                        .add_hull(with_surface!(Hull::new(places(points)).radius(radius), surface)),
                    _ => own.add_mesh(with_surface!(
                        Mesh::new(places(points), triangles).radius(radius),
                        surface
                    )),
                };
                Ok(added?.number())
            }

            pub fn triangles(&self, obstacle: usize) -> Result<Vec<u32>> {
                Ok(self.0.obstacle(id(obstacle))?.triangles.into_flattened())
            }

            /// Puts a rope's points on a `tray`, and gives their count. A rope that is gone has none. An
            /// error would cost JavaScript an array at each call.
            #[wasm_bindgen(js_name = servePoints)]
            pub fn serve_points(&self, rope: usize, tray: &mut Tray) -> usize {
                let Tray(tray) = tray;
                tray.clear();
                let _ = self.read(rope, |rope| {
                    if tray.try_reserve(DIMENSIONS * rope.points().len()).is_ok() {
                        rope.points().for_each(|point| tray.extend_from_slice(&three(point)));
                    }
                    Ok(())
                });
                tray.len() / DIMENSIONS
            }
        }
    };
}

export_deep!(Rope);
export_deep!(World);
