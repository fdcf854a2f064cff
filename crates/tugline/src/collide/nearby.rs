//! Which obstacles are worth looking at, so that the others cost nothing from tick to tick.

use alloc::vec::Vec;

use crate::geometry::nearest::Bounds;
use crate::math::max;
use crate::model::obstacle::Placed;
use crate::model::strand::Strand;
use crate::solver::Trial;

#[derive(Clone, Debug, Default)]
pub(crate) struct Nearby {
    /// The places in the world's list of the obstacles that can reach into `region`.
    pub indices: Vec<usize>,
    /// A box round the rope, with room to move. `None` once an obstacle has changed.
    pub region: Option<Bounds>,
}

impl Nearby {
    /// Brings the list up to date for a step from `chain` to `trial`.
    pub fn update(&mut self, obstacles: &[Placed], strand: &Strand, trial: &Trial) {
        // The step starts where the last one ended, which was inside the region.
        let ends = || trial.points.iter().map(|point| point.position);
        if self
            .region
            .is_some_and(|region| ends().fold(true, |all, end| all & region.contains(end)))
        {
            return;
        }
        let starts = strand.points.iter().map(|point| point.position);
        let first = Bounds::around([strand.points[0].position; 2]);
        let region = starts.chain(ends()).fold(first, Bounds::with).grown(0.1 * strand.length);
        self.region = Some(region);
        self.indices.clear();
        let reach = region.grown(0.1 * strand.length);
        self.indices.extend(obstacles.iter().enumerate().filter_map(|(index, obstacle)| {
            let path = Bounds::swept(obstacle.shape.core, obstacle.way);
            path.grown(obstacle.shape.radius).overlaps(reach).then_some(index)
        }));
    }
}

/// The farthest, in x or y, that any part of a link gets in a step from where its first point ends.
pub(crate) fn spread(strand: &Strand, trial: &Trial) -> f64 {
    let (mut side, mut moved) = (0.0, 0.0);
    let mut last = trial.points[0].position;
    for (point, trial) in strand.points.iter().zip(&trial.points) {
        let (link, step) = (trial.position - last, trial.position - point.position);
        side = max(side, max(link.x.abs(), link.y.abs()));
        moved = max(moved, max(step.x.abs(), step.y.abs()));
        last = trial.position;
    }
    side + moved
}
