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

            /// The link, the place's x and y, and the distance.
            pub fn nearest(&self, rope: usize, x: f64, y: f64) -> Result<Vec<f64>> {
                let near = self.read(rope, |rope| Ok(rope.nearest([x, y])?))?;
                collect(4, [near.link as f64, near.at.x, near.at.y, near.distance].into_iter())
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

            pub fn pin(&mut self, rope: usize, point: f64) -> Result {
                self.change(rope, |rope| rope.pin(index(point)))
            }

            #[wasm_bindgen(js_name = pinTo)]
            pub fn pin_to(&mut self, rope: usize, point: f64, x: f64, y: f64) -> Result {
                self.change(rope, |rope| rope.pin_to(index(point), [x, y]))
            }

            pub fn unpin(&mut self, rope: usize, point: f64) -> Result {
                self.change(rope, |rope| rope.unpin(index(point)))
            }

            #[wasm_bindgen(js_name = setMass)]
            pub fn set_mass(&mut self, rope: usize, point: f64, mass: f64) -> Result {
                self.change(rope, |rope| rope.set_mass(index(point), mass))
            }

            pub fn grab(&mut self, rope: usize, point: f64, x: f64, y: f64) -> Result {
                self.change(rope, |rope| rope.grab(index(point), [x, y]))
            }

            pub fn release(&mut self, rope: usize) -> Result {
                self.change(rope, |rope| {
                    rope.release();
                    Ok(())
                })
            }

            #[wasm_bindgen(js_name = setVelocity)]
            pub fn set_velocity(&mut self, rope: usize, point: f64, x: f64, y: f64) -> Result {
                self.change(rope, |rope| rope.set_velocity(index(point), [x, y]))
            }

            #[wasm_bindgen(js_name = applyImpulse)]
            pub fn apply_impulse(&mut self, rope: usize, point: f64, x: f64, y: f64) -> Result {
                self.change(rope, |rope| rope.apply_impulse(index(point), [x, y]))
            }

            #[wasm_bindgen(js_name = setLength)]
            pub fn set_length(&mut self, rope: usize, length: f64) -> Result {
                self.change(rope, |rope| rope.set_length(length))
            }

            pub fn translate(&mut self, rope: usize, x: f64, y: f64) -> Result {
                self.change(rope, |rope| rope.translate([x, y]))
            }
        }
    };
}

use alloc::vec::Vec;

pub(super) use export_strand;
use tugline::Rope;

use super::flag;

/// What its solver does not have is 0.
pub(super) fn settings(rope: &Rope) -> Vec<f64> {
    let (layers, gravity, wind) = (rope.layers(), rope.gravity(), rope.wind());
    let [substeps, iterations] =
        [rope.substeps(), rope.iterations()].map(|it| f64::from(it.unwrap_or(0)));
    let made = [
        layers.layer.into(),
        layers.mask.into(),
        rope.tensions().len() as f64,
        rope.length(),
        rope.radius(),
        rope.mass(),
    ];
    let stuff = [
        rope.stiffness(),
        rope.bending(),
        rope.friction(),
        flag(rope.is_solid()),
        rope.strength(),
        rope.tension().unwrap_or(0.0),
    ];
    let air = [gravity.x, gravity.y, wind.x, wind.y, rope.damping(), rope.tick_rate()];
    [&made[..], &stuff, &air, &[substeps, iterations]].concat()
}
