//! What the direct solver's rope meets beyond its own links: obstacles, and its resistance to
//! bending. A step with neither goes to the faster solver for a bare chain.

use alloc::vec::Vec;

use crate::{Obstacle, ObstacleId};

use super::band::Band;
use crate::collide::contact::{Contact, Scales, recall};
use crate::collide::detect::Encounter;
use crate::collide::nearby::{Nearby, spread};
use crate::math::max;
use crate::model::obstacle::{Overlap, Placed};
use crate::model::strand::Strand;
use crate::solver::{JOLT, Motion, OpenAir, Surroundings, Trial, improve};
use crate::{Error, Vec2};

/// After this many iterations, friction and contacts that pull are left to the next step.
const SETTLING_ITERATIONS: u32 = 4;

/// The forces of contact have settled when they are right to this share of their sum.
const SETTLED: f64 = 0.02;

/// A solve is sound if no more than this share of its forces of contact pull.
const SOUND: f64 = 0.2;

/// How well an iteration has left a step.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    Poor,
    /// The links fit, and the solve was sound.
    Fair,
    /// So have the forces of contact settled.
    Settled,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Among {
    /// EI.
    bending: f64,
    /// In the order of their ids.
    obstacles: Vec<Placed>,
    ids_given: u64,
    /// Whether any obstacle is on its way somewhere.
    carrying: bool,
    nearby: Nearby,
    /// The contacts of the last step that was accepted.
    accepted: Vec<Contact>,
    /// Those of the step being tried, and room to find them afresh.
    contacts: Vec<Contact>,
    found: Vec<Contact>,
    band: Band,
}

impl Among {
    pub fn new(bending: f64, strand: &Strand) -> Self {
        let mut among = Self { bending, ..Self::default() };
        among.refit(strand);
        among
    }

    /// Forgets the contacts, and makes the room that `chain` needs, so that a tick need not.
    pub fn refit(&mut self, strand: &Strand) {
        let points = strand.points.len();
        if self.bending > 0.0 || !self.obstacles.is_empty() {
            self.band.resize(points);
        }
        let contacts = if self.obstacles.is_empty() { 0 } else { 2 * points + 16 };
        for list in [&mut self.accepted, &mut self.contacts, &mut self.found] {
            list.clear();
            list.reserve(contacts);
        }
        self.nearby.indices.clear();
        self.nearby.indices.reserve(self.obstacles.len());
        self.nearby.region = None;
    }

    pub fn add(&mut self, shape: Obstacle, strand: &Strand) -> ObstacleId {
        let id = ObstacleId(self.ids_given);
        self.ids_given += 1;
        self.obstacles.push(Placed { id, shape, way: Vec2::ZERO, overlap: Overlap::Unknown });
        self.refit(strand);
        id
    }

    /// Starts carrying an obstacle's centre `to` a place, and tells whether that is a change.
    pub fn carry(&mut self, id: ObstacleId, to: Vec2) -> Result<bool, Error> {
        let index = self.find(id)?;
        let obstacle = &mut self.obstacles[index];
        let way = to - obstacle.shape.center();
        // Rounding leaves an obstacle that has arrived a hair away from where it was sent.
        let changed = (way - obstacle.way).length() > 1e-12 * to.length();
        if changed {
            obstacle.way = way;
            self.carrying = true;
            self.nearby.region = None;
        }
        Ok(changed)
    }

    pub fn remove(&mut self, id: ObstacleId, strand: &Strand) -> Result<(), Error> {
        self.obstacles.remove(self.find(id)?);
        self.refit(strand);
        Ok(())
    }

    fn find(&self, id: ObstacleId) -> Result<usize, Error> {
        self.obstacles.binary_search_by_key(&id, |obstacle| obstacle.id).map_err(|_| {
            Error::OutOfRange { argument: "obstacle", allowed: "one that this rope still has" }
        })
    }

    /// Finds the contacts of `trial`, and tells whether it keeps out of every obstacle.
    fn detect(&mut self, strand: &Strand, trial: &Trial, scales: Scales) -> bool {
        self.nearby.update(&self.obstacles, strand, trial);
        self.found.clear();
        let mut outside = true;
        if !self.nearby.indices.is_empty() {
            let (spread, known) = (spread(strand, trial), &self.contacts[..]);
            for &index in &self.nearby.indices {
                let obstacle = &mut self.obstacles[index];
                if obstacle.overlap != Overlap::Clear {
                    obstacle.overlap = crate::collide::overlap::reassess(
                        obstacle.overlap,
                        strand,
                        &obstacle.shape,
                    );
                }
                let encounter = Encounter { obstacle, strand, trial, scales, spread, known };
                outside &= encounter.detect(&mut self.found);
            }
        }
        core::mem::swap(&mut self.contacts, &mut self.found);
        outside
    }

    /// One Newton iteration.
    fn improve(&mut self, trial: &mut Trial, creep: f64) -> Fit {
        if self.contacts.is_empty() && self.bending == 0.0 {
            return if improve(trial) { Fit::Settled } else { Fit::Poor };
        }
        self.band.begin(trial);
        if self.bending > 0.0 {
            self.band.add_bending(trial, self.bending);
        }
        for contact in &self.contacts {
            contact.add_to(&mut self.band, creep);
        }
        let fits = self.band.solve(trial);

        let (mut pulling, mut total) = (0.0, 0.0);
        for contact in &mut self.contacts {
            let force = contact.press(&self.band);
            (pulling, total) = (pulling + max(-force, 0.0), total + force.abs());
        }
        // Contacts that pull against each other have forces that mean nothing.
        if pulling > SOUND * total {
            return Fit::Poor;
        }
        let wrong: f64 = self.contacts.iter_mut().map(|each| each.rub(&self.band, creep)).sum();
        match (fits, pulling + wrong <= SETTLED * total) {
            (false, _) => Fit::Poor,
            (true, false) => Fit::Fair,
            (true, true) => Fit::Settled,
        }
    }
}

impl Surroundings for Among {
    fn solve(&mut self, strand: &Strand, trial: &mut Trial) -> bool {
        if self.obstacles.is_empty() && self.bending == 0.0 {
            return OpenAir.solve(strand, trial);
        }
        let scales = Scales::new(strand, trial);
        self.contacts.clone_from(&self.accepted);
        if !self.nearby.indices.is_empty() {
            self.detect(strand, trial, scales);
        }
        let converged = (1..=trial.patience() + SETTLING_ITERATIONS).any(|iteration| {
            let fit = self.improve(trial, scales.creep);
            let outside = self.detect(strand, trial, scales);
            outside && fit >= if iteration < SETTLING_ITERATIONS { Fit::Settled } else { Fit::Fair }
        });
        if !converged {
            self.contacts.clear();
        }
        converged
    }

    fn accept(&mut self, strand: &Strand, trial: &Trial, motions: &mut [Motion]) {
        self.contacts.retain(|contact| contact.bearing.force > 0.0);
        for contact in &self.contacts {
            if contact.bearing.force > JOLT * recall(&self.accepted, contact.key).force {
                contact.deaden(strand, motions, trial.seconds);
            }
        }
        core::mem::swap(&mut self.accepted, &mut self.contacts);

        for &index in &self.nearby.indices {
            let obstacle = &mut self.obstacles[index];
            let sunk = |contact: &Contact| {
                contact.key.obstacle == obstacle.id && contact.gap < -0.01 * obstacle.shape.radius
            };
            if obstacle.overlap == Overlap::Clear
                && (trial.last_resort || self.accepted.iter().any(sunk))
            {
                obstacle.overlap = Overlap::Unknown;
            }
        }
        if self.carrying {
            self.obstacles.iter_mut().for_each(|obstacle| obstacle.advance(trial.share));
            self.carrying = trial.share < 1.0;
        }
    }
}
