//! A strand's contacts with one set of obstacles, from solve to solve and from step to step.

use alloc::vec::Vec;

use super::contact::{Contact, Scales, take_force};
use super::obstacles::Obstacles;
use super::scenery::Scenery;
use crate::model::strand::Strand;
use crate::model::tolerances::JOLT;
use crate::model::trial::Trial;

#[derive(Clone, Debug, Default)]
pub(crate) struct Touching {
    pub obstacles: Obstacles,
    /// The contacts of the last step that was accepted, and of the last before running ahead.
    pub accepted: Vec<Contact>,
    saved: Vec<Contact>,
    /// Those of the step being tried, and room to find them afresh.
    pub contacts: Vec<Contact>,
    found: Vec<Contact>,
}

/// What a trial is to be kept out of.
#[derive(Clone, Copy)]
pub(crate) enum Barrier {
    Surfaces,
    /// Those of the last resort. Unless it `lets_go`, a contact that pulls stays.
    Walls {
        lets_go: bool,
    },
}

impl Touching {
    /// Makes the room for this many points and nearby obstacles, so that a tick need not.
    pub fn make_room(&mut self, points: usize, obstacles: usize) {
        self.obstacles.make_room(points, obstacles);
        let contacts = 2 * points + 12;
        for list in [&mut self.accepted, &mut self.saved, &mut self.contacts, &mut self.found] {
            list.reserve_exact(contacts.saturating_sub(list.len()));
        }
    }

    /// Starts a solve from the contacts of the last step.
    pub fn resume(&mut self) {
        self.contacts.clone_from(&self.accepted);
    }

    /// Finds the contacts of `trial`, and tells whether it keeps out of every obstacle.
    pub fn detect(
        &mut self,
        scenery: &Scenery,
        strand: &Strand,
        trial: &Trial,
        scales: Scales,
        barrier: Barrier,
    ) -> bool {
        self.obstacles.look_around(scenery, strand, trial);
        self.found.clear();
        let mut outside = true;
        for encounter in self.obstacles.encounters(scenery, strand, trial, scales, &self.contacts) {
            outside &= match barrier {
                Barrier::Walls { lets_go } => encounter.detect_walls(lets_go, &mut self.found),
                Barrier::Surfaces => encounter.detect(&mut self.found),
            };
        }
        core::mem::swap(&mut self.contacts, &mut self.found);
        outside
    }

    /// Keeps the contacts that bear a force, and tells `on_blow` of each that came suddenly.
    pub fn accept(&mut self, is_strained: bool, mut on_blow: impl FnMut(&Contact)) {
        self.contacts.retain(|contact| contact.bearing.force > 0.0);
        let mut before = &self.accepted[..];
        for contact in &mut self.contacts {
            contact.settle();
            if contact.bearing.force > JOLT * take_force(&mut before, contact.key) {
                on_blow(contact);
            }
        }
        core::mem::swap(&mut self.accepted, &mut self.contacts);
        if is_strained || self.accepted.iter().any(Contact::has_sunk) {
            self.obstacles.doubt();
        }
    }

    pub fn save(&mut self) {
        self.saved.clone_from(&self.accepted);
        self.obstacles.save();
    }

    pub fn rewind(&mut self) {
        self.accepted.clone_from(&self.saved);
        self.obstacles.rewind();
    }
}
