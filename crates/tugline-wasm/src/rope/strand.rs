//! What a rope can do whether it is alone or in a world.

/// Exports those methods for a type that has `read` and `change`, which lend the engine's rope.
macro_rules! export_strand {
    ($name:ident) => {
        #[wasm_bindgen]
        impl $name {
            pub fn points(&self) -> Result<Vec<f64>> {
                self.read(|rope| flat(rope.points()))
            }

            pub fn velocities(&self) -> Result<Vec<f64>> {
                self.read(|rope| flat(rope.velocities()))
            }

            pub fn masses(&self) -> Result<Vec<f64>> {
                self.read(|rope| collect(rope.masses().len(), rope.masses()))
            }

            pub fn links(&self) -> Result<usize> {
                self.read(|rope| Ok(rope.tensions().len()))
            }

            pub fn tensions(&self) -> Result<Vec<f64>> {
                self.read(|rope| collect(rope.tensions().len(), rope.tensions()))
            }

            pub fn asleep(&self) -> Result<bool> {
                self.read(|rope| Ok(rope.is_asleep()))
            }

            #[wasm_bindgen(js_name = isPinned)]
            pub fn is_pinned(&self, point: f64) -> Result<bool> {
                self.read(|rope| Ok(rope.is_pinned(index(point))?))
            }

            pub fn length(&self) -> Result<f64> {
                self.read(|rope| Ok(rope.length()))
            }

            /// The link, the place's x and y, and the distance.
            pub fn nearest(&self, x: f64, y: f64) -> Result<Vec<f64>> {
                let near = self.read(|rope| Ok(rope.nearest([x, y])?))?;
                collect(4, [near.link as f64, near.at.x, near.at.y, near.distance].into_iter())
            }

            pub fn crossings(&self, x0: f64, y0: f64, x1: f64, y1: f64) -> Result<Vec<usize>> {
                self.read(|rope| {
                    let links = || rope.crossings([x0, y0], [x1, y1]);
                    collect(links()?.count(), links()?)
                })
            }

            pub fn pin(&mut self, point: f64) -> Result {
                self.change(|rope| rope.pin(index(point)))
            }

            #[wasm_bindgen(js_name = pinTo)]
            pub fn pin_to(&mut self, point: f64, x: f64, y: f64) -> Result {
                self.change(|rope| rope.pin_to(index(point), [x, y]))
            }

            pub fn unpin(&mut self, point: f64) -> Result {
                self.change(|rope| rope.unpin(index(point)))
            }

            #[wasm_bindgen(js_name = setMass)]
            pub fn set_mass(&mut self, point: f64, mass: f64) -> Result {
                self.change(|rope| rope.set_mass(index(point), mass))
            }

            pub fn grab(&mut self, point: f64, x: f64, y: f64) -> Result {
                self.change(|rope| rope.grab(index(point), [x, y]))
            }

            pub fn release(&mut self) -> Result {
                self.change(|rope| {
                    rope.release();
                    Ok(())
                })
            }

            #[wasm_bindgen(js_name = setVelocity)]
            pub fn set_velocity(&mut self, point: f64, x: f64, y: f64) -> Result {
                self.change(|rope| rope.set_velocity(index(point), [x, y]))
            }

            #[wasm_bindgen(js_name = applyImpulse)]
            pub fn apply_impulse(&mut self, point: f64, x: f64, y: f64) -> Result {
                self.change(|rope| rope.apply_impulse(index(point), [x, y]))
            }

            #[wasm_bindgen(js_name = setLength)]
            pub fn set_length(&mut self, length: f64) -> Result {
                self.change(|rope| rope.set_length(length))
            }

            pub fn translate(&mut self, x: f64, y: f64) -> Result {
                self.change(|rope| rope.translate([x, y]))
            }
        }
    };
}

pub(super) use export_strand;
