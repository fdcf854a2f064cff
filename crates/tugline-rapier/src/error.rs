use std::fmt;

use rapier2d::parry::shape::ShapeType;

/// Why a call was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A handle names nothing in Rapier's sets.
    #[non_exhaustive]
    NoSuchHandle {
        /// `"body"` or `"collider"`.
        argument: &'static str,
    },
    /// Ropes cannot meet a collider of this shape.
    UnsupportedShape(ShapeType),
    /// Ropes cannot hold or push a body of this kind.
    #[non_exhaustive]
    UnsupportedBody {
        /// `"a link of a multibody"` or `"a part of a soft body"`.
        kind: &'static str,
    },
    /// The ropes' world refused what Rapier has, such as a timestep that is too long.
    World(tugline::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchHandle { argument } => {
                write!(f, "{argument} must be one that Rapier's world still has")
            }
            Self::UnsupportedShape(shape) => {
                write!(f, "collider must have one of Rapier's own shapes, not a {shape:?} one")
            }
            Self::UnsupportedBody { kind } => write!(
                f,
                "body must be a rigid body that is free or has impulse joints, not {kind}"
            ),
            Self::World(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<tugline::Error> for Error {
    fn from(error: tugline::Error) -> Self {
        Self::World(error)
    }
}
