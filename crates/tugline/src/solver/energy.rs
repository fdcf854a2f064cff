//! A ceiling on a rope's energy. BDF2 can add some in a violent step, and giving a short link its
//! length back takes work. Both must come out of the rope's motion.

use super::Surroundings;
use crate::math::{clamp, min, sqrt};
use crate::model::strand::Strand;
use crate::model::tolerances::RIPPLE;

#[derive(Clone, Copy)]
pub(super) struct Energy {
    kinetic: f64,
    total: f64,
}

impl Energy {
    pub fn of(strand: &Strand, surroundings: &impl Surroundings) -> Self {
        let acceleration = strand.settings.acceleration();
        let (mut kinetic, mut stored) = (0.0, surroundings.stored_energy(strand));
        for point in strand.points.iter().filter(|point| point.pin.is_none()) {
            kinetic += point.mass * point.motion.velocity.dot(point.motion.velocity) / 2.0;
            stored -= point.mass * acceleration.dot(point.position);
        }
        // What pins have forced into a rigid rope is not to be given back.
        let compliance = if strand.is_rigid() { 0.0 } else { strand.compliance() };
        for link in &strand.links {
            stored += link.tension * link.tension * link.rest * compliance / 2.0;
        }
        Self { kinetic, total: kinetic + stored }
    }

    /// Slows the rope until it has little more energy than the least that it has had, which may be
    /// this, as far as slowing can.
    pub fn enforce(self, strand: &mut Strand, surroundings: &impl Surroundings) {
        let least = min(strand.history.least_energy, self.total);
        let now = Self::of(strand, surroundings);
        // Putting links right is no ripple, and gains nothing.
        let ripple = if strand.history.strained { 0.0 } else { RIPPLE };
        let gain = now.total - least - ripple * strand.weight() * strand.length;
        if gain > 0.0 {
            strand.scale_motion(sqrt(clamp(1.0 - gain / now.kinetic, 0.0, 1.0)));
        }
        // What slowing could not take back is not held against the rope for ever.
        strand.history.least_energy = if gain > now.kinetic { f64::INFINITY } else { least };
    }
}
