//! How a hand has taken a cord, and how far it has drawn it since. Lengths are in pixels.

use super::detent::Pull;
use crate::Vec2;
use crate::math::{clamp, max};

/// A press this near one that switched, and this many ticks after it was let go, takes the same
/// hold. The cord has hopped away, but nobody aims a second click.
const SAME_SPOT: f64 = 20.0;
const SAME_SPOT_TICKS: u32 = 45;

/// The least slack over which a pendant in the fingers goes from upright to in line with the cord.
const NEARLY_TAUT: f64 = 14.0;

/// The latest press that took the cord. It is kept after the hand lets go.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hold {
    pub point: usize,
    pub pressed_at: Vec2,
    /// From the pointer to the point.
    pub offset: Vec2,
    /// How far below the anchor the point hung.
    pub reach: f64,
    pub is_on_pendant: bool,
    /// Where the pointer is on the pendant: along it from its top, and across.
    pub fingers: Vec2,
    /// How far the hand has seemed to move because the page did. That is no pull.
    pub drift: Vec2,
    /// Ticks for which it can be taken again.
    pub lingers: u32,
}

impl Hold {
    pub fn linger(&mut self) {
        self.lingers = SAME_SPOT_TICKS;
    }

    pub fn is_repeated_by(&self, at: Vec2) -> bool {
        self.lingers > 0 && (at - self.pressed_at).length() <= SAME_SPOT
    }

    /// How far a hand that wants the point to be at `to` has drawn it.
    pub fn pull(&self, to: Vec2) -> Pull {
        /// Lets a pull of exactly the detent's depth count, whatever the rounding.
        const MARGIN: f64 = 0.01;

        let (to, reach) = (to - self.drift, self.reach - MARGIN);
        Pull { beyond: to.length() - reach, lower: to.y - reach }
    }

    /// Where the pendant's top is, if it points in this `direction` and is under the `pointer`.
    pub fn top(&self, pointer: Vec2, direction: Vec2) -> Vec2 {
        pointer - direction * self.fingers.x - direction.perpendicular() * self.fingers.y
    }

    /// How the fingers would hold the pendant of a cord of this `length`: upright, unless the cord
    /// is taut and turns it.
    pub fn direction(&self, pointer: Vec2, length: f64) -> Vec2 {
        let top = self.top(pointer, pointer.direction_or(Vec2::DOWN));
        let [in_line, upright] = [top, self.top(pointer, Vec2::DOWN)].map(Vec2::length);
        let slack = (length - in_line) / max(upright - in_line, NEARLY_TAUT);
        top.direction_or(Vec2::DOWN).lerp(Vec2::DOWN, clamp(slack, 0.0, 1.0))
    }
}
