//! A world, as an adapter to another physics engine sees it.

use alloc::vec::Vec;

use tugline::{Exchange, HostBody, HostCollider, Numbered, Reply, Vec2};
use wasm_bindgen::prelude::*;

use super::world::World;
use super::{Result, id, pairs};

/// The numbers are in the order in which `exchange.ts` lists them.
fn host_body(numbers: &[f64]) -> HostBody {
    let &[x, y, angle, vx, vy, spin, mass, inertia, center_x, center_y, ref flags @ ..] = numbers
    else {
        unreachable!()
    };
    let flag = |i: usize| flags[i] != 0.0;
    let body = HostBody::at([x, y], angle).moving([vx, vy], spin);
    body.mass(mass, inertia, [center_x, center_y]).locked(flag(0), flag(1), flag(2)).asleep(flag(3))
}

#[wasm_bindgen(js_name = checkTimestep)]
pub fn check_timestep(seconds: f64) -> Result<f64> {
    Ok(Exchange::check_timestep(seconds)?)
}

#[wasm_bindgen]
impl World {
    #[wasm_bindgen(js_name = addGuest)]
    pub fn add_guest(&mut self, body: &[f64]) -> Result<usize> {
        Ok(self.0.exchange().add_body(host_body(body))?.number())
    }

    /// The force's x and y, and the torque.
    pub fn depart(&mut self, body: usize, before: &[f64]) -> Result<Vec<f64>> {
        let (force, torque) = self.0.exchange().depart(id(body), host_body(before))?;
        Ok([force.x, force.y, torque].into())
    }

    pub fn arrive(&mut self, body: usize, after: &[f64]) -> Result {
        Ok(self.0.exchange().arrive(id(body), host_body(after))?)
    }

    /// The `numbers` are its own point, the ground's, and the normal.
    pub fn touch(&mut self, body: usize, numbers: &[f64]) -> Result {
        let [own, ground, normal] = [0, 2, 4].map(|i| [numbers[i], numbers[i + 1]]);
        Ok(self.0.exchange().touch(id(body), own, ground, normal)?)
    }

    #[wasm_bindgen(js_name = stepWithHost)]
    pub fn step_with_host(&mut self, seconds: f64) -> Result {
        Ok(self.0.exchange().step(seconds)?)
    }

    /// Whichever it has of its velocity and spin, and its place and angle.
    pub fn reply(&mut self, body: usize) -> Result<Vec<f64>> {
        let mut numbers = Vec::new();
        if let Some(Reply { pose, velocity, spin, .. }) = self.0.exchange().reply(id(body))? {
            numbers.extend([velocity.x, velocity.y, spin]);
            numbers.extend(pose.iter().flat_map(|&(at, angle)| [at.x, at.y, angle]));
        }
        Ok(numbers)
    }

    /// The `corners` of all its pieces are flat, and the `counts` part them. The `numbers` are its
    /// radius, friction, x, y and angle.
    #[wasm_bindgen(js_name = addCollider)]
    pub fn add_collider(
        &mut self,
        corners: &[f64],
        counts: &[usize],
        numbers: &[f64],
        body: Option<usize>,
    ) -> Result<usize> {
        let mut corners = pairs(corners).map(Vec2::from);
        let pieces = counts.iter().map(|&count| corners.by_ref().take(count).collect()).collect();
        let shape = HostCollider::new(pieces, numbers[0]).friction(numbers[1]);
        let (body, at) = (body.map(id), [numbers[2], numbers[3]]);
        Ok(self.0.exchange().add_collider(shape, body, at, numbers[4])?.number())
    }

    #[wasm_bindgen(js_name = moveCollider)]
    pub fn move_collider(&mut self, collider: usize, x: f64, y: f64, angle: f64) -> Result<bool> {
        Ok(self.0.exchange().move_collider(id(collider), [x, y], angle)?)
    }

    #[wasm_bindgen(js_name = removeCollider)]
    pub fn remove_collider(&mut self, collider: usize) -> Result {
        Ok(self.0.exchange().remove_collider(id(collider))?)
    }
}
