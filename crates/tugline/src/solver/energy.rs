//! A ceiling on a rope's energy. BDF2 can add some in a violent step, and giving a short link its
//! length back takes work. Both must come out of the rope's motion.

use super::whole::Whole;
use crate::math::{clamp, min, sqrt};
use crate::model::strand::Strand;
use crate::model::tolerances::RIPPLE;

#[derive(Clone, Copy)]
pub(super) struct Energy {
    kinetic: f64,
    total: f64,
}

impl Energy {
    pub fn of(whole: &mut impl Whole) -> Self {
        let mut sum = Self { kinetic: 0.0, total: 0.0 };
        whole.each(|part| sum.add(part.strand, part.around.stored_energy(part.strand)));
        sum
    }

    fn add(&mut self, strand: &Strand, mut stored: f64) {
        let (acceleration, mut kinetic) = (strand.settings.acceleration(), 0.0);
        for point in strand.points.iter().filter(|point| point.pin.is_none()) {
            kinetic += point.mass * point.motion.velocity.dot(point.motion.velocity) / 2.0;
            stored -= point.mass * acceleration.dot(point.position);
        }
        // What pins have forced into a rigid rope is not to be given back.
        let compliance = if strand.is_rigid() { 0.0 } else { strand.compliance() };
        for link in &strand.links {
            stored += link.tension * link.tension * link.rest * compliance / 2.0;
        }
        (self.kinetic, self.total) = (self.kinetic + kinetic, self.total + (kinetic + stored));
    }

    /// Slows the whole until it has little more energy than the least that it has had, which may be
    /// this, as far as slowing can.
    pub fn enforce(self, whole: &mut impl Whole, was_strained: bool) {
        let (now, gauge) = (Self::of(whole), whole.gauge());
        let least = min(gauge.history.least_energy, self.total);
        // Putting links right is no ripple, and gains nothing.
        let ripple = if was_strained { 0.0 } else { RIPPLE };
        let gain = now.total - least - ripple * gauge.weight() * gauge.length;
        // What slowing cannot take back is not held against the rope for ever.
        gauge.history.least_energy = if gain > now.kinetic { f64::INFINITY } else { least };
        if gain > 0.0 {
            let keep = sqrt(clamp(1.0 - gain / now.kinetic, 0.0, 1.0));
            whole.each(|part| part.strand.scale_motion(keep));
        }
    }
}
