//! A hand: a spring of bounded force, which can never fight the links.

use super::Node;
use crate::math::{Vector, max, min, sqrt};
use crate::state::inputs::{Grab, Interval};

/// The stiffest that the spring gets, as a multiple of the inertia of all that it pulls.
const STIFFEST: f64 = 40.0;

/// The far end of the spring, and its rate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hand {
    pub aim: Vector,
    pub rate: f64,
}

impl Hand {
    /// The hand on a place that is guessed to go along a `path`. It keeps pace with the caller's, and
    /// closes on that no faster than its force could stop it, and so does not overshoot. `inertia` is
    /// that of unit mass.
    #[inline(always)]
    pub fn new(grab: Grab, path: [Vector; 2], step: &Interval, mass: f64, inertia: f64) -> Self {
        let ([before, after], [from, guess]) = (step.during.map(|it| grab.hand.at(it)), path);
        let behind = (before - from).length();
        let closing = min(behind, sqrt(grab.strength * behind) * step.seconds);
        let aim = from + (after - before) + (before - from).direction_or(Vector::ZERO) * closing;
        let longest = max((aim - from).length(), (aim - guess).length());
        Self { aim, rate: mass * min(grab.strength / longest, STIFFEST * inertia) }
    }

    /// Joins it to the spring that a node's inertia is.
    pub fn pull(self, node: &mut Node) {
        node.inertia += self.rate;
        node.target += (self.aim - node.target) * (self.rate / node.inertia);
    }
}
