//! Takes a solved step in, for a rope that can be forced. Links that were forced off their length
//! are put right, and neither that nor a rough step may give the rope energy.

use super::Surroundings;
use super::energy::Energy;
use super::folding::fold_out;
use super::step::Step;
use crate::model::inputs::Inputs;
use crate::model::strand::Strand;
use crate::model::tolerances::AFTERMATH;
use crate::model::trial::Trial;

pub(super) fn take_in(
    step: &Step,
    is_rough: bool,
    strand: &mut Strand,
    trial: &mut Trial,
    inputs: &Inputs,
    surroundings: &mut impl Surroundings,
) {
    let history = &mut strand.history;
    history.wary = if is_rough { AFTERMATH } else { history.wary.saturating_sub(1) };
    let before = watch_energy(strand, trial, inputs, surroundings);
    if strand.history.strained {
        mend(step, strand, trial, before, surroundings);
    } else {
        let strains = step.commit(strand, trial);
        surroundings.accept(strand, trial);
        if let Some(before) = before {
            before.enforce(strand, surroundings);
        }
        strand.history.strained = strains && strand.is_rigid();
    }
}

/// The rope's energy, if this step might add to it and nothing has a right to.
fn watch_energy(
    strand: &mut Strand,
    trial: &Trial,
    inputs: &Inputs,
    surroundings: &impl Surroundings,
) -> Option<Energy> {
    let is_driven = inputs.grab.is_some() || inputs.are_moving() || surroundings.is_moving();
    if is_driven || !trial.is_in_open_air {
        strand.history.least_energy = f64::INFINITY;
    }
    let may_gain = if strand.history.strained {
        strand.history.mends
    } else {
        // Slowing a rope that nothing holds would take its momentum.
        strand.history.wary > 0 && trial.is_in_open_air && !inputs.pins.is_empty()
    };
    (may_gain && !is_driven).then(|| Energy::of(strand, surroundings))
}

/// Takes in the step of a strained rope, which had the energy `before` if that is watched.
#[cold]
fn mend(
    step: &Step,
    strand: &mut Strand,
    trial: &mut Trial,
    before: Option<Energy>,
    surroundings: &mut impl Surroundings,
) {
    let recoils = step.recoils(strand, trial);
    step.commit(strand, trial);
    surroundings.accept(strand, trial);

    // Folds in a stiff rope hold energy, which only what drives or presses it can give.
    let may_fold = strand.settings.bending == 0.0 || before.is_none() || !trial.is_in_open_air;
    if may_fold && strand.is_rigid() && strand.history.mends {
        fold_out(strand, trial, |strand, link| step.rest(strand, link), surroundings);
    }
    if recoils {
        strand.scale_motion(0.0);
    } else if let Some(before) = before {
        before.enforce(strand, surroundings);
    }
    strand.history.strained = step.left_strained(strand);
}
