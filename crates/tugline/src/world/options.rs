//! What all the things in a world share.

use crate::{RopeOptions, Vec2};

/// How a [`World`](crate::World) behaves. The values are checked when it is made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct WorldOptions(pub(super) RopeOptions);

impl WorldOptions {
    /// See [`RopeOptions::gravity`].
    pub fn gravity(self, gravity: impl Into<Vec2>) -> Self {
        Self(self.0.gravity(gravity))
    }

    /// See [`RopeOptions::wind`].
    pub fn wind(self, wind: impl Into<Vec2>) -> Self {
        Self(self.0.wind(wind))
    }

    /// See [`RopeOptions::damping`].
    pub fn damping(self, damping: f64) -> Self {
        Self(self.0.damping(damping))
    }

    /// See [`RopeOptions::substeps`].
    pub fn substeps(self, substeps: u32) -> Self {
        Self(self.0.substeps(substeps))
    }

    /// See [`RopeOptions::tick_rate`].
    pub fn tick_rate(self, tick_rate: f64) -> Self {
        Self(self.0.tick_rate(tick_rate))
    }
}
