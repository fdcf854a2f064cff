//! A pin or a tie may hold a point inside a shape. It wins: the rope that leads out from there does
//! not meet that shape.

use core::ops::Range;

use super::collider::{Collider, Scene};
use super::pair::{Mode, Pair, Sides};

/// The rope that is left alone beside an anchor is this many times as long as the anchor is deep.
const SLACK: f64 = 2.0;

/// An anchor that is near a shape, and the points that do not meet that shape because of it.
#[derive(Clone, Debug)]
pub(super) struct Exemption {
    pair: Pair,
    points: Range<usize>,
}

impl Collider {
    /// Notes each point that is held where it may be in a shape.
    pub(super) fn find_anchors(&mut self, scene: &Scene) {
        self.exemptions.clear();
        for &(point, body) in &self.anchors {
            for pair in &self.pairs[self.pairs_of(point..point + 1)] {
                let Sides::PointOnCore { core, .. } = pair.sides else { continue };
                // A body that is free is pushed off a pin, as off any other point.
                let owner = self.shapes[core].body;
                let is_fixed =
                    owner.is_none_or(|it| scene.nodes[scene.bodies[it].node].is_pinned());
                if if body.is_none() { is_fixed } else { body == owner } {
                    self.exemptions.push(Exemption { pair: *pair, points: point..point });
                }
            }
        }
    }

    /// Leaves as much rope alone as each anchor is now deep.
    pub(super) fn exempt_anchored_rope(&mut self, scene: &Scene) {
        for index in 0..self.exemptions.len() {
            let Exemption { pair, points: before } = self.exemptions[index].clone();
            let depth = pair.depth(&self.shapes, scene);
            let points = self.widened(pair.node()..pair.node() + 1, SLACK * depth, scene);
            if depth <= 0.0 || points.len() <= before.len() {
                continue;
            }
            let pairs = self.pairs_of(points.start.saturating_sub(1)..points.end);
            for other in self.pairs[pairs].iter_mut().filter(|it| it.shape() == pair.shape()) {
                if other.is_on_link() || points.contains(&other.node()) {
                    other.mode = Mode::Exempt;
                }
            }
            self.exemptions[index].points = points;
        }
    }

    pub(super) fn is_exempt(&self, shape: usize, link: usize) -> bool {
        let has = |it: &Exemption| it.points.contains(&link) || it.points.contains(&(link + 1));
        self.exemptions.iter().any(|it| it.pair.shape() == Some(shape) && has(it))
    }
}
