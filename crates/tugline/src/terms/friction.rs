//! Coulomb friction, which does not creep: a contact remembers how far it has slid since it stuck.
//! Up to a small give it is a spring. Beyond that it slips, at the limit `μ N`.

use crate::math::{clamp, max, min};

/// How much of the spring's rate is taken away from a contact that is sure to slip. What is left
/// lets it stick again.
const SURENESS: f64 = 0.98;

/// While it sticks, this step's slide counts this many times. That damps the spring.
pub(super) const DAMPING: f64 = 4.0;

/// Slides are in units of the give, and the grip is the force as a share of the limit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Friction {
    /// When the step begins, and at the latest guess.
    pub slid: f64,
    pub slide: f64,
    /// By the latest solve.
    pub grip: f64,
    pub force: f64,
}

impl Friction {
    /// How far it has slid when the step ends.
    pub fn slid_by_now(&self) -> f64 {
        clamp(self.slid + (self.slide - self.slid) / DAMPING, -1.0, 1.0)
    }

    /// The force that the latest guess asks for, against the slide.
    #[inline(always)]
    pub fn wanted(&self, limit: f64) -> f64 {
        limit * clamp(self.slide, -1.0, 1.0)
    }

    /// The true rate of one that slips is 0, with which Newton's method would throw it from one way
    /// to the other. So the rate is that of the secant, less as the grip agrees with the slide.
    #[inline(always)]
    pub fn rate(&self, limit: f64, give: f64, stiffest: f64) -> f64 {
        let far = max(self.slide.abs(), 1.0);
        let sure = if far > 1.0 { SURENESS * self.grip * self.slide / far } else { 0.0 };
        min(limit / (give * far), stiffest) * (1.0 - sure)
    }

    #[inline(always)]
    pub fn take_in(&mut self, force: f64, limit: f64) {
        self.force = force;
        if limit > 0.0 {
            self.grip = clamp(force / limit, -1.0, 1.0);
        }
    }
}
