//! The bodies of a world.

use alloc::vec::Vec;

use tugline::{Body, BodyId, BodyMut, BodyOptions, Layers, Numbered};
use wasm_bindgen::prelude::*;

use super::space::{spin, turned, turning_of};
use super::world::World;
use super::{Result, flag, flat, id, places, three, vector};

#[wasm_bindgen]
impl World {
    fn body_mut(&mut self, body: usize) -> Result<BodyMut<'_>> {
        Ok(self.0.body_mut(id(body))?)
    }

    #[wasm_bindgen(js_name = addBody)]
    pub fn add_body(
        &mut self,
        numbers: &[f64],
        inertia: Option<Vec<f64>>,
        points: Option<Vec<f64>>,
        solid: Option<bool>,
    ) -> Result<usize> {
        let &[
            x,
            y,
            z,
            i,
            j,
            k,
            w,
            mass,
            radius,
            friction,
            bounce,
            gravity_scale,
            layer,
            mask,
            sensor,
        ] = numbers
        else {
            unreachable!()
        };
        let mut body = turned(BodyOptions::at(vector(x, y, z)), [i, j, k, w])
            .mass(mass)
            .radius(radius)
            .friction(friction);
        body = body.bounce(bounce).gravity_scale(gravity_scale).sensor(sensor != 0.0);
        body = body.layers(Layers::new(layer as u32, mask as u32));
        if let Some(solid) = solid {
            body = body.solid(solid);
        }
        if let Some(&[x, y, z]) = inertia.as_deref() {
            body = body.inertia(spin([x, y, z]));
        }
        if let Some(points) = points {
            body = body.points(places(&points));
        }
        Ok(self.0.add_body(body)?.number())
    }

    pub fn body(&self, body: usize) -> Result<Vec<f64>> {
        let it @ Body { position, velocity, layers, .. } = self.0.body(id(body))?;
        let stuff = [it.mass, it.radius, it.friction, it.bounce, it.gravity_scale];
        let flags = [it.is_sensor, it.is_solid, it.is_pinned].map(flag);
        Ok([
            &[layers.layer.into(), layers.mask.into()],
            &flags[..],
            &stuff,
            &three(position),
            &three(velocity),
            &turning_of(&it),
        ]
        .concat())
    }

    pub fn corners(&self, body: usize) -> Result<Vec<f64>> {
        flat(self.0.corners(id(body))?.into_iter())
    }

    #[wasm_bindgen(js_name = convertPlace)]
    pub fn convert_place(
        &self,
        body: usize,
        x: f64,
        y: f64,
        z: f64,
        to_world: bool,
    ) -> Result<Vec<f64>> {
        let body = self.0.body(id(body))?;
        Ok(three(if to_world {
            body.to_world(vector(x, y, z))
        } else {
            body.to_local(vector(x, y, z))
        })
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
    pub fn throw_body(
        &mut self,
        body: usize,
        x: f64,
        y: f64,
        z: f64,
        i: f64,
        j: f64,
        k: f64,
    ) -> Result {
        Ok(self.body_mut(body)?.set_velocity(vector(x, y, z), spin([i, j, k]))?)
    }

    #[wasm_bindgen(js_name = strikeBody)]
    pub fn strike_body(
        &mut self,
        body: usize,
        x: f64,
        y: f64,
        z: f64,
        at_x: f64,
        at_y: f64,
        at_z: f64,
    ) -> Result {
        Ok(self.body_mut(body)?.apply_impulse_at(vector(x, y, z), vector(at_x, at_y, at_z))?)
    }

    #[wasm_bindgen(js_name = pinBody)]
    pub fn pin_body(&mut self, body: usize, x: f64, y: f64, z: f64) -> Result {
        Ok(self.body_mut(body)?.pin_to(vector(x, y, z))?)
    }

    #[wasm_bindgen(js_name = unpinBody)]
    pub fn unpin_body(&mut self, body: usize) -> Result {
        self.body_mut(body).map(|mut body| body.unpin())
    }

    #[wasm_bindgen(js_name = grabBody)]
    pub fn grab_body(
        &mut self,
        body: usize,
        place_x: f64,
        place_y: f64,
        place_z: f64,
        x: f64,
        y: f64,
        z: f64,
    ) -> Result {
        Ok(self.body_mut(body)?.grab(vector(place_x, place_y, place_z), vector(x, y, z))?)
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
