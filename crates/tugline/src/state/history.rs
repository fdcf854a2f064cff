//! What the solver remembers of its last steps. All that is solved as one has the same.

use super::tolerances::{PARTS, STEP_GROWTH};
use crate::math::max;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct History {
    /// The length of the last step in seconds, if the next can build on it.
    pub last_step: Option<f64>,
    /// The size of the next step to try, in [`PARTS`].
    pub stride: u32,
    /// Whether a link may be off by more than the tolerance: too short, or stretched by force.
    pub strained: bool,
    /// Whether it is still worth trying to put that right, or an overlap.
    pub mends: bool,
    /// For how many more steps its energy is watched, after a rough one.
    pub wary: u8,
    /// The least energy that it is known to have had since it was last changed or driven.
    pub least_energy: f64,
    /// The sum of the sizes of the forces on its nodes.
    pub load: f64,
    pub nearness: Nearness,
    /// Whether the last step is known to have left nothing in anything else.
    pub is_clear: bool,
    /// How the latest tick has gone, and whether the one before that had no jolt.
    pub going: Going,
    pub was_smooth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Nearness {
    InOpenAir,
    Near,
    Touching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Going {
    Smooth,
    Jolted,
    /// It has moved, but has been left with no speed. That is not rest.
    Stalled,
    /// A motor has kept its pace, however slow. Nor is that.
    Driven,
}

impl History {
    pub const NONE: Self = Self {
        last_step: None,
        stride: PARTS,
        strained: false,
        mends: true,
        wary: 0,
        least_energy: f64::INFINITY,
        load: 0.0,
        nearness: Nearness::InOpenAir,
        is_clear: false,
        going: Going::Jolted,
        was_smooth: false,
    };

    /// The length of the last step, if one of `seconds` can build on it.
    pub fn basis_for(&self, seconds: f64) -> Option<f64> {
        self.last_step.filter(|last| seconds < STEP_GROWTH * last)
    }

    pub fn begin_tick(&mut self) {
        self.was_smooth = core::mem::replace(&mut self.going, Going::Smooth) == Going::Smooth;
    }

    /// A step has been taken. It has its `seconds` if it was smooth enough to build on.
    pub fn note_step(&mut self, seconds: Option<f64>) {
        self.last_step = seconds;
        if seconds.is_none() && self.going == Going::Smooth {
            self.going = Going::Jolted;
        }
    }

    /// What holds for two things that are to be solved as one.
    pub fn shared_with(self, other: Self) -> Self {
        Self {
            last_step: self.last_step.filter(|_| self.last_step == other.last_step),
            stride: self.stride.min(other.stride),
            strained: self.strained || other.strained,
            wary: self.wary.max(other.wary),
            least_energy: max(self.least_energy, other.least_energy),
            nearness: self.nearness.max(other.nearness),
            is_clear: self.is_clear && other.is_clear,
            ..self
        }
    }
}
