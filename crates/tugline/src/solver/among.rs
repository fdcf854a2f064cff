//! A rope among obstacles, or one that resists bending. A step with neither goes to the sweep.

use alloc::vec::Vec;

use super::banded::Band;
use super::surroundings::Surroundings;
use super::sweep::{Sweep, improve};
use super::{Method, bending};
use crate::collide::contact::{Contact, Scales, recall};
use crate::collide::obstacles::Obstacles;
use crate::math::{Vec2, max};
use crate::model::inputs::{Inputs, Milestone};
use crate::model::strand::Strand;
use crate::model::tolerances::{JOLT, PATIENCE, SETTLED, SETTLING_ITERATIONS, SOUND};
use crate::model::trial::Trial;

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
    pub obstacles: Obstacles,
    /// The contacts of the last step that was accepted, and of the last before running ahead.
    accepted: Vec<Contact>,
    saved: Vec<Contact>,
    /// Those of the step being tried, and room to find them afresh.
    contacts: Vec<Contact>,
    found: Vec<Contact>,
    band: Band,
}

impl Among {
    pub fn new(obstacles: Obstacles, strand: &Strand) -> Self {
        let mut among = Self { obstacles, ..Self::default() };
        among.make_room(strand);
        among
    }

    /// Makes the room that `strand` needs, so that a tick need not.
    pub fn make_room(&mut self, strand: &Strand) {
        let points = strand.points.len();
        if strand.settings.bending > 0.0 || !self.obstacles.is_empty() {
            self.band.resize(points);
        }
        if self.obstacles.is_empty() {
            return;
        }
        self.obstacles.make_room(points);
        let contacts = 2 * points + 16;
        for list in [&mut self.accepted, &mut self.saved, &mut self.contacts, &mut self.found] {
            list.reserve_exact(contacts.saturating_sub(list.len()));
        }
    }

    /// Finds the contacts of `trial`, and tells whether it keeps out of every obstacle.
    fn detect(
        &mut self,
        strand: &Strand,
        trial: &Trial,
        scales: Scales,
        walls: Option<bool>,
    ) -> bool {
        self.obstacles.look_around(strand, trial);
        self.found.clear();
        let mut outside = true;
        for encounter in self.obstacles.encounters(strand, trial, scales, &self.contacts) {
            outside &= match walls {
                Some(lets_go) => encounter.detect_walls(lets_go, &mut self.found),
                None => encounter.detect(&mut self.found),
            };
        }
        core::mem::swap(&mut self.contacts, &mut self.found);
        outside
    }

    fn have_right_rates(&self, scales: Scales) -> bool {
        self.contacts.iter().all(|contact| contact.has_right_rate(&scales))
    }

    /// One Newton iteration.
    fn improve(
        &mut self,
        strand: &Strand,
        trial: &mut Trial,
        sweep: &mut Sweep,
        scales: Scales,
    ) -> Fit {
        let creep = scales.creep;
        if self.contacts.is_empty() && strand.settings.bending == 0.0 {
            return if improve(trial, sweep) { Fit::Settled } else { Fit::Poor };
        }
        let band = &mut self.band;
        band.begin(trial);
        if strand.settings.bending > 0.0 {
            band.add_bending(strand, trial);
        }
        self.contacts.iter().for_each(|contact| band.add_contact(contact, creep));
        let fits = band.solve(trial);

        let (mut pulling, mut total) = (0.0, 0.0);
        for contact in &mut self.contacts {
            let force = contact.press(band.moved_at(contact));
            (pulling, total) = (pulling + max(-force, 0.0), total + force.abs());
        }
        // Contacts that pull against each other have forces that mean nothing.
        if pulling > SOUND * total || !self.have_right_rates(scales) {
            return Fit::Poor;
        }
        let rub = |contact: &mut Contact| contact.rub(self.band.moved_at(contact), creep);
        let wrong: f64 = self.contacts.iter_mut().map(rub).sum();
        match (fits, pulling + wrong <= SETTLED * total) {
            (false, _) => Fit::Poor,
            (true, false) => Fit::Fair,
            (true, true) => Fit::Settled,
        }
    }
}

impl Surroundings for Among {
    const FORCIBLE: bool = true;

    type Method = Method;

    fn prepare(&mut self, strand: &Strand, inputs: &Inputs, trial: &mut Trial) {
        if !self.obstacles.is_empty() {
            self.obstacles.prepare(strand, inputs, trial);
            trial.way += trial.farthest_target(strand) + self.obstacles.farthest_way(strand, trial);
        }
        self.contacts.clear();
    }

    fn solve(&mut self, strand: &Strand, trial: &mut Trial, sweep: &mut Sweep) -> bool {
        if self.obstacles.is_empty() && strand.settings.bending == 0.0 {
            trial.is_in_open_air = true;
            return (0..PATIENCE).any(|_| improve(trial, sweep));
        }
        if self.obstacles.turn_too_far(strand, trial) {
            return false;
        }
        let scales = Scales::new(strand, trial);
        self.contacts.clone_from(&self.accepted);
        self.detect(strand, trial, scales, None);
        (1..=PATIENCE + SETTLING_ITERATIONS).any(|iteration| {
            trial.is_in_open_air = self.contacts.is_empty();
            let fit = self.improve(strand, trial, sweep, scales);
            let outside = self.detect(strand, trial, scales, None);
            outside && fit >= if iteration < SETTLING_ITERATIONS { Fit::Settled } else { Fit::Fair }
        })
    }

    fn relax(
        &mut self,
        strand: &Strand,
        trial: &mut Trial,
        sweep: &mut Sweep,
        lets_go: bool,
    ) -> bool {
        let scales = Scales::new(strand, trial);
        self.improve(strand, trial, sweep, scales);
        trial.is_in_open_air = self.contacts.is_empty();
        let is_borne = self.have_right_rates(scales);
        self.detect(strand, trial, scales, Some(lets_go)) && is_borne
    }

    fn accept(&mut self, strand: &mut Strand, trial: &Trial) {
        self.contacts.retain(|contact| contact.bearing.force > 0.0);
        for contact in &mut self.contacts {
            contact.settle();
            if contact.bearing.force > JOLT * recall(&self.accepted, contact.key).force {
                contact.deaden(strand, trial.seconds);
            }
        }
        core::mem::swap(&mut self.accepted, &mut self.contacts);
        if strand.history.strained || self.accepted.iter().any(Contact::has_sunk) {
            self.obstacles.doubt();
        }
    }

    fn blocks(&self, strand: &Strand, trial: &Trial, point: usize, to: Vec2) -> bool {
        self.obstacles.block(strand, trial, point, to)
    }

    fn stored_energy(&self, strand: &Strand) -> f64 {
        if strand.settings.bending > 0.0 { bending::stored_energy(strand) } else { 0.0 }
    }

    fn is_moving(&self) -> bool {
        self.obstacles.are_moving()
    }

    fn advance(&mut self, milestone: Milestone) {
        self.obstacles.advance(milestone);
    }

    fn look_afresh(&mut self) {
        self.obstacles.look_afresh();
    }

    fn save(&mut self) {
        self.saved.clone_from(&self.accepted);
        self.obstacles.save();
    }

    fn rewind(&mut self) {
        self.accepted.clone_from(&self.saved);
        self.obstacles.rewind();
    }
}
