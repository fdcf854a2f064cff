//! How a rope is to behave.

use super::check_friction;
use crate::error::{check_strength, not_negative, positive, vector, within};
use crate::math::Vector;
use crate::math::{GRAVITY, exp};
use crate::state::settings::{Settings, TICK_RATE};
use crate::time::Scheme;
use crate::{Error, Layers, Solver};

/// How a [`Rope`](crate::Rope) behaves. Start from the defaults and change what you need:
///
#[doc = example!("rope_options")]
///
/// The values are checked when a rope is made. Setting one that the chosen solver cannot honour
/// is an error.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct RopeOptions {
    pub(super) solver: Solver,
    pub(crate) gravity: Vector,
    pub(crate) damping: f64,
    pub(crate) wind: Vector,
    pub(super) substeps: Option<u32>,
    pub(super) stiffness: Option<f64>,
    pub(super) bending: f64,
    pub(super) iterations: Option<u32>,
    pub(super) tension: Option<f64>,
    pub(super) length: Option<f64>,
    pub(super) radius: f64,
    pub(super) tick_rate: f64,
    pub(super) mass: Option<f64>,
    pub(super) friction: f64,
    pub(crate) solid: Option<bool>,
    pub(super) layers: Layers,
    pub(super) strength: f64,
}

impl Default for RopeOptions {
    fn default() -> Self {
        Self {
            solver: Solver::Direct,
            gravity: GRAVITY,
            damping: 0.0,
            wind: Vector::ZERO,
            substeps: None,
            stiffness: None,
            bending: 0.0,
            iterations: None,
            tension: None,
            length: None,
            radius: 0.0,
            tick_rate: TICK_RATE,
            mass: None,
            friction: 0.0,
            solid: None,
            layers: Layers::DEFAULT,
            strength: f64::INFINITY,
        }
    }
}

impl RopeOptions {
    /// The acceleration of a free point. Default: 980 down in 2D, which suits pixels or centimetres, and
    /// 9.81 down in 3D, which suits metres.
    pub fn gravity(self, gravity: impl Into<Vector>) -> Self {
        Self { gravity: gravity.into(), ..self }
    }

    /// The air's drag, per second: speed decays as `exp(-damping * t)`. Default: 0.
    pub fn damping(self, damping: f64) -> Self {
        Self { damping, ..self }
    }

    /// The air's velocity. It acts through [`damping`](Self::damping), so a rope without damping
    /// does not feel it. Default: still air.
    pub fn wind(self, wind: impl Into<Vector>) -> Self {
        Self { wind: wind.into(), ..self }
    }

    /// The sum of the rest lengths, which are scaled to it. Default: the length that it is made with.
    pub fn length(self, length: f64) -> Self {
        Self { length: Some(length), ..self }
    }

    /// The ticks in a second, 10 to 1,000. Default: 60.
    pub fn tick_rate(self, tick_rate: f64) -> Self {
        Self { tick_rate, ..self }
    }

    /// Direct solver: half the rope's thickness, by which it keeps off obstacles. Default: 0.
    pub fn radius(self, radius: f64) -> Self {
        Self { radius, ..self }
    }

    /// The mass of the whole rope, which its points share evenly. Default: 1 for each point.
    pub fn mass(self, mass: f64) -> Self {
        Self { mass: Some(mass), ..self }
    }

    /// Direct solver: the coefficient of Coulomb friction, 0 to 1,000. Of two things that touch, the
    /// greater counts. Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    /// Direct solver: whether it meets itself and other solid ropes. It needs a
    /// [`radius`](Self::radius). Default: no, or in a world [`WorldOptions::solid`](crate::WorldOptions::solid).
    pub fn solid(self, solid: bool) -> Self {
        Self { solid: Some(solid), ..self }
    }

    /// What it meets. Default: all that is on any layer, and meets layer 1.
    pub fn layers(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// In a world: the most force that it bears. A link that would have more is cut, and listed in
    /// [`World::breaks`](crate::World::breaks). Default: infinite.
    pub fn strength(self, strength: f64) -> Self {
        Self { strength, ..self }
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

    pub(crate) fn check(&self) -> Result<(), Error> {
        vector("gravity", self.gravity)?;
        vector("wind", self.wind)?;
        not_negative("damping", self.damping)?;
        within("tick_rate", self.tick_rate, 10.0..=1000.0, "a number from 10 to 1,000")?;
        self.length.map(|length| positive("length", length)).transpose()?;
        if not_negative("radius", self.radius)? > 0.0 {
            self.require(Solver::Direct, "radius")?;
        }
        self.mass.map(|mass| positive("mass", mass)).transpose()?;
        check_strength(self.strength)?;
        if check_friction(self.friction)? > 0.0 {
            self.require(Solver::Direct, "friction")?;
        }
        if self.solid == Some(true) {
            self.require(Solver::Direct, "solid")?;
            check_solid_radius(self.radius)?;
        }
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
        #[cfg(not(dim3))]
        self.check_verlet()?;
        Ok(())
    }

    pub(crate) fn settings(&self) -> Settings {
        let Self { gravity, wind, damping, bending, radius, friction, layers, strength, .. } =
            *self;
        let (tick, stiffness) = (1.0 / self.tick_rate, self.stiffness.unwrap_or(f64::INFINITY));
        let (keep, is_solid) = (exp(-damping * tick), self.solid == Some(true));
        Settings {
            gravity,
            wind,
            damping,
            keep,
            tick,
            stiffness,
            bending,
            radius,
            friction,
            is_solid,
            layers,
            strength,
        }
    }

    pub(crate) fn substep_count(&self) -> u32 {
        self.substeps.unwrap_or(2)
    }

    pub(super) fn scheme(&self) -> Scheme {
        match self.solver {
            Solver::Direct => Scheme::Direct { substeps: self.substep_count() },
            #[cfg(not(dim3))]
            Solver::Verlet => Scheme::Verlet(self.verlet()),
        }
    }

    pub(super) fn require(&self, needs: Solver, argument: &'static str) -> Result<(), Error> {
        if self.solver == needs { Ok(()) } else { Err(Error::Unsupported { argument, needs }) }
    }
}

pub(crate) fn check_solid_radius(radius: f64) -> Result<f64, Error> {
    within("radius", radius, 1e-12.., "at least 1e-12 for a solid rope")
}
