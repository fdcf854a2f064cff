//! The two ends of one step of the direct solver: setting a trial up, and taking it in.

use super::bdf2::Bdf2;
use super::{Surroundings, grab};
use crate::math::{clamp, max, min};
use crate::model::inputs::Inputs;
use crate::model::strand::{Link, Strand};
use crate::model::tolerances::{FORCED, JOLT, REGROWTH, ROUGH, STRAIN};
use crate::model::trial::{IMMOVABLE, Trial, TrialPoint};

pub(super) struct Step<'a> {
    inputs: &'a Inputs,
    bdf2: Bdf2,
    /// The rope's length at the end of the step.
    length: f64,
    /// What is paid out when it begins and ends.
    payout: [f64; 2],
}

impl<'a> Step<'a> {
    /// `last` is the length of the step before, if this one is to build on it.
    pub fn new(strand: &Strand, inputs: &'a Inputs, trial: &Trial, last: Option<f64>) -> Self {
        Self {
            inputs,
            bdf2: Bdf2::new(trial.seconds, last, &strand.settings),
            length: inputs.length.at(trial.during[1]),
            payout: trial.during.map(|moment| inputs.payout.at(moment)),
        }
    }

    /// A link's rest length at the end of the step.
    pub fn rest(&self, strand: &Strand, link: usize) -> f64 {
        let paid_out = if link == 0 { self.payout[1] } else { 0.0 };
        strand.links[link].rest * (self.length / strand.length) + paid_out
    }

    /// By how much a link is longer than its rest length when the step begins.
    fn excess(&self, strand: &Strand, link: usize) -> f64 {
        strand.span(link) - strand.links[link].rest - if link == 0 { self.payout[0] } else { 0.0 }
    }

    /// Finds where each point would go on its own, and guesses where it will go. Returns the energy
    /// of that free motion.
    pub fn predict<S: Surroundings>(&self, strand: &Strand, trial: &mut Trial) -> f64 {
        let (inertia, seconds) = (self.bdf2.inertia(), trial.seconds);
        let (scale, compliance) = (self.length / strand.length, trial.compliance);
        let mut motion = 0.0;
        for (i, (guess, point)) in trial.points.iter_mut().zip(&strand.points).enumerate() {
            let way = self.bdf2.free_move(&point.motion);
            guess.target = point.position + way;
            guess.position = point.position + point.motion.velocity * seconds;
            guess.inertia = point.mass * inertia;
            motion += point.mass * way.dot(way);
            if let Some(link) = strand.links.get(i) {
                let rest = link.rest * scale;
                (guess.rest, guess.give, guess.tension) = (rest, rest * compliance, link.tension);
            }
        }
        for pin in &self.inputs.pins {
            let guess = &mut trial.points[pin.point];
            guess.target = if S::FORCIBLE { pin.place.at(trial.during[1]) } else { pin.place.now };
            (guess.position, guess.inertia) = (guess.target, IMMOVABLE);
        }
        trial.points[0].rest += self.payout[1];
        if S::FORCIBLE {
            trial.way = (self.length - strand.length).abs();
        }
        let energy = motion / (2.0 * seconds * seconds);
        trial.allow_for(energy, strand);

        let is_free = |point: usize| !S::FORCIBLE || strand.points[point].pin.is_none();
        if let Some(grab) = self.inputs.grab.filter(|grab| is_free(grab.point)) {
            grab::pull(trial, strand, grab, inertia);
        }
        if trial.size < 1.0 || (S::FORCIBLE && strand.history.strained) {
            self.carry_errors::<S>(strand, trial);
        }
        energy
    }

    /// Leaves each link the part of its error that is not this step's to correct. A short step that
    /// corrected all of it, or any that gave a short link its whole length, would throw the rope.
    fn carry_errors<S: Surroundings>(&self, strand: &Strand, trial: &mut Trial) {
        let size = trial.size;
        let growth = if strand.history.mends { REGROWTH * trial.seconds } else { 0.0 };
        let can_shorten = !strand.is_rigid();
        for (i, link) in trial.points[..strand.links.len()].iter_mut().enumerate() {
            let (excess, stretch) = (self.excess(strand, i), link.give * link.tension);
            let shortfall = if can_shorten { min(stretch, 0.0) - excess } else { -excess };
            let forced = FORCED * link.rest;
            link.rest += if S::FORCIBLE && shortfall > forced {
                min(growth * link.rest - shortfall, 0.0)
            } else {
                clamp(excess - stretch, -forced, forced) * (1.0 - size)
            };
        }
    }

    /// Whether a force has changed by too much for BDF2 to be trusted with the energy.
    pub fn is_rough(strand: &Strand, trial: &Trial) -> bool {
        let least = ROUGH * trial.weight;
        strand.links.iter().zip(&trial.points).fold(false, |rough, (link, trial_link)| {
            rough | ((trial_link.tension - link.tension).abs() > least)
        })
    }

    /// Whether a force has grown so suddenly that the steps before are no guide. BDF2 would leave
    /// such a jolt faster than it came.
    pub fn is_jolt(strand: &Strand, trial: &Trial) -> bool {
        strand.links.iter().zip(&trial.points).fold(false, |jolted, (link, trial_link)| {
            jolted | (trial_link.tension.abs() > JOLT * link.tension.abs() + trial.slight_force)
        })
    }

    /// Whether the trial stretches a rigid rope by more than any load should.
    pub fn overstretches(strand: &Strand, trial: &Trial) -> bool {
        let most = FORCED / trial.compliance;
        let grows =
            |(link, trial): (&Link, &TrialPoint)| trial.tension - max(link.tension, 0.0) > most;
        strand.is_rigid() && strand.links.iter().zip(&trial.points).any(grows)
    }

    /// Whether a rigid rope is taking back a stretch that was forced on it. That gives it no speed.
    pub fn recoils(&self, strand: &Strand, trial: &Trial) -> bool {
        let shrinks = |(i, ends): (usize, &[TrialPoint])| {
            let excess = (ends[1].position - ends[0].position).length() - self.rest(strand, i);
            self.excess(strand, i) - max(excess, 0.0) > 2.0 * FORCED * self.rest(strand, i)
        };
        strand.is_rigid() && trial.points.windows(2).enumerate().any(shrinks)
    }

    /// Whether any link is still off by more than a converged step leaves it, after this one.
    pub fn left_strained(&self, strand: &Strand) -> bool {
        let compliance = if strand.is_rigid() { 0.0 } else { strand.compliance() };
        strand.links.iter().enumerate().any(|(i, link)| {
            let wanted = self.rest(strand, i) * (1.0 + link.tension * compliance);
            (strand.span(i) - wanted).abs() > FORCED * link.rest
        })
    }

    /// Moves the strand on to the trial, and tells whether that stretches or squeezes any link.
    pub fn commit(&self, strand: &mut Strand, trial: &mut Trial) -> bool {
        for pin in &self.inputs.pins {
            trial.points[pin.point].position = trial.points[pin.point].target;
        }
        let (most, mut strains) = (STRAIN / trial.compliance, false);
        for (i, (point, trial)) in strand.points.iter_mut().zip(&trial.points).enumerate() {
            self.bdf2.record(&mut point.motion, trial.position - point.position);
            point.position = trial.position;
            if let Some(link) = strand.links.get_mut(i) {
                link.tension = trial.tension;
                strains |= trial.tension.abs() > most;
            }
        }
        strand.set_length(self.length);
        strains
    }
}
