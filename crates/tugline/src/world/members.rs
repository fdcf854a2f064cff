//! The strands of a world: its ropes, and the centre and the turn of each body.

use alloc::boxed::Box;

use super::World;
use super::exchange::Guest;
use crate::geometry::Bounds;
use crate::math::{max, sqrt};
use crate::model::body::Body;
use crate::model::obstacle::serial_number;
use crate::model::settings::Settings;
use crate::sim::{Resident, Simulation};
use crate::solver::Among;
use crate::{Error, Rope, Vec2};

#[derive(Clone, Debug)]
pub(super) enum Role {
    Rope,
    /// Its turn is the next member.
    Center(Box<Body>),
    Turn,
}

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub id: usize,
    pub rope: Box<Rope>,
    pub role: Role,
    /// For the centre of a body that is a copy of a host's.
    pub guest: Option<Box<Guest>>,
    /// Its place among the islands, as they last were.
    pub island: Option<usize>,
    /// There is none once it has been changed or run.
    pub survey: Option<Survey>,
}

/// Where a member is, and may soon be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Survey {
    pub bounds: Bounds,
    /// More than any of it goes in a tick.
    pub travel: f64,
}

impl Resident for Member {
    fn sim(&self) -> &Simulation<Among> {
        &self.rope.sim
    }

    fn sim_mut(&mut self) -> &mut Simulation<Among> {
        &mut self.rope.sim
    }

    fn body(&self) -> Option<&Body> {
        if let Role::Center(body) = &self.role { Some(body) } else { None }
    }
}

impl Member {
    pub fn is_rope(&self) -> bool {
        matches!(self.role, Role::Rope)
    }

    /// Whether it can touch anything.
    pub fn is_solid(&self) -> bool {
        self.is_rope() || self.body().is_some_and(|body| !body.shapes.is_empty())
    }

    /// How far from its points or its centre it may be touched.
    pub fn thickness(&self) -> f64 {
        /// Rope keeps off a curve by a little more than its radius.
        const CLEARANCE: f64 = 1.25;

        let strand = self.sim().strand();
        let own =
            self.body().map_or(strand.settings.radius + strand.mean_link() / 4.0, Body::reach);
        CLEARANCE * own
    }

    pub fn survey(&mut self) -> Survey {
        let survey = self.survey.unwrap_or_else(|| {
            let (strand, inputs) = (self.sim().strand(), self.sim().inputs());
            let places = strand.points.iter().flat_map(|point| [point.position, point.previous]);
            let speeds = strand.points.iter().map(|point| point.motion.velocity);
            let speed = sqrt(speeds.fold(0.0, |most, it| max(most, it.dot(it))));
            let pins = inputs.pins.iter().map(|pin| (pin.point, pin.place));
            let carried = pins.chain(inputs.grab.map(|grab| (grab.point, grab.hand)));
            let ways =
                carried.map(|(point, it)| (it.target - strand.points[point].position).length());
            let way = ways.fold((inputs.length.target - strand.length).abs(), max);
            let tick = strand.settings.tick;
            let fall = strand.settings.acceleration().length() * tick;
            let travel = 2.0 * (speed + fall) * tick + way;
            Survey { bounds: Bounds::around(places).grown(self.thickness()), travel }
        });
        *self.survey.insert(survey)
    }
}

impl World {
    /// Returns its id. The world must have caught up.
    pub(super) fn add_member(&mut self, mut rope: Rope, role: Role) -> usize {
        let mut settings = self.options.settings();
        if matches!(role, Role::Turn) {
            settings = Settings { gravity: Vec2::ZERO, wind: Vec2::ZERO, ..settings };
        }
        rope.sim.join(settings, self.options.substep_count());
        let id = serial_number();
        self.members.push(Member {
            id,
            rope: Box::new(rope),
            role,
            guest: None,
            island: None,
            survey: None,
        });
        self.make_room(self.members.len() - 1);
        self.grouping.outdate();
        id
    }

    /// Makes the room that a rope needs among obstacles, so that a tick need not.
    pub(super) fn make_room(&mut self, index: usize) {
        if self.members[index].is_rope() && !self.scenery.is_empty() {
            self.members[index].rope.sim.tell(|among, it| among.make_room(it, Among::MOST_NEAR));
        }
    }

    /// Takes away some members that are side by side, and the ties on the first.
    pub(super) fn remove_members(&mut self, first: usize, count: usize) {
        self.catch_up();
        self.wake_island_of(first);
        self.ties.remove_those_on(self.members[first].id);
        self.members.drain(first..first + count);
        self.grouping.outdate();
    }

    pub(super) fn find(&self, id: usize) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }

    /// Gives a member a command. If that wakes it, it wakes all that it is joined to.
    pub(super) fn change<T>(
        &mut self,
        index: usize,
        command: impl FnOnce(&mut Rope) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let result = command(&mut self.members[index].rope)?;
        self.note_change(index);
        Ok(result)
    }

    /// The same for one that has no arguments to check.
    pub(super) fn command(&mut self, index: usize, command: impl FnOnce(&mut Simulation<Among>)) {
        command(&mut self.members[index].rope.sim);
        self.note_change(index);
    }

    fn note_change(&mut self, index: usize) {
        let member = &mut self.members[index];
        member.survey = None;
        if !member.rope.is_asleep() {
            self.wake_island_of(index);
        }
    }

    /// Ends a member's grab, if it has one.
    pub(super) fn release(&mut self, index: usize) {
        if self.members[index].sim().inputs().grab.is_some() {
            self.catch_up();
            self.members[index].rope.release();
            self.note_change(index);
        }
    }

    pub(super) fn wake_island_of(&mut self, index: usize) {
        self.grouping.wake(index, &mut self.members);
    }
}
