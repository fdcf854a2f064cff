//! One direction in which a host's joint, or its ground, holds a body.

use core::ops::Range;

use super::{Bound, End, Law, Node, Place, Rigid, Tally};
use crate::math::Block;
use crate::math::Lerp;
use crate::math::sparse::Sparse;
use crate::math::{Vector, max};
use crate::state::restraint::{self, Hold, Measure};
use crate::state::tolerances::FIRST_RATE;

/// A bound that would move all that is solved by so many slops in a step is none, and would cost digits.
const UNREACHED: f64 = 1e9;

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
    /// That of the line that it keeps the first place behind.
    curvature: f64,
    mobility: f64,
    gap: f64,
    /// By the latest solve.
    pub force: f64,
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
            curvature: 0.0,
            mobility: 0.0,
            gap: 0.0,
            force: 0.0,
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
        let ([from, to], sides) = (self.rule.levels, self.bodies);
        let locate = |places: [Vector; 2]| {
            let [(own, place), (other, theirs)] = [0, 1].map(|side| match sides[side] {
                Some(body) => End::Body(body, places[side]).locate(nodes, bodies),
                None => (places[side], Place::Fixed),
            });
            (own - other, [place, theirs])
        };
        let value = match self.rule.measure {
            Measure::Height { places, normal } => {
                let (apart, places) = locate(places);
                self.act_at(places, normal, 0.0);
                normal.dot(apart)
            }
            Measure::Nearness { places } => {
                let (apart, places) = locate(places);
                self.act_at(
                    places,
                    -apart.direction_or(Vector::DOWN),
                    1.0 / max(apart.length(), -to),
                );
                -apart.length()
            }
            #[cfg(not(dim3))]
            Measure::Arc { radius } => {
                [(0, radius), (1, -radius)].into_iter().fold(0.0, |sum, (side, radius)| {
                    let Some(body) = sides[side].map(|body| &bodies[body]) else { return sum };
                    self.gradients[side][1] = Vector::new(radius / body.chart.gyration, 0.0);
                    sum + radius * body.chart.turn(nodes[body.node + 1].at)
                })
            }
        };
        self.gap = value - Lerp::lerp(from, to, share);
        self.mobility = self.row(bodies).map(|(node, it)| it.dot(it) / nodes[node].inertia).sum();
    }

    fn act_at(&mut self, places: [Place; 2], normal: Vector, curvature: f64) {
        (self.places, self.curvature) = (places, curvature);
        for ((place, gradient), force) in
            places.into_iter().zip(&mut self.gradients).zip([normal, -normal])
        {
            place.spread(force, |node, part| gradient[node - place.nodes().start] = part);
        }
    }

    /// What cannot move either of its bodies does nothing.
    fn is_idle(&self, firmness: Firmness) -> bool {
        self.mobility < firmness.give
    }

    /// Its least force; and its force as one that is bounded from 0, with its law. One that can have any
    /// force has no such bound.
    fn bounded(&self, Firmness { give, slop, inertia }: Firmness) -> (f64, Option<Bound>, Law) {
        let (least, most, give) = match self.rule.hold {
            Hold::Above => (0.0, f64::INFINITY, give),
            Hold::At => (f64::NEG_INFINITY, f64::INFINITY, give),
            Hold::Near { rate, most } => (-most, most, max(give, 1.0 / rate)),
        };
        let bound =
            Bound { force: self.force - least, most: most - least, gap: self.gap + give * least };
        let caution = 1.0 / (FIRST_RATE * inertia + self.force.abs() / slop);
        let is_bounded = -least < UNREACHED * inertia * slop;
        (least, is_bounded.then_some(bound), Law { inertia: 1.0 / self.mobility, give, caution })
    }

    /// The force and the rate of the spring that it is like.
    fn spring(&self, firmness: Firmness, blur: f64) -> (f64, f64) {
        match self.bounded(firmness) {
            _ if self.is_idle(firmness) => (0.0, 0.0),
            (_, None, Law { give, .. }) => (-self.gap / give, 1.0 / give),
            (least, Some(bound), law) => {
                let tangent = bound.tangent(law, blur);
                (least + tangent.force, tangent.rate)
            }
        }
    }

    pub fn judge(&self, firmness: Firmness, blur: f64, tally: &mut Tally) {
        if self.is_idle(firmness) {
            return;
        }
        let ((_, bound, law), slop) = (self.bounded(firmness), firmness.slop);
        let error = self.gap + law.give * self.force;
        match bound {
            Some(bound) => tally.add(bound, law, blur, [slop, f64::INFINITY]),
            None => tally.misfits += u32::from(error.abs() > slop),
        }
        tally.is_through |= match self.rule.hold {
            Hold::Above => error < -2.0 * slop,
            Hold::At => error.abs() > 2.0 * slop,
            Hold::Near { .. } => false,
        };
    }

    pub fn add_to(&self, firmness: Firmness, blur: f64, bodies: &[Rigid], matrix: &mut Sparse) {
        let (force, rate) = self.spring(firmness, blur);
        if (force, rate) == (0.0, 0.0) {
            return;
        }
        for (index, (node, own)) in self.row(bodies).enumerate() {
            matrix.add(node, Block::outer(own * rate, own), own * force);
            for (other, theirs) in self.row(bodies).skip(index + 1) {
                matrix.couple(node, other, Block::outer(own * rate, theirs));
            }
        }
        if self.curvature > 0.0 {
            let across =
                Block::spring(self.gradients[0][0], 0.0, max(self.force, 0.0) * self.curvature);
            Place::add_spring(self.places, across, Vector::ZERO, matrix);
        }
        for ((body, place), [normal, _]) in self.bodies.iter().zip(self.places).zip(self.gradients)
        {
            if let &Some(body) = body {
                place.add_leverage(normal * self.force, bodies[body].chart.gyration, matrix);
            }
        }
    }

    pub fn take_in(&mut self, firmness: Firmness, blur: f64, bodies: &[Rigid], matrix: &Sparse) {
        let (force, rate) = self.spring(firmness, blur);
        let moved: f64 = self.row(bodies).map(|(node, it)| it.dot(matrix.moved(node))).sum();
        self.force = force - rate * moved;
    }
}
