//! A world, as an adapter to another physics engine sees it.

use alloc::vec::Vec;

use tugline::{Exchange, HostBody, HostCollider, Reply, Vec2};
use wasm_bindgen::prelude::*;

use super::handles::Body;
use super::world::World;
use super::{Result, pairs};

#[wasm_bindgen]
pub struct ColliderId(tugline::ColliderId);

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
    pub fn add_guest(&self, body: &[f64]) -> Result<Body> {
        Ok(Body(self.0.clone(), self.0.borrow_mut().exchange().add_body(host_body(body))?))
    }

    /// The force's x and y, and the torque.
    pub fn depart(&self, body: &Body, before: &[f64]) -> Result<Vec<f64>> {
        let (force, torque) = self.0.borrow_mut().exchange().depart(body.1, host_body(before))?;
        Ok([force.x, force.y, torque].into())
    }

    pub fn arrive(&self, body: &Body, after: &[f64]) -> Result {
        Ok(self.0.borrow_mut().exchange().arrive(body.1, host_body(after))?)
    }

    /// The `numbers` are its own point, the ground's, and the normal.
    pub fn touch(&self, body: &Body, numbers: &[f64]) -> Result {
        let [own, ground, normal] = [0, 2, 4].map(|i| [numbers[i], numbers[i + 1]]);
        Ok(self.0.borrow_mut().exchange().touch(body.1, own, ground, normal)?)
    }

    #[wasm_bindgen(js_name = stepWithHost)]
    pub fn step_with_host(&self, seconds: f64) -> Result {
        Ok(self.0.borrow_mut().exchange().step(seconds)?)
    }

    /// Whichever it has of its velocity and spin, and its place and angle.
    pub fn reply(&self, body: &Body) -> Result<Vec<f64>> {
        let mut numbers = Vec::new();
        if let Some(Reply { pose, velocity, spin, .. }) =
            self.0.borrow_mut().exchange().reply(body.1)?
        {
            numbers.extend([velocity.x, velocity.y, spin]);
            numbers.extend(pose.iter().flat_map(|&(at, angle)| [at.x, at.y, angle]));
        }
        Ok(numbers)
    }

    /// The `corners` of all its pieces are flat, and the `counts` part them. The `numbers` are its
    /// radius, friction, x, y and angle.
    #[wasm_bindgen(js_name = addCollider)]
    pub fn add_collider(
        &self,
        corners: &[f64],
        counts: &[usize],
        numbers: &[f64],
        body: Option<Body>,
    ) -> Result<ColliderId> {
        let mut corners = pairs(corners).map(Vec2::from);
        let pieces = counts.iter().map(|&count| corners.by_ref().take(count).collect()).collect();
        let shape = HostCollider::new(pieces, numbers[0]).friction(numbers[1]);
        let (body, at) = (body.map(|body| body.1), [numbers[2], numbers[3]]);
        Ok(ColliderId(self.0.borrow_mut().exchange().add_collider(shape, body, at, numbers[4])?))
    }

    #[wasm_bindgen(js_name = moveCollider)]
    pub fn move_collider(&self, collider: &ColliderId, x: f64, y: f64, angle: f64) -> Result<bool> {
        Ok(self.0.borrow_mut().exchange().move_collider(collider.0, [x, y], angle)?)
    }

    #[wasm_bindgen(js_name = removeCollider)]
    pub fn remove_collider(&self, collider: &ColliderId) -> Result {
        Ok(self.0.borrow_mut().exchange().remove_collider(collider.0)?)
    }
}
