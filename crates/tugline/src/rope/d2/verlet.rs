//! The options of the springy rope.

use crate::error::within;
use crate::solver::Verlet;
use crate::state::settings::Settings;
use crate::time::Scheme;
use crate::{Error, Rope, RopeOptions, Solver};

impl RopeOptions {
    /// A springy rope to play with, in pixels: the Verlet solver, with gravity 2160 and damping
    /// 1.83.
    pub fn lively() -> Self {
        Self::default()
            .solver(Solver::Verlet)
            .gravity(Settings::LIVELY.gravity)
            .damping(Settings::LIVELY.damping)
    }

    /// The method that moves the rope. Default: [`Solver::Direct`].
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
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

    pub(in crate::rope) fn check_verlet(&self) -> Result<(), Error> {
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

    pub(in crate::rope) fn verlet(&self) -> Verlet {
        Verlet {
            iterations: self.iterations.unwrap_or(Verlet::LIVELY.iterations),
            tension: self.tension.unwrap_or(Verlet::LIVELY.tension),
        }
    }
}

impl Rope {
    /// The passes over its links in each tick, if it has the Verlet solver.
    pub fn iterations(&self) -> Option<u32> {
        if let Scheme::Verlet(verlet) = self.sim.method.scheme {
            Some(verlet.iterations)
        } else {
            None
        }
    }

    /// The share of a link's error that a pass corrects, if it has the Verlet solver.
    pub fn tension(&self) -> Option<f64> {
        if let Scheme::Verlet(verlet) = self.sim.method.scheme {
            Some(verlet.tension)
        } else {
            None
        }
    }
}
