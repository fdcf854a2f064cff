//! A step in the making: the state that Newton's method improves until it can be accepted.

use alloc::vec::Vec;

use super::inputs::Moment;
use super::strand::Strand;
use super::tolerances::{COMPRESSED, PARTS, SLIGHT, STILL, STRAIN, WORK};
use crate::math::{Vec2, max, sqrt};

/// The inertia of a pinned point. No force moves it, and its square is still a number.
pub(crate) const IMMOVABLE: f64 = 1e90;

/// A point at the end of the step. It is tied to `target` as if by a spring of rate `inertia`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TrialPoint {
    pub position: Vec2,
    /// Where it would be if no link held it.
    pub target: Vec2,
    pub inertia: f64,
    /// The link to the next point is `rest + give × tension` long.
    pub rest: f64,
    pub give: f64,
    pub tension: f64,
}

impl TrialPoint {
    /// The direction and the length of the link to the `next`. Ends that coincide have no direction,
    /// and are parted sideways.
    #[inline(always)]
    pub fn axis_to(&self, next: &Self) -> (Vec2, f64) {
        let (mut side, rest) = (next.position - self.position, self.rest.abs());
        let mut length = side.length();
        if length <= 1e-9 * rest {
            side = Vec2::new(1e-6 * rest + 1e-30, 0.0);
            length = side.length();
        }
        (side * (1.0 / length), length)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trial {
    pub points: Vec<TrialPoint>,
    /// When the step begins and ends.
    pub during: [Moment; 2],
    /// The length of the step.
    pub seconds: f64,
    /// The same, as a share of a whole substep.
    pub size: f64,
    /// About the rope's weight.
    pub weight: f64,
    /// A smaller change of force is no jolt.
    pub slight_force: f64,
    /// The rope's `1 / EA`.
    pub compliance: f64,
    /// How far things go in the step: the change of length, and whatever is added by who needs it.
    pub way: f64,
    /// The most that a link's tension times its strain may be, as a force.
    pub allowed_work: f64,
    /// Whether it was solved without touching anything.
    pub is_in_open_air: bool,
    /// Whether the latest iteration left some link pushed together.
    pub compressed: bool,
}

impl Trial {
    pub fn new(links: usize) -> Self {
        Self { points: alloc::vec![TrialPoint::default(); links + 1], ..Self::default() }
    }

    /// Sets what is too slight to matter, in a step whose free motion has this `energy`.
    pub fn allow_for(&mut self, energy: f64, strand: &Strand) {
        self.slight_force = self.weight + SLIGHT * sqrt(2.0 * strand.mass * energy) / self.seconds;
        self.allowed_work = WORK * (energy / strand.length + STILL * STILL * self.weight);
    }

    pub fn note_least_tension(&mut self, tension: f64) {
        self.compressed = tension < -COMPRESSED * self.weight;
    }

    /// The farthest that a point would go on its own, or that a pin does.
    pub fn farthest_target(&self, strand: &Strand) -> f64 {
        let ways =
            self.points.iter().zip(&strand.points).map(|(to, from)| to.target - from.position);
        sqrt(ways.fold(0.0, |most, way| max(most, way.dot(way))))
    }

    /// The share of its length by which a link may be off at the end of this step.
    pub fn tolerance(&self) -> f64 {
        STRAIN * max(self.size, 1.0 / f64::from(PARTS))
    }
}
