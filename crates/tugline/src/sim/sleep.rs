//! Decides when a rope is still enough to stop simulating.

use crate::model::strand::Strand;
use crate::sim::clock::{TICK, TICKS_PER_SECOND};

/// A point is still when it would take this share of the rope's length to swing through a radian.
pub(crate) const STILL: f64 = 2e-4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sleep {
    pub asleep: bool,
    /// Ticks since the rope was last changed from outside.
    pub undisturbed: u32,
    /// What counts as still; see [`STILL`].
    pub threshold: f64,
    still_ticks: u32,
}

impl Sleep {
    pub const AWAKE: Self =
        Self { asleep: false, undisturbed: 0, threshold: STILL, still_ticks: 0 };

    pub fn wake(&mut self) {
        *self = Self { threshold: self.threshold, ..Self::AWAKE };
    }

    /// Watches one tick. The rope must stay still for a radian of its swing, so that the pause at
    /// the top of one is not taken for rest.
    pub fn watch(&mut self, strand: &Strand) {
        let swing_time = strand.swing_time();
        let limit = self.threshold * strand.length / swing_time * TICK;
        let still = strand.points.iter().all(|point| {
            let moved = point.position - point.previous;
            moved.dot(moved) <= limit * limit
        });
        self.undisturbed = self.undisturbed.saturating_add(1);
        self.still_ticks = if still { self.still_ticks + 1 } else { 0 };
        self.asleep = f64::from(self.still_ticks) >= swing_time * TICKS_PER_SECOND;
    }
}
