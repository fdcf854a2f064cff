//! Decides when a rope is still enough to stop simulating.

use crate::math::max;
use crate::model::strand::Strand;
use crate::model::tolerances::{MENDING, STILL, TREMBLE};
use crate::solver::Surroundings;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sleep {
    pub asleep: bool,
    /// Ticks since the rope was last changed from outside.
    pub undisturbed: u32,
    /// A swing of this size counts as still too, in the rope's unit of length.
    pub unseen: f64,
    still_ticks: u32,
}

impl Sleep {
    pub fn wake(&mut self) {
        *self = Self::default();
    }

    /// Whether the rope was changed lately enough for what is amiss with it to be worked on.
    pub fn is_fresh(&self, strand: &Strand) -> bool {
        f64::from(self.undisturbed) * strand.settings.tick < MENDING * strand.swing_time()
    }

    /// Watches one tick. The rope must stay still for a radian of its swing, so that the pause at
    /// the top of one is not taken for rest. One that is `unsettled` is not still, however slow.
    pub fn watch<S: Surroundings>(&mut self, strand: &Strand, unsettled: bool) {
        let (swing_time, tick) = (strand.swing_time(), strand.settings.tick);
        // A cord has gravity and no wind, so it never drifts.
        let still = if S::FORCIBLE { strand.still_speed() } else { STILL * strand.swing_speed() };
        let limit = max(still, self.unseen / swing_time) * tick;
        // A rope that is jammed past mending trembles by the tolerances of its contacts.
        let is_jammed = S::FORCIBLE && strand.history.strained && !strand.history.mends;
        let limit = if is_jammed { max(limit, TREMBLE * strand.length) } else { limit };
        let still = strand.points.iter().all(|point| {
            let moved = point.position - point.previous;
            moved.dot(moved) <= limit * limit
        });
        self.undisturbed = self.undisturbed.saturating_add(1);
        self.still_ticks = if still && !unsettled { self.still_ticks + 1 } else { 0 };
        self.asleep = f64::from(self.still_ticks) * tick >= swing_time;
    }
}
