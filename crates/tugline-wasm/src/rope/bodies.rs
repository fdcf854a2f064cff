//! The bodies of a world.

use alloc::vec::Vec;

use tugline::{Body, BodyId, BodyMut, BodyOptions, Layers, Numbered};
use wasm_bindgen::prelude::*;

use super::world::World;
use super::{Result, flag, flat, id, pairs};

#[wasm_bindgen]
impl World {
    fn body_mut(&mut self, body: usize) -> Result<BodyMut<'_>> {
        Ok(self.0.body_mut(id(body))?)
    }

    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(
        &mut self,
        numbers: &[f64],
        inertia: Option<f64>,
        points: Option<Vec<f64>>,
        solid: Option<bool>,
    ) -> Result<usize> {
        let &[x, y, angle, mass, radius, friction, bounce, gravity_scale, layer, mask, sensor] =
            numbers
        else {
            unreachable!()
        };
        let mut body =
            BodyOptions::at([x, y]).angle(angle).mass(mass).radius(radius).friction(friction);
        body = body.bounce(bounce).gravity_scale(gravity_scale).sensor(sensor != 0.0);
        body = body.layers(Layers::new(layer as u32, mask as u32));
        if let Some(solid) = solid {
            body = body.solid(solid);
        }
        if let Some(inertia) = inertia {
            body = body.inertia(inertia);
        }
        if let Some(points) = points {
            body = body.points(pairs(&points));
        }
        Ok(self.0.add_body(body)?.number())
    }

    pub fn body(&self, body: usize) -> Result<Vec<f64>> {
        let it @ Body { position, velocity, layers, .. } = self.0.body(id(body))?;
        let motion = [position.x, position.y, it.angle, velocity.x, velocity.y, it.spin];
        let stuff = [it.mass, it.inertia, it.radius, it.friction, it.bounce, it.gravity_scale];
        let flags = [it.is_sensor, it.is_solid, it.is_pinned].map(flag);
        Ok([&[layers.layer.into(), layers.mask.into()], &flags[..], &motion, &stuff].concat())
    }

    pub fn corners(&self, body: usize) -> Result<Vec<f64>> {
        flat(self.0.corners(id(body))?.into_iter())
    }

    #[wasm_bindgen(js_name = convertPlace)]
    pub fn convert_place(&self, body: usize, x: f64, y: f64, to_world: bool) -> Result<Vec<f64>> {
        let body = self.0.body(id(body))?;
        Ok(<[f64; 2]>::from(if to_world { body.to_world([x, y]) } else { body.to_local([x, y]) })
            .into())
    }

    #[wasm_bindgen(js_name = filterBody)]
    pub fn filter_body(&mut self, body: usize, layer: u32, mask: u32, is_sensor: bool) -> Result {
        self.filter(id::<BodyId>(body).into(), Layers::new(layer, mask), is_sensor)
    }

    #[wasm_bindgen(js_name = setGravityScale)]
    pub fn set_gravity_scale(&mut self, body: usize, scale: f64) -> Result {
        Ok(self.body_mut(body)?.set_gravity_scale(scale)?)
    }

    #[wasm_bindgen(js_name = throwBody)]
    pub fn throw_body(&mut self, body: usize, x: f64, y: f64, spin: f64) -> Result {
        Ok(self.body_mut(body)?.set_velocity([x, y], spin)?)
    }

    #[wasm_bindgen(js_name = strikeBody)]
    pub fn strike_body(&mut self, body: usize, x: f64, y: f64, at_x: f64, at_y: f64) -> Result {
        Ok(self.body_mut(body)?.apply_impulse_at([x, y], [at_x, at_y])?)
    }

    #[wasm_bindgen(js_name = pinBody)]
    pub fn pin_body(&mut self, body: usize, x: f64, y: f64) -> Result {
        Ok(self.body_mut(body)?.pin_to([x, y])?)
    }

    #[wasm_bindgen(js_name = unpinBody)]
    pub fn unpin_body(&mut self, body: usize) -> Result {
        self.body_mut(body).map(|mut body| body.unpin())
    }

    #[wasm_bindgen(js_name = grabBody)]
    pub fn grab_body(&mut self, body: usize, place_x: f64, place_y: f64, x: f64, y: f64) -> Result {
        Ok(self.body_mut(body)?.grab([place_x, place_y], [x, y])?)
    }

    #[wasm_bindgen(js_name = releaseBody)]
    pub fn release_body(&mut self, body: usize) -> Result {
        self.body_mut(body).map(|mut body| body.release())
    }

    /// Tells whether it still had it.
    #[wasm_bindgen(js_name = removeBody)]
    pub fn remove_body(&mut self, body: usize) -> bool {
        self.0.remove_body(id(body)).is_ok()
    }
}
