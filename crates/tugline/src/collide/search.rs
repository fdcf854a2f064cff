//! The broad phase. Each node is given a fence, and whatever is near the fences is paired. The pairs
//! hold until a node strays.

use core::ops::Range;

use super::collider::{Collider, Line, Scene};
use super::pair::{Pair, Sides, Surfaces};
use super::shape::{Meets, Shape};
use crate::geometry::Bounds;
use crate::math::sorted::sort_by_key;
use crate::math::{Amount, max, min};
use crate::state::contact::Key;
use crate::state::layers::Layers;
use crate::state::obstacle::{ObstacleId, Placed};
use crate::state::tolerances::{MARGIN, RELIEF};
use crate::terms::Node;

/// How many links look for obstacles together.
pub(super) const STRETCH: usize = 16;

/// A circle is wide if its radius is this many links.
const WIDE: f64 = 2.5;

/// A fence is long enough for this many more steps like the present one.
const STEPS_AHEAD: f64 = 1.5;

/// A shape that a search has found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nearby {
    index: usize,
    id: ObstacleId,
    bounds: Bounds,
    /// A bit for each of its first ridges that the shape before it has too. Those need no pairs.
    repeated: u8,
}

impl Nearby {
    fn new(index: usize, shapes: &[Shape]) -> Self {
        Self { index, id: shapes[index].placed.id, bounds: shapes[index].bounds(), repeated: 0 }
    }
}

impl Collider {
    #[inline(never)]
    pub(super) fn search(&mut self, scene: &Scene, is_new_step: bool) {
        if !self.fences.is_empty() {
            self.known.clear();
            self.known.extend(self.pairs.iter().filter_map(|pair| Some((pair.key, pair.contact?))));
        }
        self.set_fences(scene, is_new_step);
        self.shapes.truncate(self.own_shapes);
        self.tree.fill(self.shapes.iter().map(Shape::bounds).zip(0..));
        for list in [&mut self.near_links, &mut self.near_shapes, &mut self.near_solids] {
            list.clear();
        }
        self.slots.clear();
        self.pairs.clear();

        for line in 0..self.lines.len() {
            let Range { start, end } = self.lines[line].nodes;
            for first in (start..end).step_by(STRETCH) {
                self.pair_links(line, first..end.min(first + STRETCH), scene);
            }
        }
        (0..self.own_shapes).for_each(|own| self.pair_shape(own, scene));
        self.pair_guards(scene);
        self.pair_solids(scene);
        sort_by_key(&mut self.pairs, |pair| pair.key);
        self.carry_over();
    }

    /// In the course of a step they only grow, or two guesses could take turns to stray.
    fn set_fences(&mut self, scene: &Scene, is_new_step: bool) {
        if is_new_step {
            self.fences.clear();
        }
        self.are_fences_wide = !is_new_step;
        self.fences.resize(scene.nodes.len(), Bounds::EMPTY);
        let fence = |node: &Node, size: f64| {
            let way = node.way();
            let room = MARGIN * (size + way.map(f64::abs).reduce(max));
            Bounds::between(node.from, node.at + way * if is_new_step { STEPS_AHEAD } else { 0.0 })
                .grown(room)
        };
        let mut widen = |nodes: Range<usize>, size: f64| {
            for (bounds, node) in self.fences[nodes.clone()].iter_mut().zip(&scene.nodes[nodes]) {
                *bounds = bounds.joined(fence(node, size));
            }
        };
        self.lines.iter().for_each(|line| widen(line.nodes.clone(), line.link));
        scene
            .bodies
            .iter()
            .for_each(|body| widen(body.node..body.node + 2, body.chart.gyration / 2.0));

        for shape in &mut self.shapes[..self.own_shapes] {
            let body = &scene.bodies[shape.body.unwrap_or_default()];
            let [shift, arc] = [body.node, body.node + 1]
                .map(|node| self.fences[node].farthest_from(scene.nodes[node].from));
            let lever = (shape.placed.pose.now.center - body.center).length() + shape.placed.reach;
            shape.leash = shift.length() + lever * min(body.chart.turn(arc).size(), 2.0);
        }
    }

    /// The place of an obstacle among the shapes. It is given one if it has none.
    pub(super) fn slot_of(&mut self, placed: &Placed, scene: &Scene) -> usize {
        let slot = self.slots.binary_search_by_key(&placed.id, |slot| slot.0);
        let slot = slot.unwrap_or_else(|place| {
            let mut shape = Shape::of_obstacle(placed.clone());
            shape.carry(scene.interval.during);
            self.slots.insert(place, (placed.id, self.shapes.len()));
            self.shapes.push(shape);
            place
        });
        self.slots[slot].1
    }

    /// Lists the obstacles that can reach into `bounds` and meet these `layers`, and perhaps the shapes of bodies.
    fn find_shapes(&mut self, bounds: Bounds, layers: Layers, with_bodies: bool, scene: &Scene) {
        self.nearby.clear();
        scene.scenery.search(bounds, &mut |placed| {
            if placed.stops(layers) {
                let slot = self.slot_of(placed, scene);
                self.nearby.push(Nearby::new(slot, &self.shapes));
            }
        });
        if with_bodies {
            self.tree.search(bounds, |own| {
                if self.shapes[own].placed.stops(layers) {
                    self.nearby.push(Nearby::new(own, &self.shapes));
                }
            });
        }
        sort_by_key(&mut self.nearby, |it| it.id);
    }

    /// Pairs some `points` of a rope, and the links from them.
    fn pair_links(&mut self, rope: usize, points: Range<usize>, scene: &Scene) {
        let line = self.lines[rope].clone();
        let Line { nodes: Range { end, .. }, radius, link, friction, .. } = line;
        let fences = self.fences[points.start..end.min(points.end + 1)].iter().copied();
        self.find_shapes(
            fences.fold(Bounds::EMPTY, Bounds::joined).grown(radius),
            line.layers,
            true,
            scene,
        );
        let rides = |shape: usize| {
            self.shapes[shape].body.is_some_and(|it| self.riders.contains(&[rope, it]))
        };
        self.nearby.retain(|it| !rides(it.index));
        for place in 1..self.nearby.len() {
            let [before, own] = [place - 1, place].map(|it| &self.shapes[self.nearby[it].index]);
            self.nearby[place].repeated = own.ridges_shared_with(before);
        }

        for node in if self.nearby.is_empty() { 0..0 } else { points } {
            let (of_point, of_link) =
                (self.fences[node].grown(radius), line.around_link(node, &self.fences));
            for &Nearby { index, bounds, repeated, .. } in
                self.nearby.iter().filter(|it| it.bounds.overlaps(of_link))
            {
                let shape = &self.shapes[index];
                let size = if shape.body.is_some() { min(link, shape.size()) } else { link };
                let (apart, friction) =
                    (radius + shape.placed.radius, max(friction, shape.placed.friction));
                let surfaces = Surfaces::new(apart, size, friction, shape.placed.bounce);
                let key = |vertex| Key {
                    node: node as u32,
                    own_shape: 0,
                    other: shape.placed.id,
                    vertex,
                };
                // Round a wide curve the points bear the load, just far enough off for the links to clear it.
                let is_wide = |length: f64| shape.placed.is_round() && apart >= WIDE * length;
                if bounds.grown(link / 8.0).overlaps(of_point) {
                    let radius =
                        if is_wide(link) { apart + link * link / (8.0 * apart) } else { apart };
                    let sides = Sides::PointOnCore { point: node, core: index };
                    self.pairs.push(Pair::new(
                        key((false, 0)),
                        sides,
                        Surfaces { radius, ..surfaces },
                    ));
                }
                if node + 1 == end {
                    continue;
                }
                self.near_links.push([index, node]);
                let span = &scene.details[node].span;
                if is_wide(link) && max(span.rest, span.length) < 1.1 * link {
                    continue;
                }
                let reach = of_link.grown(shape.placed.radius + shape.leash);
                let is_new = |ridge: usize| ridge >= 8 || repeated & (1 << ridge) == 0;
                for ridge in (0..shape.placed.core().ridge_count())
                    .filter(|&it| is_new(it) && reach.overlaps(Bounds::around(shape.ridge(it))))
                {
                    let sides = Sides::LinkOnRidge { link: node, shape: index, ridge };
                    self.pairs.push(Pair::new(
                        key((true, ridge as u32)),
                        sides,
                        relieved(surfaces, shape),
                    ));
                }
            }
        }
    }

    /// Pairs the shape of a body with obstacles, and with those of later bodies.
    fn pair_shape(&mut self, own: usize, scene: &Scene) {
        let Shape { meets, placed: Placed { layers, radius, friction, .. }, body, skin, .. } =
            self.shapes[own];
        if meets <= Meets::Ropes {
            return;
        }
        self.find_shapes(self.shapes[own].bounds(), layers, meets == Meets::Bodies, scene);
        for place in 0..self.nearby.len() {
            let other = self.nearby[place].index;
            let theirs = &self.shapes[other];
            if theirs.body.is_none() || (theirs.meets == Meets::Bodies && theirs.body > body) {
                let radius = max(radius + theirs.placed.radius, max(skin, theirs.skin));
                self.pair_cores([own, other], radius, max(friction, theirs.placed.friction), scene);
            }
        }
    }

    /// Pairs the corners of a body's shape, and of an obstacle or a later body's, each with the other's core.
    /// The cores are to keep a `radius` apart.
    pub(super) fn pair_cores(
        &mut self,
        [own, other]: [usize; 2],
        radius: f64,
        friction: f64,
        scene: &Scene,
    ) {
        let (mine, theirs) = (&self.shapes[own], &self.shapes[other]);
        let node = scene.bodies[mine.body.unwrap_or_default()].node as u32;
        let are_bodies = theirs.body.is_some();
        let surfaces = Surfaces::new(
            radius,
            if are_bodies { min(mine.size(), theirs.size()) } else { mine.size() },
            friction,
            max(mine.placed.bounce, theirs.placed.bounce),
        );
        let key = Key { node, own_shape: mine.number, other: theirs.placed.id, vertex: (false, 0) };
        self.near_shapes.push([own, other]);

        // If they overlap, it is by a corner that is no farther off than the lesser is wide.
        let depth = 2.0 * min(mine.placed.reach, theirs.placed.reach);
        for (is_theirs, shape, core) in [(false, own, other), (true, other, own)] {
            let it = &self.shapes[shape];
            // A disc's centre is nearest to whatever is nearest to it.
            if self.shapes[core].placed.is_round() && (is_theirs || !it.placed.is_round()) {
                continue;
            }
            let reach = self.shapes[core].bounds().grown(surfaces.radius + it.leash + depth);
            let surfaces = if is_theirs && !are_bodies { relieved(surfaces, it) } else { surfaces };
            let is_near = |&corner: &usize| {
                reach.contains(it.corner(corner)) && it.placed.core().is_sharp(corner)
            };
            for corner in (0..it.placed.corners.len()).filter(is_near) {
                let key = Key { vertex: (is_theirs, corner as u32), ..key };
                let sides = Sides::CornerOnCore { shape, corner, core };
                self.pairs.push(Pair::new(key, sides, surfaces));
            }
        }
        #[cfg(dim3)]
        self.pair_edges([own, other], key, surfaces);
    }

    /// Gives each pair the contact that it had. Any other is over.
    fn carry_over(&mut self) {
        let mut pairs = self.pairs.iter_mut().peekable();
        for &(key, contact) in &self.known {
            while pairs.next_if(|pair| pair.key < key).is_some() {}
            match pairs.next_if(|pair| pair.key == key) {
                Some(pair) => pair.contact = Some(contact),
                None => self.contacts[contact as usize].let_go(),
            }
        }
    }
}

/// The ridges and corners of a shape stand back a little, so that those of a floor of tiles bear nothing.
fn relieved(surfaces: Surfaces, shape: &Shape) -> Surfaces {
    let relief = if shape.placed.is_round() { 0.0 } else { RELIEF * surfaces.slop };
    Surfaces { radius: surfaces.radius - relief, ..surfaces }
}
