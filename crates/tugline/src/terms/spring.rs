//! What holds a place near another: a tie, or a hand.

use core::ops::Range;

use super::{Node, Place, Rigid};
use crate::math::Block;
use crate::math::Vector;
use crate::math::sparse::Sparse;

/// One end of a [`Spring`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Point(usize),
    /// A place in the frame of a body.
    Body(usize, Vector),
    /// The world's origin.
    Origin,
}

impl End {
    /// The nodes that move it.
    pub fn nodes(self, bodies: &[Rigid]) -> Range<usize> {
        match self {
            Self::Point(node) => node..node + 1,
            Self::Body(body, _) => bodies[body].node..bodies[body].node + 2,
            Self::Origin => 0..0,
        }
    }

    /// Where it is when the step begins.
    pub fn start(self, nodes: &[Node], bodies: &[Rigid]) -> Vector {
        match self {
            Self::Point(node) => nodes[node].from,
            Self::Body(body, place) => bodies[body].frames[0].to_world(place),
            Self::Origin => Vector::ZERO,
        }
    }

    /// Where it is at the latest guess.
    #[inline(always)]
    pub(super) fn locate(self, nodes: &[Node], bodies: &[Rigid]) -> (Vector, Place) {
        match self {
            Self::Point(node) => (nodes[node].at, Place::Point(node)),
            Self::Body(body, place) => {
                let at = bodies[body].frames[1].to_world(place);
                (at, bodies[body].place(at, nodes))
            }
            Self::Origin => (Vector::ZERO, Place::Fixed),
        }
    }
}

/// It has the same rate in every direction, and wants its first end at `aim` from its second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spring {
    pub ends: [End; 2],
    pub aim: Vector,
    pub rate: f64,
    /// The most force that it is to have.
    pub most: f64,
    /// On its first end, by the latest solve.
    pub force: Vector,
    /// From its second end to its first, at the latest guess.
    pub gap: Vector,
    pub places: [Place; 2],
}

impl Spring {
    pub fn new(ends: [End; 2]) -> Self {
        let [aim, force, gap] = [Vector::ZERO; 3];
        Self { ends, aim, rate: 0.0, most: f64::INFINITY, force, gap, places: [Place::Fixed; 2] }
    }

    #[inline(always)]
    pub fn measure(&mut self, nodes: &[Node], bodies: &[Rigid]) {
        let first = self.ends[0].locate(nodes, bodies);
        let second = self.ends[1].locate(nodes, bodies);
        (self.gap, self.places) = (first.0 - second.0, [first.1, second.1]);
    }

    /// If something else has dragged its end away, it stalls. Tells whether it had to.
    #[inline(always)]
    pub fn stall(&mut self) -> bool {
        let force = self.force.length();
        let is_overpowered = force > 1.5 * self.most;
        if is_overpowered {
            self.rate *= self.most / force;
            self.force = self.force * (self.most / force);
        }
        is_overpowered
    }

    /// How far its ends are from where its force has them.
    #[inline(always)]
    pub fn error(&self) -> f64 {
        (self.gap - self.aim + self.force / self.rate).length()
    }

    #[inline(always)]
    pub fn add_to(&self, bodies: &[Rigid], matrix: &mut Sparse) {
        let (force, stiffness) = ((self.aim - self.gap) * self.rate, Block::uniform(self.rate));
        Place::add_spring(self.places, stiffness, force, matrix);
        for (end, place) in self.ends.into_iter().zip(self.places) {
            if let End::Body(body, _) = end {
                place.add_leverage(self.force, bodies[body].chart.gyration, matrix);
            }
        }
    }

    #[inline(always)]
    pub fn take_in(&mut self, matrix: &Sparse) {
        let of = |node| matrix.moved(node);
        let gap = self.gap + self.places[0].moved(of) - self.places[1].moved(of);
        self.force = (self.aim - gap) * self.rate;
    }
}
