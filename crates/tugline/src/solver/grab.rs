//! A hand on the direct solver's rope: a spring of bounded force, which can never fight the links.

use super::Trial;
use crate::Vec2;
use crate::math::{max, min, sqrt};
use crate::model::strand::{Grab, Strand};

/// The stiffest that the spring gets, as a multiple of the whole rope's inertia.
const STIFFEST: f64 = 40.0;

/// The hand once it has covered `share` of its way from where it `was`. A new one starts on its
/// point. A hand that jumped once a tick would pump the rope at that rate.
pub(crate) fn carry(strand: &Strand, was: Option<Grab>, share: f64) -> Option<Grab> {
    let grab = strand.grab?;
    let was = was.filter(|was| was.point == grab.point);
    let from = was.map_or(strand.points[grab.point].position, |was| was.to);
    Some(Grab { to: from.lerp(grab.to, share), ..grab })
}

/// Ties the grabbed point to the spring, which leads it no faster than its force could stop it, and
/// so does not overshoot. `inertia` is that of unit mass.
pub(crate) fn pull(trial: &mut Trial, strand: &Strand, hand: Grab, inertia: f64) {
    let from = strand.points[hand.point].position;
    let distance = (hand.to - from).length();
    let lead = min(distance, sqrt(hand.strength * distance) * trial.seconds);
    let aim = from + (hand.to - from).direction_or(Vec2::ZERO) * lead;

    let point = &mut trial.points[hand.point];
    let longest = max(lead, (aim - point.position).length());
    let rate = strand.mass * min(hand.strength / longest, STIFFEST * inertia);
    point.inertia += rate;
    point.target += (aim - point.target) * (rate / point.inertia);
}
