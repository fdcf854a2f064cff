//! The ropes and bodies of a world.

use alloc::boxed::Box;

use super::World;
use super::exchange::Guest;
use crate::geometry::Bounds;
use crate::math::max;
use crate::state::body::BodyState;
use crate::state::obstacle::serial_number;
use crate::time::{self, Member as _, MovingBody};
use crate::{Rope, Vec2};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Thing {
    Rope(Box<Rope>),
    Body(Box<MovingBody>),
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Member {
    pub id: usize,
    pub thing: Thing,
    /// For a body that is a copy of a host's.
    pub guest: Option<Box<Guest>>,
    /// Its place among the islands, as they last were.
    pub island: Option<usize>,
    /// Whether an obstacle is moving near it.
    pub is_stirred: bool,
    /// There is none once it has been changed or run.
    pub survey: Option<Survey>,
}

/// Where a member is, and may soon be.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Survey {
    pub bounds: Bounds,
    /// More than any of it goes in a tick.
    pub travel: f64,
}

/// An id says whether it is of a rope or a body, so whoever has found a member knows which it is.
impl Member {
    pub fn rope(&self) -> &Rope {
        let Thing::Rope(rope) = &self.thing else { unreachable!("it is a rope") };
        rope
    }

    pub fn rope_mut(&mut self) -> &mut Rope {
        let Thing::Rope(rope) = &mut self.thing else { unreachable!("it is a rope") };
        rope
    }

    pub fn body(&self) -> &MovingBody {
        let Thing::Body(body) = &self.thing else { unreachable!("it is a body") };
        body
    }

    pub fn body_mut(&mut self) -> &mut MovingBody {
        let Thing::Body(body) = &mut self.thing else { unreachable!("it is a body") };
        body
    }
}

impl Member {
    pub fn is_rope(&self) -> bool {
        matches!(self.thing, Thing::Rope(_))
    }

    pub fn in_time(&mut self) -> &mut dyn time::Member {
        match &mut self.thing {
            Thing::Rope(rope) => &mut rope.sim,
            Thing::Body(body) => &mut **body,
        }
    }

    /// Something has come, gone or jumped near it.
    pub fn disturb(&mut self) {
        match &mut self.thing {
            Thing::Rope(rope) => rope.sim.alter(|strand| strand.history.is_clear = false),
            Thing::Body(body) => body.alter(|state| state.history.is_clear = false),
        }
    }

    /// Its last step is no guide to its next.
    pub fn forget_last_step(&mut self) {
        match &mut self.thing {
            Thing::Rope(rope) => rope.sim.alter(|strand| strand.history.last_step = None),
            Thing::Body(body) => body.alter(|state| state.history.last_step = None),
        }
    }

    /// Whether it can touch anything.
    pub fn has_shape(&self) -> bool {
        self.is_rope() || !self.body().body.shapes.is_empty()
    }

    /// Whether it meets others of its own kind.
    pub fn is_solid(&self) -> bool {
        if self.is_rope() { self.rope().is_solid() } else { self.body().body.is_solid }
    }

    /// The length is that which its tolerances go by.
    pub fn mass_and_length(&self) -> (f64, f64) {
        match &self.thing {
            Thing::Rope(rope) => (rope.sim.strand().mass, rope.sim.strand().length),
            Thing::Body(moving) => (moving.body.mass, moving.body.size()),
        }
    }

    /// How far from its points or its centre it may be touched.
    pub fn thickness(&self) -> f64 {
        /// Rope keeps off a curve by a little more than its radius.
        const CLEARANCE: f64 = 1.25;

        CLEARANCE
            * match &self.thing {
                Thing::Rope(rope) => rope.radius() + rope.sim.strand().mean_link() / 4.0,
                Thing::Body(moving) => moving.body.reach(),
            }
    }

    /// A tick may be run again from its start, so it counts from there, and at the greater of the
    /// speeds then and now.
    pub fn survey(&mut self, tick: f64) -> Survey {
        let survey = self.survey.unwrap_or_else(|| {
            let (bounds, speed, acceleration, carried) = match &self.thing {
                Thing::Rope(rope) => survey_rope(rope),
                Thing::Body(body) => survey_body(body),
            };
            let travel = 2.0 * (speed + acceleration.length() * tick) * tick + carried;
            Survey { bounds: bounds.grown(self.thickness()), travel }
        });
        *self.survey.insert(survey)
    }
}

/// Its bounds, its top speed, its acceleration, and the farthest that the caller is carrying it.
fn survey_rope(rope: &Rope) -> (Bounds, f64, Vec2, f64) {
    let (strand, inputs) = (rope.sim.start(), rope.sim.inputs());
    let pins = inputs.pins.iter().map(|pin| (pin.point, pin.place));
    let carried = pins.chain(inputs.grab.map(|grab| (grab.point, grab.hand)));
    let ways = carried.map(|(point, it)| (it.target - strand.points[point].position).length());
    let way = ways.fold((inputs.length.target - strand.length).abs(), max);
    let bounds = Bounds::around(strand.points.iter().map(|point| point.position));
    (bounds, max(strand.top_speed(), rope.sim.top_speed()), strand.settings.acceleration(), way)
}

fn survey_body(moving: &MovingBody) -> (Bounds, f64, Vec2, f64) {
    let (state @ BodyState { center, contacts, .. }, body) = (moving.start(), &moving.body);
    let carried = body.axle.into_iter().chain(body.grab.map(|(grab, _)| grab.hand));
    let way = carried.map(|it| (it.target - center.position).length()).fold(0.0, max);
    let rebound = contacts.iter().map(|it| it.memory.rebound).fold(0.0, max);
    let speed = max(state.top_speed(body), moving.top_speed()) + rebound;
    (Bounds::around([center.position]), speed, center.acceleration, way)
}

impl World {
    /// Returns its id. The world must have caught up.
    pub(super) fn add_member(&mut self, thing: Thing) -> usize {
        let id = serial_number();
        self.members.push(Member {
            id,
            thing,
            guest: None,
            island: None,
            is_stirred: false,
            survey: None,
        });
        self.grouping.outdate();
        id
    }

    /// Takes a member away, with its ties.
    pub(super) fn remove_member(&mut self, index: usize) {
        self.catch_up();
        self.wake_island_of(index);
        self.ties.remove_those_on(self.members[index].id);
        self.members.remove(index);
        self.grouping.outdate();
    }

    pub(super) fn find(&self, id: usize) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }

    /// Gives a member a command. If that wakes it, it wakes all that it is joined to.
    pub(super) fn command<T>(&mut self, index: usize, command: impl FnOnce(&mut Member) -> T) -> T {
        let member = &mut self.members[index];
        let result = command(member);
        member.survey = None;
        if !member.in_time().timing().is_asleep() {
            self.wake_island_of(index);
        }
        result
    }

    pub(super) fn wake_island_of(&mut self, index: usize) {
        self.grouping.wake(index, &mut self.members);
    }
}
