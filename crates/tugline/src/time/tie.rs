//! A tie in the caller's time.

use core::iter::once;

use super::meter::{Estimate, Gauge, Meter};
use crate::math::Vector;
use crate::state::tie::{End, Pull, Site};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Tie {
    /// The first is on a rope.
    pub ends: [End; 2],
    pub pull: Pull,
    /// The most force that it bears.
    pub strength: f64,
    /// As it was at the start of the tick in progress, while it has been run ahead of that.
    saved: Option<Pull>,
    meter: Meter<[Gauge<Vector>; 1]>,
}

impl Tie {
    pub fn new(ends: [End; 2]) -> Self {
        Self {
            ends,
            pull: Pull::default(),
            strength: f64::INFINITY,
            saved: None,
            meter: Meter::default(),
        }
    }

    /// On its first end, over the caller's last step.
    pub fn force(&self) -> Vector {
        self.meter.gauges[0].reading
    }

    /// Whether it holds a slider.
    pub fn slides(&self) -> bool {
        matches!(self.ends[0].site, Site::Slider(_))
    }

    /// As it was when the tick in progress began.
    pub fn start(&self) -> Pull {
        self.saved.unwrap_or(self.pull)
    }

    /// Its ends have been parted, and are to be drawn together gently.
    pub fn open(&mut self) {
        self.saved.iter_mut().chain([&mut self.pull]).for_each(|pull| pull.is_closed = false);
    }

    /// It is to hold nothing for a while.
    pub fn let_go(&mut self) {
        *self = Self { strength: self.strength, ..Self::new(self.ends) };
    }

    pub fn go_to_start_of_tick(&mut self, will_run_ahead: bool) {
        self.pull = self.start();
        self.saved = will_run_ahead.then_some(self.pull);
    }

    pub(super) fn end_tick(&mut self, seconds: f64) {
        self.saved = None;
        self.meter.count(once(self.pull.mean), seconds);
    }

    pub(super) fn read_force(&mut self, estimate: Estimate) {
        let pull = self.saved.filter(|_| estimate.is_as_before).unwrap_or(self.pull);
        self.meter.read(once(pull.mean), estimate.seconds, self.strength);
    }
}
