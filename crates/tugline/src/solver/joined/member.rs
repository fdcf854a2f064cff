//! A strand among others: a rope, or a body's centre or turn.

use alloc::vec::Vec;
use core::ops::Range;

use super::springs::Place;
use crate::collide::contact::{Contact, Scales};
use crate::collide::overlap::Attached;
use crate::collide::scenery::Scenery;
use crate::math::block::Block;
use crate::math::sparse::Sparse;
use crate::math::{Vec2, min};
use crate::model::inputs::Inputs;
use crate::model::settings::Settings;
use crate::model::strand::Strand;
use crate::model::tolerances::{RATTLE, STRAIN};
use crate::model::trial::{Trial, TrialPoint};
use crate::solver::Among;
use crate::solver::bending::Joint;
use crate::solver::fit::links_fit;
use crate::solver::surroundings::Around;

#[derive(Clone, Debug)]
pub(crate) struct Member {
    /// These three are lent to it for each run.
    pub strand: Strand,
    pub inputs: Inputs,
    pub among: Among,
    pub(super) own_mass: f64,
    /// The body that it is the centre of.
    pub(super) load: Option<usize>,
    pub(super) is_turn: bool,
    /// That of its first point, in the matrix.
    pub(super) node: usize,
    pub(super) is_tied: Vec<bool>,
    pub(super) attached: Vec<Attached>,
    pub(super) trial: Trial,
    pub(super) scales: Scales,
    pub(super) strut: Option<Range<usize>>,
    /// For each link: its mean tension so far in the tick, and the last resort's working.
    pub(super) means: Vec<f64>,
    spans: Vec<Span>,
}

/// A link in an iteration.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    axis: Vec2,
    /// Its length less its rest length.
    excess: f64,
    /// Its stiffness along itself, and across.
    rates: [f64; 2],
    /// How far the solve moved its far end, as its near end sees it.
    swing: Vec2,
}

impl Member {
    pub(super) fn new(strand: &Strand, node: usize) -> Self {
        let links = strand.links.len();
        Self {
            strand: Strand::even(0, |_| Vec2::ZERO, 1.0, Settings::LIVELY),
            inputs: Inputs::new(Vec::new(), 1.0),
            among: Among::default(),
            own_mass: 0.0,
            load: None,
            is_turn: false,
            node,
            is_tied: alloc::vec![false; links + 1],
            attached: Vec::new(),
            trial: Trial::new(links),
            scales: Scales::default(),
            strut: None,
            means: alloc::vec![0.0; links],
            spans: alloc::vec![Span::default(); links],
        }
    }

    /// The nodes that its links couple, and its bending.
    pub(super) fn edges(&self, strand: &Strand) -> impl Iterator<Item = [usize; 2]> + use<> {
        let (first, end) = (self.node, self.node + strand.points.len());
        let widest = if strand.settings.bending > 0.0 { 2 } else { 1 };
        (1..=widest).flat_map(move |width| (first + width..end).map(move |to| [to - width, to]))
    }

    /// Puts its inertia, links and bending in the matrix.
    pub(super) fn add_terms(&mut self, matrix: &mut Sparse, steadying: f64) {
        // The geometry has a loop of its own, so that the rest does not wait for its roots.
        for (ends, span) in self.trial.points.windows(2).zip(&mut self.spans) {
            let (axis, length) = ends[0].axis_to(&ends[1]);
            (span.axis, span.excess) = (axis, length - ends[0].rest);
            span.rates = [1.0 / ends[0].give, ends[0].tension.abs() / length];
        }
        let own = |point: &TrialPoint| {
            let pull = (point.target - point.position) * point.inertia;
            (Block::uniform(point.inertia + steadying), pull)
        };
        // Each node is set once, when both of its links are known.
        let (mut diagonal, mut value) = own(&self.trial.points[0]);
        let links = self.trial.points[1..].iter().zip(&self.spans);
        for (node, (far, span)) in (self.node..).zip(links) {
            let Span { axis, excess, rates: [rate, turning], .. } = *span;
            let (mut block, pull) = (Block::outer(axis * rate, axis), axis * (rate * excess));
            block += Block::outer(axis.perpendicular() * turning, axis.perpendicular());
            diagonal += block;
            matrix.set(node, diagonal, value + pull);
            matrix.add_between(node + 1, node, -block);
            (diagonal, value) = own(far);
            diagonal += block;
            value -= pull;
        }
        matrix.set(self.node + self.spans.len(), diagonal, value);
        if self.strand.settings.bending > 0.0 {
            self.add_bending(matrix);
        }
    }

    fn add_bending(&self, matrix: &mut Sparse) {
        for (first, points) in self.trial.points.windows(3).enumerate() {
            let (joint, node) = (Joint::new(&self.strand, first), self.node + first);
            let (bend, weights) =
                (joint.bend([0, 1, 2].map(|i| points[i].position)), joint.weights());
            for (i, weight) in weights.into_iter().enumerate() {
                let rate = joint.rate * weight;
                matrix.add(node + i, Block::uniform(rate * weight), bend * -rate);
                for (j, other) in weights.into_iter().enumerate().skip(i + 1) {
                    matrix.add_between(node + i, node + j, Block::uniform(rate * other));
                }
            }
        }
    }

    /// Moves its trial by the solution, and tells whether every link now fits.
    pub(super) fn take_solution(&mut self, matrix: &Sparse) -> bool {
        let first = matrix.solution(self.node);
        let mut moved = first;
        for (next, (point, span)) in
            (self.node + 1..).zip(self.trial.points.iter_mut().zip(&mut self.spans))
        {
            let near = core::mem::replace(&mut moved, matrix.solution(next));
            span.swing = moved - near;
            point.position += near;
            point.tension = (span.excess + span.axis.dot(span.swing)) / point.give;
        }
        self.trial.points[self.spans.len()].position += moved;
        let (tolerance, swings) = (self.tolerance(), self.spans.iter().map(|span| span.swing));
        links_fit(&mut self.trial, tolerance, swings) && first.length().is_finite()
    }

    /// A straight rope can take back what it is too long by only from its load, which would rattle.
    fn tolerance(&self) -> f64 {
        let Self { trial, strand, spans, .. } = self;
        let length: f64 = trial.points[..spans.len()].iter().map(|link| link.rest).sum();
        let span = (trial.points[spans.len()].position - trial.points[0].position).length();
        if span <= (1.0 - STRAIN) * length || trial.allowed_work == f64::INFINITY {
            return trial.tolerance();
        }
        let steady = RATTLE * trial.weight / (strand.inertia(trial.seconds / trial.size) * length);
        min(steady, trial.tolerance())
    }
}

/// Where a contact is on a strand's latest `trial`, and the place that goes with that.
pub(super) fn locate(contact: &Contact, trial: &Trial, node: usize) -> (Vec2, Place) {
    let (point, last) = (contact.key.point, trial.points.len() - 1);
    let share = if point < last { contact.share } else { 0.0 };
    let [from, to] = [point, last.min(point + 1)].map(|end| trial.points[end].position);
    (from.lerp(to, share), Place::Link { node: node + point, share })
}

/// All that is round a member.
pub(super) struct Neighbours<'a> {
    pub among: &'a mut Among,
    pub scenery: &'a Scenery,
    pub shapes: &'a Scenery,
    pub is_tied: &'a [bool],
    pub is_body: bool,
}

impl Around for Neighbours<'_> {
    /// A blow on a body is a jolt, and is made inelastic by being taken as one.
    fn accept(&mut self, strand: &mut Strand, trial: &Trial) {
        if self.is_body {
            self.among.touching.accept(strand.history.strained, |_| {});
        } else {
            self.among.accept(strand, trial);
            self.among.on_bodies.accept(strand.history.strained, |_| {});
        }
    }

    fn blocks(&self, strand: &Strand, trial: &Trial, point: usize, to: Vec2) -> bool {
        self.is_tied[point]
            || self.among.touching.obstacles.block(self.scenery, strand, trial, point, to)
            || self.among.on_bodies.obstacles.block(self.shapes, strand, trial, point, to)
    }

    fn stored_energy(&self, strand: &Strand) -> f64 {
        self.among.stored_energy(strand)
    }
}
