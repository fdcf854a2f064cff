//! What begins a step deep in a shape. Its nearest places would point every way, so all of it is
//! given one way out: the side that it came in by, or else the shortest.

use core::ops::Range;

use super::collider::{Collider, Scene};
use super::pair::{Mode, Pair, Sides};
use super::shape::Shape;
use crate::geometry::Segment;
use crate::math::sorted::sort_by_key;
use crate::math::{Vector, max, min};
use crate::state::tolerances::DEEP;

/// How much shorter a way out counts if it is the way in, and how much longer for a pin.
const BIAS: f64 = 100.0;

/// Directions whose cosine is above this are the same way.
const ALIKE: f64 = 0.7;

/// How many points to each side of a run have a say in its way out.
const LOOK: usize = 40;

/// The most ways out that are tried, beside those through faces.
const MOST_EXITS: usize = 300;

impl Collider {
    pub(super) fn find_burials(&mut self, scene: &Scene) {
        sort_by_key(&mut self.near_links, |&pair| pair);
        let mut next = 0;
        while let Some(&[shape, first]) = self.near_links.get(next) {
            // A run is all the links in a row that overlap the shape.
            let (line, it) = (self.line_of(first), &self.shapes[shape]);
            let radius = line.radius + it.placed.radius;
            let (mut count, mut least) = (0, radius);
            while self.near_links.get(next + count) == Some(&[shape, first + count]) {
                let ends = [0, 1].map(|end| scene.nodes[first + count + end].from);
                let distance = it.placed.core().approach(ends.map(|at| it.frames[0].to_local(at)));
                if distance.distance > radius - DEEP * line.radius
                    || self.is_exempt(shape, first + count)
                {
                    break;
                }
                (count, least) = (count + 1, min(least, distance.distance));
            }
            if least < DEEP * radius {
                self.bury_rope(shape, first..first + count + 1, scene);
            }
            next += count.max(1);
        }
        for index in 0..self.near_shapes.len() {
            self.bury_body(self.near_shapes[index], scene);
        }
    }

    fn bury_rope(&mut self, index: usize, run: Range<usize>, scene: &Scene) {
        let (shape, line) = (&self.shapes[index], self.line_of(run.start));
        let (core, frame) = (shape.placed.core(), shape.frames[0]);
        let pairs =
            self.pairs[self.pairs_of(run.clone())].iter().filter(|it| it.shape() == Some(index));
        let came_from = pairs.fold(Vector::ZERO, |sum, pair| sum + self.memory_of(pair).normal);
        let came_from = frame.unturn(came_from.direction_or(Vector::ZERO));

        // All of the rope that is behind the shape would have to come through it.
        let around = run.start.saturating_sub(LOOK).max(line.nodes.start)
            ..line.nodes.end.min(run.end + LOOK);
        let cost = |exit: Vector| {
            let level = core.extent(exit) + shape.placed.radius;
            let shadow = exit.squares().map(|side| {
                (
                    side,
                    -core.extent(-side) - shape.placed.radius
                        ..=core.extent(side) + shape.placed.radius,
                )
            });
            let depths = around.clone().map(|point| {
                let at = frame.to_local(scene.nodes[point].from);
                let counts = run.contains(&point)
                    || shadow.iter().all(|(side, it)| it.contains(&side.dot(at)));
                let weight = if scene.nodes[point].is_pinned() { BIAS * BIAS } else { 1.0 };
                if counts { weight * (level - exit.dot(at)) } else { 0.0 }
            });
            let depth = depths.fold(0.0, max) + line.radius;
            if exit.dot(came_from) > ALIKE { depth / BIAS } else { depth }
        };
        let ends = [run.start, run.end - 1].map(|point| scene.nodes[point].from);
        let across = (ends[1] - ends[0]).direction_or(Vector::DOWN).across(-Vector::DOWN);
        let (across, up) = (frame.unturn(across), frame.unturn(-Vector::DOWN));
        let aside = core.ways_out(ends.map(|end| frame.to_local(end))).take(MOST_EXITS);
        let exits = [across, -across, came_from].into_iter().filter(|&it| it != Vector::ZERO);
        let exit = if shape.placed.is_round() {
            cheapest(&mut exits.chain(aside), cost)
        } else {
            let [above, below] = [true, false]
                .map(|is_up| core.faces().filter(move |it| (it.dot(up) > 0.0) == is_up));
            cheapest(&mut above.chain(below).chain(exits.take(2)).chain(aside), cost)
        };

        // Rope that is drawn through in this step must not catch on the far side.
        let points = self.widened(run, scene.carried + shape.travel(), scene);
        let pairs = self.pairs_of(points.clone());
        for pair in self.pairs[pairs].iter_mut().filter(|pair| pair.shape() == Some(index)) {
            match pair.sides {
                _ if pair.mode == Mode::Exempt => {}
                Sides::LinkOnRidge { link, .. } if link + 1 == points.end => {}
                Sides::LinkOnRidge { .. } => pair.mode = Mode::Exempt,
                _ => pair.mode = Mode::Buried(exit),
            }
        }
    }

    fn bury_body(&mut self, indices: [usize; 2], scene: &Scene) {
        let shapes = indices.map(|index| &self.shapes[index]);
        let node = scene.bodies[shapes[0].body.unwrap_or_default()].node;
        let (ids, pairs) = ((shapes[0].number, shapes[1].placed.id), self.pairs_of(node..node + 1));
        let known = self.pairs[pairs.clone()]
            .iter()
            .filter(|pair| (pair.key.own_shape, pair.key.other) == ids);
        let radius = known.clone().map(|pair| pair.surfaces.radius).fold(0.0, max);
        // From the second toward the first.
        let exits = || faces(shapes[1]).chain(faces(shapes[0]).map(|it| -it));
        let overlap = |exit: Vector| reach(shapes[1], exit) + reach(shapes[0], -exit);
        if exits().any(|exit| -overlap(exit) >= DEEP * radius) || distance(shapes) >= DEEP * radius
        {
            return;
        }

        let sign = |pair: &Pair| if pair.key.vertex.0 { -1.0 } else { 1.0 };
        let came_from =
            known.fold(Vector::ZERO, |sum, it| sum + self.memory_of(it).normal * sign(it));
        let came_from = came_from.direction_or(Vector::ZERO);
        let apart = (shapes[0].corner(0) - shapes[1].corner(0)).direction_or(-Vector::DOWN);
        let frame = shapes[1].frames[0];
        let aside = outline(shapes).flat_map(|edge| shapes[1].placed.core().ways_out(edge));
        let aside = aside.take(MOST_EXITS).map(|way| frame.turn(way));
        let exit = cheapest(&mut exits().chain([apart]).chain(aside), |exit| {
            (overlap(exit) + radius) / if exit.dot(came_from) > ALIKE { BIAS } else { 1.0 }
        });

        for index in pairs {
            let pair = self.pairs[index];
            if (pair.key.own_shape, pair.key.other) == ids
                && let Some(core) = pair.shape()
            {
                let exit = exit * sign(&pair);
                self.pairs[index].mode = if self.is_in_way(pair.sides, exit, radius) {
                    Mode::Buried(self.shapes[core].frames[0].unturn(exit))
                } else {
                    Mode::Exempt
                };
            }
        }
    }

    /// Whether two `sides` of shapes are within a `radius` of each other, as seen along an `exit`.
    fn is_in_way(&self, sides: Sides, exit: Vector, radius: f64) -> bool {
        match sides {
            Sides::CornerOnCore { shape, corner, core } => exit.squares().into_iter().all(|side| {
                let (core, at) = (&self.shapes[core], self.shapes[shape].corner(corner));
                (-reach(core, -side) - radius..=reach(core, side) + radius).contains(&side.dot(at))
            }),
            #[cfg(dim3)]
            Sides::EdgeOnRidge { shape, edge, core, ridge } => {
                self.do_cross([(shape, edge), (core, ridge)], exit, radius)
            }
            _ => false,
        }
    }
}

/// The first of the `exits` that costs least.
fn cheapest(exits: &mut dyn Iterator<Item = Vector>, cost: impl Fn(Vector) -> f64) -> Vector {
    let costs = exits.map(|exit| (cost(exit), exit));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(-Vector::DOWN, |best| best.1)
}

/// The normals of a shape's sides, when the step begins.
fn faces(shape: &Shape) -> impl Iterator<Item = Vector> {
    shape.placed.core().faces().map(|normal| shape.frames[0].turn(normal))
}

/// How far its core then reaches in a `direction`.
fn reach(shape: &Shape, direction: Vector) -> f64 {
    let frame = shape.frames[0];
    direction.dot(frame.center) + shape.placed.core().extent(frame.unturn(direction))
}

/// The edges of the first, then, in the frame of the second.
fn outline([first, second]: [&Shape; 2]) -> impl Iterator<Item = Segment> {
    let local = |end: Vector| second.frames[0].to_local(first.frames[0].to_world(end));
    first.placed.core().outline().map(move |edge| edge.map(local))
}

/// How far apart two cores then are. It is at most 0 if they overlap.
fn distance([first, second]: [&Shape; 2]) -> f64 {
    let one_way = |shapes: [&Shape; 2]| {
        outline(shapes)
            .map(|edge| shapes[1].placed.core().approach(edge).distance)
            .fold(f64::MAX, min)
    };
    min(one_way([first, second]), one_way([second, first]))
}
