//! Keeps the copy of a host's body in step with it.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use super::report::{Build, HostBody, Reply, nearest_winding};
use super::share::{CALM, HostStep, Share, Stillness, Track};
use super::stops::Touch;
use crate::math::max;
use crate::state::body::BodyState;
use crate::state::inputs::Carried;
use crate::time::MovingBody;
use crate::world::members::{Kind, Member};
use crate::{Body, Vec2, World};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Guest {
    build: Build,
    center: Share<Vec2>,
    turn: Share<f64>,
    /// As the host's step has left it, while that is still to be taken in.
    pub(super) arrival: Option<HostBody>,
    pub(super) touches: Vec<Touch>,
    pub(super) reply: Option<Reply>,
}

impl Guest {
    pub(super) fn new(body: HostBody) -> Self {
        let (center, turn) = Default::default();
        Self { build: body.build, center, turn, arrival: None, touches: Vec::new(), reply: None }
    }

    /// Those of the `host`'s body, so many `seconds` after it was last agreed.
    fn tracks(&self, host: HostBody, seconds: f64) -> (Track<Vec2>, Track<f64>) {
        host.tracks(self.turn.agreed.at + host.spin * seconds)
    }

    fn is_moved(&self, host: HostBody, seconds: f64, still: Stillness) -> bool {
        let (center, turn) = self.tracks(host, seconds);
        self.center.is_moved(center, host.magnitude(), still)
            || self.turn.is_moved(turn, TAU * self.build.gyration(), still)
    }

    /// What the host has added to its velocity and its spin, if anything.
    fn blow(&self, host: HostBody, still: Stillness) -> Option<(Vec2, f64)> {
        let (center, turn) = self.tracks(host, 0.0);
        let (velocity, spin) = (self.center.blow(center, still), self.turn.blow(turn, still));
        (velocity.is_some() || spin.is_some())
            .then(|| (velocity.unwrap_or_default(), spin.unwrap_or_default()))
    }
}

impl Member {
    /// A guest, and its copy.
    fn with_copy(&mut self) -> (&mut Guest, &mut MovingBody) {
        let (Some(guest), Kind::Body(copy)) = (&mut self.guest, &mut self.kind) else {
            unreachable!("it is a guest")
        };
        (guest, copy)
    }
}

/// Each `index` is that of a guest among the members.
impl World {
    pub(super) fn guest(&mut self, index: usize) -> &mut Guest {
        self.members[index].with_copy().0
    }

    pub(super) fn each_guest(&mut self, visit: impl Fn(&mut Self, usize)) {
        for index in 0..self.members.len() {
            if self.members[index].guest.is_some() {
                visit(self, index);
            }
        }
    }

    /// Makes the copy just what the host has. Ties that this parts are drawn together gently.
    pub(super) fn reset_guest(&mut self, index: usize, host: HostBody) {
        self.catch_up();
        let ((guest, copy), build) = (self.members[index].with_copy(), host.build);
        let ((center, turn), [can_move, can_turn]) = (guest.tracks(host, 0.0), build.is_free());
        guest.build = build;
        let center = guest.center.reset(center, can_move, 1.0);
        let turn = guest.turn.reset(turn, can_turn, build.gyration());
        copy.alter(|state| {
            (state.center, state.turn, state.history.last_step) = (center, turn, None)
        });
        self.revise_body(index, |body| {
            (body.mass, body.gyration, body.center) =
                (build.mass(), build.gyration(), build.center);
            body.inertia =
                if can_turn { body.mass * body.gyration * body.gyration } else { f64::INFINITY };
            body.locked_axis = build.locked_axis();
            body.axle = (!can_move).then_some(Carried::still(center.position));
            body.lock = (!can_turn).then_some(Carried::still(turn.position));
        });
        let id = self.members[index].id;
        self.ties.open_those_between(&|member| member == id);
    }

    fn is_resting(&self, index: usize) -> bool {
        self.members[index].island.is_some_and(|it| self.grouping.islands[it].is_asleep)
    }

    fn stillness(&self, index: usize) -> Stillness {
        let scale = self.members[index].island.map(|it| self.grouping.islands[it].scale);
        scale.map_or_else(Stillness::default, |scale| Stillness {
            speed: scale.still_speed(),
            distance: scale.still_speed() * scale.swing_time(),
        })
    }

    fn host_step(&self, index: usize, seconds: f64) -> HostStep {
        let last = self.members[index].body().state.history.last_step;
        HostStep { seconds, still: self.stillness(index), last }
    }

    /// Takes in what the user has done to a body, and returns the ropes' force and torque.
    pub(super) fn depart(&mut self, index: usize, host: HostBody) -> (Vec2, f64) {
        let still =
            if self.is_resting(index) { self.stillness(index) } else { Stillness::default() };
        let guest = self.guest(index);
        if guest.build != host.build || guest.is_moved(host, 0.0, still) {
            self.reset_guest(index, host);
        } else if let Some((velocity, spin)) = guest.blow(host, still) {
            guest.center.agreed.velocity += velocity;
            guest.turn.agreed.velocity += spin;
            self.catch_up();
            self.command(index, |member| member.body_mut().add_velocity(velocity, spin));
        }
        let (Guest { center, turn, .. }, build) = (self.guest(index), host.build);
        (center.pull * build.mass(), turn.pull * build.mass() * build.gyration() * build.gyration())
    }

    /// Carries what ropes cannot move as the host has in so many `seconds`, and wakes the copy if the
    /// host has moved the rest.
    pub(super) fn follow_host(&mut self, index: usize, seconds: f64) {
        let (is_resting, still) = (self.is_resting(index), self.stillness(index));
        self.command(index, |member| {
            let (guest, copy) = member.with_copy();
            guest.reply = None;
            let Some(host) = guest.arrival.take().filter(|_| seconds > 0.0) else { return };
            let host = HostBody { build: guest.build, ..host };
            let (center, turn) = guest.tracks(host, seconds);
            if is_resting
                && (guest.is_moved(host, seconds, still) || guest.blow(host, still).is_some())
            {
                copy.timing.wake();
            }
            if !guest.center.is_free {
                guest.center.agreed = center;
                copy.pin(center.at);
            }
            if !guest.turn.is_free {
                guest.turn.agreed = turn;
                copy.lock(turn.at);
            }
            guest.arrival = Some(host);
        });
    }

    /// Has the rest do what the host has done, once it is known which islands are awake.
    pub(super) fn share_with_host(&mut self, index: usize, seconds: f64) {
        let Some(host) = self.guest(index).arrival else { return };
        if self.is_resting(index) {
            return self.guest(index).arrival = None;
        }
        let step = self.host_step(index, seconds);
        self.command(index, |member| {
            let (guest, copy) = member.with_copy();
            let (center, turn) = guest.tracks(host, seconds);
            let news = max(
                guest.center.follow(&mut copy.state.center, center, step),
                guest.turn.follow(&mut copy.state.turn, turn, step),
            );
            if news > step.still.speed {
                copy.state.history.least_energy = f64::INFINITY;
            }
            if news > CALM * step.still.speed {
                copy.timing.wake();
            }
        });
    }

    /// Finds whether the ropes have moved it, and so whether the host gets a reply.
    pub(super) fn answer_host(&mut self, index: usize, seconds: f64) {
        let Some(host) = self.guest(index).arrival.take() else { return };
        let (step, (guest, copy)) =
            (self.host_step(index, seconds), self.members[index].with_copy());
        let (is_asleep, BodyState { center, turn, .. }) =
            (copy.timing.is_asleep(), &mut copy.state);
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

        let body @ Body { velocity, spin, .. } = self.body_at(index);
        let pose = (body.to_world(Vec2::ZERO), nearest_winding(body.angle, 0.0));
        let reply = Reply { pose: (!is_calm).then_some(pose), velocity, spin };
        self.guest(index).reply = is_moved.then_some(reply);
    }
}
