//! What has touched what, in the caller's last step.
//!
//! A touch is listed once its tick is final. So a hit comes with the whole of that tick's impulse, and
//! begins just once, at any frame rate.

use super::members::Member;
use super::{Thing, World};
use crate::math::Vector;
use crate::math::{max, min};
use crate::state::contact::Touch;

/// Two things that have touched in a world's last step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// A rope or a body. Of two of those, it is the older.
    pub a: Thing,
    /// The other. It is `a` again for a solid rope that touches itself.
    pub b: Thing,
    /// Where they press hardest, or a place where they overlap.
    pub at: Vector,
    /// The unit vector from `a` toward `b`.
    pub normal: Vector,
    /// How much momentum has passed between them in the step, but for friction's. A sensor has none.
    pub impulse: f64,
    /// Whether they were not listed after the step before.
    pub began: bool,
}

impl Contact {
    /// If one of its two is this `thing`, the other, and the normal toward that.
    pub fn other_than(&self, thing: impl Into<Thing>) -> Option<(Thing, Vector)> {
        match thing.into() {
            own if own == self.a => Some((self.b, self.normal)),
            own if own == self.b => Some((self.a, -self.normal)),
            _ => None,
        }
    }
}

/// A member's account of its contact with one other thing.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Entry {
    pub other: usize,
    at: Vector,
    normal: Vector,
    /// The mean force in the latest final tick, and in the one before. There is none if they were apart.
    force: Option<f64>,
    before: Option<f64>,
    /// The impulse that has been counted and not yet read, and whether any tick has been.
    unread: f64,
    is_fresh: bool,
    /// The impulse and `began`, by the latest reading.
    reading: Option<(f64, bool)>,
}

impl Member {
    /// Counts its own of the `touches` in a tick of so many `seconds`.
    pub fn count_contacts(&mut self, touches: &[Touch], seconds: f64) {
        self.contacts.iter_mut().for_each(|entry| entry.before = entry.force.take());
        let own = touches[touches.partition_point(|it| it.pair[0] < self.id)..].iter();
        for &Touch { pair: [_, other], impulse, at, normal, .. } in
            own.take_while(|it| it.pair[0] == self.id)
        {
            let place = self.contacts.binary_search_by_key(&other, |entry| entry.other);
            let place = place.unwrap_or_else(|place| {
                self.contacts.insert(place, Entry { other, ..Entry::default() });
                place
            });
            let (entry, size) = (&mut self.contacts[place], impulse.length());
            (entry.at, entry.normal) = (at, impulse.direction_or(normal));
            (entry.force, entry.unread, entry.is_fresh) =
                (Some(size / seconds), entry.unread + size, true);
        }
    }

    /// The caller's step ends so many `seconds` into a tick. A force that has lasted is taken to go on.
    pub fn read_contacts(&mut self, seconds: f64) {
        self.contacts.retain_mut(|entry| {
            let steady =
                entry.force.zip(entry.before).map_or(0.0, |(now, before)| min(now, before));
            let impulse = max(entry.unread + steady * seconds, 0.0);
            entry.reading = Some((impulse, entry.reading.is_none()));
            entry.unread -= impulse;
            core::mem::take(&mut entry.is_fresh) || entry.force.is_some()
        });
    }
}

impl World {
    /// Each pair of things that has touched in the last step, or overlapped if one is a sensor. A pair
    /// that sleeps stays listed. One that has lost either of its things does not.
    ///
    #[doc = example!("contacts")]
    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        let entries =
            self.members.iter().flat_map(|it| it.contacts.iter().map(move |entry| (it, entry)));
        // What a host's bodies do to each other is for the host to list.
        let is_guest = |id: usize| self.find(id).is_some_and(|it| self.members[it].guest.is_some());
        let entries =
            entries.filter(move |(it, entry)| it.guest.is_none() || !is_guest(entry.other));
        let touching = entries.filter_map(|(member, entry)| {
            let is_asleep = member.island.is_some_and(|it| self.grouping.islands[it].is_asleep);
            let (impulse, began) = match entry.reading? {
                _ if is_asleep || self.last_step == 0.0 => (entry.force? * self.last_step, false),
                reading => reading,
            };
            Some(([member.id, entry.other], entry.at, entry.normal, impulse, began))
        });
        let sensed = self.sensed.all().map(|(it, began)| (it.pair, it.at, it.normal, 0.0, began));
        touching.chain(sensed).filter_map(|([a, b], at, normal, impulse, began)| {
            Some(Contact { a: self.thing(a)?, b: self.thing(b)?, at, normal, impulse, began })
        })
    }
}
