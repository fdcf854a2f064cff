//! The two ways to move a chain through a tick.

pub(crate) mod among;
pub(crate) mod band;
mod bdf2;
mod buckling;
mod direct;
mod grab;
pub(crate) mod sweep;
mod verlet;

pub(crate) use crate::model::trial::Trial;
pub(crate) use bdf2::Motion;
pub(crate) use direct::{Direct, JOLT};
pub(crate) use sweep::improve;
pub(crate) use verlet::Verlet;

use crate::math::exp;
use crate::model::strand::Strand;
use crate::sim::clock::TICK;
use crate::{RopeOptions, Solver};

#[derive(Clone, Debug)]
pub(crate) enum Method {
    Direct(Direct),
    Verlet(Verlet),
}

impl Method {
    pub fn new(links: usize, options: &RopeOptions) -> Self {
        match options.solver {
            Solver::Direct => Self::Direct(Direct::new(
                links,
                options.substeps.unwrap_or(2),
                options.stiffness.unwrap_or(f64::INFINITY),
                options.damping,
            )),
            Solver::Verlet => Self::Verlet(Verlet {
                iterations: options.iterations.unwrap_or(Verlet::LIVELY.iterations),
                tension: options.tension.unwrap_or(Verlet::LIVELY.tension),
                keep: exp(-options.damping * TICK),
            }),
        }
    }

    /// Notes that whatever held the rope at `point` is about to stop doing so.
    pub fn let_go(&mut self, strand: &Strand, point: usize) {
        if let Self::Direct(direct) = self {
            direct.let_go(strand, point);
        }
    }
}

/// Whatever acts on a chain besides its own links, as the direct solver sees it.
pub(crate) trait Surroundings {
    /// Runs Newton's method on a step, and tells whether it converged.
    fn solve(&mut self, strand: &Strand, trial: &mut Trial) -> bool;

    /// The step is over, and `chain` and `motions` have moved on.
    fn accept(&mut self, _chain: &Strand, _trial: &Trial, _motions: &mut [Motion]) {}
}

/// Nothing but gravity and air.
pub(crate) struct OpenAir;

impl Surroundings for OpenAir {
    fn solve(&mut self, _: &Strand, trial: &mut Trial) -> bool {
        (0..trial.patience()).any(|_| improve(trial))
    }
}
