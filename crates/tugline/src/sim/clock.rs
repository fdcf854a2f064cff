//! Turns the caller's steps, of any length, into fixed ticks.

use crate::Error;
use crate::error::within;
use crate::math::clamp;

pub(crate) const TICKS_PER_SECOND: f64 = 60.0;

/// The length of a tick, in seconds.
pub(crate) const TICK: f64 = 1.0 / TICKS_PER_SECOND;

/// Longest stall that is simulated, in seconds. A hidden tab must not cost minutes of catching up.
const MAX_STEP: f64 = 0.25;

/// Steps that add up to within this many ticks of a whole number have reached it.
const ROUNDING: f64 = 1e-9;

/// The simulation runs up to one tick ahead of the caller, who is shown a blend of its last two.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// In ticks, from 0 up to 1.
    ahead: f64,
}

impl Clock {
    /// Lets `seconds` pass, and returns how many ticks are now due.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        let due = clamp(seconds, 0.0, MAX_STEP) * TICKS_PER_SECOND - self.ahead;
        let ticks = (due + 1.0 - ROUNDING) as u32;
        let ahead = f64::from(ticks) - due;
        self.ahead = if ahead < ROUNDING { 0.0 } else { ahead };
        ticks
    }

    /// How far through the latest tick the caller is: 1 at its end.
    pub fn blend(self) -> f64 {
        1.0 - self.ahead
    }
}

pub(crate) fn check_step(seconds: f64) -> Result<f64, Error> {
    within("seconds", seconds, 0.0..f64::INFINITY, "a finite number, 0 or more")
}
