//! Which solver moves a strand. A rope has a choice, and a cord carries only the direct one.

use core::fmt::Debug;

use super::{Direct, Surroundings, Verlet};
use crate::model::inputs::{Inputs, Moment};
use crate::model::strand::Strand;

pub(crate) trait Solve: Clone + Debug {
    fn is_verlet(&self) -> bool {
        false
    }

    /// Runs a share of a tick, at whose end `reached` of the caller's step has passed.
    fn run<S: Surroundings>(
        &mut self,
        strand: &mut Strand,
        inputs: &Inputs,
        share: f64,
        reached: f64,
        surroundings: &mut S,
    );
}

#[derive(Clone, Debug)]
pub(crate) enum Method {
    Direct(Direct),
    Verlet(Verlet),
}

impl Method {
    /// The same solver, with room for `strand`.
    pub fn for_strand(&self, strand: &Strand) -> Self {
        match self {
            Self::Direct(direct) => Self::Direct(Direct::new(strand.links.len(), direct.substeps)),
            Self::Verlet(verlet) => Self::Verlet(*verlet),
        }
    }
}

impl Solve for Method {
    fn is_verlet(&self) -> bool {
        matches!(self, Self::Verlet(_))
    }

    fn run<S: Surroundings>(
        &mut self,
        strand: &mut Strand,
        inputs: &Inputs,
        share: f64,
        reached: f64,
        surroundings: &mut S,
    ) {
        match self {
            Self::Direct(direct) => direct.run(strand, inputs, share, reached, surroundings),
            // Its ticks cannot be cut short, so its inputs go on as they have begun.
            Self::Verlet(verlet) => {
                verlet.tick(strand, inputs, Moment { reached, along: 1.0 / share })
            }
        }
    }
}
