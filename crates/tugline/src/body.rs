//! A chain with its solver, clock and sleep: what a `Rope` and a `Cord` share. It trusts its
//! arguments, and knows nothing of obstacles, so that a program with only cords carries neither.

use crate::Vec2;
use crate::chain::{Chain, Grab};
use crate::clock::Clock;
use crate::sleep::Sleep;
use crate::solver::{Method, Surroundings};

#[derive(Clone, Debug)]
pub(crate) struct Body {
    pub chain: Chain,
    pub method: Method,
    pub clock: Clock,
    pub sleep: Sleep,
}

impl Body {
    pub fn new(chain: Chain, method: Method) -> Self {
        Self { chain, method, clock: Clock::default(), sleep: Sleep::AWAKE }
    }

    /// Runs one tick of the `remaining` that a step needs. Whatever is being carried covers an
    /// equal part of its way in each.
    pub fn tick(&mut self, remaining: u32, surroundings: &mut impl Surroundings) {
        if self.sleep.asleep {
            return;
        }
        let share = 1.0 / f64::from(remaining);
        match &mut self.method {
            Method::Direct(direct) => direct.tick(&mut self.chain, share, surroundings),
            Method::Verlet(verlet) => verlet.tick(&mut self.chain, share),
        }
        self.sleep.watch(&self.chain);
        if self.sleep.asleep {
            self.slow(0.0);
        }
    }

    /// Where a point is seen, between the last two ticks.
    pub fn shown(&self, point: usize) -> Vec2 {
        let point = &self.chain.points[point];
        let blend = if self.sleep.asleep { 1.0 } else { self.clock.blend() };
        point.previous.lerp(point.position, blend)
    }

    pub fn points(&self) -> impl ExactSizeIterator<Item = Vec2> + DoubleEndedIterator + Clone {
        (0..self.chain.points.len()).map(|point| self.shown(point))
    }

    pub fn last(&self) -> usize {
        self.chain.links.len()
    }

    /// Removes `link`, and returns what lay beyond it.
    pub fn split(&mut self, link: usize) -> Self {
        self.method.let_go(&self.chain, link);
        self.sleep.wake();
        let method = match &mut self.method {
            Method::Direct(direct) => Method::Direct(direct.split(link)),
            Method::Verlet(verlet) => Method::Verlet(*verlet),
        };
        Self { chain: self.chain.split(link), method, ..*self }
    }

    pub fn set_grab(&mut self, grab: Option<Grab>) {
        if self.chain.grab != grab {
            self.chain.grab = grab;
            self.sleep.wake();
        }
    }

    /// Adds `distance` to a point's travel in each tick from the next on.
    pub fn kick(&mut self, point: usize, distance: Vec2) {
        match &mut self.method {
            Method::Direct(direct) => direct.kick(point, distance),
            Method::Verlet(_) => self.chain.points[point].previous -= distance,
        }
    }

    /// Leaves every point `keep` of its speed, for the next tick.
    pub fn slow(&mut self, keep: f64) {
        for point in &mut self.chain.points {
            point.previous = point.previous.lerp(point.position, 1.0 - keep);
        }
        if let Method::Direct(direct) = &mut self.method {
            direct.slow(keep);
        }
    }
}
