//! Where a rope or a body is in the caller's time.

use super::clock::Clock;
use super::sleep::Sleep;

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Timing {
    pub(super) clock: Clock,
    pub(super) ahead: Option<Ahead>,
    /// Whether the caller has moved an input in the tick in progress, or is about to.
    pub(super) steered: bool,
    /// Whether the tick in progress began with a kick. Its start has then been saved.
    pub(super) kicked: bool,
    pub(super) sleep: Sleep,
}

/// How it has been run beyond the last tick that is final.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Ahead {
    /// The caller is shown this share of the way from the saved state to it.
    pub shown: f64,
    pub run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Run {
    /// The whole tick, as it will be.
    Tick,
    /// The whole tick, as it would have been but for a later command.
    Outdated,
    Preview,
}

impl Timing {
    pub fn is_asleep(&self) -> bool {
        self.sleep.asleep
    }

    /// Whether it has been run beyond the start of the tick in progress.
    pub fn is_ahead(&self) -> bool {
        self.ahead.is_some()
    }

    pub fn wake(&mut self) {
        self.sleep.wake();
    }

    /// What has been run ahead no longer holds.
    pub fn outdate(&mut self) {
        if let Some(Ahead { run: run @ Run::Tick, .. }) = &mut self.ahead {
            *run = Run::Outdated;
        }
    }

    /// The caller has moved an input.
    pub fn steer(&mut self) {
        self.steered = true;
        self.outdate();
        self.wake();
    }

    pub(super) fn has_run(&self, run: Run) -> bool {
        self.ahead.is_some_and(|ahead| ahead.run == run)
    }
}
