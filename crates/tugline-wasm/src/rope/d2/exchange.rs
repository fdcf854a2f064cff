//! A world, as an adapter to another physics engine sees it. Each list of numbers is in the order in which
//! `host.ts` writes it. A key crosses as the number that has its bits, and NaN stands for none.

use alloc::vec::Vec;

use tugline::{
    BodyId, Exchange, HostBody, HostCollider, HostJoint, HostMotor, Layers, Numbered, ObstacleId,
    Reply, Vec2,
};
use wasm_bindgen::prelude::*;

use crate::rope::world::World;
use crate::rope::{Result, id, places};

fn key(number: f64) -> Option<u64> {
    (!number.is_nan()).then(|| number.to_bits())
}

fn host_body(numbers: &[f64]) -> HostBody {
    let &[x, y, angle, vx, vy, spin, mass, inertia, center_x, center_y, name, ref flags @ ..] =
        numbers
    else {
        unreachable!()
    };
    let flag = |i: usize| flags[i] != 0.0;
    let body = HostBody::at([x, y], angle).moving([vx, vy], spin);
    let body = body.mass(mass, inertia, [center_x, center_y]).locked(flag(0), flag(1), flag(2));
    key(name).map_or(body, |key| body.key(key)).asleep(flag(3)).disabled(flag(4))
}

/// Each of its pieces is a radius, a count of corners, and those.
fn host_collider(numbers: &[f64]) -> HostCollider {
    let &[name, friction, bounce, skin, layer, mask, sensor, disabled, ref rest @ ..] = numbers
    else {
        unreachable!()
    };
    let (mut collider, mut rest) = (HostCollider::default(), rest);
    while let &[radius, count, ref more @ ..] = rest {
        let corners;
        (corners, rest) = more.split_at(2 * count as usize);
        collider = collider.piece(places(corners).map(Vec2::from).collect(), radius);
    }
    if let Some(key) = key(name) {
        collider = collider.key(key);
    }
    let layers = Layers::new(layer as u32, mask as u32);
    let collider = collider.friction(friction).bounce(bounce).skin(skin).layers(layers);
    collider.sensor(sensor != 0.0).disabled(disabled != 0.0)
}

/// Each key, and then its id.
fn keyed<T: Numbered>(all: impl Iterator<Item = (u64, T)>) -> Vec<f64> {
    all.flat_map(|(key, id)| [f64::from_bits(key), id.number() as f64]).collect()
}

#[wasm_bindgen(js_name = checkTimestep)]
pub fn check_timestep(seconds: f64) -> Result<f64> {
    Ok(Exchange::check_timestep(seconds)?)
}

#[wasm_bindgen]
impl World {
    #[wasm_bindgen(js_name = followGravity)]
    pub fn follow_gravity(&mut self, x: f64, y: f64) -> Result {
        Ok(self.0.exchange().follow_gravity([x, y])?)
    }

    #[wasm_bindgen(js_name = addGuest)]
    pub fn add_guest(&mut self, body: &[f64]) -> Result<usize> {
        Ok(self.0.exchange().add_body(host_body(body))?.number())
    }

    pub fn guests(&mut self) -> Vec<f64> {
        keyed(self.0.exchange().bodies())
    }

    pub fn colliders(&mut self) -> Vec<f64> {
        keyed(self.0.exchange().colliders())
    }

    /// That of a body or an obstacle.
    #[wasm_bindgen(js_name = hostKey)]
    pub fn host_key(&self, thing: usize) -> Option<f64> {
        let key = self.0.host_key(id::<BodyId>(thing));
        key.or(self.0.host_key(id::<ObstacleId>(thing))).map(f64::from_bits)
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

    #[wasm_bindgen(js_name = nextExposed)]
    pub fn next_exposed(&mut self, seconds: f64) -> Result<Option<f64>> {
        Ok(self.0.exchange().next_exposed(seconds)?.map(f64::from_bits))
    }

    /// The centre and the radius of its reach.
    #[wasm_bindgen(js_name = addSolid)]
    pub fn add_solid(&mut self, collider: &[f64], x: f64, y: f64, angle: f64) -> Result<Vec<f64>> {
        let (center, radius) =
            self.0.exchange().add_solid(host_collider(collider), [x, y], angle)?;
        Ok([center.x, center.y, radius].into())
    }

    #[wasm_bindgen(js_name = addWall)]
    pub fn add_wall(&mut self, collider: &[f64], frame: &[f64]) -> Result {
        Ok(self.0.exchange().add_wall(host_collider(collider), host_body(frame))?)
    }

    #[wasm_bindgen(js_name = addNeighbour)]
    pub fn add_neighbour(&mut self, collider: f64, body: &[f64], friction: f64) -> Result {
        Ok(self.0.exchange().add_neighbour(collider.to_bits(), host_body(body), friction)?)
    }

    #[wasm_bindgen(js_name = addJoint)]
    pub fn add_joint(&mut self, joint: &[f64], first: &[f64], second: &[f64]) -> Result {
        let (&[own, other, angles, x, y, angle], &[length]) = joint[..13].as_chunks() else {
            unreachable!()
        };
        let motors = core::array::from_fn(|i| {
            let motor = &joint[13 + 4 * i..];
            HostMotor::new(motor[0], motor[1], motor[2]).per_mass(motor[3] != 0.0)
        });
        let joint = HostJoint::between([own.into(), other.into()], angles).motors(motors);
        let bodies = [host_body(first), host_body(second)];
        Ok(self.0.exchange().add_joint(joint.limits(x, y, angle).length(length), bodies)?)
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

    #[wasm_bindgen(js_name = addCollider)]
    pub fn add_collider(
        &mut self,
        collider: &[f64],
        body: Option<usize>,
        x: f64,
        y: f64,
        angle: f64,
    ) -> Result<usize> {
        Ok(self
            .0
            .exchange()
            .add_collider(host_collider(collider), body.map(id), [x, y], angle)?
            .number())
    }

    #[wasm_bindgen(js_name = isCurrent)]
    pub fn is_current(&mut self, collider: usize, now: &[f64], body: f64) -> bool {
        self.0.exchange().is_current(id(collider), &host_collider(now), key(body))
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
