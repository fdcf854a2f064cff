//! In space, two edges can pass through each other with no corner of either near the other.
#![warn(dead_code)]

use super::collider::{Collider, Scene};
use super::pair::{Pair, Sides, Surfaces};
use crate::geometry::{Bounds, apart, are_within};
use crate::math::{Vector, max, min};
use crate::state::contact::Key;
use crate::state::tolerances::RELIEF;
use crate::terms::Node;

/// Sets the keys of these pairs apart from those of corners and points.
const CROSSING: u32 = 1 << 31;

/// The ends of a bend are paired once they are within this share of a link of touching.
const FOLDING: f64 = 0.7;

impl Collider {
    /// Pairs the edges of a body's shape with those of an `other`. `key` is that of any of their pairs.
    pub(super) fn pair_edges(&mut self, [own, other]: [usize; 2], key: Key, surfaces: Surfaces) {
        let (mine, theirs) = (&self.shapes[own], &self.shapes[other]);
        if mine.placed.is_round() || theirs.placed.is_round() {
            return;
        }
        // They stand back a little, so that a face which lies on another rests on its corners.
        let are_hulls = [mine, theirs].iter().all(|it| it.placed.corners.len() > 2);
        let relief = if are_hulls { RELIEF * surfaces.slop } else { 0.0 };
        let surfaces = Surfaces { radius: surfaces.radius - relief, ..surfaces };
        let (reach, around) = (surfaces.radius + mine.leash + theirs.leash, mine.bounds());
        for ridge in 0..theirs.placed.core().ridge_count() {
            let bounds = Bounds::around(theirs.ridge(ridge)).grown(reach);
            let edges =
                (0..mine.placed.core().ridge_count()).take_while(|_| bounds.overlaps(around));
            for edge in edges.filter(|&edge| bounds.overlaps(Bounds::around(mine.ridge(edge)))) {
                let key = Key { vertex: (false, CROSSING | (ridge << 12 | edge) as u32), ..key };
                let sides = Sides::EdgeOnRidge { shape: own, edge, core: other, ridge };
                self.pairs.push(Pair::new(key, sides, surfaces));
            }
        }
    }

    /// Pairs the links from two nodes of solid ropes. Tells whether that stands for their points too, as it
    /// does unless a rope is a lone point.
    pub(super) fn pair_crossing(&mut self, [link, other]: [usize; 2], scene: &Scene) -> bool {
        let (line, its) = (self.line_of(link), self.line_of(other));
        if link + 1 == line.nodes.end || other + 1 == its.nodes.end {
            return line.nodes.len() > 1 && its.nodes.len() > 1;
        }
        let (radius, size) = (line.radius + its.radius, min(line.link, its.link));
        let sides =
            if line.is_one_bend(link + 1, other, scene) {
                // Only their outer ends meet, which keeps a rope from folding flat. Nothing passes through if
                // that is noticed late, so it goes by the guess and not by the fences.
                let way = scene.nodes[other + 1].at - scene.nodes[link].at;
                let is_near = way.dot(way) < (radius + FOLDING * size) * (radius + FOLDING * size);
                (is_near && !line.is_one_bend(link, other + 1, scene))
                    .then_some(Sides::PointOnPoint { point: link, other: other + 1 })
            } else {
                let start = |node: usize| [scene.nodes[node].from, scene.nodes[node + 1].from];
                let way = apart(start(link), start(other)).direction_or(Vector::ZERO);
                let reach = |node: usize, way: Vector| {
                    max(self.fences[node].extent(way), self.fences[node + 1].extent(way))
                };
                (reach(link, -way) + reach(other, way) + radius >= 0.0)
                    .then_some(Sides::LinkOnLink { link, other, way })
            };
        if let Some(sides) = sides {
            let surfaces =
                Surfaces::new(radius, size, max(line.friction, its.friction), 0.0).soft();
            let vertex = (true, CROSSING | (other - its.nodes.start) as u32);
            let key = Key { node: link as u32, own_shape: 0, other: its.id, vertex };
            self.pairs.push(Pair::new(key, sides, surfaces));
        }
        true
    }

    /// Whether an edge of a shape is within a `radius` of the ridge of a `core`, as seen along an `exit`.
    pub(super) fn do_cross(&self, sides: [(usize, usize); 2], exit: Vector, radius: f64) -> bool {
        let [first, second] =
            sides.map(|(shape, edge)| self.shapes[shape].ridge(edge).map(|end| exit.tilt_of(end)));
        are_within(first, second, radius)
    }
}

impl Pair {
    /// The quickest test of two links, which most of those in a knot or a heap pass.
    #[inline(always)]
    pub(super) fn is_still_apart(&self, nodes: &[Node]) -> bool {
        let Sides::LinkOnLink { link, other, way } = self.sides else { return false };
        let ([a, b], [c, d]) =
            ([&nodes[link], &nodes[link + 1]], [&nodes[other], &nodes[other + 1]]);
        let reach = self.surfaces.radius + self.surfaces.slop;
        min(way.dot(a.at), way.dot(b.at)) - max(way.dot(c.at), way.dot(d.at)) > reach
            && min(way.dot(a.from), way.dot(b.from)) - max(way.dot(c.from), way.dot(d.from)) > reach
    }
}
