//! What a rope is made of, and the air that it hangs in.

use super::layers::Layers;
use crate::math::Vector;

/// Ticks a second, unless a rope says otherwise.
pub(crate) const TICK_RATE: f64 = 60.0;

/// The gravity of the lively rope, in px/s²: 0.6 px a tick, each tick.
pub(crate) const LIVELY_GRAVITY: f64 = 2160.0;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Settings {
    pub gravity: Vector,
    pub wind: Vector,
    /// Per second.
    pub damping: f64,
    /// The share of its speed that damping leaves a point after a tick.
    pub keep: f64,
    /// The length of a tick, in seconds.
    pub tick: f64,
    /// EA.
    pub stiffness: f64,
    /// EI.
    pub bending: f64,
    pub radius: f64,
    pub friction: f64,
    /// Whether it meets itself, and other solid ropes.
    pub is_solid: bool,
    pub layers: Layers,
    /// The most force that a link bears.
    pub strength: f64,
}

impl Settings {
    /// The lively rope, whose points keep 97% of their speed each tick.
    pub const LIVELY: Self = Self {
        gravity: Vector::in_plane(0.0, LIVELY_GRAVITY),
        wind: Vector::ZERO,
        damping: 1.827_552_449_082_514_4,
        keep: 0.97,
        tick: 1.0 / TICK_RATE,
        stiffness: f64::INFINITY,
        bending: 0.0,
        radius: 0.0,
        friction: 0.0,
        is_solid: false,
        layers: Layers::DEFAULT,
        strength: f64::INFINITY,
    };

    /// The acceleration of a point that is free and still.
    pub fn acceleration(&self) -> Vector {
        self.gravity + self.wind * self.damping
    }
}

/// The method that moves a rope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub enum Solver {
    /// Solves for all links at once, so that they keep their length under any load.
    #[default]
    Direct,
    /// Relaxes one link at a time, which makes an elastic, springy rope.
    #[cfg(not(dim3))]
    Verlet,
}
