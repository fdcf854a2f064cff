//! The small swing of a cord whose anchor is moved about a screen.
//!
//! A page scrolls far faster than a real cord could be carried, so the true motion would be a
//! whip's. Instead the way that the anchor goes makes a gust of bounded strength. It depends on
//! distance and not on speed, so it is the same on any frame clock.

use crate::Vec2;
use crate::math::clamp;

/// The speed that the pendant gets for each pixel that the anchor moves, per second.
const DRAG: f64 = 1.2;

/// The share of a move up or down that counts as one sideways. Otherwise a scroll would not show.
const DEFLECTION: f64 = 0.5;

/// The strongest gust, in lengths of the cord a second. Kept up, it leans a cord by about 8°.
const STRONGEST: f64 = 0.4;

/// The time over which a gust blows, in seconds.
const DURATION: f64 = 0.2;

/// A push too weak to see, in px/s.
const UNSEEN: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gust {
    /// The sideways speed that it has yet to give the pendant, in px/s.
    left: f64,
}

impl Gust {
    /// The anchor of a cord of this `length` has `moved`.
    pub fn add(&mut self, moved: Vec2, length: f64) {
        let (push, most) = (DRAG * (moved.x + DEFLECTION * moved.y), STRONGEST * length);
        self.left = clamp(self.left - push, -most, most);
    }

    pub fn is_blowing(&self) -> bool {
        self.left.abs() > UNSEEN
    }

    /// The velocity that it gives the pendant in these `seconds`.
    pub fn blow(&mut self, seconds: f64) -> Vec2 {
        let given = self.left * seconds / (DURATION + seconds);
        self.left -= given;
        Vec2::new(given, 0.0)
    }
}
