//! What all the things in a world share.

use crate::{RopeOptions, Vec2};

/// How a [`World`](crate::World) behaves. The values are checked when it is made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct WorldOptions {
    pub(super) rope: RopeOptions,
    pub(super) solid: bool,
}

impl WorldOptions {
    /// See [`RopeOptions::gravity`].
    pub fn gravity(self, gravity: impl Into<Vec2>) -> Self {
        Self { rope: self.rope.gravity(gravity), ..self }
    }

    /// See [`RopeOptions::wind`].
    pub fn wind(self, wind: impl Into<Vec2>) -> Self {
        Self { rope: self.rope.wind(wind), ..self }
    }

    /// See [`RopeOptions::damping`].
    pub fn damping(self, damping: f64) -> Self {
        Self { rope: self.rope.damping(damping), ..self }
    }

    /// See [`RopeOptions::substeps`].
    pub fn substeps(self, substeps: u32) -> Self {
        Self { rope: self.rope.substeps(substeps), ..self }
    }

    /// See [`RopeOptions::tick_rate`].
    pub fn tick_rate(self, tick_rate: f64) -> Self {
        Self { rope: self.rope.tick_rate(tick_rate), ..self }
    }

    /// Whether each rope and body that is added is solid, unless its own options say. See
    /// [`RopeOptions::solid`] and [`BodyOptions::solid`](crate::BodyOptions::solid). Default: no.
    pub fn solid(self, solid: bool) -> Self {
        Self { solid, ..self }
    }
}
