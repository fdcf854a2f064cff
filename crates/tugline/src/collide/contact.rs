//! A place where the rope presses on an obstacle: a stiff spring along the normal, and friction.

use crate::Vec2;
use crate::math::{clamp, max, min};
use crate::model::obstacle::ObstacleId;
use crate::model::strand::Strand;
use crate::sim::sleep::STILL;
use crate::solver::band::Band;
use crate::solver::{Motion, Trial};

/// The scales of contact in one step, which follow the rope's so that any units behave alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scales {
    /// The mean length of a link.
    pub link: f64,
    /// The rate of a contact's spring. A hand sinks the rope by a ten-thousandth of a link.
    pub hard: f64,
    /// The rate of the spring that eases a point out of an obstacle.
    pub soft: f64,
    /// How far that is to move it in this step.
    pub exit: f64,
    /// A contact that slides less than this in the step is sticking. It is too slow to stop sleep.
    pub creep: f64,
}

impl Scales {
    pub fn new(strand: &Strand, trial: &Trial) -> Self {
        let links = max(strand.links.len() as f64, 1.0);
        let inertia = strand.mass / (trial.seconds * trial.seconds);
        let swing = strand.length / strand.swing_time() * trial.seconds;
        Self {
            link: strand.length / links,
            hard: 300.0 * min(links, 1000.0) * inertia,
            soft: 0.3 * inertia,
            exit: 0.15 * swing,
            creep: 0.2 * STILL * swing,
        }
    }
}

/// Tells contacts apart from step to step. Lists of contacts are in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub obstacle: ObstacleId,
    pub feature: Feature,
    /// The point, or the first point of the link.
    pub point: usize,
}

/// Two segments that do not cross are nearest at an end of one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feature {
    /// A point of the rope, against the obstacle's core.
    Core,
    /// A point or a `link` of the rope, against one `end` of the core.
    Tip { end: u8, link: bool },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub key: Key,
    /// How far along the link it is.
    pub share: f64,
    /// Out of the obstacle.
    pub normal: Vec2,
    /// Negative when the rope has sunk in.
    pub gap: f64,
    /// How far the rope has moved over the obstacle in this step, along the surface.
    pub slide: f64,
    /// How far the obstacle moves in this step.
    pub shift: Vec2,
    pub rate: f64,
    pub friction: f64,
    pub bearing: Bearing,
}

/// What the solves have found out about a contact, which the next step starts from.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bearing {
    /// The normal force in the latest solve. Negative if that held the rope back.
    pub force: f64,
    /// The same in the latest sound solve. Friction is bounded by this one.
    load: f64,
    /// The friction in that solve as a share of its limit, from -1 to 1.
    grip: f64,
}

impl Contact {
    fn weights(&self) -> [f64; 2] {
        [1.0 - self.share, self.share]
    }

    /// Friction at the slide so far, and how fast it grows with more. Within `creep` it is a stiff
    /// spring. Beyond, it is at its limit, and the surer that is the less it grows: a true
    /// derivative of zero would let the solves throw it from one limit to the other.
    fn drag(&self, creep: f64) -> (f64, f64) {
        /// How much of its rate a contact that is sure to slip loses.
        const SLIPPING: f64 = 0.98;

        let Bearing { load, grip, .. } = self.bearing;
        let rate = clamp(self.friction * load / max(self.slide.abs(), creep), 0.0, self.rate);
        let sure =
            if self.slide.abs() > creep { max(grip * self.slide.signum(), 0.0) } else { 0.0 };
        (rate * self.slide, rate * (1.0 - SLIPPING * sure))
    }

    pub fn add_to(&self, band: &mut Band, creep: f64) {
        let (link, weights) = (self.key.point, self.weights());
        band.add_spring(link, weights, self.normal, self.rate, self.rate * self.gap);
        if self.friction > 0.0 {
            let (drag, rate) = self.drag(creep);
            band.add_spring(link, weights, self.normal.perpendicular(), rate, drag);
        }
    }

    /// Takes in the normal force of a solve.
    pub fn press(&mut self, band: &Band) -> f64 {
        self.bearing.force = -self.rate * (self.gap + self.normal.dot(self.moved(band)));
        self.bearing.force
    }

    /// Takes in the friction of a sound solve, and returns the force by which it was wrong.
    pub fn rub(&mut self, band: &Band, creep: f64) -> f64 {
        let (slid, (drag, rate)) = (self.normal.cross(self.moved(band)), self.drag(creep));
        let applied = drag + rate * slid;
        self.slide += slid;
        self.bearing.load = max(self.bearing.force, 0.0);
        self.bearing.grip = clamp(applied / (self.friction * self.bearing.load), -1.0, 1.0);
        (applied - self.drag(creep).0).abs()
    }

    fn moved(&self, band: &Band) -> Vec2 {
        band.moved(self.key.point).lerp(band.moved(self.key.point + 1), self.share)
    }

    /// Makes a blow inelastic: leaves the rope here with the obstacle's motion along the normal,
    /// and no memory of having been stopped, which BDF2 would turn into a bounce.
    pub fn deaden(&self, strand: &Strand, motions: &mut [Motion], seconds: f64) {
        let ends = motions.iter_mut().zip(&strand.points).skip(self.key.point);
        let mut ends = ends.zip(self.weights()).map(|((motion, point), weight)| {
            (motion, weight, if point.pin.is_some() { 0.0 } else { weight / point.mass })
        });
        let mut ends = [ends.next(), ends.next()];

        let shift = self.normal.dot(self.shift);
        let (mut excess, mut mobility) = ([-shift / seconds, -shift, 0.0], 0.0);
        for (motion, weight, give) in ends.iter().flatten() {
            for (sum, part) in excess.iter_mut().zip([motion.velocity, motion.moved, motion.gained])
            {
                *sum += weight * self.normal.dot(part);
            }
            mobility += weight * give;
        }
        for (motion, _, give) in ends.iter_mut().flatten().filter(|_| mobility > 0.0) {
            let parts = [&mut motion.velocity, &mut motion.moved, &mut motion.gained];
            for (part, excess) in parts.into_iter().zip(excess) {
                *part -= self.normal * (excess * *give / mobility);
            }
        }
    }
}

/// What a sorted list knows of the contact `key`.
pub(crate) fn recall(contacts: &[Contact], key: Key) -> Bearing {
    let found = contacts.binary_search_by_key(&key, |contact| contact.key);
    found.map(|i| contacts[i].bearing).unwrap_or_default()
}
