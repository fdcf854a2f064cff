//! The ropes, bodies and ties of a world.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use tugline::{BodyId, BodyMut, Error, RopeId, RopeMut, TieId};
use wasm_bindgen::prelude::*;

use super::memory::collect;
use super::strand::export_strand;
use super::{Result, flat, index};

pub(super) type Shared = Rc<RefCell<tugline::World>>;

#[wasm_bindgen]
pub struct WorldRope(pub(super) Shared, pub(super) RopeId);

impl WorldRope {
    fn read<T>(&self, read: impl FnOnce(&tugline::Rope) -> Result<T>) -> Result<T> {
        read(self.0.borrow().rope(self.1)?)
    }

    fn change(&mut self, change: impl FnOnce(&mut RopeMut) -> Result<(), Error>) -> Result {
        Ok(change(&mut self.0.borrow_mut().rope_mut(self.1)?)?)
    }
}

export_strand!(WorldRope);

#[wasm_bindgen]
impl WorldRope {
    pub fn radius(&self) -> Result<f64> {
        self.read(|rope| Ok(rope.radius()))
    }

    pub fn cut(&self, link: f64) -> Result<WorldRope> {
        Ok(Self(self.0.clone(), self.0.borrow_mut().cut(self.1, index(link))?))
    }

    /// Tells whether its world still had it.
    pub fn remove(&self) -> bool {
        self.0.borrow_mut().remove_rope(self.1).is_ok()
    }
}

#[wasm_bindgen]
pub struct Body(pub(super) Shared, pub(super) BodyId);

#[wasm_bindgen]
impl Body {
    fn change<T>(&self, change: impl FnOnce(&mut BodyMut) -> T) -> Result<T> {
        Ok(change(&mut self.0.borrow_mut().body_mut(self.1)?))
    }

    /// Another handle, for a call that takes one away.
    pub fn again(&self) -> Body {
        Self(self.0.clone(), self.1)
    }

    /// Its x and y, its angle, and how fast each of those changes.
    pub fn state(&self) -> Result<Vec<f64>> {
        let tugline::Body { position, angle, velocity, spin, .. } = self.0.borrow().body(self.1)?;
        collect(6, [position.x, position.y, angle, velocity.x, velocity.y, spin].into_iter())
    }

    #[wasm_bindgen(js_name = toLocal)]
    pub fn to_local(&self, x: f64, y: f64) -> Result<Vec<f64>> {
        flat([self.0.borrow().body(self.1)?.to_local([x, y])].into_iter())
    }

    #[wasm_bindgen(js_name = setVelocity)]
    pub fn set_velocity(&self, x: f64, y: f64, spin: f64) -> Result {
        Ok(self.change(|body| body.set_velocity([x, y], spin))??)
    }

    #[wasm_bindgen(js_name = applyImpulse)]
    pub fn apply_impulse(&self, x: f64, y: f64) -> Result {
        Ok(self.change(|body| body.apply_impulse([x, y]))??)
    }

    #[wasm_bindgen(js_name = applyImpulseAt)]
    pub fn apply_impulse_at(&self, x: f64, y: f64, at_x: f64, at_y: f64) -> Result {
        Ok(self.change(|body| body.apply_impulse_at([x, y], [at_x, at_y]))??)
    }

    pub fn pin(&self) -> Result {
        self.change(|body| body.pin())
    }

    #[wasm_bindgen(js_name = pinTo)]
    pub fn pin_to(&self, x: f64, y: f64) -> Result {
        Ok(self.change(|body| body.pin_to([x, y]))??)
    }

    pub fn unpin(&self) -> Result {
        self.change(|body| body.unpin())
    }

    pub fn grab(&self, place_x: f64, place_y: f64, x: f64, y: f64) -> Result {
        Ok(self.change(|body| body.grab([place_x, place_y], [x, y]))??)
    }

    pub fn release(&self) -> Result {
        self.change(|body| body.release())
    }

    /// Tells whether its world still had it.
    pub fn remove(&self) -> bool {
        self.0.borrow_mut().remove_body(self.1).is_ok()
    }
}

#[wasm_bindgen]
pub struct Tie(pub(super) Shared, pub(super) TieId);

#[wasm_bindgen]
impl Tie {
    pub fn force(&self) -> Result<Vec<f64>> {
        flat([self.0.borrow().force(self.1)?].into_iter())
    }

    /// Tells whether its world still had it.
    pub fn remove(&self) -> bool {
        self.0.borrow_mut().untie(self.1).is_ok()
    }
}
