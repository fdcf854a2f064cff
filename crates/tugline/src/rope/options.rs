//! How a rope is to behave.

use crate::error::{vector, within};
use crate::{Error, Vec2};

/// The gravity of the lively rope, in px/s²: 0.6 px a tick, each tick.
pub(crate) const LIVELY_GRAVITY: f64 = 2160.0;

/// The damping of the lively rope, per second: a point keeps 97% of its speed each tick.
const LIVELY_DAMPING: f64 = 1.827_552_449_082_514_4;

/// The method that moves a rope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solver {
    /// Solves for all links at once, so that they keep their length under any load.
    #[default]
    Direct,
    /// Relaxes one link at a time, which makes an elastic, springy rope.
    Verlet,
}

/// How a [`Rope`](crate::Rope) behaves. Start from the defaults and change what you need:
///
/// ```
/// use tugline::RopeOptions;
///
/// let in_metres = RopeOptions::default().gravity([0.0, 9.81]).damping(0.5);
/// ```
///
/// The values are checked when a rope is made. Setting one that the chosen solver cannot honour
/// is an error.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct RopeOptions {
    pub(crate) solver: Solver,
    pub(crate) gravity: Vec2,
    pub(crate) damping: f64,
    pub(crate) wind: Vec2,
    pub(crate) substeps: Option<u32>,
    pub(crate) stiffness: Option<f64>,
    pub(crate) bending: f64,
    pub(crate) iterations: Option<u32>,
    pub(crate) tension: Option<f64>,
}

impl Default for RopeOptions {
    fn default() -> Self {
        Self {
            solver: Solver::Direct,
            gravity: Vec2::new(0.0, 980.0),
            damping: 0.0,
            wind: Vec2::ZERO,
            substeps: None,
            stiffness: None,
            bending: 0.0,
            iterations: None,
            tension: None,
        }
    }
}

impl RopeOptions {
    /// A springy rope to play with, in pixels: the Verlet solver, with gravity 2160 and damping
    /// 1.83.
    pub fn lively() -> Self {
        Self::default()
            .solver(Solver::Verlet)
            .gravity([0.0, LIVELY_GRAVITY])
            .damping(LIVELY_DAMPING)
    }

    /// The method that moves the rope. Default: [`Solver::Direct`].
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// The acceleration of a free point. Default: 980 down, which suits pixels or centimetres.
    pub fn gravity(self, gravity: impl Into<Vec2>) -> Self {
        Self { gravity: gravity.into(), ..self }
    }

    /// The air's drag, per second: speed decays as `exp(-damping * t)`. Default: 0.
    pub fn damping(self, damping: f64) -> Self {
        Self { damping, ..self }
    }

    /// The air's velocity. It acts through [`damping`](Self::damping), so a rope without damping
    /// does not feel it. Default: still air.
    pub fn wind(self, wind: impl Into<Vec2>) -> Self {
        Self { wind: wind.into(), ..self }
    }

    /// Direct solver: the steps in each tick, 1 to 1,024. More keep more energy. Default: 2.
    pub fn substeps(self, substeps: u32) -> Self {
        Self { substeps: Some(substeps), ..self }
    }

    /// Direct solver: EA, the force that would double a link's length. Default: infinite.
    pub fn stiffness(self, stiffness: f64) -> Self {
        Self { stiffness: Some(stiffness), ..self }
    }

    /// Direct solver: EI, the moment that bends the rope to a radius of one unit. A rope that has
    /// it springs back to straight. Default: 0.
    pub fn bending(self, bending: f64) -> Self {
        Self { bending, ..self }
    }

    /// Verlet solver: the passes over the links in each tick, 1 to 1,000. Default: 20.
    pub fn iterations(self, iterations: u32) -> Self {
        Self { iterations: Some(iterations), ..self }
    }

    /// Verlet solver: the share of a link's error that one pass corrects, above 0 and up to 1.
    /// Default: 0.5.
    pub fn tension(self, tension: f64) -> Self {
        Self { tension: Some(tension), ..self }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        vector("gravity", self.gravity)?;
        vector("wind", self.wind)?;
        within("damping", self.damping, 0.0..=1e12, "a number from 0 to 1e12")?;
        if let Some(substeps) = self.substeps {
            within("substeps", substeps, 1..=1024, "a whole number from 1 to 1,024")?;
            self.require(Solver::Direct, "substeps")?;
        }
        if let Some(stiffness) = self.stiffness {
            within("stiffness", stiffness, 1e-12.., "a number from 1e-12 to infinity")?;
            self.require(Solver::Direct, "stiffness")?;
        }
        if within("bending", self.bending, 0.0..=1e24, "a number from 0 to 1e24")? > 0.0 {
            self.require(Solver::Direct, "bending")?;
        }
        if let Some(iterations) = self.iterations {
            within("iterations", iterations, 1..=1000, "a whole number from 1 to 1,000")?;
            self.require(Solver::Verlet, "iterations")?;
        }
        if let Some(tension) = self.tension {
            within("tension", tension, f64::MIN_POSITIVE..=1.0, "a number above 0, up to 1")?;
            self.require(Solver::Verlet, "tension")?;
        }
        Ok(())
    }

    fn require(&self, needs: Solver, argument: &'static str) -> Result<(), Error> {
        if self.solver == needs { Ok(()) } else { Err(Error::Unsupported { argument, needs }) }
    }
}
