//! Whatever acts on a strand besides its own links. The direct solver is generic over it, so that
//! a program with only cords carries no code for obstacles or bending.

use super::sweep::{Sweep, improve};
use super::{Direct, Solve};
use crate::math::Vec2;
use crate::model::inputs::{Inputs, Milestone};
use crate::model::strand::Strand;
use crate::model::tolerances::{PARTS, PATIENCE, RECOVERY_PATIENCE};
use crate::model::trial::Trial;

/// What a step needs of them once it is solved.
pub(crate) trait Around {
    /// The step is over, and the strand has moved on.
    fn accept(&mut self, _: &mut Strand, _: &Trial) {}

    /// Whether something is in the way of moving a point `to` a place, now that the step is over.
    fn blocks(&self, _: &Strand, _: &Trial, _point: usize, _to: Vec2) -> bool {
        false
    }

    /// The energy that bending holds.
    fn stored_energy(&self, _: &Strand) -> f64 {
        0.0
    }
}

/// What each method does by default is right for a rope that is alone.
pub(crate) trait Surroundings: Around {
    /// Whether a caller can force the rope, by pins, obstacles or its length. A cord is only ever
    /// drawn by a hand of bounded force, so it goes without the last resort and all that follows it.
    const FORCIBLE: bool;

    type Method: Solve;

    fn begin_substep(&mut self, _: &Strand) {}

    /// Whether the substep has had all the iterations that it may.
    fn is_spent(&self) -> bool {
        false
    }

    /// A step has been predicted, and is about to be solved.
    fn prepare(&mut self, _: &Strand, _: &Inputs, _: &mut Trial) {}

    /// Runs Newton's method on the step, and tells whether it converged.
    fn solve(&mut self, _: &Strand, trial: &mut Trial, sweep: &mut Sweep) -> bool;

    /// Runs one iteration of the last resort, and tells whether that kept out of every obstacle.
    fn relax(&mut self, _: &Strand, trial: &mut Trial, sweep: &mut Sweep, _lets_go: bool) -> bool {
        improve(trial, sweep);
        true
    }

    /// Whether an obstacle is being carried.
    fn is_moving(&self) -> bool {
        false
    }

    fn advance(&mut self, _: Milestone) {}

    /// The rope is somewhere that it did not move to.
    fn look_afresh(&mut self) {}

    /// Remembers the contacts, before the rope is run ahead of the caller.
    fn save(&mut self) {}

    /// Goes back to what was saved.
    fn rewind(&mut self) {}
}

/// Nothing but gravity and air.
#[derive(Clone, Debug)]
pub(crate) struct OpenAir;

impl Around for OpenAir {}

impl Surroundings for OpenAir {
    const FORCIBLE: bool = false;

    type Method = Direct;

    /// With no last resort to go to, the smallest step gets more iterations, and need only keep
    /// its length.
    fn solve(&mut self, _: &Strand, trial: &mut Trial, sweep: &mut Sweep) -> bool {
        let is_smallest = trial.size * f64::from(PARTS) <= 1.0;
        if is_smallest {
            trial.allowed_work = f64::INFINITY;
        }
        (0..if is_smallest { RECOVERY_PATIENCE } else { PATIENCE }).any(|_| improve(trial, sweep))
    }
}
