//! A step of one limp rope that is near nothing. Its only terms are inertia, links and a hand, which
//! the sweep adds and solves in one go.

use core::ops::Range;

use super::rope_step::RopeStep;
use super::trial::Trial;
use crate::math::{Vector, max, sqrt};
use crate::state::inputs::Inputs;
use crate::state::strand::Strand;
use crate::state::tolerances::{COMPRESSED, JOLT, PATIENCE, ROUGH, STRAIGHT};
use crate::terms::Node;
use crate::terms::hand::Hand;

/// The share of a bow that stays as a push, so that a rope balanced on end topples.
const IMPERFECTION: f64 = 1e-3;

/// The least acceleration with which a strut's ends are taken to be closing, in its lengths a
/// second squared.
const LEAST_CLOSING: f64 = 1.5;

impl Trial {
    /// The `interval` and the `last` step must have been set.
    pub fn predict_chain(
        &mut self,
        strand: &Strand,
        inputs: &Inputs,
        is_strained: bool,
    ) -> RopeStep {
        let Self { nodes, interval, .. } = self;
        let mut step =
            RopeStep::new(strand, inputs, interval, self.last, 1.0 / strand.rigid_stiffness());
        let motion = step.predict(strand, inputs, interval, nodes);
        if let Some(grab) = inputs.grab.filter(|grab| !nodes[grab.point].is_pinned()) {
            let node = &mut nodes[grab.point];
            Hand::new(grab, [node.from, node.at], interval, strand.mass, step.bdf2.inertia())
                .pull(node);
        }
        if interval.size < 1.0 || is_strained {
            step.carry_errors(strand, interval, nodes);
        }
        self.set_limits(&strand.scale(), motion);
        step
    }

    /// Whether any link's force has grown suddenly. What is carried changes speed as a tick begins, so
    /// the mean of the last tick is a guide too, unless that was itself a jolt.
    pub fn jolts(&mut self, strand: &Strand, was_smooth: bool) -> bool {
        let changes = strand
            .links
            .iter()
            .zip(&self.nodes)
            .map(|(link, node)| node.link.tension - link.tension);
        self.is_rough =
            changes.fold(false, |is_rough, change| is_rough | (change.abs() > ROUGH * self.weight));
        self.is_rough
            && strand.links.iter().zip(&self.nodes).fold(false, |jolts, (link, node)| {
                let most = |before: f64| JOLT * before + self.slight_force;
                let last = link.tension.abs();
                let before =
                    if was_smooth || link.mean < most(last) { max(link.mean, last) } else { last };
                jolts | (node.link.tension.abs() > most(before))
            })
    }

    /// A rope that is pushed along a straight line has a solution in which it stands like a rod, and
    /// Newton's method, started on the line, finds it. This finds such links, in a solved step.
    pub fn find_strut(&self) -> Option<Range<usize>> {
        if self.least_tension >= -COMPRESSED * self.weight {
            return None;
        }
        let (nodes, is_pushed) = (&self.nodes, |node: &Node| node.link.tension < 0.0);
        let start = nodes.windows(3).position(|it| is_pushed(&it[0]) && is_pushed(&it[1]))?;
        let (mut end, mut length) = (start, 0.0);
        while end + 1 < nodes.len() && is_pushed(&nodes[end]) {
            length += (nodes[end + 1].at - nodes[end].at).length();
            end += 1;
        }
        ((nodes[end].at - nodes[start].at).length() > STRAIGHT * length).then_some(start..end)
    }

    /// Bows the first guess of a `strut`, so that its ends come as near as they would on their own.
    #[cold]
    pub fn bow_strut(&mut self, strut: Range<usize>, gravity: Vector) {
        let chord = self.nodes[strut.end].target - self.nodes[strut.start].target;
        let least = LEAST_CLOSING * self.interval.seconds * self.interval.seconds;
        bow(&mut self.nodes[strut], chord, gravity, IMPERFECTION, |length| {
            max(length - chord.length(), least * length)
        });
        // Within tolerance of so poor a guess is not yet near enough to keep the energy.
        for _ in 0..2 {
            (0..PATIENCE).any(|_| self.sweep());
        }
    }
}

/// Bows the links from some `nodes`, which lie along a `chord`, toward `gravity`. They take the
/// parabola that uses up their `slack`, which is found from their length. Their targets take the
/// share `push` of that.
pub(super) fn bow(
    nodes: &mut [Node],
    chord: Vector,
    gravity: Vector,
    push: f64,
    slack: impl Fn(f64) -> f64,
) {
    let length: f64 = nodes.iter().map(|node| node.link.wanted).sum();
    let sag = sqrt(3.0 / 8.0 * length * slack(length));
    let across = chord.direction_or(Vector::DOWN).across(gravity);
    let mut along = 0.0;
    for node in nodes {
        if !node.is_pinned() {
            let offset = across * (4.0 * sag * along * (1.0 - along));
            (node.at, node.target) = (node.at + offset, node.target + offset * push);
        }
        node.link.tension = 0.0;
        along += node.link.wanted / length;
    }
}
