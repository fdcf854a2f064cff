//! Builds the rope of a cord, hanging still from the origin.

use crate::Vec2;
use crate::math::max;
use crate::solver::OpenAir;
use crate::state::inputs::{Carried, Pin};
use crate::state::settings::{LIVELY_GRAVITY, Settings};
use crate::state::strand::Strand;
use crate::time::Simulation;

/// Longer cords get stronger gravity, so that they swing and settle as briskly as one of this
/// length, in pixels.
const BRISK_LENGTH: f64 = 160.0;

/// The mass of the pendant, as a multiple of the cord's.
const PENDANT_MASS: f64 = 1.5;

/// About how long a link is, in pixels.
const LINK: f64 = 8.0;

/// The share of an elastic cord's length that is stretch, when it hangs still.
const SAG: f64 = 0.25;

/// The air's drag on a rigid cord, per second.
const DAMPING: f64 = 1.1;

/// What kind of [`Cord`](crate::Cord) to make.
///
/// ```
/// use tugline::CordOptions;
///
/// let bungee = CordOptions::default().length(240.0).elastic(true);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct CordOptions {
    pub(super) length: f64,
    pub(super) elastic: bool,
    pub(super) reduced_motion: bool,
}

impl Default for CordOptions {
    fn default() -> Self {
        Self { length: 160.0, elastic: false, reduced_motion: false }
    }
}

impl CordOptions {
    /// From the anchor to the pendant, hanging still: 20 to 2,000 px. Default: 160.
    pub fn length(self, length: f64) -> Self {
        Self { length, ..self }
    }

    /// Whether the cord itself stretches. If not, a sprung switch at its top takes up the pull.
    /// Default: no.
    pub fn elastic(self, elastic: bool) -> Self {
        Self { elastic, ..self }
    }

    /// Whether the cord moves only while it is held. Default: no.
    pub fn reduced_motion(self, reduced_motion: bool) -> Self {
        Self { reduced_motion, ..self }
    }

    /// How far below the anchor this `point` of so many `links` hangs, as a share of the length.
    /// Each link of an elastic cord is stretched by the weight below it.
    pub(super) fn depth(self, point: usize, links: usize) -> f64 {
        let (point, links) = (point as f64, links as f64);
        let sag = if self.elastic { SAG } else { 0.0 };
        point / links * (1.0 + sag * (links - point) / (2.0 * mean_load(links)))
    }

    pub(super) fn hang(self) -> Simulation<OpenAir> {
        let Self { length, elastic, .. } = self;
        let links = ((length / LINK) as usize).clamp(4, 40);
        let gravity = LIVELY_GRAVITY * max(length / BRISK_LENGTH, 1.0);
        let mut settings = Settings { gravity: Vec2::DOWN * gravity, ..Settings::LIVELY };
        let mut rest = length;
        if elastic {
            settings.stiffness = gravity * mean_load(links as f64) * ((1.0 - SAG) / SAG);
            rest *= 1.0 - SAG;
        } else {
            settings.damping = DAMPING;
        }
        let place = |point| Vec2::DOWN * (length * self.depth(point, links));
        let mut strand = Strand::even(links, place, rest, settings);
        strand.points[0].pin = Some(0);
        strand.points[links].mass = PENDANT_MASS * links as f64;
        strand.mass += strand.points[links].mass - 1.0;

        let anchor = alloc::vec![Pin { point: 0, place: Carried::still(Vec2::ZERO) }];
        let mut sim = Simulation::new(strand, anchor, OpenAir::new(links));
        sim.fall_asleep();
        sim
    }
}

/// The mass that a link holds up, on average. A point's is 1.
fn mean_load(links: f64) -> f64 {
    PENDANT_MASS * links + (links - 1.0) / 2.0
}
