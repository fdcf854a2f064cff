//! The rope that keeps its length: implicit steps, each solved by Newton's method, halved where
//! that does not converge, and left to the last resort where halving does not help.

use alloc::vec::Vec;
use core::ops::Range;

use super::buckling::{bow, find_strut};
use super::mending::take_in;
use super::method::Solve;
use super::recovery::recover;
use super::step::Step;
use super::surroundings::Surroundings;
use super::sweep::Sweep;
use crate::model::inputs::{Inputs, Lerp, Moment};
use crate::model::strand::Strand;
use crate::model::tolerances::{PARTS, STEP_GROWTH, TRIES};
use crate::model::trial::Trial;

/// The solver's setting, and room for its working. It remembers nothing from tick to tick.
#[derive(Clone, Debug)]
pub(crate) struct Direct {
    pub substeps: u32,
    trial: Trial,
    sweep: Sweep,
    /// A number for each link: its mean tension so far in the tick, or the last resort's working.
    scratch: Vec<f64>,
}

/// One of the `count` equal substeps of a span.
#[derive(Clone, Copy)]
struct Substep {
    index: u32,
    count: u32,
    /// How much of the caller's step has passed at the span's end.
    reached: f64,
    seconds: f64,
    /// Its share of a whole tick's substep.
    size: f64,
}

impl Substep {
    /// Makes `trial` the step over these of its [`PARTS`].
    fn frame(self, trial: &mut Trial, parts: Range<u32>) {
        let [from, to] = [parts.start, parts.end].map(|part| f64::from(part) / f64::from(PARTS));
        let along = |share| (f64::from(self.index) + share) / f64::from(self.count);
        trial.during =
            [from, to].map(|share| Moment { reached: self.reached, along: along(share) });
        (trial.seconds, trial.size) = (self.seconds * (to - from), self.size * (to - from));
    }
}

/// What Newton's method made of a step.
enum Outcome {
    Solved {
        jolted: bool,
    },
    /// A shorter one may do better.
    Unsolved,
    /// It asks for more force than the links have, which a shorter one would too.
    Overstretched,
}

impl Solve for Direct {
    fn run<S: Surroundings>(
        &mut self,
        strand: &mut Strand,
        inputs: &Inputs,
        share: f64,
        reached: f64,
        surroundings: &mut S,
    ) {
        for point in &mut strand.points {
            point.previous = point.position;
        }
        (self.trial.weight, self.trial.compliance) = (strand.weight(), strand.compliance());
        let whole_substeps = share * f64::from(self.substeps);
        let count = self.substeps.min(whole_substeps as u32 + 1);
        let (seconds, size) =
            (share * strand.settings.tick / f64::from(count), whole_substeps / f64::from(count));

        // What is carried changes speed as a tick begins, so only a whole tick's mean force is true.
        let mut averages = S::FORCIBLE && count > 1 && inputs.are_moving() && strand.is_rigid();
        strand.history.solved = true;
        for index in 0..count {
            averages &= self.substep(
                Substep { index, count, reached, seconds, size },
                strand,
                inputs,
                surroundings,
            );
            if averages {
                self.add_to_mean(strand, index);
            }
        }
        if averages && !strand.history.strained {
            strand
                .links
                .iter_mut()
                .zip(&self.scratch)
                .for_each(|(link, &mean)| link.tension = mean);
        }
    }
}

impl Direct {
    pub fn new(links: usize, substeps: u32) -> Self {
        Self { scratch: alloc::vec![0.0; links], ..Self::without_last_resort(links, substeps) }
    }

    pub fn without_last_resort(links: usize, substeps: u32) -> Self {
        Self { substeps, trial: Trial::new(links), sweep: Sweep::new(links), scratch: Vec::new() }
    }

    fn add_to_mean(&mut self, strand: &Strand, counted: u32) {
        let share = 1.0 / f64::from(counted + 1);
        for (mean, link) in self.scratch.iter_mut().zip(&strand.links) {
            *mean = mean.lerp(link.tension, share);
        }
    }

    /// Takes a substep in as many steps as it needs. Tells whether it went smoothly.
    fn substep<S: Surroundings>(
        &mut self,
        substep: Substep,
        strand: &mut Strand,
        inputs: &Inputs,
        surroundings: &mut S,
    ) -> bool {
        let (mut done, mut is_smooth) = (0, true);
        for _ in 0..if S::FORCIBLE { TRIES } else { u32::MAX } {
            let stride = strand.history.stride;
            substep.frame(&mut self.trial, done..done + stride);
            match self.try_step(strand, inputs, surroundings) {
                Outcome::Solved { jolted } => {
                    (done, is_smooth) = (done + stride, is_smooth && !jolted);
                    strand.history.last_step = (!jolted).then_some(self.trial.seconds);
                    if stride < PARTS && done.is_multiple_of(2 * stride) {
                        strand.history.stride *= 2;
                    }
                    if done == PARTS {
                        return is_smooth;
                    }
                }
                Outcome::Unsolved if stride > 1 => strand.history.stride /= 2,
                Outcome::Unsolved | Outcome::Overstretched => break,
            }
        }
        if S::FORCIBLE {
            substep.frame(&mut self.trial, done..PARTS);
            self.last_resort(strand, inputs, surroundings);
        } else {
            strand.scale_motion(0.0);
        }
        false
    }

    /// A step that is not solved changes nothing.
    fn try_step<S: Surroundings>(
        &mut self,
        strand: &mut Strand,
        inputs: &Inputs,
        surroundings: &mut S,
    ) -> Outcome {
        let seconds = self.trial.seconds;
        let mut last = strand.history.last_step.filter(|last| seconds < STEP_GROWTH * last);
        loop {
            let step = Step::new(strand, inputs, &self.trial, last);
            if !self.newton(&step, strand, inputs, surroundings) {
                return Outcome::Unsolved;
            }
            let is_rough = !S::FORCIBLE || Step::is_rough(strand, &self.trial);
            let jolted = is_rough && Step::is_jolt(strand, &self.trial);
            if S::FORCIBLE && jolted && Step::overstretches(strand, &self.trial) {
                return Outcome::Overstretched;
            }
            // A jolt is taken again by backward Euler, which cannot overshoot.
            if !jolted || last.take().is_none() {
                if S::FORCIBLE {
                    take_in(&step, is_rough, strand, &mut self.trial, inputs, surroundings);
                } else {
                    step.commit(strand, &mut self.trial);
                }
                return Outcome::Solved { jolted };
            }
        }
    }

    /// Tells whether it converged. If that was on a strut, it starts again from a bow.
    fn newton<S: Surroundings>(
        &mut self,
        step: &Step,
        strand: &Strand,
        inputs: &Inputs,
        surroundings: &mut S,
    ) -> bool {
        let Self { trial, sweep, .. } = self;
        step.predict::<S>(strand, trial);
        surroundings.prepare(strand, inputs, trial);
        if !surroundings.solve(strand, trial, sweep) {
            return false;
        }
        let Some(strut) = trial.compressed.then(|| find_strut(trial)).flatten() else {
            return true;
        };
        step.predict::<S>(strand, trial);
        bow(trial, strut, strand.settings.gravity);
        // Within tolerance of so poor a guess is not yet near enough to keep the energy.
        (0..3).all(|_| surroundings.solve(strand, trial, sweep))
    }

    #[cold]
    fn last_resort<S: Surroundings>(
        &mut self,
        strand: &mut Strand,
        inputs: &Inputs,
        surroundings: &mut S,
    ) {
        let Self { trial, sweep, scratch, .. } = self;
        let step = Step::new(strand, inputs, trial, None);
        step.predict::<S>(strand, trial);
        surroundings.prepare(strand, inputs, trial);
        strand.history.solved &= recover(&step, strand, trial, sweep, scratch, surroundings);
        (strand.history.last_step, strand.history.strained) = (None, true);
        take_in(&step, true, strand, trial, inputs, surroundings);
    }
}
