//! A hand on the direct solver's rope: a spring of bounded force, which can never fight the links.

use crate::math::{Vec2, max, min, sqrt};
use crate::model::inputs::Grab;
use crate::model::strand::Strand;
use crate::model::trial::Trial;

/// The stiffest that the spring gets, as a multiple of the whole rope's inertia.
const STIFFEST: f64 = 40.0;

/// Ties the grabbed point to the spring. That keeps pace with the hand, and closes on it no faster
/// than its force could stop it, and so does not overshoot. `inertia` is that of unit mass.
pub(super) fn pull(trial: &mut Trial, strand: &Strand, grab: Grab, inertia: f64) {
    let [before, after] = trial.during.map(|moment| grab.hand.at(moment));
    let from = strand.points[grab.point].position;
    let behind = (before - from).length();
    let closing = min(behind, sqrt(grab.strength * behind) * trial.seconds);
    let aim = from + (after - before) + (before - from).direction_or(Vec2::ZERO) * closing;

    let point = &mut trial.points[grab.point];
    let longest = max((aim - from).length(), (aim - point.position).length());
    let rate = strand.mass * min(grab.strength / longest, STIFFEST * inertia);
    point.inertia += rate;
    point.target += (aim - point.target) * (rate / point.inertia);
}
