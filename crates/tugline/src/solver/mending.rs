//! Takes a solved step in, for a rope that can be forced. Links that were forced off their length
//! are put right, and neither that nor a rough step may give the rope energy.

use super::energy::Energy;
use super::folding::fold_out;
use super::whole::{Part, Standing, Whole};
use crate::model::tolerances::AFTERMATH;

pub(super) fn take_in(whole: &mut impl Whole, is_rough: bool) {
    let history = &mut whole.gauge().history;
    history.wary = if is_rough { AFTERMATH } else { history.wary.saturating_sub(1) };
    let was_strained = whole.any(|part| part.strand.history.strained);
    let before = watch_energy(whole, was_strained);
    let recoils = whole.any(|part| {
        if part.strand.history.strained {
            return mend(part, before.is_some());
        }
        let strains = part.step.commit(part.strand, part.trial);
        part.around.accept(part.strand, part.trial);
        part.strand.history.strained = strains && part.strand.is_rigid();
        false
    });
    if recoils {
        whole.each(|part| part.strand.scale_motion(0.0));
    } else if let Some(before) = before {
        before.enforce(whole, was_strained);
    }
}

/// The whole's energy, if this step might add to it and nothing has a right to.
fn watch_energy(whole: &mut impl Whole, is_strained: bool) -> Option<Energy> {
    let Standing { is_driven, starts_afresh, is_held, keeps_momentum } = whole.standing();
    let history = &mut whole.gauge().history;
    if is_driven || starts_afresh {
        history.least_energy = f64::INFINITY;
    }
    let may_gain =
        if is_strained { history.mends && !keeps_momentum } else { history.wary > 0 && is_held };
    (may_gain && !is_driven).then(|| Energy::of(whole))
}

/// Takes in the step of a strained rope, and tells whether it recoils.
#[cold]
fn mend(Part { step, strand, trial, around, .. }: Part, is_energy_watched: bool) -> bool {
    let recoils = step.recoils(strand, trial);
    step.commit(strand, trial);
    around.accept(strand, trial);

    // Folds in a stiff rope hold energy, which only what drives or presses it can give.
    let may_fold = strand.settings.bending == 0.0 || !is_energy_watched || !trial.is_in_open_air;
    if may_fold && strand.is_rigid() && strand.history.mends {
        fold_out(strand, trial, |strand, link| step.rest(strand, link), around);
    }
    strand.history.strained = step.left_strained(strand);
    recoils
}
