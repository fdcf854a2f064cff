//! Finds the guests that ropes may move in a step, and restrains them by what the host has then told of.

use alloc::vec::Vec;

use super::surroundings::Solid;
use crate::World;
use crate::geometry::Frame;
use crate::math::min;
use crate::state::restraint::{Hold, Measure, Stop};

/// Ropes may take a body from where the host has it by so many times as far as anything on them goes in a step.
const LEASH: f64 = 2.0;

impl World {
    /// Whether it is asleep, and the host's step has moved none of its bodies.
    pub(super) fn is_all_at_rest(&self) -> bool {
        self.is_asleep() && self.guests().all(|(_, guest)| guest.is_left_at_rest())
    }

    /// The guests that ropes, or the caller, may move by themselves, and how far. With them are those
    /// that ropes have last moved through others.
    pub(super) fn find_exposed(&mut self) -> Vec<(usize, f64)> {
        let travels = self.travels_with_ropes();
        let exposed = self.guests().filter_map(|(index, guest)| {
            let (member, (travel, is_roped)) = (&self.members[index], travels[index]);
            let is_driven = is_roped || member.is_handled();
            ((is_driven || guest.is_pulled()) && guest.key.is_some() && guest.is_free())
                .then_some((member.id, if is_driven { LEASH * travel } else { 0.0 }))
        });
        exposed.collect()
    }

    /// A guest's frame when the host's step began, and when that ended.
    pub(super) fn host_frames(&self, index: usize) -> [Frame; 2] {
        let start = self.body_at(index).frame();
        let arrival = self.members[index].guest.as_ref().and_then(|guest| guest.arrival);
        [start, arrival.map_or(start, |host| Frame::new(host.pose()))]
    }

    /// Keeps the body that has these `solids` from going where the host has not been asked about. A rope that
    /// has been stretched could otherwise take it anywhere.
    fn leash(&mut self, solids: &[Solid]) {
        let index = self.place_of(solids[0].body);
        let center = self.members[index].body().body.center;
        let [from, to] = self.host_frames(index).map(|frame| frame.to_world(center));
        let leash = solids.iter().map(|solid| solid.leash).fold(f64::MAX, min);
        let (measure, levels) =
            (Measure::Nearness { places: [center, to] }, [-leash - (to - from).length(), -leash]);
        self.guest(index).most_pull = Some(f64::INFINITY);
        self.restraints(index).stops.push(Stop { measure, other: None, levels, hold: Hold::Above });
    }

    /// Has the copies keep to what the host has told of, and forgets what it no longer tells of.
    pub(super) fn restrain_guests(&mut self) {
        let Some(mut around) = self.host.surroundings.take() else { return };
        around.solids.retain(|solid| self.find(solid.body).is_some());
        around.joints.retain(|joint| joint.1.iter().all(|&body| self.find(body).is_some()));
        let is_needed = |id: usize| {
            around.exposed.iter().any(|it| it.0 == id)
                || around.joints.iter().any(|joint| joint.1.contains(&id))
        };
        for index in (0..self.members.len()).rev() {
            if !self.members[index].is_listed() && !is_needed(self.members[index].id) {
                self.remove_body_at(index);
            }
        }
        around.solids.chunk_by(|a, b| a.body == b.body).for_each(|own| self.leash(own));
        let mut blocked = self.set_guards(&around.solids);
        blocked.extend(around.joints.iter().filter_map(|joint| self.hold_joint(joint)));
        self.limit_pulls(&blocked);
        self.host.names = around.names;
    }
}
