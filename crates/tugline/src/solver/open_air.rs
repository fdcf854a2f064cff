//! The solver of a cord. A cord meets nothing, and is only ever drawn by a hand of bounded force. So
//! it goes without contacts, the last resort, and all that puts a forced rope right.

use super::newton::Fit;
use super::rope_step::RopeStep;
use super::step::{Failure, Passage, Problem, run};
use super::trial::Trial;
use crate::state::history::History;
use crate::state::inputs::{Inputs, Interval};
use crate::state::strand::Strand;
use crate::state::tolerances::{LAST_PATIENCE, PATIENCE};
use crate::terms::Blur;

const SUBSTEPS: u32 = 2;

#[derive(Clone, Debug)]
pub(crate) struct OpenAir(Trial);

impl OpenAir {
    pub fn new(links: usize) -> Self {
        Self(Trial::new(links + 1, links))
    }

    pub fn run(&mut self, strand: &mut Strand, inputs: &Inputs, passage: Passage) {
        let tick = strand.settings.tick;
        self.0.weight = strand.scale().weight();
        let mut cord = Run { trial: &mut self.0, step: RopeStep::default(), strand, inputs };
        run(&mut cord, passage, tick, SUBSTEPS);
    }
}

struct Run<'a> {
    trial: &'a mut Trial,
    step: RopeStep,
    strand: &'a mut Strand,
    inputs: &'a Inputs,
}

/// The smallest step gets more iterations than others, and need only keep its length.
impl Problem for Run<'_> {
    fn history(&mut self) -> &mut History {
        &mut self.strand.history
    }

    fn predict(&mut self, interval: Interval, last: Option<f64>) {
        (self.trial.interval, self.trial.last) = (interval, last);
        self.step = self.trial.predict_chain(self.strand, self.inputs, false);
        if self.strand.history.stride == 1 {
            self.trial.allowed_work = f64::INFINITY;
        }
    }

    fn patience(&self) -> u32 {
        if self.strand.history.stride == 1 { LAST_PATIENCE } else { PATIENCE }
    }

    fn improve(&mut self, _: Blur) -> Fit {
        Fit::of_links(self.trial.sweep())
    }

    fn buckle(&mut self) -> bool {
        let Some(strut) = self.trial.find_strut() else { return false };
        self.predict(self.trial.interval, self.trial.last);
        self.trial.bow_strut(strut, self.strand.settings.gravity);
        true
    }

    fn is_jolt(&mut self) -> bool {
        self.trial.jolts(self.strand, self.strand.history.was_smooth)
    }

    fn forget_last_step(&mut self) {
        self.predict(self.trial.interval, None);
    }

    fn commit(&mut self, _: bool) -> Result<(), Failure> {
        self.step.commit(self.strand, &self.trial.interval, &self.trial.nodes);
        Ok(())
    }

    fn last_resort(&mut self, _: Interval) {
        self.strand.slow(0.0);
    }
}
