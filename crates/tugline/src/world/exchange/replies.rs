//! Tells the host what the ropes have made of its bodies. One that they have had no part in stays the
//! host's, to the bit.

use alloc::vec::Vec;

use super::report::{Reply, nearest_winding};
use crate::math::groups::unite;
use crate::math::{max, min};
use crate::state::body::BodyState;
use crate::state::contact::Touch;
use crate::{Body, Vec2, World};

/// The most pull that a host is told of for a body that is against something, in weights of all that it is in
/// touch with. The host pushes back as hard, and would throw the body when the ropes let go. Guards bear the rest.
const MOST_BLOCKED_PULL: f64 = 3.0;

/// The most by which the pull on a body that has guards grows in a step, in its weights. A jolt is over by the
/// time that the host would feel it, and would only throw the body into whatever is near.
const MOST_SUDDEN_PULL: f64 = 10.0;

/// How much the pull on a body that sleeps may change before that is woken, as a share of that or of
/// its weight.
const UNFELT_PULL: f64 = 0.02;

impl World {
    /// Takes in the pairs of members that are `blocked` by each other.
    pub(super) fn limit_pulls(&mut self, blocked: &[[usize; 2]]) {
        let mut groups: Vec<_> = (0..self.members.len()).collect();
        unite(&mut groups, blocked.iter().copied());
        let mut masses = alloc::vec![0.0; groups.len()];
        for (index, _) in self.guests() {
            masses[groups[index]] += self.members[index].body().body.mass;
        }
        for &index in blocked.iter().flatten() {
            let island = self.members[index].island.filter(|_| !self.grouping.is_outdated);
            let ropes = island.iter().flat_map(|&it| &self.grouping.islands[it].places.ropes);
            let of_ropes: f64 = ropes.map(|&rope| self.members[rope].mass_and_length().0).sum();
            let weights = (masses[groups[index]] + of_ropes) / self.members[index].body().body.mass;
            self.guest(index).most_pull =
                Some(MOST_BLOCKED_PULL * weights * self.guest_gravity(index));
        }
    }

    /// For each member, whether a rope or the caller has pushed it in the step, by however many others.
    pub(super) fn find_pushed(&self) -> Vec<bool> {
        let can_move =
            |&index: &usize| self.members[index].guest.as_ref().is_none_or(|it| it.is_free());
        let touches = self.grouping.islands.iter().flat_map(|it| &it.touches);
        let touches = touches.filter(|touch| self.is_push(touch)).map(|touch| touch.pair);
        let ties = self.holding_ties().map(|(_, tie)| tie.ends.map(|end| end.member));
        let joints = self.guests().flat_map(|(index, _)| {
            let (id, stops) =
                (self.members[index].id, &self.members[index].body().body.restraints.stops);
            stops.iter().filter_map(move |stop| Some([id, stop.other?]))
        });
        let pairs = touches.chain(ties).chain(joints).filter_map(|pair| {
            let [first, second] = pair.map(|id| self.find(id).filter(can_move));
            Some([first?, second?])
        });
        let mut groups: Vec<_> = (0..self.members.len()).collect();
        unite(&mut groups, pairs);

        let mut is_pushed = alloc::vec![false; groups.len()];
        for ((index, member), &group) in self.members.iter().enumerate().zip(&groups) {
            is_pushed[group] = is_pushed[group]
                || member.is_rope()
                || member.is_handled()
                || self.is_held_back(index);
        }
        groups.iter().map(|&group| is_pushed[group]).collect()
    }

    /// A blur leaves a trace of force between all that are near. Between two guests that does not count.
    fn is_push(&self, touch: &Touch) -> bool {
        let weight = |id: usize| {
            let index = self.find(id).filter(|&it| self.members[it].guest.is_some());
            index.map_or(0.0, |it| self.members[it].body().body.mass * self.guest_gravity(it))
        };
        touch.hardest > UNFELT_PULL * min(weight(touch.pair[0]), weight(touch.pair[1]))
    }

    /// Whether a copy has ended so far from the host's body that a rope may lie between the two. A step that
    /// could not be solved leaves all where it is safe.
    fn is_held_back(&self, index: usize) -> bool {
        let member = &self.members[index];
        let (Some(guest), Some(island)) = (&member.guest, member.island) else { return false };
        let (state, body) = (&member.body().state, &member.body().body);
        let lag = (state.center.position - guest.center.agreed.at).length()
            + (state.turn.position - guest.turn.agreed.at).abs() * body.reach();
        let mut ropes =
            self.grouping.islands[island].places.ropes.iter().map(|&it| self.members[it].rope());
        guest.arrival.is_some()
            && ropes.any(|rope| {
                let reach = lag + rope.radius() / 2.0;
                member
                    .shapes()
                    .filter(|shape| shape.placed.stops(rope.layers()))
                    .any(|shape| shape.meet(rope.pieces(), reach).is_some())
            })
    }

    /// Finds the ropes' pull on a guest, and whether the host gets a reply.
    pub(super) fn answer_host(&mut self, index: usize, seconds: f64, is_pushed: bool) {
        let (step, (guest, copy)) =
            (self.host_step(index, seconds), self.members[index].with_copy());
        let (most, before) = (guest.most_pull.take(), (guest.center.pull, guest.turn.pull));
        (guest.is_handled, guest.is_jammed) = (false, copy.state.history.strained);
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
            let unfelt = max(guest.center.bear(center, step), guest.turn.bear(turn, step));
            if unfelt < UNFELT_PULL * max(step.gravity, guest.center.pull_size()) {
                return;
            }
        }

        let is_moved =
            guest.center.answer(center, is_asleep, step) | guest.turn.answer(turn, is_asleep, step);
        let is_calm = is_in_place
            && !host.is_asleep
            && guest.center.is_calm(center, step.still)
            && guest.turn.is_calm(turn, step.still);
        guest.center.agree(center, is_moved, is_calm);
        guest.turn.agree(turn, is_moved, is_calm);

        match most {
            _ if !is_pushed => (guest.center.pull, guest.turn.pull) = Default::default(),
            Some(most) => guest.limit_pull(before, MOST_SUDDEN_PULL * step.gravity, most),
            None => {}
        }

        let body @ Body { velocity, spin, .. } = self.body_at(index);
        let pose = (body.to_world(Vec2::ZERO), nearest_winding(body.angle, 0.0));
        let reply = Reply { pose: (!is_calm).then_some(pose), velocity, spin };
        self.guest(index).reply = is_moved.then_some(reply);
    }
}
