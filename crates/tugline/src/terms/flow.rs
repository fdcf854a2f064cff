//! Rope that runs through a winch or a slider. In a step, a length `q` leaves the link after it, and
//! joins the link before it or the spool. Those links are then like any others, and `q` is one more
//! unknown. Each pulls on it with its tension, so a slider that is free has the same tension on both sides.
//!
//! A slider's node has half the mass of each of its links. That rope does not go with the slider, but
//! at `x − q × axis`, so it has its inertia there.
//!
//! The motor's force on `q` is a staircase. On a tread the force is known and `q` is solved for. On a
//! riser `q` is known, and the motor bears what it must.

use super::{Detail, Node};
use crate::math::Block;
use crate::math::sparse::Sparse;
use crate::math::{Vector, clamp};
use crate::state::motion::Motion;

/// `q` is the x of its row of the matrix.
const X: Vector = Vector::X;

/// A force that falls as `q` grows. Nothing takes `q` past the first riser or the last.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stairs {
    /// The values of `q` at which it falls, and the forces between those.
    pub risers: [f64; 4],
    pub treads: [f64; 3],
}

impl Stairs {
    /// The least and the most force at an `amount`.
    fn forces(&self, amount: f64) -> [f64; 2] {
        let [first, second, third] = self.treads;
        let levels = [f64::INFINITY, first, second, third, f64::NEG_INFINITY];
        let [passed, reached] = [
            self.risers.iter().filter(|&&it| it < amount).count(),
            self.risers.iter().filter(|&&it| it <= amount).count(),
        ];
        [levels[reached], levels[passed]]
    }

    /// The nearest to an `amount` at which the force is from `least` to `most`.
    fn within(&self, amount: f64, [least, most]: [f64; 2]) -> f64 {
        let first = self.treads.iter().filter(|&&it| it > most).count();
        let last = self.treads.iter().filter(|&&it| it >= least).count();
        clamp(amount, self.risers[first], self.risers[last])
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flow {
    /// The node that the rope runs through, and its own row of the matrix.
    pub node: usize,
    pub row: usize,
    pub is_spool: bool,
    /// The mass of a unit of length of the rope round a slider, and how `q` has been changing.
    pub density: f64,
    pub motion: Motion<f64>,
    stairs: Stairs,
    /// `q`, at the latest guess.
    pub amount: f64,
    /// The motor's force on a tread. On a riser there is none.
    pub force: Option<f64>,
    /// The force on `q` of the rope's inertia and weight, at the latest guess.
    drag: f64,
}

impl Flow {
    pub fn new(node: usize, row: usize, is_spool: bool) -> Self {
        Self { node, row, is_spool, ..Self::default() }
    }

    /// Each link beside it, with what that gains for each unit of `q`.
    pub fn links(&self) -> impl Iterator<Item = (usize, f64)> + use<> {
        let before = (!self.is_spool).then(|| (self.node - 1, 1.0));
        before.into_iter().chain([(self.node, -1.0)])
    }

    /// Begins a step in which its links have not yet changed.
    pub fn begin(
        &mut self,
        stairs: Stairs,
        guess: f64,
        nodes: &mut [Node],
        details: &mut [Detail],
    ) {
        (self.stairs, self.amount) = (stairs, 0.0);
        self.set(stairs.within(guess, [f64::MIN, f64::MAX]), nodes, details);
        let [least, most] = stairs.forces(self.amount);
        self.force = (least == most).then_some(least);
    }

    pub fn set(&mut self, amount: f64, nodes: &mut [Node], details: &mut [Detail]) {
        let change = amount - core::mem::replace(&mut self.amount, amount);
        for (link, sign) in self.links() {
            nodes[link].link.wanted += sign * change;
            details[link].added += sign * change;
        }
    }

    /// Puts right the inertia of a slider's node. Unit mass has this `inertia`, and `q` would be `free` on its own.
    pub fn add_inertia(
        &mut self,
        [inertia, free]: [f64; 2],
        nodes: &[Node],
        details: &[Detail],
        matrix: &mut Sparse,
    ) {
        let (node, lead) = (&nodes[self.node], self.amount - free);
        self.drag = 0.0;
        for (link, _) in self.links() {
            let span = &details[link].span;
            let rate = inertia * self.density * span.rest / 2.0;
            matrix.add(self.node, Block::default(), span.axis * (rate * lead));
            let force = rate * (span.axis.dot(node.at - node.target) - lead);
            self.drag += force;
            if self.force.is_some() {
                matrix.add(self.row, Block::outer(X * rate, X), X * force);
                matrix.couple(self.row, self.node, Block::outer(X, span.axis * -rate));
            }
        }
    }

    /// The `next` one along the rope may share a link with it.
    pub fn add_to(
        &self,
        next: Option<&Self>,
        nodes: &[Node],
        details: &[Detail],
        matrix: &mut Sparse,
    ) {
        let Some(force) = self.force else { return };
        matrix.add(self.row, Block::default(), X * force);
        for (node, sign) in self.links() {
            let (link, span) = (&nodes[node].link, &details[node].span);
            let rate = 1.0 / link.give;
            matrix.add(
                self.row,
                Block::outer(X * rate, X),
                X * (sign * rate * (span.length - link.wanted)),
            );
            let block = Block::outer(X, span.axis * (sign * rate));
            matrix.couple(self.row, node, block);
            matrix.couple(self.row, node + 1, -block);
        }
        if let Some(next) = next.filter(|next| next.node == self.node + 1 && next.force.is_some()) {
            matrix.couple(self.row, next.row, Block::outer(-X / nodes[self.node].link.give, X));
        }
    }

    /// This must come before its links take the solve in.
    pub fn take_in(&mut self, nodes: &mut [Node], details: &mut [Detail], matrix: &Sparse) {
        if self.force.is_some() {
            self.set(self.amount + matrix.moved(self.row).x, nodes, details);
        }
    }

    /// Goes on to the next tread or riser, if the latest solve has left its own. Tells whether that
    /// solve was right, to within a `length` and a `force`.
    pub fn settle(
        &mut self,
        [length, force]: [f64; 2],
        nodes: &mut [Node],
        details: &mut [Detail],
    ) -> bool {
        if let Some(own) = self.force {
            let (asked, allowed) = (self.amount, self.stairs.within(self.amount, [own; 2]));
            self.set(allowed, nodes, details);
            self.force = self.force.filter(|_| asked == allowed);
            return (asked - allowed).abs() <= length;
        }
        let borne = self.links().map(|(link, sign)| -sign * nodes[link].link.tension).sum::<f64>()
            - self.drag;
        let [least, most] = self.stairs.forces(self.amount);
        let allowed = clamp(borne, least, most);
        self.force = ((borne - allowed).abs() > force).then_some(allowed);
        self.force.is_none()
    }
}
