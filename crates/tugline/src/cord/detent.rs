//! The catch that makes a pull a click.

use crate::math::{clamp, min};

/// How far beyond its hanging reach a point must be drawn to switch, in pixels.
const CLICK: f64 = 24.0;

/// How much lower than it hangs the point must also be, in pixels, so that a level drag is no pull.
const DROP: f64 = 12.0;

/// The detent resets within this many pixels of the hanging reach. The gap to [`CLICK`] keeps a
/// trembling hand from switching twice.
const RESET: f64 = 10.0;

/// Something that a [`Cord`](crate::Cord) reports to its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CordEvent {
    /// The cord was drawn past its detent. Switch.
    Pulled,
    /// The pendant was clicked or tapped. Switch, and [`tug`](crate::Cord::tug) the cord.
    Tapped,
    /// The detent has sprung back after a pull or a tug. A real one makes a second, softer click.
    Reset,
}

/// How far the hand has drawn a point, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pull {
    /// Beyond its hanging distance from the anchor.
    pub beyond: f64,
    /// Below where it hangs.
    pub lower: f64,
}

impl Pull {
    /// The share of the way to the click.
    pub fn progress(self) -> f64 {
        /// A hand that has only taken hold has drawn nothing, whatever the rounding.
        const REST: f64 = 1e-3;

        let share = min(self.beyond / CLICK, self.lower / DROP);
        if share < REST { 0.0 } else { clamp(share, 0.0, 1.0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Detent {
    Ready,
    Clicked,
}

impl Detent {
    /// The detent as a hand finds it. Catching a cord that is already stretched is no pull.
    pub fn found_at(pull: Pull) -> Self {
        if pull.beyond < CLICK { Self::Ready } else { Self::Clicked }
    }

    pub fn update(&mut self, pull: Pull) -> Option<CordEvent> {
        if *self == Self::Ready && pull.beyond >= CLICK && pull.lower >= DROP {
            *self = Self::Clicked;
            return Some(CordEvent::Pulled);
        }
        if pull.beyond < RESET { self.reset() } else { None }
    }

    pub fn reset(&mut self) -> Option<CordEvent> {
        (core::mem::replace(self, Self::Ready) == Self::Clicked).then_some(CordEvent::Reset)
    }
}
