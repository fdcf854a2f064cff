//! A tie in the caller's time.

use core::iter::once;

use super::meter::{Estimate, Gauge, Meter};
use crate::math::Vector;
use crate::state::tie::{End, Pull};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Tie {
    /// The first is a point.
    pub ends: [End; 2],
    pub pull: Pull,
    /// As it was at the start of the tick in progress, while it has been run ahead of that.
    saved: Option<Pull>,
    meter: Meter<[Gauge<Vector>; 1]>,
}

impl Tie {
    pub fn new(ends: [End; 2]) -> Self {
        Self { ends, pull: Pull::default(), saved: None, meter: Meter::default() }
    }

    /// On its first end, over the caller's last step.
    pub fn force(&self) -> Vector {
        self.meter.gauges[0].reading
    }

    pub fn go_to_start_of_tick(&mut self, will_run_ahead: bool) {
        self.pull = self.saved.unwrap_or(self.pull);
        self.saved = will_run_ahead.then_some(self.pull);
    }

    pub(super) fn end_tick(&mut self, seconds: f64) {
        self.saved = None;
        self.meter.count(once(self.pull.mean), seconds);
    }

    pub(super) fn read_force(&mut self, estimate: Estimate) {
        let pull = self.saved.filter(|_| estimate.is_as_before).unwrap_or(self.pull);
        self.meter.read(once(pull.mean), estimate.seconds);
    }
}
