//! A chain with its solver, clock and sleep: what a `Rope` and a `Cord` share. It trusts its
//! arguments, and knows nothing of obstacles, so that a program with only cords carries neither.

use crate::Vec2;
use crate::model::strand::{Grab, Strand};
use crate::sim::clock::Clock;
use crate::sim::sleep::Sleep;
use crate::solver::{Method, Surroundings};

#[derive(Clone, Debug)]
pub(crate) struct Simulation {
    pub strand: Strand,
    pub method: Method,
    pub clock: Clock,
    pub sleep: Sleep,
}

impl Simulation {
    pub fn new(strand: Strand, method: Method) -> Self {
        Self { strand, method, clock: Clock::default(), sleep: Sleep::AWAKE }
    }

    /// Runs one tick of the `remaining` that a step needs. Whatever is being carried covers an
    /// equal part of its way in each.
    pub fn tick(&mut self, remaining: u32, surroundings: &mut impl Surroundings) {
        if self.sleep.asleep {
            return;
        }
        let share = 1.0 / f64::from(remaining);
        match &mut self.method {
            Method::Direct(direct) => direct.tick(&mut self.strand, share, surroundings),
            Method::Verlet(verlet) => verlet.tick(&mut self.strand, share),
        }
        self.sleep.watch(&self.strand);
        if self.sleep.asleep {
            self.slow(0.0);
        }
    }

    /// Where a point is seen, between the last two ticks.
    pub fn shown(&self, point: usize) -> Vec2 {
        let point = &self.strand.points[point];
        let blend = if self.sleep.asleep { 1.0 } else { self.clock.blend() };
        point.previous.lerp(point.position, blend)
    }

    pub fn points(&self) -> impl ExactSizeIterator<Item = Vec2> + DoubleEndedIterator + Clone {
        (0..self.strand.points.len()).map(|point| self.shown(point))
    }

    pub fn last(&self) -> usize {
        self.strand.links.len()
    }

    /// Removes `link`, and returns what lay beyond it.
    pub fn split(&mut self, link: usize) -> Self {
        self.method.let_go(&self.strand, link);
        self.sleep.wake();
        let method = match &mut self.method {
            Method::Direct(direct) => Method::Direct(direct.split(link)),
            Method::Verlet(verlet) => Method::Verlet(*verlet),
        };
        Self { strand: self.strand.split(link), method, ..*self }
    }

    pub fn set_grab(&mut self, grab: Option<Grab>) {
        if self.strand.grab != grab {
            self.strand.grab = grab;
            self.sleep.wake();
        }
    }

    /// Adds `distance` to a point's travel in each tick from the next on.
    pub fn kick(&mut self, point: usize, distance: Vec2) {
        match &mut self.method {
            Method::Direct(direct) => direct.kick(point, distance),
            Method::Verlet(_) => self.strand.points[point].previous -= distance,
        }
    }

    /// Leaves every point `keep` of its speed, for the next tick.
    pub fn slow(&mut self, keep: f64) {
        for point in &mut self.strand.points {
            point.previous = point.previous.lerp(point.position, 1.0 - keep);
        }
        if let Method::Direct(direct) = &mut self.method {
            direct.slow(keep);
        }
    }
}
