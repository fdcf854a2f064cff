//! A contact: two places that push each other apart along a normal, and rub along the surface.

use super::friction::{DAMPING, Friction};
use super::{Bound, Law, Node, Place, Tally, Traction};
use crate::math::Block;
use crate::math::sparse::Sparse;
use crate::math::{Amount, Spin, Vector, max, min};
use crate::state::contact::Memory;
use crate::state::tolerances::{FIRST_RATE, GIVE, SOFT_RATE, STRAIN};

/// A contact that is this much harder to move than all that is solved with it is between fixed things.
const LEAST_MOBILITY: f64 = 1e-3;

/// How much worse it is for a contact to pull than for its friction to be wrong.
const STICKINESS: f64 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Contact {
    /// As the step begins.
    pub memory: Memory,
    /// The coefficient of friction.
    pub roughness: f64,
    /// The share of its speed that it bounces back with.
    pub bounce: f64,
    /// The length that its tolerances go by.
    pub size: f64,
    /// By how much its gap may be off.
    pub slop: f64,
    /// See [`SOFT_RATE`]. Such a one is likely to bear about this force, as its rope is that taut.
    pub is_soft: bool,
    pub likely: f64,

    /// Whether its two sides are near enough, at the latest guess, for it to count.
    pub is_near: bool,
    /// At the latest guess. The normal points toward the first place.
    pub places: [Place; 2],
    pub normal: Vector,
    /// What resists its force, were its nodes joined to nothing.
    pub inertia: f64,
    /// The least rate that it has in an iteration.
    least_rate: f64,
    /// Keeps the two from getting any deeper into each other.
    pub hold: Bound,
    /// Eases them out, if they began the step in each other. Its `most` is otherwise 0.
    pub lift: Bound,
    /// How far that is to move them in the step. It has its full force only while they have not.
    pub rise: f64,
    /// As a link rocks on something round, or a body tips, the place that is touched moves. This
    /// is the stiffness that each side gets by it, for each unit of force.
    pub rocking: [f64; 2],
    /// Nothing rubs on the inside of a shape.
    pub is_buried: bool,
    /// The rate of a damper between its places.
    pub drag: f64,
    /// The speed at which it is to open in the next step.
    pub rebound: f64,
    /// How far the first place has gone more than the second.
    pub way: Vector,
    friction: Friction,
}

impl Contact {
    pub fn new(memory: Memory) -> Self {
        let mut contact = Self { memory, ..Self::default() };
        contact.restart();
        contact
    }

    /// Its sides are apart, or cannot move.
    pub fn let_go(&mut self) {
        (self.is_near, self.hold.force, self.lift.force) = (false, 0.0, 0.0);
    }

    /// Forgets the tries that the step has had.
    #[inline(always)]
    pub fn restart(&mut self) {
        let Memory { force, lift, slid, .. } = self.memory;
        (self.hold.force, self.lift.force) = (force, lift);
        self.friction = Friction { slid, slide: slid, grip: slid, force: Spin::default() };
    }

    /// Begins the step as if it had this `memory`, at the guess that it has been measured at.
    pub fn inherit(&mut self, memory: Memory) {
        let slide = self.friction.slide - self.friction.slid + memory.slid;
        self.memory = memory;
        self.restart();
        self.friction.slide = slide;
    }

    pub fn is_pressed(&self) -> bool {
        self.hold.force > 0.0 || self.lift.force > 0.0
    }

    /// Takes the latest guess, in which the first place has gone this `way` more than the second.
    /// Tells whether it can move either. `whole` is the inertia of all that is solved with it.
    #[inline(always)]
    pub fn measure(&mut self, way: Vector, nodes: &[Node], whole: f64) -> bool {
        let [first, second] = self.places;
        let mobility = first.mobility(self.normal, nodes) + second.mobility(self.normal, nodes);
        (self.inertia, self.least_rate) = (1.0 / mobility, FIRST_RATE * whole);
        if self.is_soft() {
            self.least_rate = SOFT_RATE * self.inertia + self.likely / self.slop;
        }
        self.way = way;
        self.friction.slide =
            self.normal.tilt_of(self.friction.slid) + self.normal.cross(way) / self.friction_give();
        mobility * whole > LEAST_MOBILITY
    }

    /// The more that it bears, the bolder it can be.
    #[inline(always)]
    fn hold_law(&self, give: f64) -> Law {
        let caution = 1.0 / (self.least_rate + max(self.hold.force, 0.0) / self.slop);
        Law { inertia: self.inertia, give, caution }
    }

    fn lift_law(&self) -> Law {
        let give = self.rise / self.lift.most;
        Law { inertia: min(self.inertia, 1.0 / give), give, caution: 0.0 }
    }

    /// None is in 2D, which is then spared the test.
    #[inline(always)]
    fn is_soft(&self) -> bool {
        cfg!(dim3) && self.is_soft
    }

    /// Its part in a `blur`.
    #[inline(always)]
    fn own(&self, blur: f64) -> f64 {
        if self.is_soft() { 0.0 } else { blur }
    }

    /// Whether it is open, and bears nothing. Most are.
    #[inline(always)]
    fn is_idle(&self, blur: f64) -> bool {
        let forces = [self.hold.force, self.lift.most, self.drag, blur];
        self.hold.gap > 0.0 && forces == [0.0; 4] && self.friction.force == Spin::default()
    }

    fn friction_give(&self) -> f64 {
        GIVE * self.size / DAMPING
    }

    pub fn pressing(&self) -> f64 {
        max(self.hold.force, 0.0) + max(self.lift.force, 0.0)
    }

    /// The most that friction bears. Under a blur the forces are not yet true, and those of the step
    /// before stand in for them.
    fn limit(&self, blur: f64) -> f64 {
        let pressing =
            if blur > 0.0 { self.memory.force + self.memory.lift } else { self.pressing() };
        if self.is_buried { 0.0 } else { self.roughness * pressing }
    }

    #[inline(always)]
    pub fn judge(&self, give: f64, blur: f64, tally: &mut Tally) {
        let (blur, worst) = (self.own(blur), tally.worst);
        if self.drag > 0.0 || self.is_idle(blur) {
            return;
        }
        tally.add(self.hold, self.hold_law(give), blur, [self.slop, self.size]);
        if self.lift.most > 0.0 {
            tally.add(self.lift, self.lift_law(), blur, [self.slop, self.size]);
        }
        if self.is_soft() {
            tally.worst = worst;
        }
        tally.is_through |= !self.is_buried
            && self.hold.gap + give * self.hold.force < -2.0 * self.slop
            && self.hold.force < self.hold.most / 2.0;
        let unseen = self.inertia * STRAIN * STRAIN * self.size;
        let wrong = (self.friction.force - self.friction.wanted(self.limit(blur))).size();
        tally.wrong += max(wrong + STICKINESS * max(-self.hold.force, 0.0) - unseen, 0.0);
        tally.add_work(wrong, wrong / self.inertia);
        // However light, one that the solve has thrown from side to side would go on so for ever.
        let is_thrown =
            self.friction.force.dot(self.friction.slide) < 0.0 && self.friction.slide.size() > 1.0;
        tally.is_thrown |= is_thrown && wrong > self.inertia * self.friction_give();
        tally.load += self.hold.force.abs() + self.lift.force.abs();
    }

    /// The force and the rate along the normal, and along the surface.
    #[inline]
    fn springs(&self, give: f64, blur: f64) -> ([(f64, f64); 2], (Spin, Traction)) {
        let of = |bound: Bound, law: Law| {
            let tangent = bound.tangent(law, blur);
            (tangent.force, tangent.rate)
        };
        let (hold, limit) = (of(self.hold, self.hold_law(give)), self.limit(blur));
        let lift = if self.lift.most > 0.0 { of(self.lift, self.lift_law()) } else { (0.0, 0.0) };
        if limit == 0.0 || (hold, lift) == ((0.0, 0.0), (0.0, 0.0)) {
            return ([hold, lift], Default::default());
        }
        let traction = self.friction.traction(limit, self.friction_give(), 1.0 / give);
        ([hold, lift], (self.friction.wanted(limit), traction))
    }

    #[inline(always)]
    pub fn add_to(&self, give: f64, blur: f64, matrix: &mut Sparse) {
        let blur = self.own(blur);
        if self.is_idle(blur) {
            return;
        }
        if self.drag > 0.0 {
            let stiffness = Block::uniform(self.drag);
            return Place::add_spring(self.places, stiffness, self.way * -self.drag, matrix);
        }
        let ([hold, lift], (drag, traction)) = self.springs(give, blur);
        let (force, rate) = (hold.0 + lift.0, hold.1 + lift.1);
        if force == 0.0 && rate == 0.0 {
            return;
        }
        let force = self.normal * force - self.normal.swung(drag);
        Place::add_spring(self.places, traction.stiffness(self.normal, rate), force, matrix);
        for (place, rocking) in self.places.into_iter().zip(self.rocking) {
            let rate = self.pressing() * rocking;
            match place {
                Place::Link { node, .. } => {
                    matrix.add_to_next(node, Block::spring(self.normal, rate, 0.0), Vector::ZERO);
                }
                Place::Body { node, lever } => {
                    matrix.add(node + 1, lever.resistance(rate), Vector::ZERO)
                }
                Place::Point(_) | Place::Fixed => {}
            }
        }
    }

    #[inline(always)]
    pub fn take_in(&mut self, give: f64, blur: f64, matrix: &Sparse) {
        let blur = self.own(blur);
        if self.drag > 0.0 || self.is_idle(blur) {
            return;
        }
        let (([hold, lift], (drag, traction)), limit) =
            (self.springs(give, blur), self.limit(blur));
        let of = |node| matrix.moved(node);
        let apart = self.places[0].moved(of) - self.places[1].moved(of);
        self.hold.force = hold.0 - hold.1 * self.normal.dot(apart);
        self.lift.force = lift.0 - lift.1 * self.normal.dot(apart);
        self.friction.take_in(drag + traction.force(self.normal.cross(apart)), limit);
    }

    /// The speed at which its sides were closing, given each node's `velocity`.
    pub fn closing(&self, velocity: impl Fn(usize) -> Vector + Copy) -> f64 {
        self.normal.dot(self.places[1].moved(velocity) - self.places[0].moved(velocity))
    }

    /// The step is over. One that `is_sunk` keeps its normal, so that it comes out on its own side.
    #[inline(always)]
    pub fn accept(&mut self, is_sunk: bool) {
        let (force, lift) = (max(self.hold.force, 0.0), max(self.lift.force, 0.0));
        self.memory = if self.is_pressed() {
            let (slid, age) = (
                self.normal.tilt_of(self.friction.slid_by_now()),
                self.memory.age.saturating_add(1),
            );
            Memory { force, lift, slid, rebound: self.rebound, normal: self.normal, age }
        } else {
            Memory { normal: if is_sunk { self.normal } else { Vector::ZERO }, ..Memory::default() }
        };
        self.rebound = 0.0;
    }
}
