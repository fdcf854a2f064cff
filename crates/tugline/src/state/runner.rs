//! A place that a rope runs through: the spool of a winch, or a slider. It is a point of the strand
//! like any other, but the links beside it change their lengths.

use super::motion::Motion;

/// What a motor is told to do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Drive {
    /// Away from the rope's point 0. So a winch that pays out has a negative one.
    pub speed: f64,
    /// The most that it pushes or brakes with.
    pub force: f64,
}

impl Drive {
    pub const FREE: Self = Self { speed: 0.0, force: 0.0 };
    pub const LOCKED: Self = Self { speed: 0.0, force: f64::INFINITY };

    /// Its speed, if it has any force to go at that with.
    pub fn pace(self) -> f64 {
        if self.force > 0.0 { self.speed } else { 0.0 }
    }
}

/// Its lengths are shares of the whole rope's.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Runner {
    /// Its place among the strand's points.
    pub point: usize,
    /// The id of the tie that holds a slider. A spool has none.
    pub slider: Option<usize>,
    /// How much of the rope is before it.
    pub at: f64,
    /// How much of that a winch has paid out, and nothing has yet pulled off the spool.
    pub slack: f64,
    /// The shortest that it makes a link.
    pub least: f64,
    pub drive: Drive,
    /// The mass that the whole rope would have, were it all like that round a slider.
    pub density: f64,
    /// Along the rope, in its unit of length; and whether the rope chose that, not the motor.
    pub motion: Motion<f64>,
    pub slips: bool,
}

impl Runner {
    pub fn new(slider: Option<usize>, least: f64, drive: Drive) -> Self {
        let motion = Motion::default();
        Self {
            point: 0,
            slider,
            at: 0.0,
            slack: 0.0,
            least,
            drive,
            density: 0.0,
            motion,
            slips: false,
        }
    }

    pub fn is_spool(&self) -> bool {
        self.slider.is_none()
    }
}
