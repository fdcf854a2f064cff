//! The stages of a step. A bare chain takes a short way through most of them.

use super::Run;
use crate::solver::newton::Fit;
use crate::solver::step::{Failure, Problem};
use crate::state::history::{History, Nearness};
use crate::state::inputs::Interval;
use crate::state::tolerances::{
    CONTACT_LONG, CONTACT_PATIENCE, CROWDED, EFFORT, LAST_PATIENCE, LONG, PATIENCE, WILD_LONG,
};
use crate::terms::Blur;

impl Problem for Run<'_> {
    fn history(&mut self) -> &mut History {
        &mut self.history
    }

    fn begin_substep(&mut self) {
        self.effort = 0;
    }

    fn predict(&mut self, interval: Interval, last: Option<f64>) {
        (self.system.trial.interval, self.system.trial.last) = (interval, last);
        self.is_bare = self.system.is_plain && self.history.nearness == Nearness::InOpenAir;
        if self.is_bare {
            let ((strand, inputs), part) = (self.things.rope(0), &mut self.system.parts[0]);
            part.step = self.system.trial.predict_chain(strand, inputs, self.history.strained);
            part.compliance = part.step.compliance;
        } else {
            self.begin_contacts();
            self.predict_all();
            self.is_blurred = false;
            self.measure(true);
        }
    }

    fn patience(&self) -> u32 {
        let size = self.system.size();
        let is_wild = !self.is_bare && self.sizes.longest_move > self.sizes.link * size as f64;
        let (patience, long) = match (self.is_bare, is_wild) {
            (true, _) => (PATIENCE, LONG),
            (false, true) => (CONTACT_PATIENCE, WILD_LONG),
            (false, false) => (CONTACT_PATIENCE, CONTACT_LONG),
        };
        let patience = match self.slack {
            Some(_) => LAST_PATIENCE,
            None if self.effort < EFFORT * size.max(long) => patience,
            None => 0,
        };
        let usual = CROWDED * size.max(LONG);
        let pairs = if is_wild { self.system.collider.likely_count() } else { 0 };
        (patience as usize * usual).div_ceil(pairs.max(usual)) as u32
    }

    fn improve(&mut self, blur: Blur) -> Fit {
        self.effort += self.system.size() + self.system.collider.likely_count() / 2;
        if !self.is_bare && !self.is_blurred && blur.now > 0.0 {
            self.is_blurred = true;
            self.measure_contacts(false);
        }
        if self.slack.is_some() {
            self.improve_slack(blur)
        } else if self.is_bare {
            Fit::of_links(self.system.trial.sweep())
        } else {
            self.solve(blur.now);
            let links = self.measure(false);
            self.judge(links, blur.now)
        }
    }

    fn buckle(&mut self) -> bool {
        if !self.is_bare {
            return self.buckle_among_contacts();
        }
        let Some(strut) = self.system.trial.find_strut() else { return false };
        self.predict(self.system.trial.interval, self.system.trial.last);
        self.system.trial.bow_strut(strut, self.scale.settings.gravity);
        true
    }

    fn is_jolt(&mut self) -> bool {
        if self.is_bare {
            self.system.trial.jolts(self.things.rope(0).0, self.history.was_smooth)
        } else {
            self.is_any_jolt()
        }
    }

    fn forget_last_step(&mut self) {
        if self.is_bare {
            self.predict(self.system.trial.interval, None)
        } else {
            self.aim_afresh()
        }
    }

    fn commit(&mut self, is_jolt: bool) -> Result<(), Failure> {
        self.keep_clear()?;
        if self.is_bare && is_jolt && self.overstretches() {
            return Err(Failure::Hopeless);
        }
        // What the caller turns cannot be slowed, so for that the shortest step must do.
        let can_be_halved = !self.is_bare && self.history.stride > 1;
        if (can_be_halved && self.system.collider.turns_too_far()) || self.is_overturned() {
            return Err(Failure::Unsolved);
        }
        self.take_in(false);
        Ok(())
    }

    #[cold]
    fn last_resort(&mut self, interval: Interval) {
        while self.take_slack_step(interval).is_err() {}
    }
}

impl Run<'_> {
    /// A bare chain that has come near an obstacle must take its step again, with contacts.
    pub(super) fn keep_clear(&mut self) -> Result<(), Failure> {
        if !self.is_bare {
            return Ok(());
        }
        let strand = self.things.rope(0).0;
        // Folding may move it by a link more.
        let may_fold = self.history.strained || self.slack.is_some();
        let distance = strand.thickness() + if may_fold { strand.mean_link() } else { 0.0 };
        if self.scenery.is_near(&self.system.trial.nodes, distance, strand.settings.layers) {
            self.history.nearness = Nearness::Near;
            return Err(Failure::Unforeseen);
        }
        Ok(())
    }
}
