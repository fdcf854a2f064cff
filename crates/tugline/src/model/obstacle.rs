//! The things that a rope can meet.

use crate::error::{positive, vector, within};
use crate::{Error, Vec2};

/// A circle or a capsule for [`Rope::add_obstacle`](crate::Rope::add_obstacle).
///
/// ```
/// use tugline::Obstacle;
///
/// let peg = Obstacle::circle([0.0, 50.0], 4.0);
/// let floor = Obstacle::capsule([-500.0, 310.0], [500.0, 310.0], 10.0).friction(0.6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Obstacle {
    /// The segment that its surface is `radius` from. A circle's has no length.
    pub(crate) core: [Vec2; 2],
    pub(crate) radius: f64,
    pub(crate) friction: f64,
    is_circle: bool,
}

impl Obstacle {
    /// A smooth circle.
    pub fn circle(center: impl Into<Vec2>, radius: f64) -> Self {
        Self { core: [center.into(); 2], radius, friction: 0.0, is_circle: true }
    }

    /// A smooth bar with round ends: everything within `radius` of a segment.
    pub fn capsule(from: impl Into<Vec2>, to: impl Into<Vec2>, radius: f64) -> Self {
        Self { core: [from.into(), to.into()], radius, friction: 0.0, is_circle: false }
    }

    /// The coefficient of Coulomb friction, 0 to 1,000. Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        vector(if self.is_circle { "center" } else { "from" }, self.core[0])?;
        vector("to", self.core[1])?;
        positive("radius", self.radius)?;
        within("friction", self.friction, 0.0..=1000.0, "a number from 0 to 1,000").map(drop)
    }

    pub(crate) fn center(&self) -> Vec2 {
        self.core[0].lerp(self.core[1], 0.5)
    }
}

/// Names an obstacle on the rope that it was added to, and on every part that is later cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObstacleId(pub(crate) u64);

/// An obstacle in a rope's world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub id: ObstacleId,
    pub shape: Obstacle,
    /// What is left of the way that it is being carried.
    pub way: Vec2,
    pub overlap: Overlap,
}

/// Whether the rope is so deep in an obstacle that the nearest surface is no guide to the way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Overlap {
    Clear,
    /// The obstacle is new, or has crushed the rope.
    Unknown,
    /// All of the rope that is inside is eased out one way.
    Deep {
        exit: Vec2,
    },
}

impl Placed {
    /// Covers `share` of what is left of its way.
    pub fn advance(&mut self, share: f64) {
        let shift = self.way * share;
        self.shape.core = self.shape.core.map(|end| end + shift);
        self.way -= shift;
    }
}
