//! What a bad argument gets, and the checks that find one.

use core::fmt;
use core::ops::RangeBounds;

use crate::math::{DIMENSIONS, Rotation, Vector};
use crate::state::settings::Solver;

/// Largest coordinate that is accepted. It keeps every product in the solvers far from overflow.
const MAX_COORDINATE: f64 = 1e12;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An argument or an option is not finite, or is outside its range.
    #[non_exhaustive]
    OutOfRange {
        /// Its name.
        argument: &'static str,
        /// What it must be.
        allowed: &'static str,
        /// Which item is at fault, if the argument is a list.
        index: Option<usize>,
    },
    /// An index names no point or link of this rope.
    #[non_exhaustive]
    NoSuchIndex {
        /// `"point"` or `"link"`.
        argument: &'static str,
        /// How many the rope has.
        count: usize,
    },
    /// The rope's solver cannot honour an option or an obstacle.
    #[non_exhaustive]
    Unsupported {
        /// Its name.
        argument: &'static str,
        /// The solver that can.
        needs: Solver,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOfRange { argument, allowed, index: None } => {
                write!(f, "{argument} must be {allowed}")
            }
            Self::OutOfRange { argument, allowed, index: Some(index) } => {
                write!(f, "{argument} must be {allowed}, and {argument}[{index}] is not")
            }
            Self::NoSuchIndex { argument, count: 0 } => {
                write!(f, "{argument} index must name a {argument}, and this rope has none")
            }
            Self::NoSuchIndex { argument, count } => {
                write!(f, "{argument} index must be a whole number from 0 to {}", count - 1)
            }
            Self::Unsupported { argument, needs } => {
                let solver = if needs == Solver::Direct { "direct" } else { "verlet" };
                write!(f, "{argument} needs the {solver} solver")
            }
        }
    }
}

impl core::error::Error for Error {}

impl Error {
    pub(crate) const fn out_of_range(argument: &'static str, allowed: &'static str) -> Self {
        Self::OutOfRange { argument, allowed, index: None }
    }
}

/// Blames an error on one item of a list.
pub(crate) fn at_index(item: usize) -> impl Fn(Error) -> Error {
    move |mut error| {
        if let Error::OutOfRange { index, .. } = &mut error {
            *index = Some(item);
        }
        error
    }
}

/// Passes `value` if it is in `range`, which NaN never is.
pub(crate) fn within<T: PartialOrd>(
    argument: &'static str,
    value: T,
    range: impl RangeBounds<T>,
    allowed: &'static str,
) -> Result<T, Error> {
    if range.contains(&value) { Ok(value) } else { Err(Error::out_of_range(argument, allowed)) }
}

/// Passes a length or a mass.
pub(crate) fn positive(argument: &'static str, value: f64) -> Result<f64, Error> {
    within(argument, value, 1e-12..=MAX_COORDINATE, "a number from 1e-12 to 1e12")
}

/// Passes a position, a velocity or an acceleration.
pub(crate) fn vector(argument: &'static str, value: impl Into<Vector>) -> Result<Vector, Error> {
    let value = value.into();
    if value.map(f64::abs).is_at_most(Vector::splat(MAX_COORDINATE)) {
        return Ok(value);
    }
    Err(Error::out_of_range(
        argument,
        if DIMENSIONS == 2 {
            "an x and a y, each from -1e12 to 1e12"
        } else {
            "an x, a y and a z, each from -1e12 to 1e12"
        },
    ))
}

/// Passes an angle or a speed.
pub(crate) fn signed(argument: &'static str, value: f64) -> Result<f64, Error> {
    within(argument, value, -MAX_COORDINATE..=MAX_COORDINATE, "a number from -1e12 to 1e12")
}

#[cfg(not(dim3))]
pub(crate) use signed as check_spin;
#[cfg(dim3)]
pub(crate) use vector as check_spin;

#[cfg(not(dim3))]
pub(crate) fn check_rotation(angle: Rotation) -> Result<Rotation, Error> {
    signed("angle", angle)
}

#[cfg(dim3)]
pub(crate) fn check_rotation(rotation: Rotation) -> Result<Rotation, Error> {
    within(
        "rotation",
        rotation.length(),
        1e-12..=MAX_COORDINATE,
        "a quaternion that is finite, and not 0",
    )?;
    Ok(rotation.normalized())
}

/// Passes a damping or a radius.
pub(crate) fn not_negative(argument: &'static str, value: f64) -> Result<f64, Error> {
    within(argument, value, 0.0..=MAX_COORDINATE, "a number from 0 to 1e12")
}

pub(crate) fn check_step(seconds: f64) -> Result<f64, Error> {
    within("seconds", seconds, 0.0..f64::INFINITY, "a finite number, 0 or more")
}

/// Passes an index into `count` things.
pub(crate) fn index(argument: &'static str, index: usize, count: usize) -> Result<usize, Error> {
    if index < count { Ok(index) } else { Err(Error::NoSuchIndex { argument, count }) }
}

pub(crate) fn check_strength(strength: f64) -> Result<f64, Error> {
    within("strength", strength, 1e-12.., "a number from 1e-12 to infinity")
}

/// Passes the force of a motor.
pub(crate) fn check_force(force: f64) -> Result<f64, Error> {
    within("force", force, 0.0.., "a number from 0 to infinity")
}
