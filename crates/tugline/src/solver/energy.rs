//! A ceiling on a rope's energy. BDF2 can add some in a violent step, and giving a short link its
//! length back takes work. Both must come out of the rope's motion.

use super::Surroundings;
use crate::math::{clamp, sqrt};
use crate::model::strand::Strand;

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

    /// Slows the rope until it has no more energy than this, as far as slowing can.
    pub fn enforce(self, strand: &mut Strand, surroundings: &impl Surroundings) {
        let now = Self::of(strand, surroundings);
        if now.total > self.total {
            strand.scale_motion(sqrt(clamp(
                1.0 - (now.total - self.total) / now.kinetic,
                0.0,
                1.0,
            )));
        }
    }
}
