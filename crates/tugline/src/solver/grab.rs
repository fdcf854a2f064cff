//! A hand on the direct solver's rope: a spring of bounded force, which can never fight the links.

use crate::math::{Vec2, max, min, sqrt};
use crate::model::inputs::Grab;
use crate::model::strand::Strand;
use crate::model::trial::Trial;

/// The stiffest that the spring gets, as a multiple of the whole rope's inertia.
const STIFFEST: f64 = 40.0;

/// Ties the grabbed point to the spring. `inertia` is that of unit mass.
pub(super) fn pull(trial: &mut Trial, strand: &Strand, grab: Grab, inertia: f64) {
    let path = [strand.points[grab.point].position, trial.points[grab.point].position];
    let (aim, rate) = spring(trial, strand, grab, path, inertia);
    let point = &mut trial.points[grab.point];
    point.inertia += rate;
    point.target += (aim - point.target) * (rate / point.inertia);
}

/// The far end and the rate of the spring on a place that is guessed to go along a `path`. It keeps
/// pace with the hand, and closes on it no faster than its force could stop it, and so does not
/// overshoot.
#[inline(always)]
pub(super) fn spring(
    trial: &Trial,
    strand: &Strand,
    grab: Grab,
    path: [Vec2; 2],
    inertia: f64,
) -> (Vec2, f64) {
    let ([before, after], [from, guess]) = (trial.during.map(|moment| grab.hand.at(moment)), path);
    let behind = (before - from).length();
    let closing = min(behind, sqrt(grab.strength * behind) * trial.seconds);
    let aim = from + (after - before) + (before - from).direction_or(Vec2::ZERO) * closing;
    let longest = max((aim - from).length(), (aim - guess).length());
    (aim, strand.mass * min(grab.strength / longest, STIFFEST * inertia))
}
