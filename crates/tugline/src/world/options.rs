//! What all the things in a world share.

use crate::RopeOptions;
use crate::math::Vector;

/// How a [`World`](crate::World) behaves. The values are checked when it is made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct WorldOptions {
    pub(super) rope: RopeOptions,
    pub(super) solid: bool,
}

impl WorldOptions {
    /// The acceleration of a free point. Default: 980 down in 2D, which suits pixels or centimetres, and
    /// 9.81 down in 3D, which suits metres.
    pub fn gravity(self, gravity: impl Into<Vector>) -> Self {
        Self { rope: self.rope.gravity(gravity), ..self }
    }

    /// The air's velocity. It acts through [`damping`](Self::damping). Default: still air.
    pub fn wind(self, wind: impl Into<Vector>) -> Self {
        Self { rope: self.rope.wind(wind), ..self }
    }

    /// The air's drag, per second: speed and spin decay as `exp(-damping * t)`. Default: 0.
    pub fn damping(self, damping: f64) -> Self {
        Self { rope: self.rope.damping(damping), ..self }
    }

    /// The steps in each tick, 1 to 1,024. More keep more energy. Default: 2.
    pub fn substeps(self, substeps: u32) -> Self {
        Self { rope: self.rope.substeps(substeps), ..self }
    }

    /// The ticks in a second, 10 to 1,000. Default: 60.
    pub fn tick_rate(self, tick_rate: f64) -> Self {
        Self { rope: self.rope.tick_rate(tick_rate), ..self }
    }

    /// Whether each rope and body that is added is solid, unless its own options say. See
    /// [`RopeOptions::solid`] and [`BodyOptions::solid`](crate::BodyOptions::solid). Default: no.
    pub fn solid(self, solid: bool) -> Self {
        Self { solid, ..self }
    }
}
