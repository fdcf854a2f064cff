//! Keeps the copy of a host's body in step with it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::f64::consts::TAU;

use super::pace::Pace;
use super::report::{Build, HostBody, Reply};
use super::share::{CALM, HostStep, Share, Stillness, Track};
use super::touches::Touch;
use crate::math::{max, min};
use crate::state::body::{Body, BodyState};
use crate::state::inputs::Carried;
use crate::state::restraint::Restraints;
use crate::state::scale::QUICKEST_SWING;
use crate::time::{MovingBody, Tie};
use crate::world::members::{Kind, Member};
use crate::{BodyId, Error, Layers, Vec2, World};

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Guest {
    pub(super) key: Option<u64>,
    /// One that is not listed is here only while it is round a body that ropes move.
    pub(super) is_listed: bool,
    /// Whether the caller has given the copy a command since the last step.
    pub is_handled: bool,
    /// Whether the last step has left its ropes stretched, or pulling harder than the host could be told.
    pub(super) is_jammed: bool,
    build: Build,
    pace: Pace,
    pub(super) center: Share<Vec2>,
    pub(super) turn: Share<f64>,
    pub(super) reply: Option<Reply>,

    /// In the step in progress: as it was before the host's step, and as that has left it.
    #[cfg_attr(feature = "save", serde(skip))]
    departure: Option<HostBody>,
    #[cfg_attr(feature = "save", serde(skip))]
    pub(super) arrival: Option<HostBody>,
    #[cfg_attr(feature = "save", serde(skip))]
    pub(super) touches: Vec<Touch>,
    /// If it has guards, the most pull that the host is to be told of, as an acceleration.
    #[cfg_attr(feature = "save", serde(skip))]
    pub(super) most_pull: Option<f64>,
}

impl Guest {
    /// The caller has moved it through this world.
    pub fn note_handling(&mut self) {
        self.is_handled = true;
    }

    /// Whether ropes can move it in any way.
    pub(super) fn is_free(&self) -> bool {
        self.center.is_free || self.turn.is_free
    }

    pub(super) fn is_pulled(&self) -> bool {
        self.center.pull != Vec2::ZERO || self.turn.pull != 0.0
    }

    /// Keeps its pull to so much `more` than it was `before`, and to at `most` so much.
    pub(super) fn limit_pull(&mut self, before: (Vec2, f64), more: f64, most: f64) {
        self.center.calm_pull(before.0, more);
        self.turn.calm_pull(before.1, more);
        let kept = min(most / max(self.center.pull_size(), self.turn.pull_size()), 1.0);
        self.is_jammed |= kept < 1.0;
        (self.center.pull, self.turn.pull) = (self.center.pull * kept, self.turn.pull * kept);
    }

    /// Whether the host's step has left it asleep, or has not moved it.
    pub(super) fn is_left_at_rest(&self) -> bool {
        self.arrival
            .is_none_or(|it| it.is_asleep || (self.host_motion() == [0.0; 2] && it.spin == 0.0))
    }

    /// How far the host's step has taken it, and its speed after that.
    pub fn host_motion(&self) -> [f64; 2] {
        self.arrival.map_or([0.0; 2], |host| {
            [(self.tracks(host, 0.0).0.at - self.center.agreed.at).length(), host.velocity.length()]
        })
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

    /// Whether the host has put what ropes cannot move somewhere else. It is `size` across.
    fn has_leapt(&self, host: HostBody, size: f64) -> bool {
        let (center, turn) = self.tracks(host, 0.0);
        let distance = (center.at - self.center.agreed.at).length();
        let is_moved = distance > 0.0 || turn.at != self.turn.agreed.at;
        !self.is_free() && is_moved && self.pace.leaps(distance, size)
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
    /// Whether the caller knows of it.
    pub(in crate::world) fn is_listed(&self) -> bool {
        self.guest.as_ref().is_none_or(|guest| guest.is_listed)
    }

    pub(in crate::world) fn is_disabled(&self) -> bool {
        self.guest.as_ref().is_some_and(|guest| guest.build.is_disabled)
    }

    /// Whether it is a guest that the caller is moving through this world, and not through the host.
    pub(super) fn is_handled(&self) -> bool {
        self.guest.as_ref().is_some_and(|guest| {
            let Body { grab, axle, .. } = &self.body().body;
            guest.is_handled || grab.is_some() || (guest.center.is_free && axle.is_some())
        })
    }

    /// A guest, and its copy.
    pub(super) fn with_copy(&mut self) -> (&mut Guest, &mut MovingBody) {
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

    pub(super) fn restraints(&mut self, index: usize) -> &mut Restraints {
        &mut self.members[index].body_mut().body.restraints
    }

    /// Each with its index.
    pub(super) fn guests(&self) -> impl Iterator<Item = (usize, &Guest)> {
        self.members
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, it.guest.as_deref()?)))
    }

    pub(super) fn add_guest(&mut self, host: HostBody, is_listed: bool) -> Result<BodyId, Error> {
        let copy = Body {
            mass: 1.0,
            gyration: 1.0,
            gravity_scale: 1.0,
            layers: Layers::NONE,
            is_guest: true,
            ..Body::default()
        };
        let id = self.insert_body(MovingBody::new(copy, BodyState::new(Vec2::ZERO, 0.0)))?;
        let index = self.find_body(id)?;
        self.members[index].guest =
            Some(Box::new(Guest { key: host.key, is_listed, ..Guest::default() }));
        self.reset_guest(index, host);
        Ok(id)
    }

    /// Adds a body that is first heard of after the host's step, if there is room.
    pub(super) fn add_unlisted_guest(&mut self, after: HostBody) -> Option<BodyId> {
        let id = self.add_guest(after.before(self.settings.tick), false).ok()?;
        self.arrive(self.place_of(id.0), after);
        Some(id)
    }

    /// The size of gravity, or what stands in for that at the size of a guest.
    pub(super) fn guest_gravity(&self, index: usize) -> f64 {
        let own = self.members[index].body().body.size() / (QUICKEST_SWING * QUICKEST_SWING);
        max(self.settings.gravity.length(), own)
    }

    /// A guest's angle when the host's step began, and when that ended.
    pub(super) fn host_angles(&self, index: usize) -> [f64; 2] {
        let (start, guest) = (self.body_at(index).angle, self.members[index].guest.as_ref());
        let end = guest.and_then(|it| Some(it.tracks(it.arrival?, self.settings.tick).1.at));
        [start, end.unwrap_or(start)]
    }

    pub(super) fn each_guest(&mut self, visit: impl Fn(&mut Self, usize)) {
        for index in 0..self.members.len() {
            if self.members[index].guest.is_some() {
                visit(self, index);
            }
        }
    }

    /// Makes the copy just what the host has. Ties that this parts are drawn together gently.
    fn reset_guest(&mut self, index: usize, host: HostBody) {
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
        if build.is_disabled {
            let own = self.ties.all.iter_mut().filter(|tie| tie.ends[1].member == id);
            own.for_each(Tie::let_go);
        }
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

    pub(super) fn host_step(&self, index: usize, seconds: f64) -> HostStep {
        let last = self.members[index].body().state.history.last_step;
        HostStep { seconds, still: self.stillness(index), gravity: self.guest_gravity(index), last }
    }

    /// Takes in what the user has done to a body, and returns the ropes' force and torque.
    pub(super) fn depart(&mut self, index: usize, host: HostBody) -> (Vec2, f64) {
        let still =
            if self.is_resting(index) { self.stillness(index) } else { Stillness::default() };
        let (size, guest) = (2.0 * self.members[index].body().body.reach(), self.guest(index));
        guest.departure = Some(host);
        if guest.build != host.build
            || guest.is_moved(host, 0.0, still)
            || guest.has_leapt(host, size)
        {
            self.reset_guest(index, host);
        } else if let Some((velocity, spin)) = guest.blow(host, still) {
            guest.center.agreed.velocity += velocity;
            guest.turn.agreed.velocity += spin;
            self.catch_up();
            self.command(index, |member| member.body_mut().add_velocity(velocity, spin));
        }
        let (Guest { center, turn, .. }, [mass, inertia]) =
            (self.guest(index), host.build.masses());
        (center.pull * mass, turn.pull * inertia)
    }

    /// A host may work out a body's mass only in its step. Then the step is taken to have begun with that.
    pub(super) fn arrive(&mut self, index: usize, host: HostBody) {
        let guest = self.guest(index);
        if let Some(before) = guest.departure.take().filter(|_| guest.build != host.build) {
            let [old, new] = [guest.build, host.build].map(Build::masses);
            guest.center.pull = guest.center.pull * (old[0] / new[0]);
            guest.turn.pull *= old[1] / new[1];
            self.reset_guest(index, HostBody { build: host.build, ..before });
        }
        self.guest(index).arrival = Some(host);
        self.members[index].survey = None;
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
            guest.pace = Pace::of(center.at != guest.center.agreed.at);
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
}
