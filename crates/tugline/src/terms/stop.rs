//! One direction in which a host's joint, or its ground, holds a body.

use core::ops::Range;

use super::{Bound, End, Law, Node, Place, Rigid, Tally};
use crate::math::block::Block;
use crate::math::sparse::Sparse;
use crate::math::{Vector, max};
use crate::state::inputs::Lerp;
use crate::state::restraint::{self, Measure};
use crate::state::tolerances::FIRST_RATE;

/// The sizes that every stop of a step goes by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Firmness {
    /// How far a unit of force opens it, and by how much its gap may be off.
    pub give: f64,
    pub slop: f64,
    /// That of all that is solved as one.
    pub inertia: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    rule: restraint::Stop,
    /// Its own and the other, by their places among the step's.
    bodies: [Option<usize>; 2],
    /// At the latest guess: where it acts on each, and how its gap grows with each of their nodes.
    places: [Place; 2],
    gradients: [[Vector; 2]; 2],
    mobility: f64,
    bound: Bound,
}

impl Stop {
    /// It is on the body that has this `index` among the `bodies`, which are in the order of their ids.
    pub fn new(rule: restraint::Stop, index: usize, bodies: &[Rigid]) -> Self {
        let other = rule.other.map(|id| bodies.partition_point(|body| body.id < id));
        Self {
            rule,
            bodies: [Some(index), other],
            places: [Place::Fixed; 2],
            gradients: Default::default(),
            mobility: 0.0,
            bound: Bound { most: f64::INFINITY, ..Bound::default() },
        }
    }

    /// Those of each of its bodies.
    pub fn nodes(&self, bodies: &[Rigid]) -> [Range<usize>; 2] {
        self.bodies.map(|body| body.map_or(0..0, |it| bodies[it].node..bodies[it].node + 2))
    }

    /// Each node that moves it, and its gradient.
    fn row(&self, bodies: &[Rigid]) -> impl Iterator<Item = (usize, Vector)> + Clone {
        let ([own, other], [first, second]) = (self.nodes(bodies), self.gradients);
        own.zip(first).chain(other.zip(second))
    }

    /// The guess is of the moment when this `share` of the host's step has passed.
    pub fn measure(&mut self, nodes: &[Node], bodies: &[Rigid], share: f64) {
        let [from, to] = self.rule.levels;
        self.bound.gap = -Lerp::lerp(from, to, share);
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let Some(index) = self.bodies[side] else { continue };
            let (body, gradient) = (&bodies[index], &mut self.gradients[side]);
            match self.rule.measure {
                Measure::Height { places, normal } => {
                    let (at, place) = End::Body(index, places[side]).locate(nodes, bodies);
                    place.spread(normal * sign, |node, part| gradient[node - body.node] = part);
                    self.places[side] = place;
                    self.bound.gap += sign * normal.dot(at);
                }
                Measure::Arc { radius } => {
                    gradient[1] = Vector::new(sign * radius / body.gyration, 0.0);
                    self.bound.gap += sign * radius * body.angle(nodes[body.node + 1].at);
                }
            }
        }
        self.mobility = self.row(bodies).map(|(node, it)| it.dot(it) / nodes[node].inertia).sum();
    }

    /// What cannot move either of its bodies does nothing.
    fn is_idle(&self, firmness: Firmness) -> bool {
        self.mobility < firmness.give
    }

    fn law(&self, Firmness { give, slop, inertia }: Firmness) -> Law {
        let caution = 1.0 / (FIRST_RATE * inertia + max(self.bound.force, 0.0) / slop);
        Law { inertia: 1.0 / self.mobility, give, caution }
    }

    /// The force and the rate of the spring that it is like.
    fn spring(&self, firmness: Firmness, blur: f64) -> (f64, f64) {
        if self.is_idle(firmness) {
            (0.0, 0.0)
        } else if self.rule.is_two_sided {
            (-self.bound.gap / firmness.give, 1.0 / firmness.give)
        } else {
            let tangent = self.bound.tangent(self.law(firmness), blur);
            (tangent.force, tangent.rate)
        }
    }

    pub fn judge(&self, firmness: Firmness, blur: f64, tally: &mut Tally) {
        let Firmness { give, slop, .. } = firmness;
        if self.is_idle(firmness) {
        } else if self.rule.is_two_sided {
            tally.misfits += u32::from((self.bound.gap + give * self.bound.force).abs() > slop);
        } else {
            tally.add(self.bound, self.law(firmness), blur, [slop, f64::INFINITY]);
        }
    }

    pub fn add_to(&self, firmness: Firmness, blur: f64, bodies: &[Rigid], matrix: &mut Sparse) {
        let (force, rate) = self.spring(firmness, blur);
        for (index, (node, own)) in self.row(bodies).enumerate() {
            matrix.add(node, Block::outer(own * rate, own), own * force);
            for (other, theirs) in self.row(bodies).skip(index + 1) {
                matrix.couple(node, other, Block::outer(own * rate, theirs));
            }
        }
        for ((body, place), [normal, _]) in self.bodies.iter().zip(self.places).zip(self.gradients) {
            if let &Some(body) = body {
                place.add_leverage(normal * self.bound.force, bodies[body].gyration, matrix);
            }
        }
    }

    pub fn take_in(&mut self, firmness: Firmness, blur: f64, bodies: &[Rigid], matrix: &Sparse) {
        let (force, rate) = self.spring(firmness, blur);
        let moved: f64 = self.row(bodies).map(|(node, it)| it.dot(matrix.moved(node))).sum();
        self.bound.force = force - rate * moved;
    }
}
