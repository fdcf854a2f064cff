//! A link: a stiff spring along its axis. One that bears a force `T` also resists being turned, at
//! the rate `|T| / length`. That is what keeps a heavy load stable.

use crate::math::Block;
use crate::math::sparse::Sparse;
use crate::math::{Vector, max};

/// At the end of a step it is `wanted + give × tension` long.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub wanted: f64,
    pub give: f64,
    /// By the latest solve.
    pub tension: f64,
}

/// A link at the latest guess.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    /// Its rest length and its tension when the step begins.
    pub rest: f64,
    pub before: f64,
    /// What resists its force, were its ends joined to nothing.
    pub inertia: f64,
    pub axis: Vector,
    pub length: f64,
    /// The rate at which it resists being turned.
    pub across: f64,
}

impl Span {
    /// `side` is from its first end to its second. Ends that coincide have no direction, and are
    /// parted sideways.
    #[inline(always)]
    pub fn measure(&mut self, side: Vector, link: &Link) {
        self.length = side.length();
        let inverse = 1.0 / self.length;
        self.axis = if self.length > 1e-9 * self.rest { side * inverse } else { Vector::X };
        // The force that its error will take counts too, which keeps a poor guess from overshooting.
        let force = link.tension.abs() + self.inertia * link.error(self.length).abs();
        self.across =
            if self.length > 0.1 * self.rest { force * inverse } else { 10.0 * force / self.rest };
    }

    /// The share of its length by which it is off.
    #[inline(always)]
    pub fn strain(&self, link: &Link) -> f64 {
        link.error(self.length).abs() / max(link.wanted, self.length)
    }
}

impl Link {
    /// By how much a `length` is more than its tension asks for.
    #[inline(always)]
    pub fn error(&self, length: f64) -> f64 {
        length - self.wanted - self.give * self.tension
    }

    #[inline(always)]
    pub fn add_to(&self, node: usize, span: &Span, matrix: &mut Sparse) {
        let rate = 1.0 / self.give;
        let force = span.axis * (rate * (span.length - self.wanted));
        matrix.add_to_next(node, Block::spring(span.axis, rate, span.across), force);
    }

    #[inline(always)]
    pub fn take_in(&mut self, node: usize, span: &Span, matrix: &Sparse) {
        let grown = span.axis.dot(matrix.moved(node + 1) - matrix.moved(node));
        self.tension = (span.length - self.wanted + grown) / self.give;
    }
}
