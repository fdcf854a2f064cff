//! A tie in a step: a spring as stiff as a link, or a gentle one while its ends are apart.

use super::load::Load;
use super::member::Member;
use super::springs::{Place, add_bond, moved_apart};
use crate::math::sparse::Sparse;
use crate::math::{Vec2, max, min, sqrt};
use crate::model::strand::Strand;
use crate::model::tie::{End, Pull, Site};
use crate::model::tolerances::{DRAWING_FORCE, DRAWING_SPEED, STRAIN};

#[derive(Clone, Debug)]
pub(super) struct Knot {
    ends: [End; 2],
    pub pull: Pull,
    /// From its second end to its first: what is wanted at the end of the step, and what the latest
    /// iteration began with.
    aim: Vec2,
    gap: Vec2,
    places: [Place; 2],
    rate: f64,
    /// On its first end: in the latest iteration, and on average so far in the tick.
    force: Vec2,
    mean: Vec2,
}

/// The start of a step, and the end that its latest trial has.
const START: usize = 0;
const END: usize = 1;

/// Where an end is, and the place that goes with that.
#[inline(always)]
fn locate_end(end: End, members: &[Member], loads: &[Load], when: usize) -> (Vec2, Place) {
    let Member { strand, trial, node, load, .. } = &members[end.member];
    match end.site {
        Site::Point(i) => {
            let at =
                if when == START { strand.points[i].position } else { trial.points[i].position };
            (at, Place::Link { node: node + i, share: 0.0 })
        }
        Site::Place(place) => {
            let load = &loads[load.expect("a place is on a body")];
            let at = load.frames[when].to_world(place);
            (at, load.place(at))
        }
    }
}

impl Knot {
    pub fn new(ends: [End; 2]) -> Self {
        let [aim, gap, force, mean] = [Vec2::ZERO; 4];
        let places = [Place::Fixed; 2];
        Self { ends, pull: Pull::default(), aim, gap, places, rate: 0.0, force, mean }
    }

    /// The nodes that it couples.
    pub fn edges(&self, members: &[Member]) -> impl Iterator<Item = [usize; 2]> + use<> {
        let [first, second] =
            self.ends.map(|End { member, site }| match (members[member].node, site) {
                (node, Site::Point(point)) => node + point..node + point + 1,
                (node, Site::Place(_)) => node..node + 2,
            });
        second.map(move |node| [first.start, node])
    }

    #[inline(always)]
    fn locate(&self, members: &[Member], loads: &[Load], when: usize) -> (Vec2, [Place; 2]) {
        // Not by `map`, which is left as a call here, and slows a net by a twentieth.
        let first = locate_end(self.ends[0], members, loads, when);
        let second = locate_end(self.ends[1], members, loads, when);
        (first.0 - second.0, [first.1, second.1])
    }

    /// Sets its spring for a step that has been predicted.
    pub fn begin(&mut self, members: &[Member], loads: &[Load], gauge: &Strand) {
        let Member { strand, trial, .. } = &members[self.ends[0].member];
        (self.aim, self.force) = (Vec2::ZERO, self.pull.force);
        self.rate = strand.rigid_stiffness() / strand.mean_link();
        if self.pull.is_closed {
            return;
        }
        let gap = self.locate(members, loads, START).0;
        let apart = gap.length();
        self.pull.is_closed = apart <= STRAIN * strand.mean_link();
        if !self.pull.is_closed {
            // It closes no faster than gravity could stop it.
            let speed =
                min(DRAWING_SPEED * gauge.swing_speed(), sqrt(apart * gauge.weight() / gauge.mass));
            let closing = min(speed * trial.seconds, apart);
            self.aim = gap * (1.0 - closing / apart);
            let longest = max(closing, (self.locate(members, loads, END).0 - self.aim).length());
            self.rate = min(self.rate, DRAWING_FORCE * gauge.weight() / longest);
        }
    }

    pub fn add_to(&mut self, matrix: &mut Sparse, members: &[Member], loads: &[Load]) {
        (self.gap, self.places) = self.locate(members, loads, END);
        let gyration = members[self.ends[1].member].load.map_or(1.0, |it| loads[it].body.gyration);
        add_bond(matrix, self.places, self.rate, self.gap - self.aim, self.force / gyration);
    }

    /// Takes in a solve by which all has been moved. Tells whether its body turned as foreseen.
    pub fn fits(&mut self, matrix: &Sparse, members: &[Member], loads: &[Load]) -> bool {
        let foreseen = self.gap + moved_apart(self.places, matrix);
        self.force = (self.aim - foreseen) * self.rate;
        if matches!(self.ends[1].site, Site::Point(_)) {
            return true;
        }
        let Member { strand, trial, .. } = &members[self.ends[0].member];
        let error = (self.locate(members, loads, END).0 - foreseen).length();
        error <= trial.tolerance() * strand.mean_link()
            && error * self.force.length() <= trial.allowed_work * strand.length
    }

    /// The step has been taken in.
    pub fn accept(&mut self) {
        self.pull.force = self.force;
    }

    pub fn add_to_mean(&mut self, counted: u32) {
        self.mean = self.mean.lerp(self.pull.force, 1.0 / f64::from(counted + 1));
    }

    pub fn take_mean(&mut self) {
        self.pull.force = self.mean;
    }
}
