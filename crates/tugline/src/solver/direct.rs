//! The rope that keeps its length: implicit steps, each solved by Newton's method, and halved
//! where that does not converge.

use alloc::vec::Vec;

use super::bdf2::{Bdf2, Motion};
use super::buckling::{bow, find_strut};
use super::{Surroundings, grab};
use crate::Vec2;
use crate::math::{clamp, min};
use crate::model::strand::{Grab, Strand};
use crate::model::trial::{IMMOVABLE, TOLERANCE, Trial, TrialPoint};
use crate::sim::clock::{TICK, TICKS_PER_SECOND};

/// The parts of a substep that step sizes are counted in. One is the smallest step, so a substep
/// is halved at most seven times, which bounds its work.
const PARTS: u32 = 128;

/// The EA of a rigid rope, in units of the force that moves the whole rope its own length in a
/// tick. It is finite so that pins too far apart still have an answer.
const RIGID: f64 = 1e6;

/// A force that grows by more than this factor in one step is a jolt.
pub(crate) const JOLT: f64 = 2.0;

#[derive(Clone, Debug)]
pub(crate) struct Direct {
    substeps: u32,
    pub stiffness: f64,
    damping: f64,
    motions: Vec<Motion>,
    trial: Trial,
    /// The size of the next step to try, in [`PARTS`].
    stride: u32,
    /// The length of the last step. Infinite when there is no history to go on.
    last_seconds: f64,
    /// Whether the next step takes back a stretch that pins forced on the rope.
    recoiling: bool,
    /// The grab as far as it has been carried.
    hand: Option<Grab>,
    /// A rest length for the first link to reach over the next tick.
    pub reel: Option<f64>,
}

impl Direct {
    pub fn new(links: usize, substeps: u32, stiffness: f64, damping: f64) -> Self {
        Self {
            substeps,
            stiffness,
            damping,
            motions: alloc::vec![Motion::default(); links + 1],
            trial: Trial::new(links),
            stride: PARTS,
            last_seconds: f64::INFINITY,
            recoiling: false,
            hand: None,
            reel: None,
        }
    }

    /// Runs a tick, in which carried things cover `share` of the way to their targets.
    pub fn tick(&mut self, strand: &mut Strand, share: f64, surroundings: &mut impl Surroundings) {
        for point in &mut strand.points {
            point.previous = point.position;
        }
        self.trial.compliance = 1.0 / min(self.stiffness, rigid_stiffness(strand));
        let swing_time = strand.swing_time();
        self.trial.slight_force = strand.mass * strand.length / (swing_time * swing_time);

        let parts = self.substeps * PARTS;
        let mut done = 0;
        while done < parts {
            let (stride, left) = (f64::from(self.stride), f64::from(parts - done));
            let left_to_carry = left + f64::from(parts) * (1.0 / share - 1.0);
            self.trial.seconds = TICK * stride / f64::from(parts);
            self.trial.size = stride / f64::from(PARTS);
            self.trial.share = stride / left_to_carry;
            self.trial.last_resort = self.stride == 1;

            if self.step(strand, stride / left, surroundings) {
                done += self.stride;
                if self.stride < PARTS && done.is_multiple_of(2 * self.stride) {
                    self.stride *= 2;
                }
            } else if self.stride > 1 {
                self.stride /= 2;
                continue;
            } else {
                self.trial.share = left / left_to_carry;
                self.give_up(strand);
                done = parts;
            }
            surroundings.accept(strand, &self.trial, &mut self.motions);
        }
    }

    /// Tries a step that is `part` of what is left of the tick. A failed one changes nothing.
    fn step(
        &mut self,
        strand: &mut Strand,
        part: f64,
        surroundings: &mut impl Surroundings,
    ) -> bool {
        let acceleration = strand.gravity + strand.wind * self.damping;
        let bdf2 = Bdf2::new(self.trial.seconds, self.last_seconds, self.damping, acceleration);
        let reeled = self.reel.map_or(0.0, |to| (to - strand.links[0].rest) * part);
        let hand = grab::carry(strand, self.hand, self.trial.share);
        // A second pass is made only if the first finds a strut.
        let mut strut = None;
        let converged = loop {
            self.predict(strand, &bdf2);
            if let Some(hand) = hand {
                grab::pull(&mut self.trial, strand, hand, bdf2.inertia());
            }
            if self.stride < PARTS {
                self.forgive(strand);
            }
            self.trial.points[0].rest += reeled;
            if let Some(strut) = strut {
                bow(&mut self.trial, strut, strand.gravity);
                // Within tolerance of so poor a guess is not yet near enough to keep the energy.
                break (0..3).all(|_| surroundings.solve(strand, &mut self.trial));
            }
            let converged = surroundings.solve(strand, &mut self.trial);
            strut = (converged && self.trial.compressed).then(|| find_strut(&self.trial)).flatten();
            if strut.is_none() {
                break converged;
            }
        };
        if converged {
            self.accept(strand, &bdf2);
            self.hand = hand;
            if let Some(first) = strand.links.first_mut() {
                first.rest += reeled;
            }
        }
        converged
    }

    /// A short step corrects only its share of the error that the links come in with. Correcting
    /// all of it in so little time would throw the rope about.
    fn forgive(&mut self, strand: &Strand) {
        let Trial { points, size, compliance, .. } = &mut self.trial;
        for (trial, ends) in points.iter_mut().zip(strand.points.windows(2)) {
            let length = (ends[1].position - ends[0].position).length();
            let error = length - trial.rest * (1.0 + trial.tension * *compliance);
            let most = 2.0 * TOLERANCE * trial.rest;
            trial.rest += clamp(error, -most, most) * (1.0 - *size);
        }
    }

    /// Finds where each point would go on its own, and guesses where it will go.
    fn predict(&mut self, strand: &Strand, bdf2: &Bdf2) {
        let Trial { points, seconds, share, .. } = &mut self.trial;
        let inertia = bdf2.inertia();
        for ((trial, point), motion) in points.iter_mut().zip(&strand.points).zip(&self.motions) {
            if let Some(pin) = point.pin {
                trial.target = point.position.lerp(pin, *share);
                trial.position = trial.target;
                trial.inertia = IMMOVABLE;
            } else {
                trial.target = point.position + bdf2.free_move(motion);
                trial.position = point.position + motion.velocity * *seconds;
                trial.inertia = point.mass * inertia;
            }
        }
        for (trial, link) in points.iter_mut().zip(&strand.links) {
            (trial.rest, trial.tension) = (link.rest, link.tension);
        }
    }

    fn accept(&mut self, strand: &mut Strand, bdf2: &Bdf2) {
        let trials = &self.trial.points;
        for ((point, motion), trial) in strand.points.iter_mut().zip(&mut self.motions).zip(trials)
        {
            let TrialPoint { position, target, .. } = *trial;
            let position = if point.pin.is_some() { target } else { position };
            bdf2.record(motion, position - point.position);
            point.position = position;
        }
        // BDF2 carries a third of each change of velocity into the next step, so that a rope would
        // leave a jolt faster than it came. After one, the formula starts afresh.
        let mut jolted = false;
        for (link, trial) in strand.links.iter_mut().zip(trials) {
            jolted |= trial.tension.abs() > JOLT * link.tension.abs() + self.trial.slight_force;
            link.tension = trial.tension;
        }
        self.last_seconds = if jolted { f64::INFINITY } else { self.trial.seconds };
        if core::mem::take(&mut self.recoiling) {
            self.slow(0.0);
        }
    }

    /// Ends a tick that even the smallest step cannot follow, such as one in which a pin jumps a
    /// mile: the pins go on their way, and the rope moves with the first and stops.
    #[cold]
    fn give_up(&mut self, strand: &mut Strand) {
        let share = self.trial.share;
        let first_way = strand.points.iter().find_map(|point| Some(point.pin? - point.position));
        let shift = first_way.unwrap_or_default() * share;
        for point in &mut strand.points {
            point.position = match point.pin {
                Some(pin) => point.position.lerp(pin, share),
                None => point.position + shift,
            };
        }
        for link in &mut strand.links {
            link.tension = 0.0;
        }
        self.slow(0.0);
        self.recoiling = true;
    }

    /// Adds `distance` to a point's travel in each tick.
    pub fn kick(&mut self, point: usize, distance: Vec2) {
        self.motions[point].velocity += distance * TICKS_PER_SECOND;
    }

    /// Leaves every point `keep` of its speed.
    pub fn slow(&mut self, keep: f64) {
        for motion in &mut self.motions {
            let Motion { velocity, moved, gained } = *motion;
            *motion =
                Motion { velocity: velocity * keep, moved: moved * keep, gained: gained * keep };
        }
    }

    /// Notes that whatever held the rope at `point` is letting go, so that its history is no guide.
    /// If pins had stretched a rigid rope, it takes back its length in one step, and must not keep
    /// the speed of that.
    pub fn let_go(&mut self, strand: &Strand, point: usize) {
        /// No load stretches a rigid rope by this share; only pins do.
        const FORCED: f64 = 1e-3;

        self.last_seconds = f64::INFINITY;
        let rigid = rigid_stiffness(strand);
        let mut beside = strand.links.iter().skip(point.saturating_sub(1)).take(2);
        self.recoiling |= self.stiffness > rigid && beside.any(|l| l.tension > FORCED * rigid);
    }

    /// Keeps the motion of the points up to `link`, and returns that of the points beyond.
    pub fn split(&mut self, link: usize) -> Self {
        let motions = self.motions.split_off(link + 1);
        self.trial = Trial::new(link);
        Self { trial: Trial::new(motions.len() - 1), motions, hand: None, ..*self }
    }
}

fn rigid_stiffness(strand: &Strand) -> f64 {
    RIGID * strand.mass * strand.length / (TICK * TICK)
}
