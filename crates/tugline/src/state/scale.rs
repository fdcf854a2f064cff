//! The sizes that tolerances go by: those of a rope, or of all that is solved with it.

use super::settings::Settings;
use super::tolerances::{DRIFT, STILL};
use crate::math::{clamp, max, sqrt};

/// The least [`Scale::swing_time`], in seconds.
pub(crate) const QUICKEST_SWING: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Scale {
    pub mass: f64,
    pub length: f64,
    pub settings: Settings,
}

impl Scale {
    /// The time, in seconds, in which it swings through about a radian.
    pub fn swing_time(&self) -> f64 {
        let gravity = self.settings.gravity.length();
        if gravity > 0.0 { clamp(sqrt(self.length / gravity), QUICKEST_SWING, 8.0) } else { 1.0 }
    }

    /// About the speed of that swing.
    pub fn swing_speed(&self) -> f64 {
        self.length / self.swing_time()
    }

    /// About its weight, or what stands in for that without gravity.
    pub fn weight(&self) -> f64 {
        self.mass * self.swing_speed() / self.swing_time()
    }

    /// The speed below which a point is still.
    pub fn still_speed(&self) -> f64 {
        let Settings { damping, .. } = self.settings;
        let drift = self.settings.acceleration().length() / (damping + 1.0 / self.swing_time());
        let swing = STILL * self.swing_speed();
        // With no force to keep it going, only damping makes a slow rope one that is stopping.
        let is_stopping = drift == 0.0 && damping > 0.0;
        if is_stopping { swing } else { clamp(DRIFT * drift, 1e-6 * swing, swing) }
    }

    /// The strength of a hand: 50 times its weight, and enough to move it by a tenth of its length in
    /// a tick if it has none.
    pub fn hand_strength(&self) -> f64 {
        let Settings { gravity, tick, .. } = self.settings;
        max(50.0 * gravity.length(), 0.1 * self.length / (tick * tick))
    }

    /// The force that keeps all of it one unit from its free path by the end of a step.
    pub fn inertia(&self, seconds: f64) -> f64 {
        self.mass * (1.0 + self.settings.damping * seconds) / (seconds * seconds)
    }
}
