//! A rope with its inputs and its method, in the caller's time: what a `Rope` and a `Cord` share.

use alloc::vec::Vec;

use super::clock::Span;
use super::group::{Group, Member};
use super::meter::Estimate;
use super::method::{Anywhere, Method};
use super::timing::{Run, Timing};
use crate::math::{Vector, max};
use crate::solver::{Lone, Passage};
use crate::state::history::History;
use crate::state::inputs::{Inputs, Milestone, Pin};
use crate::state::scale::Scale;
use crate::state::strand::{Point, Strand};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Simulation<M> {
    pub(super) strand: Strand,
    /// The strand at the start of the tick in progress, while it has been run ahead of that.
    pub(super) saved: Strand,
    pub(super) inputs: Inputs,
    pub(super) timing: Timing,
    pub method: M,
}

impl<M: Method> Simulation<M> {
    /// `pins` must be those that the strand's points know of.
    pub fn new(strand: Strand, pins: Vec<Pin>, method: M) -> Self {
        let (inputs, saved) = (Inputs::new(pins, strand.length), strand.clone());
        Self { strand, saved, inputs, timing: Timing::default(), method }
    }

    /// The spans of a step, each of which is then to be [`run`](Self::run).
    pub fn spans(&self, seconds: f64) -> impl Iterator<Item = Span> + use<M> {
        self.timing.clock.spans(seconds, self.strand.settings.tick)
    }

    pub fn run(&mut self, span: Span) {
        if self.is_asleep() {
            self.timing.clock.pass(span);
        } else {
            self.run_awake(span);
        }
        self.timing.kicked &= !span.closes();
    }

    /// Where a point is at the caller's time.
    pub fn shown(&self, point: usize) -> Vector {
        let Point { position, pin, .. } = self.strand.points[point];
        match (self.timing.ahead, pin) {
            (None, _) => position,
            (_, Some(pin)) => self.inputs.pins[pin as usize].place.now,
            (Some(ahead), _) => self.saved.points[point].position.lerp(position, ahead.shown),
        }
    }

    pub fn points(&self) -> impl ExactSizeIterator<Item = Vector> + DoubleEndedIterator + Clone {
        (0..self.strand.points.len()).map(|point| self.shown(point))
    }

    pub fn velocity(&self, point: usize) -> Vector {
        let [saved, latest] =
            [&self.saved, &self.strand].map(|it| it.points[point].motion.velocity);
        self.timing.ahead.map_or(latest, |ahead| saved.lerp(latest, ahead.shown))
    }

    /// The strand at its latest whole tick.
    pub fn strand(&self) -> &Strand {
        if self.timing.has_run(Run::Preview) { &self.saved } else { &self.strand }
    }

    /// As far ahead as it has been run.
    pub fn latest(&self) -> &Strand {
        &self.strand
    }

    /// As it was when the tick in progress began.
    pub fn start(&self) -> &Strand {
        if self.timing.ahead.is_some() { &self.saved } else { &self.strand }
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// The last point.
    pub fn last(&self) -> usize {
        self.strand.links.len()
    }

    pub fn is_verlet(&self) -> bool {
        self.method.is_verlet()
    }

    pub fn is_asleep(&self) -> bool {
        self.timing.is_asleep()
    }

    /// How much of the tick in progress has passed.
    pub fn phase(&self) -> f64 {
        self.timing.clock.phase
    }

    /// The seconds since it was last woken.
    pub fn idle_time(&self) -> f64 {
        f64::from(self.timing.sleep.undisturbed) * self.strand.settings.tick
    }
}

impl Simulation<Anywhere> {
    /// Its state, for an island's solver.
    pub fn lend(&mut self) -> (&mut Strand, &Inputs) {
        (&mut self.strand, &self.inputs)
    }

    /// Makes the room that it needs when it is alone, so that a tick need not.
    pub fn prepare(&mut self) {
        if self.is_verlet() {
            return;
        }
        let Anywhere { scenery, workspace, .. } = &mut self.method;
        workspace.prepare(&mut Lone(&mut self.strand, &self.inputs), scenery);
        if !scenery.is_empty() || self.strand.settings.is_solid {
            self.make_room();
        }
    }

    /// About how much longer a link is for holding up `load`.
    #[cfg(not(dim3))]
    pub fn stretch_under(&self, link: usize, load: f64) -> f64 {
        use super::Scheme;

        let Strand { points, links, settings, .. } = &self.strand;
        match &self.method.scheme {
            Scheme::Verlet(verlet) => verlet.stretch_under(load, points[link].mass, *settings),
            Scheme::Direct { .. } => links[link].rest * load / settings.stiffness,
        }
    }
}

impl<M: Method> Member for Simulation<M> {
    fn timing(&mut self) -> &mut Timing {
        &mut self.timing
    }

    fn history(&mut self) -> &mut History {
        &mut self.strand.history
    }

    fn save(&mut self) {
        self.saved.copy_from(&self.strand);
    }

    fn load(&mut self) {
        self.strand.copy_from(&self.saved);
    }

    fn advance(&mut self, milestone: Milestone) -> bool {
        self.inputs.advance(milestone);
        self.method.advance(milestone) || self.inputs.are_moving()
    }

    fn count_forces(&mut self, seconds: f64) {
        self.method.count_forces(&self.strand, seconds);
    }

    fn read_forces(&mut self, estimate: Estimate) {
        let strand = if estimate.is_as_before { &self.saved } else { &self.strand };
        self.method.read_forces(strand, estimate.seconds);
    }

    /// What is kicked in every tick is never without speed, so that goes by how far it has got.
    fn top_speed(&self) -> f64 {
        if !self.timing.kicked {
            return self.strand.top_speed();
        }
        let ways = self
            .strand
            .points
            .iter()
            .zip(&self.saved.points)
            .map(|(now, then)| now.position - then.position);
        ways.map(Vector::length).fold(0.0, max) / self.strand.settings.tick
    }

    fn stop(&mut self) {
        self.fall_asleep();
    }

    fn make_room(&mut self) {
        /// A longer rope makes the room only when it has the contacts.
        const MOST: usize = 2000;

        let count = MOST.min(2 * self.strand.points.len() + 8);
        for contacts in [&mut self.strand.contacts, &mut self.saved.contacts] {
            contacts.reserve(count.saturating_sub(contacts.len()));
        }
    }
}

impl<M: Method> Group for Simulation<M> {
    #[inline(always)]
    fn each(&mut self, mut act: impl FnMut(&mut dyn Member)) {
        act(self);
    }

    fn scale(&self) -> Scale {
        self.strand.scale()
    }

    fn solve(&mut self, passage: Passage) {
        self.method.run(&mut self.strand, &self.inputs, passage);
    }

    fn can_cut_ticks(&self) -> bool {
        !self.is_verlet()
    }
}
