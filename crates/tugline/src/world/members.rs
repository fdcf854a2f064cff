//! The ropes and bodies of a world.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::World;
use super::contacts::Entry;
use super::space::Guest;
use crate::collide::Posed;
use crate::geometry::{Bounds, Frame};
use crate::math::Vector;
use crate::math::max;
use crate::state::body::BodyState;
use crate::state::obstacle::serial_number;
use crate::time::{self, Member as _, MovingBody};
use crate::{Layers, Rope};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Kind {
    Rope(#[cfg_attr(feature = "save", serde(with = "super::save::rope"))] Box<Rope>),
    Body(Box<MovingBody>),
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Member {
    pub id: usize,
    pub kind: Kind,
    /// For a body that is a copy of a host's.
    pub guest: Option<Box<Guest>>,
    /// Its place among the islands, as they last were.
    pub island: Option<usize>,
    /// Whether an obstacle is moving near it.
    pub is_stirred: bool,
    /// There is none once it has been changed or run.
    pub survey: Option<Survey>,
    /// With obstacles and with younger members, in the order of their ids.
    pub contacts: Vec<Entry>,
}

/// Where a member is, and may soon be.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Survey {
    pub bounds: Bounds,
    /// More than any of it goes in a tick.
    pub travel: f64,
}

/// An id says whether it is of a rope or a body, so whoever has found a member knows which it is.
impl Member {
    pub fn rope(&self) -> &Rope {
        let Kind::Rope(rope) = &self.kind else { unreachable!("it is a rope") };
        rope
    }

    pub fn rope_mut(&mut self) -> &mut Rope {
        let Kind::Rope(rope) = &mut self.kind else { unreachable!("it is a rope") };
        rope
    }

    pub fn body(&self) -> &MovingBody {
        let Kind::Body(body) = &self.kind else { unreachable!("it is a body") };
        body
    }

    pub fn body_mut(&mut self) -> &mut MovingBody {
        let Kind::Body(body) = &mut self.kind else { unreachable!("it is a body") };
        body
    }
}

impl Member {
    pub fn is_rope(&self) -> bool {
        matches!(self.kind, Kind::Rope(_))
    }

    pub fn in_time(&mut self) -> &mut dyn time::Member {
        match &mut self.kind {
            Kind::Rope(rope) => &mut rope.sim,
            Kind::Body(body) => &mut **body,
        }
    }

    /// Something has come, gone or jumped near it.
    pub fn disturb(&mut self) {
        match &mut self.kind {
            Kind::Rope(rope) => rope.sim.alter(|strand| strand.history.is_clear = false),
            Kind::Body(body) => body.alter(|state| state.history.is_clear = false),
        }
    }

    /// Its last step is no guide to its next.
    pub fn forget_last_step(&mut self) {
        match &mut self.kind {
            Kind::Rope(rope) => rope.sim.alter(|strand| strand.history.last_step = None),
            Kind::Body(body) => body.alter(|state| state.history.last_step = None),
        }
    }

    /// Whether it can touch anything.
    pub fn has_shape(&self) -> bool {
        self.is_rope() || !self.body().body.shapes.is_empty()
    }

    /// Where the caller sees them. A rope has none.
    pub fn shapes(&self) -> impl Iterator<Item = Posed<'_>> {
        let moving = Some(self).filter(|it| !it.is_rope()).map(Self::body);
        moving.into_iter().flat_map(|moving| {
            let frame = Frame::new(moving.pose()).about(moving.body.center);
            moving.body.shapes.iter().map(move |shape| Posed::of_body(shape, frame))
        })
    }

    /// Whether it is a body with any shape that is a sensor, or with any that is not.
    pub fn has_shape_that(&self, is_sensor: bool) -> bool {
        !self.is_rope() && self.body().body.shapes.iter().any(|it| it.is_sensor == is_sensor)
    }

    pub fn layers(&self) -> Layers {
        if self.is_rope() { self.rope().layers() } else { self.body().body.layers }
    }

    /// Differs once its island must be made afresh.
    pub fn revision(&self) -> usize {
        if self.is_rope() { self.rope().sim.method.revision } else { self.body().body.revision }
    }

    /// Makes the room for its contacts, so that a tick need not.
    pub fn make_room(&mut self) {
        self.in_time().make_room();
        let most = if self.is_rope() { self.rope().sim.last().min(64) + 4 } else { 4 };
        self.contacts.reserve(most.saturating_sub(self.contacts.len()));
    }

    /// Whether it meets others of its own kind.
    pub fn is_solid(&self) -> bool {
        if self.is_rope() { self.rope().is_solid() } else { self.body().body.is_solid }
    }

    /// The length is that which its tolerances go by.
    pub fn mass_and_length(&self) -> (f64, f64) {
        match &self.kind {
            Kind::Rope(rope) => (rope.sim.strand().mass, rope.sim.strand().length),
            Kind::Body(moving) => (moving.body.mass, moving.body.size()),
        }
    }

    /// How far from its points or its centre it may be touched.
    pub fn thickness(&self) -> f64 {
        /// Rope keeps off a curve by a little more than its radius.
        const CLEARANCE: f64 = 1.25;

        CLEARANCE
            * match &self.kind {
                Kind::Rope(rope) => rope.radius() + rope.sim.strand().mean_link() / 4.0,
                Kind::Body(moving) => moving.body.reach(),
            }
    }

    /// A tick may be run again from its start, so it counts from there, and at the greater of the
    /// speeds then and now.
    pub fn survey(&mut self, tick: f64) -> Survey {
        let survey = self.survey.unwrap_or_else(|| {
            let (bounds, speed, acceleration, carried) = match &self.kind {
                Kind::Rope(rope) => survey_rope(rope),
                Kind::Body(body) => survey_body(body),
            };
            let [hosted, host_speed] = self.guest.as_ref().map_or([0.0; 2], |it| it.host_motion());
            let speed = max(speed, host_speed) + acceleration.length() * tick;
            let travel = 2.0 * speed * tick + max(carried, hosted);
            Survey { bounds: bounds.grown(self.thickness()), travel }
        });
        *self.survey.insert(survey)
    }
}

/// Its bounds, its top speed, its acceleration, and the farthest that the caller is carrying it.
fn survey_rope(rope: &Rope) -> (Bounds, f64, Vector, f64) {
    let (strand, inputs) = (rope.sim.start(), rope.sim.inputs());
    let pins = inputs.pins.iter().map(|pin| (pin.point, pin.place));
    let carried = pins.chain(inputs.grab.map(|grab| (grab.point, grab.hand)));
    let ways = carried.map(|(point, it)| (it.target - strand.points[point].position).length());
    let motored = strand.runners.iter().map(|it| it.drive.pace().abs() * strand.settings.tick);
    let way = ways.chain(motored).fold((inputs.length.target - strand.length).abs(), max);
    let bounds = Bounds::around(strand.points.iter().map(|point| point.position));
    (bounds, max(strand.top_speed(), rope.sim.top_speed()), strand.settings.acceleration(), way)
}

fn survey_body(moving: &MovingBody) -> (Bounds, f64, Vector, f64) {
    let (state @ BodyState { center, contacts, .. }, body) = (moving.start(), &moving.body);
    let carried = body.axle.into_iter().chain(body.grab.map(|(grab, _)| grab.hand));
    let way = carried.map(|it| (it.target - center.position).length()).fold(0.0, max);
    let rebound = contacts.iter().map(|it| it.memory.rebound).fold(0.0, max);
    let speed = max(state.top_speed(body), moving.top_speed()) + rebound;
    (Bounds::around([center.position]), speed, center.acceleration, way)
}

impl World {
    /// Returns its id. The world must have caught up.
    pub(super) fn add_member(&mut self, kind: Kind) -> usize {
        let id = serial_number();
        self.members.push(Member {
            id,
            kind,
            guest: None,
            island: None,
            is_stirred: false,
            survey: None,
            contacts: Vec::new(),
        });
        self.grouping.outdate();
        id
    }

    /// Takes a member away, with its ties.
    pub(super) fn remove_member(&mut self, index: usize) {
        self.catch_up();
        self.wake_island_of(index);
        let id = self.members[index].id;
        self.remove_sliders_of(id);
        self.ties.retain(&|tie| tie.ends.iter().all(|end| end.member != id));
        self.winches.retain(|&[_, rope]| rope != id);
        self.members.remove(index);
        self.grouping.outdate();
    }

    pub(super) fn find(&self, id: usize) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }

    /// Gives a member a command. If that wakes it, it wakes all that it is joined to. The world
    /// must have caught up, if it is one that revises it.
    pub(super) fn command<T>(&mut self, index: usize, command: impl FnOnce(&mut Member) -> T) -> T {
        let member = &mut self.members[index];
        let (revision, result) = (member.revision(), command(member));
        member.survey = None;
        if member.revision() != revision {
            self.grouping.outdate();
        }
        if !member.in_time().timing().is_asleep() {
            self.wake_island_of(index);
        }
        result
    }

    pub(super) fn wake_island_of(&mut self, index: usize) {
        self.grouping.wake(index, &mut self.members);
    }
}
