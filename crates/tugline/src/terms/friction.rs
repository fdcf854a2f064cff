//! Coulomb friction, which does not creep: a contact remembers how far it has slid since it stuck.
//! Up to a small give it is a spring. Beyond that it slips, at the limit `μ N`.

use super::Traction;
use crate::math::{Amount, Spin, max, min};

/// How much of the spring's rate is taken away from a contact that is sure to slip. What is left
/// lets it stick again.
const SURENESS: f64 = 0.98;

/// While it sticks, this step's slide counts this many times. That damps the spring.
pub(super) const DAMPING: f64 = 4.0;

/// Each of these is the normal crossed with a way along the surface. Slides are in units of the give, and
/// the grip is the force as a share of the limit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Friction {
    /// When the step begins, and at the latest guess.
    pub slid: Spin,
    pub slide: Spin,
    /// By the latest solve.
    pub grip: Spin,
    pub force: Spin,
}

impl Friction {
    /// How far it has slid when the step ends.
    pub fn slid_by_now(&self) -> Spin {
        (self.slid + (self.slide - self.slid) / DAMPING).capped(1.0)
    }

    /// The force that the latest guess asks for, against the slide.
    #[inline(always)]
    pub fn wanted(&self, limit: f64) -> Spin {
        self.slide.capped(1.0) * limit
    }

    /// The true rate of one that slips is 0, with which Newton's method would throw it from one way
    /// to the other. So the rate is that of the secant, less as the grip agrees with the slide.
    #[inline(always)]
    pub fn traction(&self, limit: f64, give: f64, stiffest: f64) -> Traction {
        let far = max(self.slide.size(), 1.0);
        let sure = if far > 1.0 { (self.grip * SURENESS).dot(self.slide) / far } else { 0.0 };
        let secant = min(limit / (give * far), stiffest);
        Traction::new([secant * (1.0 - sure), secant], self.slide)
    }

    #[inline(always)]
    pub fn take_in(&mut self, force: Spin, limit: f64) {
        self.force = force;
        if limit > 0.0 {
            self.grip = (force / limit).capped(1.0);
        }
    }
}
