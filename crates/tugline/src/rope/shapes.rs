//! The obstacles that a caller describes.

use alloc::vec::Vec;

use crate::error::{at_index, not_negative, positive, vector, within};
use crate::math::Vector;
use crate::state::obstacle::Placed;
use crate::{Error, Layers};

/// Each corner is tried against each link that is near.
pub(crate) const MAX_CORNERS: usize = 256;

/// What every kind of obstacle has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Surface {
    pub radius: f64,
    pub friction: f64,
    pub layers: Layers,
    pub is_sensor: bool,
}

impl Surface {
    /// Lays it round some `corners`, which turn about a `center`.
    pub fn round(self, corners: &[Vector], center: Vector) -> Result<Placed, Error> {
        let (radius, friction) =
            (not_negative("radius", self.radius)?, check_friction(self.friction)?);
        let (layers, is_sensor) = (self.layers, self.is_sensor);
        Ok(Placed { layers, is_sensor, ..Placed::new(center, corners, radius, friction) })
    }
}

/// Gives the options of an obstacle the setters of its `surface`.
macro_rules! with_surface {
    ($name:ident) => {
        impl $name {
            /// The coefficient of Coulomb friction, 0 to 1,000. Of two things that touch, the greater counts.
            /// Default: 0.
            pub fn friction(self, friction: f64) -> Self {
                Self { surface: Surface { friction, ..self.surface }, ..self }
            }

            /// What it meets. Default: all that is on any layer, and meets layer 1.
            pub fn layers(self, layers: crate::Layers) -> Self {
                Self { surface: Surface { layers, ..self.surface }, ..self }
            }

            /// Whether it pushes nothing, and is only listed in [`World::contacts`](crate::World::contacts). Default: no.
            pub fn sensor(self, is_sensor: bool) -> Self {
                Self { surface: Surface { is_sensor, ..self.surface }, ..self }
            }
        }
    };
}

pub(super) use with_surface;

/// A ball or a capsule for [`Rope::add_obstacle`](crate::Rope::add_obstacle).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Obstacle {
    /// The segment that its surface is `radius` from. A ball's has no length.
    core: [Vector; 2],
    surface: Surface,
    is_ball: bool,
}

with_surface!(Obstacle);

impl Obstacle {
    pub(super) fn round(center: Vector, radius: f64) -> Self {
        Self { core: [center; 2], surface: Surface { radius, ..Surface::default() }, is_ball: true }
    }

    /// A smooth bar with round ends: everything within `radius` of a segment.
    pub fn capsule(from: impl Into<Vector>, to: impl Into<Vector>, radius: f64) -> Self {
        Self {
            core: [from.into(), to.into()],
            surface: Surface { radius, ..Surface::default() },
            is_ball: false,
        }
    }

    pub(crate) fn place(&self) -> Result<Vec<Placed>, Error> {
        let from = vector(if self.is_ball { "center" } else { "from" }, self.core[0])?;
        let corners = &self.core[..if vector("to", self.core[1])? == from { 1 } else { 2 }];
        positive("radius", self.surface.radius)?;
        Ok(alloc::vec![self.surface.round(corners, Vector::mean(corners))?])
    }
}

pub(super) fn check_places(points: &[Vector]) -> Result<(), Error> {
    let check =
        |(i, &point): (usize, &Vector)| vector("points", point).map(drop).map_err(at_index(i));
    points.iter().enumerate().try_for_each(check)
}

pub(crate) fn check_friction(friction: f64) -> Result<f64, Error> {
    within("friction", friction, 0.0..=1000.0, "a number from 0 to 1,000")
}
