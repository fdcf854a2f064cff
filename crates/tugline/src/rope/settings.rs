//! What a rope was made with, and the part of that which can be changed.

use crate::error::{not_negative, vector};
use crate::math::Vector;
use crate::math::exp;
use crate::{Error, Layers, Rope, Solver};

impl Rope {
    /// Half its thickness, by which it keeps off what it meets.
    pub fn radius(&self) -> f64 {
        self.sim.strand().settings.radius
    }

    /// The sum of the masses of its points.
    pub fn mass(&self) -> f64 {
        self.sim.strand().mass
    }

    /// Its coefficient of Coulomb friction.
    pub fn friction(&self) -> f64 {
        self.sim.strand().settings.friction
    }

    /// EA, the force that would double a link. It is infinite for a rope that does not stretch.
    pub fn stiffness(&self) -> f64 {
        self.sim.strand().settings.stiffness
    }

    /// EI, the moment that bends it to a radius of one unit.
    pub fn bending(&self) -> f64 {
        self.sim.strand().settings.bending
    }

    /// The force at which it breaks, in a world.
    pub fn strength(&self) -> f64 {
        self.sim.strand().settings.strength
    }

    /// Whether it meets itself and other solid ropes.
    pub fn is_solid(&self) -> bool {
        self.sim.strand().settings.is_solid
    }

    /// The ticks in a second.
    pub fn tick_rate(&self) -> f64 {
        rate_of(self.sim.strand().settings.tick)
    }

    /// The method that moves it.
    pub fn solver(&self) -> Solver {
        #[cfg(not(dim3))]
        if self.sim.is_verlet() {
            return Solver::Verlet;
        }
        Solver::Direct
    }

    /// The steps in each tick, if it has the direct solver.
    pub fn substeps(&self) -> Option<u32> {
        self.sim.method.scheme.substeps()
    }

    /// What it meets.
    pub fn layers(&self) -> Layers {
        self.sim.strand().settings.layers
    }

    /// Changes the [`layers`](Self::layers). It comes gently out of whatever it now meets.
    pub fn set_layers(&mut self, layers: Layers) {
        if layers != self.layers() {
            self.sim.catch_up();
            self.sim.revise(|settings| settings.layers = layers);
        }
    }

    /// The acceleration of a free point.
    pub fn gravity(&self) -> Vector {
        self.sim.strand().settings.gravity
    }

    /// Changes the [`gravity`](Self::gravity).
    pub fn set_gravity(&mut self, gravity: impl Into<Vector>) -> Result<(), Error> {
        let gravity = vector("gravity", gravity)?;
        if gravity != self.gravity() {
            self.sim.alter(|strand| strand.settings.gravity = gravity);
        }
        Ok(())
    }

    /// The air's velocity, which acts through the [`damping`](Self::damping).
    pub fn wind(&self) -> Vector {
        self.sim.strand().settings.wind
    }

    /// Changes the [`wind`](Self::wind).
    pub fn set_wind(&mut self, wind: impl Into<Vector>) -> Result<(), Error> {
        let wind = vector("wind", wind)?;
        if wind != self.wind() {
            self.sim.alter(|strand| strand.settings.wind = wind);
        }
        Ok(())
    }

    /// The air's drag, per second.
    pub fn damping(&self) -> f64 {
        self.sim.strand().settings.damping
    }

    /// Changes the [`damping`](Self::damping).
    pub fn set_damping(&mut self, damping: f64) -> Result<(), Error> {
        if not_negative("damping", damping)? != self.damping() {
            self.sim.alter(|strand| {
                let settings = &mut strand.settings;
                (settings.damping, settings.keep) = (damping, exp(-damping * settings.tick));
            });
        }
        Ok(())
    }
}

/// The rate that gave this `tick`. One over it may be off in the last bit, as it is for 49.
pub(crate) fn rate_of(tick: f64) -> f64 {
    let whole = f64::from((1.0 / tick + 0.5) as u32);
    if 1.0 / whole == tick { whole } else { 1.0 / tick }
}
