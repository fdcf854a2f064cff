//! Cuts a tick into substeps, and each of those into as many steps as it needs.

use core::ops::Range;

use crate::model::inputs::Moment;
use crate::model::strand::History;
use crate::model::tolerances::PARTS;
use crate::model::trial::Trial;

/// What Newton's method made of a step.
pub(super) enum Outcome {
    Solved {
        jolted: bool,
    },
    /// A shorter one may do better.
    Unsolved,
    /// It asks for more force than the links have, or for more iterations than are left.
    Hopeless,
}

/// What takes steps: a rope alone, or all that is joined.
pub(super) trait Stepper {
    /// The most steps that it tries in a substep, if it has a last resort.
    const TRIES: Option<u32>;

    fn history(&mut self) -> &mut History;

    /// Sets up the step over these `parts` of a substep, and returns its length in seconds.
    fn frame(&mut self, substep: Substep, parts: Range<u32>) -> f64;

    /// A step that is not solved changes nothing.
    fn try_step(&mut self) -> Outcome;

    fn last_resort(&mut self);
}

/// One of the `count` equal substeps of a span.
#[derive(Clone, Copy)]
pub(super) struct Substep {
    pub index: u32,
    pub count: u32,
    /// How much of the caller's step has passed at the span's end.
    reached: f64,
    seconds: f64,
    /// Its share of a whole tick's substep.
    size: f64,
}

impl Substep {
    /// The first in a `share` of a `tick` that has this many `substeps`.
    pub fn first(substeps: u32, share: f64, tick: f64, reached: f64) -> Self {
        let whole = share * f64::from(substeps);
        let count = substeps.min(whole as u32 + 1);
        let (seconds, size) = (share * tick / f64::from(count), whole / f64::from(count));
        Self { index: 0, count, reached, seconds, size }
    }

    /// It and the rest.
    pub fn all(self) -> impl Iterator<Item = Self> {
        (0..self.count).map(move |index| Self { index, ..self })
    }

    /// Makes `trial` the step over these of its [`PARTS`], and returns its length in seconds.
    pub fn frame(self, trial: &mut Trial, parts: Range<u32>) -> f64 {
        let [from, to] = [parts.start, parts.end].map(|part| f64::from(part) / f64::from(PARTS));
        let along = |share| (f64::from(self.index) + share) / f64::from(self.count);
        trial.during =
            [from, to].map(|share| Moment { reached: self.reached, along: along(share) });
        (trial.seconds, trial.size) = (self.seconds * (to - from), self.size * (to - from));
        trial.seconds
    }

    /// Takes it in as many steps as it needs. Tells whether it went smoothly.
    pub fn take<S: Stepper>(self, stepper: &mut S) -> bool {
        let (mut done, mut is_smooth) = (0, true);
        for _ in 0..S::TRIES.unwrap_or(u32::MAX) {
            let stride = stepper.history().stride;
            let seconds = stepper.frame(self, done..done + stride);
            let outcome = stepper.try_step();
            let history = stepper.history();
            match outcome {
                Outcome::Solved { jolted } => {
                    (done, is_smooth) = (done + stride, is_smooth && !jolted);
                    history.last_step = (!jolted).then_some(seconds);
                    if stride < PARTS && done.is_multiple_of(2 * stride) {
                        history.stride *= 2;
                    }
                    if done == PARTS {
                        return is_smooth;
                    }
                }
                Outcome::Unsolved if stride > 1 => history.stride /= 2,
                Outcome::Unsolved | Outcome::Hopeless => break,
            }
        }
        if S::TRIES.is_some() {
            stepper.frame(self, done..PARTS);
        }
        stepper.last_resort();
        false
    }
}
