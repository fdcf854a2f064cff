//! A rope among obstacles, or one that resists bending. The sweep takes what it can, and the band the rest.

use super::banded::Band;
use super::fit::{Fit, Tally, iterate};
use super::pressing::Presses;
use super::surroundings::{Around, Surroundings};
use super::sweep::{Sweep, improve};
use super::{Method, bending};
use crate::collide::contact::{Contact, Scales};
use crate::collide::scenery::Scenery;
use crate::collide::touching::{Barrier, Touching};
use crate::math::Vec2;
use crate::model::inputs::{Inputs, Milestone};
use crate::model::strand::Strand;
use crate::model::tolerances::{EFFORT, LONG, LONG_IF_BARE, PATIENCE};
use crate::model::trial::Trial;

#[derive(Clone, Debug, Default)]
pub(crate) struct Among {
    pub scenery: Scenery,
    pub touching: Touching,
    /// In a world: its contacts with bodies, and whether a shared obstacle is moving near it.
    pub on_bodies: Touching,
    pub is_stirred: bool,
    band: Band,
    presses: Presses,
    /// The Newton iterations that are left to it in this substep.
    effort: usize,
}

impl Among {
    /// How many of a world's obstacles there is room to have near, before a tick must make more.
    pub const MOST_NEAR: usize = 64;

    pub fn new(scenery: Scenery, strand: &Strand) -> Self {
        let obstacles = scenery.all.len();
        let mut among = Self { scenery, ..Self::default() };
        among.make_room(strand, obstacles);
        among
    }

    /// The same obstacles, for a part that is cut from its rope.
    pub fn for_part(&self, part: &Strand) -> Self {
        let mut among = Self::new(self.scenery.clone(), part);
        among.touching.obstacles.inherit(&self.touching.obstacles);
        among.on_bodies.obstacles.inherit(&self.on_bodies.obstacles);
        among
    }

    /// Makes the room that `strand` needs with this many `obstacles` near, so that a tick need not.
    pub fn make_room(&mut self, strand: &Strand, obstacles: usize) {
        let points = strand.points.len();
        if strand.settings.bending > 0.0 || obstacles > 0 {
            self.band.resize(points);
        }
        if obstacles > 0 {
            self.presses.resize(points);
            self.touching.make_room(points, obstacles);
        }
    }

    fn is_bare(&self, strand: &Strand) -> bool {
        self.scenery.is_empty() && strand.settings.bending == 0.0
    }

    /// Counts an iteration, and tells whether the substep can afford it.
    fn spend(&mut self) -> bool {
        self.effort.checked_sub(1).map(|left| self.effort = left).is_some()
    }

    fn detect(&mut self, strand: &Strand, trial: &Trial, scales: Scales, by: Barrier) -> bool {
        self.touching.detect(&self.scenery, strand, trial, scales, by)
    }

    /// One Newton iteration. Tells whether every link fits, and what became of the contacts.
    fn improve(
        &mut self,
        strand: &Strand,
        trial: &mut Trial,
        sweep: &mut Sweep,
        scales: Scales,
    ) -> (bool, Tally) {
        let (band, contacts) = (&mut self.band, &mut self.touching.contacts);
        let mut tally = Tally::default();
        trial.is_in_open_air = contacts.is_empty();
        if contacts.is_empty() && strand.settings.bending == 0.0 {
            return (improve(trial, sweep), tally);
        }
        let sweeps = strand.settings.bending == 0.0 && Presses::can_take(contacts);
        let fits = if sweeps {
            self.presses.solve(trial, sweep, contacts, scales.creep)
        } else {
            band.solve(strand, trial, contacts, scales.creep)
        };

        let moved = |it: &Contact| {
            if sweeps { self.presses.moved_at(it, trial) } else { band.moved_at(it) }
        };
        for contact in contacts.iter_mut() {
            tally.press(contact, moved(contact), &scales);
        }
        for contact in if tally.is_sound() { &mut contacts[..] } else { &mut [] } {
            tally.rub(contact, moved(contact), &scales);
        }
        (fits, tally)
    }
}

impl Around for Among {
    fn accept(&mut self, strand: &mut Strand, trial: &Trial) {
        self.touching.accept(strand.history.strained, |blow| blow.deaden(strand, trial.seconds));
    }

    fn blocks(&self, strand: &Strand, trial: &Trial, point: usize, to: Vec2) -> bool {
        self.touching.obstacles.block(&self.scenery, strand, trial, point, to)
    }

    fn stored_energy(&self, strand: &Strand) -> f64 {
        if strand.settings.bending > 0.0 { bending::stored_energy(strand) } else { 0.0 }
    }
}

impl Surroundings for Among {
    const FORCIBLE: bool = true;

    type Method = Method;

    fn begin_substep(&mut self, strand: &Strand) {
        let long = if self.is_bare(strand) { LONG_IF_BARE } else { LONG };
        self.effort = EFFORT.max(EFFORT * long / strand.points.len());
    }

    fn is_spent(&self) -> bool {
        self.effort == 0
    }

    fn prepare(&mut self, strand: &Strand, inputs: &Inputs, trial: &mut Trial) {
        if !self.scenery.is_empty() {
            self.scenery.tidy();
            let (scenery, obstacles) = (&self.scenery, &mut self.touching.obstacles);
            obstacles.prepare(scenery, strand, &inputs.pins, &[], trial);
            trial.way +=
                trial.farthest_target(strand) + obstacles.farthest_way(scenery, strand, trial);
        }
        self.touching.contacts.clear();
    }

    fn solve(&mut self, strand: &Strand, trial: &mut Trial, sweep: &mut Sweep) -> bool {
        if self.is_bare(strand) {
            trial.is_in_open_air = true;
            return (0..PATIENCE).any(|_| self.spend() && improve(trial, sweep));
        }
        if self.is_moving() && self.touching.obstacles.turn_too_far(&self.scenery, strand, trial) {
            return false;
        }
        let scales = Scales::new(strand, trial);
        self.touching.resume();
        self.detect(strand, trial, scales, Barrier::Surfaces);
        iterate(|| {
            if !self.spend() {
                return Fit::Poor;
            }
            let (fits, tally) = self.improve(strand, trial, sweep, scales);
            let outside = self.detect(strand, trial, scales, Barrier::Surfaces);
            if outside { tally.judge(fits) } else { Fit::Poor }
        })
    }

    fn relax(
        &mut self,
        strand: &Strand,
        trial: &mut Trial,
        sweep: &mut Sweep,
        lets_go: bool,
    ) -> bool {
        let scales = Scales::new(strand, trial);
        let (_, tally) = self.improve(strand, trial, sweep, scales);
        self.detect(strand, trial, scales, Barrier::Walls { lets_go }) && !tally.has_wrong_rate
    }

    fn is_moving(&self) -> bool {
        if self.scenery.is_shared { self.is_stirred } else { self.scenery.is_moving() }
    }

    fn advance(&mut self, milestone: Milestone) {
        if !self.scenery.is_shared {
            self.scenery.advance(milestone);
        }
    }

    fn look_afresh(&mut self) {
        self.touching.obstacles.look_afresh();
        self.on_bodies.obstacles.look_afresh();
    }

    fn save(&mut self) {
        self.touching.save();
        self.on_bodies.save();
    }

    fn rewind(&mut self) {
        self.touching.rewind();
        self.on_bodies.rewind();
    }
}
