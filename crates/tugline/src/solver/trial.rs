//! A step in the making: the nodes that Newton's method improves, and how good they must get.

use alloc::vec::Vec;

use super::sweep::Sweep;
use crate::math::{max, sqrt};
use crate::state::inputs::Interval;
use crate::state::scale::Scale;
use crate::state::tolerances::{PARTS, SLIGHT, STILL, STRAIN, WORK};
use crate::terms::Node;

#[derive(Clone, Debug, Default)]
pub(super) struct Trial {
    pub nodes: Vec<Node>,
    pub sweep: Sweep,
    pub interval: Interval,
    /// The length of the step before, if this one builds on it.
    pub last: Option<f64>,
    /// About the weight of all that is solved.
    pub weight: f64,
    /// The speed of its free motion, on average.
    pub speed: f64,
    /// A smaller change of force is no jolt.
    pub slight_force: f64,
    /// The share of its length by which a link may be off, and the most for its tension times that.
    pub tolerance: f64,
    pub allowed_work: f64,
    /// The least tension that the latest sweep has left.
    pub least_tension: f64,
    /// Whether a force in a bare chain has changed by too much for BDF2 to be trusted.
    pub is_rough: bool,
}

impl Trial {
    /// Room for so many `nodes`, and for a sweep of so many `links`.
    pub fn new(nodes: usize, links: usize) -> Self {
        Self {
            nodes: alloc::vec![Node::default(); nodes],
            sweep: Sweep::new(links),
            ..Self::default()
        }
    }

    /// Sets what is too slight to matter. `motion` is the sum of mass times the square of the free move.
    pub fn set_limits(&mut self, scale: &Scale, motion: f64) {
        let Interval { seconds, size, .. } = self.interval;
        self.speed = sqrt(motion / scale.mass) / seconds;
        let energy = scale.mass * self.speed * self.speed / 2.0;
        self.slight_force = self.weight + SLIGHT * scale.mass * self.speed / seconds;
        self.tolerance = STRAIN * max(size, 1.0 / f64::from(PARTS));
        self.allowed_work = WORK * (energy / scale.length + STILL * STILL * self.weight);
    }
}
