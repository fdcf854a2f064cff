//! How a place or an angle is changing.

use crate::math::{Amount, Vector};

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Motion<T = Vector> {
    pub velocity: T,
    /// The change of position in the last step.
    pub moved: T,
    /// The change of velocity in it.
    pub gained: T,
}

impl<T: Amount> Motion<T> {
    /// That of something which has `moved` evenly for so many `seconds`.
    pub fn steady(moved: T, seconds: f64) -> Self {
        Self { velocity: moved * (1.0 / seconds), moved, gained: T::default() }
    }

    /// Leaves it `keep` of its speed.
    pub fn scale(&mut self, keep: f64) {
        let Self { velocity, moved, gained } = *self;
        *self = Self { velocity: velocity * keep, moved: moved * keep, gained: gained * keep };
    }

    /// Adds to its velocity, as if it had had that in the `last_step` too. Otherwise BDF2 would take
    /// a third back.
    pub fn add(&mut self, gain: T, last_step: Option<f64>) {
        self.velocity = self.velocity + gain;
        self.moved = self.moved + gain * last_step.unwrap_or(0.0);
    }
}
