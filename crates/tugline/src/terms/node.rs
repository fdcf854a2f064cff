//! What is solved for: a rope's point, a body's centre, or a body's turn.

use super::{Chart, Link, Place, Span};
use crate::geometry::{Frame, Pose};
use crate::math::Vector;

/// The inertia of a pinned node. No force moves it, and its square is still a number.
const IMMOVABLE: f64 = 1e90;

/// At the end of a step it is tied to its `target` as if by a spring of rate `inertia`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    /// Where it is when the step begins.
    pub from: Vector,
    /// The latest guess of where it is when the step ends.
    pub at: Vector,
    /// Where it would be if nothing held it.
    pub target: Vector,
    pub inertia: f64,
    /// To the next node, if that is of the same rope.
    pub link: Link,
}

impl Node {
    /// How far it has moved in the step.
    #[inline(always)]
    pub fn way(&self) -> Vector {
        self.at - self.from
    }

    #[inline(always)]
    pub fn is_pinned(&self) -> bool {
        self.inertia >= IMMOVABLE
    }

    /// Says that it would go this `way` by itself, unless it is pinned.
    pub fn aim(&mut self, way: Vector, inertia: f64) {
        if !self.is_pinned() {
            (self.target, self.inertia) = (self.from + way, inertia);
        }
    }

    pub fn pin(&mut self, to: Vector) {
        (self.at, self.target, self.inertia) = (to, to, IMMOVABLE);
    }
}

/// What more there is to know of a node that has other terms than its links.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Detail {
    pub mass: f64,
    /// When the step begins.
    pub velocity: Vector,
    pub span: Span,
    /// The rate at which the joint at the next node resists being bent in the step.
    pub rubbing: f64,
    /// Whether it is to have no friction in the step.
    pub slips: bool,
    /// Whether its link is beside a winch or a slider, and how much rope has run into it in the step.
    pub runs: bool,
    pub added: f64,
}

/// A body in a step. Its centre is at `node`, and its rotation at `node + 1`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rigid {
    /// What the caller knows it by.
    pub id: usize,
    pub node: usize,
    pub chart: Chart,
    /// Its centre of mass, in its frame.
    pub center: Vector,
    /// Its frame when the step begins, and at the latest guess.
    pub frames: [Frame; 2],
}

impl Rigid {
    /// Brings its frames up to date.
    pub fn follow(&mut self, nodes: &[Node], is_new_step: bool) {
        let (center, turn) = (&nodes[self.node], &nodes[self.node + 1]);
        let frame = |center, arc: Vector| {
            Frame::new(Pose { center, rotation: self.chart.rotation(arc) }).about(self.center)
        };
        let start = if is_new_step { frame(center.from, turn.from) } else { self.frames[0] };
        self.frames = [start, frame(center.at, turn.at)];
    }

    /// The place on it that is `at` one in the world, at the latest guess.
    #[inline(always)]
    pub fn place(&self, at: Vector, nodes: &[Node]) -> Place {
        Place::Body { node: self.node, lever: self.chart.lever(at - nodes[self.node].at) }
    }
}
