//! In space, two edges can pass through each other with no corner of either near the other.
#![warn(dead_code)]

use super::collider::{Collider, Scene};
use super::pair::{Pair, Sides, Surfaces};
use crate::geometry::{Bounds, are_within};
use crate::math::{Vector, max, min};
use crate::state::contact::Key;
use crate::state::tolerances::RELIEF;

/// Sets the keys of these pairs apart from those of corners and points.
const CROSSING: u32 = 1 << 31;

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

    /// Pairs the links from two nodes of solid ropes. Tells whether that stands for their points too.
    pub(super) fn pair_crossing(&mut self, [link, other]: [usize; 2], scene: &Scene) -> bool {
        let (line, its) = (self.line_of(link), self.line_of(other));
        if link + 1 == line.nodes.end || other + 1 == its.nodes.end {
            return line.nodes.len() > 1 && its.nodes.len() > 1;
        }
        if line.is_one_bend(link + 1, other, scene) {
            return false;
        }
        let (radius, size) = (line.radius + its.radius, min(line.link, its.link));
        let surfaces = Surfaces::new(radius, size, max(line.friction, its.friction), 0.0);
        let vertex = (true, CROSSING | (other - its.nodes.start) as u32);
        let key = Key { node: link as u32, own_shape: 0, other: its.id, vertex };
        self.pairs.push(Pair::new(key, Sides::LinkOnLink { link, other }, surfaces));
        true
    }

    /// Whether an edge of a shape is within a `radius` of the ridge of a `core`, as seen along an `exit`.
    pub(super) fn do_cross(&self, sides: [(usize, usize); 2], exit: Vector, radius: f64) -> bool {
        let [first, second] =
            sides.map(|(shape, edge)| self.shapes[shape].ridge(edge).map(|end| exit.tilt_of(end)));
        are_within(first, second, radius)
    }
}
