//! Which obstacles are worth looking at, so that the others cost nothing from tick to tick.

use alloc::vec::Vec;

use super::geometry::Bounds;
use super::obstacle::Placed;
use crate::chain::Chain;
use crate::math::max;
use crate::solver::Trial;

#[derive(Clone, Debug, Default)]
pub(super) struct Nearby {
    /// The places in the world's list of the obstacles that can reach into `region`.
    pub indices: Vec<usize>,
    /// A box round the rope, with room to move. `None` once an obstacle has changed.
    pub region: Option<Bounds>,
}

impl Nearby {
    /// Brings the list up to date for a step from `chain` to `trial`.
    pub fn update(&mut self, obstacles: &[Placed], chain: &Chain, trial: &Trial) {
        // The step starts where the last one ended, which was inside the region.
        let ends = || trial.points.iter().map(|point| point.position);
        if self
            .region
            .is_some_and(|region| ends().fold(true, |all, end| all & region.contains(end)))
        {
            return;
        }
        let starts = chain.points.iter().map(|point| point.position);
        let first = Bounds::around([chain.points[0].position; 2]);
        let region = starts.chain(ends()).fold(first, Bounds::with).grown(0.1 * chain.length);
        self.region = Some(region);
        self.indices.clear();
        let reach = region.grown(0.1 * chain.length);
        self.indices.extend(obstacles.iter().enumerate().filter_map(|(index, obstacle)| {
            let path = Bounds::swept(obstacle.shape.core, obstacle.way);
            path.grown(obstacle.shape.radius).overlaps(reach).then_some(index)
        }));
    }
}

/// The farthest, in x or y, that any part of a link gets in a step from where its first point ends.
pub(super) fn spread(chain: &Chain, trial: &Trial) -> f64 {
    let (mut side, mut moved) = (0.0, 0.0);
    let mut last = trial.points[0].position;
    for (point, trial) in chain.points.iter().zip(&trial.points) {
        let (link, step) = (trial.position - last, trial.position - point.position);
        side = max(side, max(link.x.abs(), link.y.abs()));
        moved = max(moved, max(step.x.abs(), step.y.abs()));
        last = trial.position;
    }
    side + moved
}
