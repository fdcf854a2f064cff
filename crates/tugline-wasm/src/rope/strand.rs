//! What a rope can do whether it is alone or in a world.

/// Exports those methods for a type that has `read` and `change`, which lend the engine's rope. Each
/// takes its id, which means nothing to a rope that is alone.
macro_rules! export_strand {
    ($name:ident) => {
        #[wasm_bindgen]
        impl $name {
            pub fn points(&self, rope: usize) -> Result<Vec<f64>> {
                self.read(rope, |rope| flat(rope.points()))
            }

            pub fn velocities(&self, rope: usize) -> Result<Vec<f64>> {
                self.read(rope, |rope| flat(rope.velocities()))
            }

            pub fn masses(&self, rope: usize) -> Result<Vec<f64>> {
                self.read(rope, |rope| collect(rope.masses().len(), rope.masses()))
            }

            pub fn distances(&self, rope: usize) -> Result<Vec<f64>> {
                self.read(rope, |rope| collect(rope.masses().len(), rope.distances()))
            }

            pub fn settings(&self, rope: usize) -> Result<Vec<f64>> {
                self.read(rope, |rope| Ok(super::strand::settings(rope)))
            }

            pub fn tensions(&self, rope: usize) -> Result<Vec<f64>> {
                self.read(rope, |rope| collect(rope.tensions().len(), rope.tensions()))
            }

            pub fn asleep(&self, rope: usize) -> Result<bool> {
                self.read(rope, |rope| Ok(rope.is_asleep()))
            }

            #[wasm_bindgen(js_name = isPinned)]
            pub fn is_pinned(&self, rope: usize, point: f64) -> Result<bool> {
                self.read(rope, |rope| Ok(rope.is_pinned(index(point))?))
            }

            /// The link, the distance, and the place.
            pub fn nearest(&self, rope: usize, x: f64, y: f64, z: f64) -> Result<Vec<f64>> {
                let near = self.read(rope, |rope| Ok(rope.nearest(vector(x, y, z))?))?;
                Ok([&[near.link as f64, near.distance][..], &super::three(near.at)].concat())
            }

            pub fn pin(&mut self, rope: usize, point: f64) -> Result {
                self.change(rope, |rope| rope.pin(index(point)))
            }

            #[wasm_bindgen(js_name = pinTo)]
            pub fn pin_to(&mut self, rope: usize, point: f64, x: f64, y: f64, z: f64) -> Result {
                self.change(rope, |rope| rope.pin_to(index(point), vector(x, y, z)))
            }

            pub fn unpin(&mut self, rope: usize, point: f64) -> Result {
                self.change(rope, |rope| rope.unpin(index(point)))
            }

            #[wasm_bindgen(js_name = setMass)]
            pub fn set_mass(&mut self, rope: usize, point: f64, mass: f64) -> Result {
                self.change(rope, |rope| rope.set_mass(index(point), mass))
            }

            pub fn grab(&mut self, rope: usize, point: f64, x: f64, y: f64, z: f64) -> Result {
                self.change(rope, |rope| rope.grab(index(point), vector(x, y, z)))
            }

            pub fn release(&mut self, rope: usize) -> Result {
                self.change(rope, |rope| {
                    rope.release();
                    Ok(())
                })
            }

            #[wasm_bindgen(js_name = setVelocity)]
            pub fn set_velocity(
                &mut self,
                rope: usize,
                point: f64,
                x: f64,
                y: f64,
                z: f64,
            ) -> Result {
                self.change(rope, |rope| rope.set_velocity(index(point), vector(x, y, z)))
            }

            #[wasm_bindgen(js_name = applyImpulse)]
            pub fn apply_impulse(
                &mut self,
                rope: usize,
                point: f64,
                x: f64,
                y: f64,
                z: f64,
            ) -> Result {
                self.change(rope, |rope| rope.apply_impulse(index(point), vector(x, y, z)))
            }

            #[wasm_bindgen(js_name = setLength)]
            pub fn set_length(&mut self, rope: usize, length: f64) -> Result {
                self.change(rope, |rope| rope.set_length(length))
            }

            pub fn translate(&mut self, rope: usize, x: f64, y: f64, z: f64) -> Result {
                self.change(rope, |rope| rope.translate(vector(x, y, z)))
            }
        }
    };
}

use alloc::vec::Vec;

pub(super) use export_strand;
use tugline::Rope;

use super::space::solver_settings;
use super::{flag, three};

/// Verlet's solver has 0 substeps.
pub(super) fn settings(rope: &Rope) -> Vec<f64> {
    let layers = rope.layers();
    let made = [
        layers.layer.into(),
        layers.mask.into(),
        rope.tensions().len() as f64,
        rope.length(),
        rope.radius(),
        rope.mass(),
    ];
    let stuff =
        [rope.stiffness(), rope.bending(), rope.friction(), flag(rope.is_solid()), rope.strength()];
    let time = [rope.damping(), rope.tick_rate(), rope.substeps().unwrap_or(0).into()];
    [&made[..], &stuff, &three(rope.gravity()), &three(rope.wind()), &time, &solver_settings(rope)]
        .concat()
}
