//! Turns the caller's steps, of any length, into fixed ticks.

use crate::math::{clamp, min};
use crate::state::inputs::Milestone;

/// Longest stall that is simulated, in seconds. A hidden tab must not cost minutes of catching up.
pub(crate) const MAX_STEP: f64 = 0.25;

/// Steps that add up to within this many ticks of a whole number have reached it.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Clock {
    /// How far the caller is into the tick in progress, from 0 up to 1.
    pub phase: f64,
}

/// A tick that the caller's step touches, as far as the step takes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    /// Whether the tick begins in this step.
    pub opens: bool,
    /// How much of the tick has passed at its end.
    pub(super) share: f64,
    /// How much of the step has.
    pub(super) reached: f64,
}

impl Span {
    /// Whether the tick ends in this step.
    pub fn closes(self) -> bool {
        self.share == 1.0
    }

    /// What ends with it.
    pub fn milestones(self) -> impl Iterator<Item = Milestone> {
        let tick = self.closes().then_some(Milestone::Tick { reached: self.reached });
        tick.into_iter().chain((self.reached == 1.0).then_some(Milestone::Step))
    }
}

impl Clock {
    /// The spans of a step of `seconds`, with ticks of this length.
    pub fn spans(self, seconds: f64, tick: f64) -> impl Iterator<Item = Span> + use<> {
        let ticks = clamp(seconds, 0.0, MAX_STEP) / tick;
        let end = self.phase + ticks;
        let count = if ticks < 2.0 * ROUNDING { 0 } else { (end + 1.0 - ROUNDING) as u32 };
        (0..count).map(move |i| {
            let left = end - f64::from(i);
            let reached = (f64::from(i + 1) - self.phase) / ticks;
            Span {
                opens: i > 0 || self.phase == 0.0,
                share: if left > 1.0 - ROUNDING { 1.0 } else { left },
                reached: if i + 1 == count { 1.0 } else { min(reached, 1.0) },
            }
        })
    }

    pub fn pass(&mut self, span: Span) {
        self.phase = if span.closes() { 0.0 } else { span.share };
    }
}
