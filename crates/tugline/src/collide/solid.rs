//! Solid ropes, which meet each other and themselves.

use core::f64::consts::PI;
use core::ops::Range;

use super::collider::{Collider, Line, Scene};
use super::pair::{Mode, Owner, Pair, Sides, Surfaces};
use crate::geometry::{Bounds, are_within};
use crate::math::sorted::sort_by_key;
use crate::math::{max, min};
use crate::state::contact::Key;

/// Ropes whose centre lines are nearer than this share of their radii cross, or are tied together.
const CROSSING: f64 = 0.05;

/// A point keeps this share of a link away from the next link but one, however thick the rope. A link
/// that is short could otherwise turn over, and leave a kink.
const KINK: f64 = 0.1;

/// The most links in a row that are taken to be beside winches and sliders.
const MOST_RUNNING: usize = 8;

impl Collider {
    /// Pairs each point with the points and links that are near it.
    pub(super) fn pair_solids(&mut self, scene: &Scene) {
        let solids = self.lines.iter().filter(|line| line.is_solid);
        let layers_of =
            |node| self.lines[self.lines.partition_point(|it| it.nodes.end <= node)].layers;
        let links =
            || solids.clone().flat_map(|line| line.nodes.clone().map(move |node| (line, node)));
        let boxes = links().map(|(line, node)| (line.around_link(node, &self.fences), node));
        self.tree.fill_in_order(boxes);
        self.tree.each_pair(|node, other| {
            if layers_of(node).meets(layers_of(other)) {
                self.near_solids.push([node, other]);
            }
        });
        // So that the pairs, which are far larger, come nearly in order.
        sort_by_key(&mut self.near_solids, |&pair| pair);
        for index in 0..self.near_solids.len() {
            let [first, second] = self.near_solids[index];
            #[cfg(dim3)]
            if self.pair_crossing([first, second], scene) {
                continue;
            }
            self.pair_with_point(first, second, true, scene);
            self.pair_with_point(second, first, false, scene);
        }
    }

    /// Pairs the link from a `node`, and perhaps that node too, with an `other` point.
    fn pair_with_point(&mut self, node: usize, other: usize, with_node: bool, scene: &Scene) {
        let (line, its) = (self.line_of(node).clone(), self.line_of(other).clone());
        let (radius, size) = (line.radius + its.radius, min(line.link, its.link));
        let surfaces = Surfaces::new(radius, size, max(line.friction, its.friction), 0.0);
        let is_too_close = |own: usize| line.is_one_bend(own, other, scene);
        let (around, vertex) =
            (self.fences[other].grown(its.radius), (other - its.nodes.start) as u32);
        let key = |is_link| Key {
            node: node as u32,
            own_shape: 0,
            other: its.id,
            vertex: (is_link, vertex),
        };
        if with_node && !is_too_close(node) && self.fences[node].grown(line.radius).overlaps(around)
        {
            self.pairs.push(Pair::new(
                key(false),
                Sides::PointOnPoint { point: node, other },
                surfaces,
            ));
        }
        let has_link = node + 1 < line.nodes.end && other != node && other != node + 1;
        if has_link && line.around_link(node, &self.fences).overlaps(around) {
            let surfaces = match [node, node + 1].map(is_too_close) {
                [false, false] => surfaces,
                // A link that runs may be long by the end of the step.
                [true, true] if !scene.details[node].runs => return,
                _ => {
                    let between = line.length_between(
                        if other > node { node + 1 } else { node },
                        other,
                        scene,
                    );
                    Surfaces::new(min(radius, min(KINK * size, between / 2.0)), size, 0.0, 0.0)
                }
            };
            self.pairs.push(Pair::new(
                key(true),
                Sides::LinkOnPoint { link: node, other },
                surfaces,
            ));
        }
    }

    /// Ropes that begin a step across each other, or tied together, do not meet just there.
    pub(super) fn exempt_crossings(&mut self, scene: &Scene) {
        let thickest = self.lines.iter().map(|line| line.radius).fold(0.0, max);
        for index in 0..self.near_solids.len() {
            let nodes = self.near_solids[index];
            // Most are apart along one of the axes.
            let around = |node: usize| {
                Bounds::between(
                    scene.nodes[node].from,
                    scene.nodes[scene.nodes.len().min(node + 2) - 1].from,
                )
            };
            if !around(nodes[0]).grown(CROSSING * 2.0 * thickest).overlaps(around(nodes[1])) {
                continue;
            }
            let lines = nodes.map(|node| self.line_of(node));
            let ends = [0, 1].map(|i| [nodes[i], (nodes[i] + 1).min(lines[i].nodes.end - 1)]);
            let [first, second] = ends.map(|ends| ends.map(|end| scene.nodes[end].from));
            let radius = lines[0].radius + lines[1].radius;
            if lines[0].is_one_bend(ends[0][1], nodes[1], scene)
                || !are_within(first, second, CROSSING * radius)
            {
                continue;
            }
            let [first, second] =
                ends.map(|[start, end]| self.widened(start..end + 1, PI / 2.0 * radius, scene));
            for (own, others) in [(&first, &second), (&second, &first)] {
                let pairs = self.pairs_of(own.start.saturating_sub(1)..own.end);
                for pair in &mut self.pairs[pairs] {
                    let [Owner::Nodes(first), Owner::Nodes(second)] = pair.sides.owners() else {
                        continue;
                    };
                    let meets =
                        |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
                    let is_within = meets(&first, own) && meets(&second, others);
                    pair.mode = if is_within { Mode::Exempt } else { pair.mode };
                }
            }
        }
    }
}

impl Line {
    /// Whether one of its points is too near an `other` along it for the two to meet. A rope cannot
    /// turn back on itself in less than half a circle of its own radius.
    pub(super) fn is_one_bend(&self, own: usize, other: usize, scene: &Scene) -> bool {
        self.nodes.contains(&other)
            && own.abs_diff(other).saturating_sub(MOST_RUNNING) as f64 * self.link
                < PI * self.radius
            && self.length_between(own, other, scene) < PI * self.radius
    }

    /// Its links count as equal, but for those beside a winch or a slider.
    fn length_between(&self, first: usize, second: usize, scene: &Scene) -> f64 {
        let running =
            scene.details[first.min(second)..first.max(second)].iter().filter(|it| it.runs);
        running.fold(first.abs_diff(second) as f64 * self.link, |sum, it| {
            sum + it.span.rest - self.link
        })
    }

    /// A box round everywhere that the link from a `node` can go. The last node has only itself.
    #[inline(always)]
    pub(super) fn around_link(&self, node: usize, fences: &[Bounds]) -> Bounds {
        fences[node].joined(fences[(node + 1).min(self.nodes.end - 1)]).grown(self.radius)
    }
}
