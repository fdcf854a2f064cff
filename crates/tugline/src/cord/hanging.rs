//! Builds the rope of a cord, hanging still from the origin.

use crate::Vec2;
use crate::math::max;
use crate::model::settings::{LIVELY_GRAVITY, Settings};
use crate::model::strand::Strand;
use crate::sim::{Simulation, Span};
use crate::solver::{Direct, Method, OpenAir, Verlet};

/// Longer cords get stronger gravity, so that they swing and settle as briskly as one of this
/// length, in pixels.
const BRISK_LENGTH: f64 = 160.0;

/// The mass of a rigid cord's pendant, as a multiple of the cord's.
const PENDANT_MASS: f64 = 1.5;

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

    pub(super) fn hang(self) -> Simulation<OpenAir> {
        let Self { length, elastic, .. } = self;
        let (gap, most) = if elastic { (5.0, 32) } else { (8.0, 40) };
        let links = ((length / gap) as usize).clamp(4, most);
        let gravity = Vec2::DOWN * (LIVELY_GRAVITY * max(length / BRISK_LENGTH, 1.0));
        let place = |i| Vec2::DOWN * (length * i as f64 / links as f64);
        let damping = if elastic { Settings::LIVELY.damping } else { DAMPING };
        let mut strand =
            Strand::new(links, place, Settings { gravity, damping, ..Settings::LIVELY });
        let method = if elastic {
            Method::Verlet(Verlet::LIVELY)
        } else {
            strand.set_mass(links, PENDANT_MASS * links as f64);
            Method::Direct(Direct::new(links, 2))
        };
        let mut sim = Simulation::new(strand, method, OpenAir);
        sim.pin(0, Vec2::ZERO);

        // How much a link sags does not depend on its rest length, so taking it up once is enough.
        let sag = if elastic { let_sag(&mut sim) - length } else { 0.0 };
        sim.set_length(length - sag);
        sim.lay(|point, at| at - Vec2::DOWN * (sag * point as f64 / links as f64));
        sim
    }
}

/// Returns how low the rope's end comes to hang.
fn let_sag(sim: &mut Simulation<OpenAir>) -> f64 {
    /// With [`KEEP`], enough for the bounce to die to a thousandth of a pixel.
    const TICKS: u32 = 100;
    const KEEP: f64 = 0.82;

    for _ in 0..TICKS {
        sim.wake();
        sim.slow(KEEP);
        sim.run(Span::TICK);
    }
    sim.shown(sim.last()).y
}

/// Gives a rigid cord a little body for one tick, so that slack falls in curves and not in kinks.
/// Taut joints need none, and the first link, whose length varies, is left out.
pub(super) fn resist_kinks(sim: &mut Simulation<OpenAir>) {
    /// The share of a kink that is pushed out in a tick. Much more, and the cord would buzz.
    const FIRMNESS: f64 = 0.06;

    let last = sim.last();
    for joint in 2..last {
        if sim.strand().links[joint].tension
            > 0.2 * sim.strand().mass * sim.strand().settings.gravity.y
        {
            continue;
        }
        let ahead =
            |i: usize| sim.strand().points[i].position * 2.0 - sim.strand().points[i].previous;
        let push = (ahead(joint - 1) + ahead(joint + 1) - ahead(joint) * 2.0) * FIRMNESS;
        sim.kick(joint - 1, -push);
        sim.kick(joint, push * 2.0);
        sim.kick(joint + 1, -push / sim.strand().points[joint + 1].mass);
    }
}
