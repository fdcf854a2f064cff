//! What holds a place on a host's body above the host's ground.

use super::{Bound, End, Law, Node, Place, Rigid, Tally};
use crate::math::Vector;
use crate::math::block::Block;
use crate::math::sparse::Sparse;

/// Keeps a place on a body above a line, without friction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub end: End,
    pub normal: Vector,
    /// How far the line is from the world's origin, along its `normal`.
    pub level: f64,
    place: Place,
    bound: Bound,
}

impl Stop {
    pub fn new(end: End, normal: Vector, level: f64) -> Self {
        let bound = Bound { most: f64::INFINITY, ..Bound::default() };
        Self { end, normal, level, place: Place::Fixed, bound }
    }

    pub fn measure(&mut self, nodes: &[Node], bodies: &[Rigid]) {
        let at;
        (at, self.place) = self.end.locate(nodes, bodies);
        self.bound.gap = self.normal.dot(at) - self.level;
    }

    /// Its force may be off by a `tolerance`.
    pub fn judge(&self, rate: f64, blur: f64, tolerance: f64, tally: &mut Tally) {
        tally.add(self.bound, law(rate), blur, [tolerance / rate, f64::INFINITY]);
    }

    pub fn add_to(&self, rate: f64, blur: f64, matrix: &mut Sparse) {
        let spring = self.bound.tangent(law(rate), blur);
        let stiffness = Block::spring(self.normal, spring.rate, 0.0);
        Place::add_spring(
            [self.place, Place::Fixed],
            stiffness,
            self.normal * spring.force,
            matrix,
        );
    }

    pub fn take_in(&mut self, rate: f64, blur: f64, matrix: &Sparse) {
        let spring = self.bound.tangent(law(rate), blur);
        let moved = self.normal.dot(self.place.moved(|node| matrix.moved(node)));
        self.bound.force = spring.force - spring.rate * moved;
    }
}

/// A stop is soft enough for its rate to stand for its inertia.
fn law(rate: f64) -> Law {
    Law { inertia: rate, give: 1.0 / rate, caution: 0.0 }
}
