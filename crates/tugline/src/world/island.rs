//! Ropes and bodies that are tied together or may touch, and so share a step size and sleep.

use alloc::vec::Vec;

use super::members::Member;
use crate::collide::scenery::Scenery;
use crate::math::max;
use crate::solver::{Passage, Things, Workspace};
use crate::state::body::{Body, BodyState};
use crate::state::contact::Touch;
use crate::state::inputs::Inputs;
use crate::state::obstacle::ObstacleId;
use crate::state::scale::Scale;
use crate::state::settings::Settings;
use crate::state::strand::Strand;
use crate::state::tie::{End, Pull, Site};
use crate::time::{self, Estimate, Group, Span, Tie};

/// All that a world's islands are made of.
pub(super) struct Land<'a> {
    pub members: &'a mut [Member],
    pub ties: &'a mut [Tie],
    pub scenery: &'a Scenery,
    pub settings: Settings,
    pub substeps: u32,
}

/// The places in the land of what an island has. Each list ascends.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Places {
    pub ropes: Vec<usize>,
    pub bodies: Vec<usize>,
    pub ties: Vec<usize>,
}

impl Places {
    pub fn members(&self) -> impl Iterator<Item = usize> + Clone {
        self.ropes.iter().chain(&self.bodies).copied()
    }

    /// That of its oldest member.
    pub fn first(&self) -> usize {
        let firsts =
            [&self.ropes, &self.bodies].map(|places| places.first().map_or(usize::MAX, |&it| it));
        firsts[0].min(firsts[1])
    }

    /// That of all its members together.
    pub fn scale(&self, members: &[Member], settings: Settings) -> Scale {
        let own = self.members().map(|member| members[member].mass_and_length());
        let (mass, length) = own.fold((0.0, 0.0), |all, own| (all.0 + own.0, max(all.1, own.1)));
        Scale { mass, length, settings }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Island {
    pub places: Places,
    /// What it was made of: the id and the revision of each member, and then of each tie.
    pub recipe: Vec<[usize; 2]>,
    pub is_asleep: bool,
    /// Whether anything in it has a strength, and whether it has been tried on the span that is being run.
    pub can_break: bool,
    #[cfg_attr(feature = "save", serde(skip))]
    pub is_tried: bool,
    /// In the tick that it has last solved.
    pub touches: Vec<Touch>,
    /// That of all its members together, when it last ran.
    pub scale: Scale,
    pub workspace: Workspace,
}

impl Island {
    /// It is awake.
    pub fn new(places: Places, recipe: Vec<[usize; 2]>, land: &mut Land) -> Self {
        let may_touch = !land.scenery.is_empty() || places.members().count() > 1;
        for member in places.members() {
            let member = &mut land.members[member];
            if may_touch || member.is_solid() {
                member.make_room();
            }
            member.disturb();
        }
        let scale = places.scale(land.members, land.settings);
        let strengths = places.ropes.iter().map(|&rope| land.members[rope].rope().strength());
        let mut strengths = strengths.chain(places.ties.iter().map(|&tie| land.ties[tie].strength));
        let can_break = strengths.any(f64::is_finite);
        let touches = Vec::with_capacity(
            places.members().map(|it| land.members[it].contacts.capacity()).sum(),
        );
        let workspace = Workspace::default();
        Self {
            places,
            recipe,
            is_asleep: false,
            can_break,
            is_tried: false,
            touches,
            scale,
            workspace,
        }
    }

    pub fn wake(&mut self, members: &mut [Member]) {
        if core::mem::take(&mut self.is_asleep) {
            self.places.members().for_each(|member| members[member].in_time().timing().wake());
        }
    }

    /// It must be awake.
    pub fn run(&mut self, span: Span, land: &mut Land) {
        let is_tried = core::mem::take(&mut self.is_tried);
        self.is_asleep =
            if is_tried { self.on(land).finish(span) } else { self.on(land).run_awake(span) };
        self.places.members().for_each(|member| land.members[member].survey = None);
    }

    /// See [`Group::try_span`] and [`Group::take_back`].
    pub fn try_span(&mut self, span: Span, land: &mut Land) -> Option<f64> {
        self.is_tried = true;
        self.on(land).try_span(span)
    }

    pub fn take_back(&mut self, land: &mut Land) {
        self.is_tried = false;
        self.on(land).take_back();
    }

    /// Ends the tick in progress at this `share` of it, which is the caller's time.
    pub fn catch_up(&mut self, share: f64, land: &mut Land) {
        self.on(land).end_tick_at(share);
    }

    fn on<'a, 'b>(&'a mut self, land: &'a mut Land<'b>) -> Running<'a, 'b> {
        self.scale = self.places.scale(land.members, land.settings);
        Running {
            scale: self.scale,
            workspace: &mut self.workspace,
            things: Lent { places: &self.places, touches: &mut self.touches, land },
        }
    }
}

/// An island's part of the land.
struct Lent<'a, 'b> {
    places: &'a Places,
    touches: &'a mut Vec<Touch>,
    land: &'a mut Land<'b>,
}

struct Running<'a, 'b> {
    scale: Scale,
    workspace: &'a mut Workspace,
    things: Lent<'a, 'b>,
}

impl Group for Running<'_, '_> {
    fn each(&mut self, mut act: impl FnMut(&mut dyn time::Member)) {
        let Lent { places, land, .. } = &mut self.things;
        places.members().for_each(|member| act(land.members[member].in_time()));
    }

    fn each_tie(&mut self, mut act: impl FnMut(&mut Tie)) {
        let Lent { places, land, .. } = &mut self.things;
        places.ties.iter().for_each(|&tie| act(&mut land.ties[tie]));
    }

    fn scale(&self) -> Scale {
        self.scale
    }

    fn solve(&mut self, passage: Passage) {
        let (scale, scenery, substeps) =
            (self.scale(), self.things.land.scenery, self.things.land.substeps);
        self.things.touches.clear();
        self.workspace.run(&mut self.things, scenery, scale, passage, substeps);
    }

    fn count_contacts(&mut self, seconds: f64) {
        let Lent { places, touches, land } = &mut self.things;
        places.members().for_each(|member| land.members[member].count_contacts(touches, seconds));
    }

    fn read_contacts(&mut self, estimate: Estimate) {
        let Lent { places, land, .. } = &mut self.things;
        places.members().for_each(|member| land.members[member].read_contacts(estimate.seconds));
    }

    fn is_stirred(&self) -> bool {
        self.things.places.members().any(|member| self.things.land.members[member].is_stirred)
    }
}

impl Things for Lent<'_, '_> {
    fn counts(&self) -> [usize; 3] {
        [&self.places.ropes, &self.places.bodies, &self.places.ties].map(Vec::len)
    }

    fn id(&self, rope: usize) -> ObstacleId {
        ObstacleId::of_rope(self.land.members[self.places.ropes[rope]].id)
    }

    fn rope(&mut self, index: usize) -> (&mut Strand, &Inputs) {
        self.land.members[self.places.ropes[index]].rope_mut().sim.lend()
    }

    fn body(&mut self, index: usize) -> (&mut BodyState, &Body) {
        let moving = self.land.members[self.places.bodies[index]].body_mut();
        (&mut moving.state, &moving.body)
    }

    fn body_id(&self, body: usize) -> usize {
        self.land.members[self.places.bodies[body]].id
    }

    fn touches(&mut self) -> Option<&mut Vec<Touch>> {
        Some(self.touches)
    }

    fn pull(&mut self, tie: usize) -> &mut Pull {
        &mut self.land.ties[self.places.ties[tie]].pull
    }

    fn ends(&self, tie: usize) -> [End; 2] {
        self.land.ties[self.places.ties[tie]].ends.map(|End { member: id, site }| {
            let places =
                if let Site::Place(_) = site { &self.places.bodies } else { &self.places.ropes };
            let member = places.partition_point(|&it| self.land.members[it].id < id);
            let sim = || &self.land.members[places[member]].rope().sim;
            let site = match site {
                Site::Point(point) => sim().node_of(point).map(Site::Point),
                Site::Slider(id) => sim()
                    .find_runner(Some(id))
                    .map(|it| Site::Slider(sim().strand().runners[it].point)),
                Site::Place(_) => Some(site),
            };
            End { member, site: site.expect("a strand has every point that is tied") }
        })
    }
}
