//! Time stepping by the two-step backward differentiation formula, with a variable step.
//!
//! For a step `h` that is `ω` times the one before, a quantity `y` advances as
//!
//! ```text
//! y' = y + γ (y − y_before) + β ẏ'      γ = ω² / (1 + 2ω)      β = h (1 + ω) / (1 + 2ω)
//! ```
//!
//! It is implicit and of second order: it damps the buzz from link to link and keeps the slow
//! swing. `ω = 0` is backward Euler, which needs no history and so starts it.

use crate::math::Amount;
use crate::state::motion::Motion;

/// The coefficients of one step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bdf2 {
    gamma: f64,
    beta: f64,
    per_beta: f64,
    /// `β / (1 + damping β)`: drag is implicit too.
    coast: f64,
}

impl Bdf2 {
    /// Without a `last` step to build on, it is backward Euler.
    pub fn new(seconds: f64, last: Option<f64>, damping: f64) -> Self {
        let ratio = last.map_or(0.0, |last| seconds / last);
        let scale = 1.0 / (1.0 + 2.0 * ratio);
        let beta = seconds * (1.0 + ratio) * scale;
        Self {
            gamma: ratio * ratio * scale,
            beta,
            per_beta: 1.0 / beta,
            coast: beta / (1.0 + damping * beta),
        }
    }

    /// The force that keeps unit mass one unit from its free path by the end of the step.
    #[inline(always)]
    pub fn inertia(&self) -> f64 {
        1.0 / (self.beta * self.coast)
    }

    /// How far something with this `acceleration` would move if nothing held it.
    #[inline(always)]
    pub fn free_move<T: Amount>(&self, motion: &Motion<T>, acceleration: T) -> T {
        let velocity = motion.velocity + motion.gained * self.gamma + acceleration * self.beta;
        motion.moved * self.gamma + velocity * self.coast
    }

    /// Records that it has `moved` in this step.
    #[inline(always)]
    pub fn record<T: Amount>(&self, motion: &mut Motion<T>, moved: T) {
        let velocity = (moved - motion.moved * self.gamma) * self.per_beta;
        *motion = Motion { velocity, moved, gained: velocity - motion.velocity };
    }
}
