//! A place where the rope presses on an obstacle: a stiff spring along the normal, and friction.

use core::cmp::Ordering;

use crate::math::{Vec2, clamp, max, min};
use crate::model::obstacle::ObstacleId;
use crate::model::strand::Strand;
use crate::model::tolerances::{CREEP, EXIT_SPEED, HARD, HARD_LINKS, SOFT, STRONGEST};
use crate::model::trial::Trial;

/// The scales of contact in one step, which follow the rope's so that any units behave alike.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scales {
    /// The mean length of a link.
    pub link: f64,
    /// The rate of a contact's spring.
    pub hard: f64,
    /// The force at which it gives way.
    pub strongest: f64,
    /// The rate of the spring that eases a point out of an obstacle.
    pub soft: f64,
    /// How far that is to move it in this step.
    pub exit: f64,
    /// A contact that slides less than this in the step is sticking. It is too slow to stop sleep.
    pub creep: f64,
}

impl Scales {
    pub fn new(strand: &Strand, trial: &Trial) -> Self {
        let inertia = strand.inertia(trial.seconds);
        Self {
            link: strand.mean_link(),
            hard: HARD * clamp(strand.links.len() as f64, 1.0, HARD_LINKS) * inertia,
            strongest: STRONGEST * strand.inertia(strand.settings.tick) * strand.length
                + 4.0 * inertia * trial.way,
            soft: SOFT * inertia,
            exit: if strand.history.mends {
                EXIT_SPEED * strand.swing_speed() * trial.seconds
            } else {
                0.0
            },
            creep: CREEP * strand.still_speed() * trial.seconds,
        }
    }
}

/// Tells contacts apart from step to step. Lists of contacts are in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub obstacle: ObstacleId,
    /// The point, or the first point of the link.
    pub point: usize,
    pub feature: Feature,
}

/// A link and a core that do not cross are nearest at an end of the one, or a corner of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feature {
    /// A point of the rope, against the obstacle's core.
    Core,
    /// A point or a `link` of the rope, against one `corner` of the core.
    Tip { corner: u16, link: bool },
    /// One end of a link, against the wall that the last resort puts between it and the obstacle.
    Wall { far_end: bool },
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
    /// How far the rope may sink here.
    pub slop: f64,
    pub friction: f64,
    pub bearing: Bearing,
}

/// What the solves have found out about a contact, which the next step starts from.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bearing {
    /// The normal force in the latest solve. Negative if that held the rope back.
    pub force: f64,
    /// How far that force pressed it in.
    depth: f64,
    /// The same when the last step was accepted. A spring that forgot it would sink again each step.
    pub pressed: f64,
    /// The force in the latest sound solve. Friction is bounded by this one.
    load: f64,
    /// The friction in that solve as a share of its limit, from -1 to 1.
    grip: f64,
}

impl Bearing {
    /// The rate of its spring in the next solve, which softens to keep its force within bounds.
    pub fn rate(&self, scales: &Scales) -> f64 {
        if self.depth > 0.0 { min(scales.hard, scales.strongest / self.depth) } else { scales.hard }
    }

    /// Whether a solve that ended at this `gap` has done right by the contact.
    pub fn allows(&self, gap: f64, slop: f64) -> bool {
        gap >= -slop - max(self.depth, 0.0)
    }
}

impl Contact {
    pub fn weights(&self) -> [f64; 2] {
        [1.0 - self.share, self.share]
    }

    /// Friction at the slide so far, and how fast it grows with more. Within `creep` it is a stiff
    /// spring. Beyond, it is at its limit, and the surer that is the less it grows: a true
    /// derivative of zero would let the solves throw it from one limit to the other.
    pub fn drag(&self, creep: f64) -> (f64, f64) {
        /// How much of its rate a contact that is sure to slip loses.
        const SLIPPING: f64 = 0.98;

        let Bearing { load, grip, .. } = self.bearing;
        let rate = clamp(self.friction * load / max(self.slide.abs(), creep), 0.0, self.rate);
        let sure =
            if self.slide.abs() > creep { max(grip * self.slide.signum(), 0.0) } else { 0.0 };
        (rate * self.slide, rate * (1.0 - SLIPPING * sure))
    }

    /// Whether the latest solve neither overloaded it, nor sank into it for being needlessly soft.
    pub fn has_right_rate(&self, scales: &Scales) -> bool {
        let Bearing { force, depth, .. } = self.bearing;
        let is_softened = self.rate < scales.hard && self.rate != scales.soft;
        let sags = is_softened && depth > self.slop && force < scales.strongest / 2.0;
        force <= 2.0 * scales.strongest && !sags
    }

    /// Keeps it for the next solve, though it may have pulled in this one.
    pub fn cling(&mut self) {
        self.bearing.force = max(self.bearing.force, f64::MIN_POSITIVE);
    }

    /// The step is accepted.
    pub fn settle(&mut self) {
        self.bearing.pressed = min(self.bearing.depth, self.slop / 2.0);
    }

    /// Whether a force has pressed the rope in farther than a contact's own give explains.
    pub fn has_sunk(&self) -> bool {
        self.gap < -self.slop / 2.0
    }

    /// Takes in the normal force of a solve that `moved` the rope here.
    pub fn press(&mut self, moved: Vec2) -> f64 {
        self.bearing.depth = -self.gap - self.normal.dot(moved);
        self.bearing.force = self.rate * self.bearing.depth;
        self.bearing.force
    }

    /// Takes in the friction of a sound solve, and returns the force by which it was wrong.
    pub fn rub(&mut self, moved: Vec2, creep: f64) -> f64 {
        let (slid, (drag, rate)) = (self.normal.cross(moved), self.drag(creep));
        let applied = drag + rate * slid;
        self.slide += slid;
        self.bearing.load = max(self.bearing.force, 0.0);
        self.bearing.grip = clamp(applied / (self.friction * self.bearing.load), -1.0, 1.0);
        (applied - self.drag(creep).0).abs()
    }

    /// Makes a blow inelastic: leaves the rope here with the obstacle's motion along the normal,
    /// and no memory of having been stopped, which BDF2 would turn into a bounce.
    pub fn deaden(&self, strand: &mut Strand, seconds: f64) {
        let ends = strand.points[self.key.point..].iter_mut().zip(self.weights());
        let mut ends = ends.map(|(point, weight)| {
            let give = if point.pin.is_some() { 0.0 } else { weight / point.mass };
            (&mut point.motion, weight, give)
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

/// Takes from a sorted list all that are not after some place in the `order`, and returns those at it.
#[inline(always)]
fn take<'a>(rest: &mut &'a [Contact], order: impl Fn(&Key) -> Ordering) -> &'a [Contact] {
    let (all, mut start, mut end) = (*rest, 0, 0);
    while let Some(order) = all.get(end).map(|it| order(&it.key)).filter(|order| order.is_le()) {
        (start, end) = (start + usize::from(order.is_lt()), end + 1);
    }
    *rest = &all[end..];
    &all[start..end]
}

/// Those with an obstacle, from what is left of a sorted list that is asked in order.
#[inline(always)]
pub(crate) fn take_those_of<'a>(rest: &mut &'a [Contact], obstacle: ObstacleId) -> &'a [Contact] {
    take(rest, |key| key.obstacle.cmp(&obstacle))
}

/// The same for those of a point, among those with one obstacle.
#[inline(always)]
pub(crate) fn take_those_at<'a>(rest: &mut &'a [Contact], point: usize) -> &'a [Contact] {
    take(rest, |key| key.point.cmp(&point))
}

/// What is known of a `feature`, among the contacts of one point with one obstacle.
#[inline(always)]
pub(crate) fn recall(contacts: &[Contact], feature: Feature) -> Bearing {
    contacts.iter().find(|it| it.key.feature == feature).map(|it| it.bearing).unwrap_or_default()
}

/// The force of the contact `key`, from what is left of a sorted list that is asked in order.
pub(crate) fn take_force(rest: &mut &[Contact], key: Key) -> f64 {
    take(rest, |other| other.cmp(&key)).first().map_or(0.0, |it| it.bearing.force)
}
