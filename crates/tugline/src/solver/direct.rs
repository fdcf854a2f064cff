//! The rope that keeps its length: implicit steps, each solved by Newton's method, halved where
//! that does not converge, and left to the last resort where halving does not help.

use alloc::vec::Vec;
use core::ops::Range;

use super::buckling::{bow, find_strut};
use super::mending::take_in;
use super::method::Solve;
use super::recovery::recover;
use super::step::Step;
use super::substep::{Outcome, Stepper, Substep};
use super::surroundings::Surroundings;
use super::sweep::{Sweep, improve};
use super::whole::{Part, Standing, Whole};
use crate::model::inputs::Inputs;
use crate::model::strand::{History, Strand};
use crate::model::tolerances::TRIES;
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

impl Direct {
    pub fn new(links: usize, substeps: u32) -> Self {
        Self { scratch: alloc::vec![0.0; links], ..Self::without_last_resort(links, substeps) }
    }

    pub fn without_last_resort(links: usize, substeps: u32) -> Self {
        Self { substeps, trial: Trial::new(links), sweep: Sweep::new(links), scratch: Vec::new() }
    }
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
        strand.begin_tick();
        (self.trial.weight, self.trial.compliance) = (strand.weight(), strand.compliance());
        let first = Substep::first(self.substeps, share, strand.settings.tick, reached);

        // What is carried changes speed as a tick begins, so only a whole tick's mean force is true.
        let mut averages =
            S::FORCIBLE && first.count > 1 && inputs.are_moving() && strand.is_rigid();
        for substep in first.all() {
            surroundings.begin_substep(strand);
            averages &= substep.take(&mut Alone { direct: self, strand, inputs, surroundings });
            if averages {
                strand.add_tensions_to(&mut self.scratch, substep.index);
            }
        }
        if averages && !strand.history.strained {
            strand.set_tensions(&self.scratch);
        }
    }
}

/// A rope that is joined to nothing.
struct Alone<'a, S> {
    direct: &'a mut Direct,
    strand: &'a mut Strand,
    inputs: &'a Inputs,
    surroundings: &'a mut S,
}

impl<S: Surroundings> Stepper for Alone<'_, S> {
    const TRIES: Option<u32> = if S::FORCIBLE { Some(TRIES) } else { None };

    fn history(&mut self) -> &mut History {
        &mut self.strand.history
    }

    fn frame(&mut self, substep: Substep, parts: Range<u32>) -> f64 {
        substep.frame(&mut self.direct.trial, parts)
    }

    fn try_step(&mut self) -> Outcome {
        let mut last = self.strand.history.basis_for(self.direct.trial.seconds);
        loop {
            let step = Step::new(self.strand, self.inputs, &self.direct.trial, last);
            if !self.newton(&step) {
                return if self.surroundings.is_spent() {
                    Outcome::Hopeless
                } else {
                    Outcome::Unsolved
                };
            }
            let (strand, trial) = (&mut *self.strand, &mut self.direct.trial);
            let is_rough = !S::FORCIBLE || Step::is_rough(strand, trial);
            let jolted = is_rough && Step::is_jolt(strand, trial);
            if S::FORCIBLE && jolted && Step::overstretches(strand, trial) {
                return Outcome::Hopeless;
            }
            // A jolt is taken again by backward Euler, which cannot overshoot.
            if !jolted || last.take().is_none() {
                if S::FORCIBLE {
                    take_in(&mut (self, &step), is_rough);
                } else {
                    step.commit(strand, trial);
                }
                return Outcome::Solved { jolted };
            }
        }
    }

    #[cold]
    fn last_resort(&mut self) {
        if !S::FORCIBLE {
            return self.strand.scale_motion(0.0);
        }
        let trial = &mut self.direct.trial;
        let step = Step::new(self.strand, self.inputs, trial, None);
        step.predict::<S>(self.strand, trial);
        self.surroundings.prepare(self.strand, self.inputs, trial);
        recover(&mut (self, &step));
    }
}

impl<S: Surroundings> Alone<'_, S> {
    /// Tells whether it converged. If that was on a strut, it starts again from a bow.
    fn newton(&mut self, step: &Step) -> bool {
        let Self { direct: Direct { trial, sweep, .. }, strand, inputs, surroundings } = self;
        step.predict::<S>(strand, trial);
        surroundings.prepare(strand, inputs, trial);
        if !surroundings.solve(strand, trial, sweep) {
            return false;
        }
        let Some(strut) = trial.compressed.then(|| find_strut(trial)).flatten() else {
            return true;
        };
        step.predict::<S>(strand, trial);
        bow(trial, strut, strand.settings.gravity, true);
        // Within tolerance of so poor a guess is not yet near enough to keep the energy.
        (0..3).all(|_| surroundings.solve(strand, trial, sweep))
    }
}

impl<S: Surroundings> Whole for (&mut Alone<'_, S>, &Step<'_>) {
    fn gauge(&mut self) -> &mut Strand {
        self.0.strand
    }

    #[inline(always)]
    fn each(&mut self, mut visit: impl FnMut(Part)) {
        let (Alone { direct: Direct { trial, scratch, .. }, strand, surroundings, .. }, step) =
            self;
        visit(Part { step, strand, trial, scratch, around: *surroundings });
    }

    fn standing(&self) -> Standing {
        let Alone { direct, inputs, surroundings, .. } = &self.0;
        Standing {
            is_driven: inputs.grab.is_some() || inputs.are_moving() || surroundings.is_moving(),
            starts_afresh: !direct.trial.is_in_open_air,
            is_held: direct.trial.is_in_open_air && !inputs.pins.is_empty(),
            keeps_momentum: false,
        }
    }

    fn reach(&self) -> f64 {
        0.0
    }

    fn relax(&mut self, lets_go: bool, obstacles: bool) -> bool {
        let Alone { direct: Direct { trial, sweep, .. }, strand, surroundings, .. } = self.0;
        if obstacles {
            return surroundings.relax(strand, trial, sweep, lets_go);
        }
        improve(trial, sweep);
        true
    }
}
