//! Tells the host what the ropes have made of its bodies. One that they have had no part in stays the
//! host's, to the bit.

use alloc::vec::Vec;

use super::report::{Reply, nearest_winding};
use crate::math::groups::unite;
use crate::math::max;
use crate::state::body::BodyState;
use crate::{Body, Vec2, World};

/// The most pull that a host is told of for a body that is against something, in that body's weights.
/// Guards bear the rest. The host pushes back as hard, and would throw the body when the ropes let go.
const MOST_BLOCKED_PULL: f64 = 3.0;

impl World {
    /// For each member, whether a rope or the caller has pushed it in the step, by however many others.
    pub(super) fn find_pushed(&self) -> Vec<bool> {
        let can_move = |&index: &usize| self.members[index].guest.as_ref().is_none_or(|it| it.is_free());
        let touches = self.grouping.islands.iter().flat_map(|it| &it.touches).map(|it| it.pair);
        let ties = self.holding_ties().map(|(_, tie)| tie.ends.map(|end| end.member));
        let joints = self.guests().flat_map(|(index, _)| {
            let (id, stops) = (self.members[index].id, &self.members[index].body().body.restraints.stops);
            stops.iter().filter_map(move |stop| Some([id, stop.other?]))
        });
        let pairs = touches.chain(ties).chain(joints).filter_map(|pair| {
            let [first, second] = pair.map(|id| self.find(id).filter(can_move));
            Some([first?, second?])
        });
        let mut groups: Vec<_> = (0..self.members.len()).collect();
        unite(&mut groups, pairs);

        let mut is_pushed = alloc::vec![false; groups.len()];
        for (member, &group) in self.members.iter().zip(&groups) {
            is_pushed[group] |= member.is_rope() || member.is_handled();
        }
        groups.iter().map(|&group| is_pushed[group]).collect()
    }

    /// Finds the ropes' pull on a guest, and whether the host gets a reply.
    pub(super) fn answer_host(&mut self, index: usize, seconds: f64, is_pushed: bool) {
        let most = MOST_BLOCKED_PULL * self.guest_gravity(index);
        let (step, (guest, copy)) =
            (self.host_step(index, seconds), self.members[index].with_copy());
        let is_blocked = core::mem::take(&mut guest.is_blocked);
        guest.is_handled = false;
        let Some(host) = guest.arrival.take() else { return };
        let (is_asleep, BodyState { center, turn, .. }) =
            (copy.timing.is_asleep(), &mut copy.state);
        if !is_pushed && !guest.is_pulled() {
            guest.center.give_way(center, is_asleep, step);
            return guest.turn.give_way(turn, is_asleep, step);
        }
        let is_in_place = guest.center.is_in_place(center, step.still)
            && guest.turn.is_in_place(turn, step.still);
        if host.is_asleep && is_in_place {
            guest.center.ease_back(center, step);
            return guest.turn.ease_back(turn, step);
        }

        let is_moved =
            guest.center.answer(center, is_asleep, step) | guest.turn.answer(turn, is_asleep, step);
        let is_calm = is_in_place
            && guest.center.is_calm(center, step.still)
            && guest.turn.is_calm(turn, step.still);
        guest.center.agree(center, is_moved, is_calm);
        guest.turn.agree(turn, is_moved, is_calm);

        let pull = max(guest.center.pull_size(), guest.turn.pull_size());
        let kept = match (is_pushed, is_blocked) {
            (false, _) => 0.0,
            (true, true) if pull > most => most / pull,
            (true, _) => 1.0,
        };
        (guest.center.pull, guest.turn.pull) = (guest.center.pull * kept, guest.turn.pull * kept);

        let body @ Body { velocity, spin, .. } = self.body_at(index);
        let pose = (body.to_world(Vec2::ZERO), nearest_winding(body.angle, 0.0));
        let reply = Reply { pose: (!is_calm).then_some(pose), velocity, spin };
        self.guest(index).reply = is_moved.then_some(reply);
    }
}
