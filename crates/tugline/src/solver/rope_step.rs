//! A rope's part in a step: its points become nodes, and the solved nodes become its points.

use super::bdf2::Bdf2;
use crate::math::Lerp;
use crate::math::{max, min};
use crate::state::inputs::{Inputs, Interval};
use crate::state::strand::Strand;
use crate::state::tolerances::{FORCED, REGROWTH};
use crate::terms::{Link, Node};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RopeStep {
    pub bdf2: Bdf2,
    /// The rope's length at the end of the step, and how many times its present one that is.
    pub length: f64,
    scale: f64,
    /// What is paid out when the step begins and ends.
    payout: [f64; 2],
    /// `1 / EA`, and whether that stands for 0.
    pub compliance: f64,
    pub is_rigid: bool,
    /// By how much the rope has been forced beyond its length, when the step begins, and the greatest
    /// share by which a link has.
    pub excess: f64,
    pub overstrain: f64,
    /// The share of that which the last resort is to leave.
    pub kept: f64,
}

impl RopeStep {
    /// `rigid` is the compliance that stands for 0.
    pub fn new(
        strand: &Strand,
        inputs: &Inputs,
        interval: &Interval,
        last: Option<f64>,
        rigid: f64,
    ) -> Self {
        let (length, own) = (inputs.length.at(interval.during[1]), 1.0 / strand.settings.stiffness);
        Self {
            bdf2: Bdf2::new(interval.seconds, last, strand.settings.damping),
            length,
            scale: length / strand.length,
            payout: interval.during.map(|moment| inputs.payout.at(moment)),
            compliance: max(own, rigid),
            is_rigid: own <= rigid,
            excess: 0.0,
            overstrain: 0.0,
            kept: 0.0,
        }
    }

    pub fn is_paying_out(&self) -> bool {
        self.scale > 1.0
    }

    /// A link's rest length at the end of the step.
    #[inline(always)]
    pub fn rest(&self, strand: &Strand, link: usize) -> f64 {
        strand.links[link].rest * self.scale + if link == 0 { self.payout[1] } else { 0.0 }
    }

    /// Finds where each point would go on its own, and guesses that it goes on as it was. Returns
    /// the sum of mass times the square of that free move.
    pub fn predict(
        &self,
        strand: &Strand,
        inputs: &Inputs,
        interval: &Interval,
        nodes: &mut [Node],
    ) -> f64 {
        let (inertia, acceleration) = (self.bdf2.inertia(), strand.settings.acceleration());
        let mut motion = 0.0;
        for (i, (node, point)) in nodes.iter_mut().zip(&strand.points).enumerate() {
            let way = self.bdf2.free_move(&point.motion, acceleration);
            (node.from, node.target) = (point.position, point.position + way);
            node.at = point.position + point.motion.velocity * interval.seconds;
            node.inertia = point.mass * inertia;
            motion += point.mass * way.dot(way);
            if let Some(link) = strand.links.get(i) {
                let wanted = link.rest * self.scale;
                node.link = Link { wanted, give: wanted * self.compliance, tension: link.tension };
            }
        }
        inputs.pins.iter().for_each(|pin| nodes[pin.point].pin(pin.place.at(interval.during[1])));
        nodes[0].link.wanted += self.payout[1];
        motion
    }

    /// By how much a link is longer than its tension asks for, between steps.
    fn error(&self, strand: &Strand, link: usize) -> f64 {
        let (own, paid_out) = (strand.links[link], if link == 0 { self.payout[0] } else { 0.0 });
        let elastic = if self.is_rigid { 0.0 } else { own.rest * self.compliance * own.tension };
        strand.span(link) - own.rest - paid_out - elastic
    }

    /// The most that the last resort lets a link's length be, but for its give.
    pub fn slack_rest(&self, strand: &Strand, link: usize) -> f64 {
        let rest = self.rest(strand, link);
        if self.kept > 0.0 { rest + self.kept * max(self.error(strand, link), 0.0) } else { rest }
    }

    /// Leaves each link the part of its error that is not this step's to put right. A short step that
    /// put all of it right, or any that gave a short link its whole length, would throw the rope.
    pub fn carry_errors(&mut self, strand: &Strand, interval: &Interval, nodes: &mut [Node]) {
        for (i, (node, link)) in nodes.iter_mut().zip(&strand.links).enumerate() {
            let (error, forced) = (self.error(strand, i), FORCED * link.rest);
            self.excess += max(error - forced, 0.0);
            self.overstrain = max(self.overstrain, (error - forced) / link.rest);
            node.link.wanted += if error < -forced {
                min(error + REGROWTH * interval.seconds * link.rest, 0.0)
            } else {
                min(error, forced) * (1.0 - interval.size)
            };
        }
    }

    /// Moves the strand on to the solved nodes. Returns the greatest force in a link.
    pub fn commit(&self, strand: &mut Strand, interval: &Interval, nodes: &[Node]) -> f64 {
        let (share, mut most) = (interval.share_so_far(), 0.0);
        for (i, (point, node)) in strand.points.iter_mut().zip(nodes).enumerate() {
            let at = if point.pin.is_some() { node.target } else { node.at };
            self.bdf2.record(&mut point.motion, at - point.position);
            point.position = at;
            if let Some(link) = strand.links.get_mut(i) {
                (link.tension, link.mean) =
                    (node.link.tension, link.mean.lerp(node.link.tension, share));
                most = max(most, link.tension.abs());
            }
        }
        strand.set_length(self.length);
        most
    }

    /// After that: whether any link is off by more than a converged step leaves it, and by how much
    /// the rope is forced beyond its length.
    pub fn strain(&self, strand: &Strand) -> (bool, f64) {
        strand.links.iter().enumerate().fold((false, 0.0), |(is_strained, excess), (i, link)| {
            let (error, forced) = (self.error(strand, i), FORCED * link.rest);
            (is_strained || error.abs() > forced, excess + max(error - forced, 0.0))
        })
    }
}
