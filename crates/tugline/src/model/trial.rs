//! A step in the making: the state that Newton's method improves until it can be accepted.

use alloc::vec::Vec;

use crate::Vec2;
use crate::solver::sweep::Factor;

/// A link has converged when it is within this share of the length that its tension asks for.
/// A halved step has half the tolerance.
pub(crate) const TOLERANCE: f64 = 1e-3;

/// The inertia of a pinned point. No force moves it, and its square is still a number.
pub(crate) const IMMOVABLE: f64 = 1e90;

/// A point at the end of the step. It is tied to `target` as if by a spring of rate `inertia`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TrialPoint {
    pub position: Vec2,
    /// Where it would be if no link held it.
    pub target: Vec2,
    pub inertia: f64,
    /// The rest length of the link to the next point.
    pub rest: f64,
    /// The tension of that link.
    pub tension: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trial {
    pub points: Vec<TrialPoint>,
    /// `1 / EA`.
    pub compliance: f64,
    /// The length of the step.
    pub seconds: f64,
    /// The same, as a share of a whole substep.
    pub size: f64,
    /// The share of their remaining way that carried things cover in it.
    pub share: f64,
    /// Whether the step is too small to be halved again.
    pub last_resort: bool,
    /// About the rope's weight. A smaller change of force is no jolt.
    pub slight_force: f64,
    /// Whether the latest iteration left some link pushed together, by more than rounding would.
    pub compressed: bool,
    pub(crate) factors: Vec<Factor>,
}

impl Trial {
    pub(crate) fn new(links: usize) -> Self {
        Self {
            points: alloc::vec![TrialPoint::default(); links + 1],
            factors: alloc::vec![Factor::default(); links.div_ceil(2)],
            ..Self::default()
        }
    }

    /// How many iterations the step is worth. One that needs more is better taken as two halves.
    pub fn patience(&self) -> u32 {
        if self.last_resort { 48 } else { 6 }
    }

    pub fn note_least_tension(&mut self, tension: f64) {
        self.compressed = tension < -1e-3 * self.slight_force;
    }

    /// The share of its length by which a link may be off at the end of this step.
    pub fn tolerance(&self) -> f64 {
        TOLERANCE * self.size
    }
}
