//! Decides when things are still enough to stop simulating.

use crate::math::max;
use crate::state::history::{Going, History, Nearness};
use crate::state::scale::Scale;
use crate::state::tolerances::{CRAWL, MENDING, TREMBLE};

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Sleep {
    pub asleep: bool,
    /// Ticks since it was last changed from outside.
    pub undisturbed: u32,
    /// A swing of this size counts as still too, in the rope's unit of length.
    pub unseen: f64,
    still_ticks: u32,
}

impl Sleep {
    pub fn wake(&mut self) {
        *self = Self::default();
    }

    /// Whether it was changed lately enough for what is amiss with it to be worked on.
    pub fn is_fresh(&self, scale: &Scale) -> bool {
        f64::from(self.undisturbed) * scale.settings.tick < MENDING * scale.swing_time()
    }

    /// Watches a tick that has ended with this top `speed`, and tells whether it is now asleep. It must
    /// stay still for a radian of its swing, so that the pause at the top of one is not taken for rest.
    pub fn watch(
        &mut self,
        scale: &Scale,
        history: &History,
        speed: f64,
        is_steered: bool,
    ) -> bool {
        let (swing_time, tick) = (scale.swing_time(), scale.settings.tick);
        let settled = match history {
            History { mends: true, .. } => 0.0,
            History { strained: true, .. } => {
                max(TREMBLE * scale.length / tick, CRAWL * scale.swing_speed())
            }
            History { nearness: Nearness::Touching, .. } => CRAWL * scale.swing_speed(),
            History { .. } => 0.0,
        };
        let is_still = speed <= max(max(scale.still_speed(), self.unseen / swing_time), settled);
        let is_at_rest =
            is_still && !is_steered && matches!(history.going, Going::Smooth | Going::Jolted);
        self.undisturbed = self.undisturbed.saturating_add(1);
        self.still_ticks = if is_at_rest { self.still_ticks + 1 } else { 0 };
        self.asleep = f64::from(self.still_ticks) * tick >= swing_time;
        self.asleep
    }
}
