//! The contacts of all that is solved as one, from step to step.

use alloc::vec::Vec;
use core::mem::discriminant;
use core::ops::Range;

use super::anchors::Exemption;
use super::pair::{Mode, Owner, Pair};
use super::scenery::Scenery;
use super::search::Nearby;
use super::shape::Shape;
use crate::geometry::{Bounds, Tree};
use crate::math::{Amount, Vector, max};
use crate::state::body::Body;
use crate::state::contact::{Kept, Key, Memory};
use crate::state::inputs::{Interval, Moment};
use crate::state::layers::Layers;
use crate::state::obstacle::ObstacleId;
use crate::state::restraint::Bar;
use crate::state::tolerances::TURN;
use crate::terms::{Contact, Detail, Node, Rigid};

/// What the collider knows of a rope.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub id: ObstacleId,
    pub nodes: Range<usize>,
    /// Its radius, which is never 0, and its mean link.
    pub radius: f64,
    pub link: f64,
    pub friction: f64,
    pub is_solid: bool,
    pub layers: Layers,
}

/// What a step gives the collider to look at.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub scenery: &'a Scenery,
    pub nodes: &'a [Node],
    pub details: &'a [Detail],
    pub bodies: &'a [Rigid],
    pub interval: Interval,
    pub is_blurred: bool,
    /// The speed at which, and the most force with which, anything is eased out of a shape.
    pub exit_speed: f64,
    pub exit_force: f64,
    /// How far a unit of force sinks a contact.
    pub give: f64,
    /// The force at which a rope stretches.
    pub yield_force: f64,
    /// The force at which things yield to what is carried, and the farthest that this goes.
    pub crushing_force: f64,
    pub carried: f64,
    /// That of all that is solved as one.
    pub inertia: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Collider {
    pub lines: Vec<Line>,
    /// The points that a pin holds, by however many ties; and those tied so to a body. In order.
    pub anchors: Vec<(usize, Option<usize>)>,
    /// Each rope and body that do not meet, since the body slides along the rope.
    pub riders: Vec<[usize; 2]>,
    /// Whether the latest step left nothing in anything else.
    pub is_clear: bool,
    /// The shapes of bodies, then their guards, and then the obstacles that are near. The counts are of
    /// the first kind, and of the first two.
    pub(super) shapes: Vec<Shape>,
    pub(super) lasting_shapes: usize,
    pub(super) own_shapes: usize,
    /// Each with the place of its guard among the shapes.
    pub(super) bars: Vec<(usize, Bar)>,
    /// In the order of their keys.
    pub(super) pairs: Vec<Pair>,
    /// Those of the pairs that have been near in this tick.
    pub(super) contacts: Vec<Contact>,
    /// What is near: each shape and link, each body's shape and other shape, and each two solid links.
    pub(super) near_links: Vec<[usize; 2]>,
    pub(super) near_shapes: Vec<[usize; 2]>,
    pub(super) near_solids: Vec<[usize; 2]>,
    /// The pairs of anchors, and the rope beside them that is left alone.
    pub(super) exemptions: Vec<Exemption>,
    /// Where each node can go before pairs must be looked for again.
    pub(super) fences: Vec<Bounds>,
    /// Whether they have had to grow, which may have been for a wild guess.
    pub(super) are_fences_wide: bool,
    /// Room for a search: the contacts that there were, in order; a tree of shapes or links; the
    /// shapes near some links; and each obstacle's place among the shapes.
    pub(super) known: Vec<(Key, u32)>,
    pub(super) tree: Tree<usize>,
    pub(super) nearby: Vec<Nearby>,
    pub(super) slots: Vec<(ObstacleId, usize)>,
}

impl Collider {
    /// `index` is the body's place among the scene's.
    pub fn add_body(&mut self, body: &Body, index: usize) {
        let shapes = body.shapes.iter().zip(0..).filter(|(shape, _)| !shape.is_sensor);
        self.shapes
            .extend(shapes.map(|(it, number)| Shape::of_body(it.clone(), number, body, index)));
        (self.lasting_shapes, self.own_shapes) = (self.shapes.len(), self.shapes.len());
    }

    /// Makes the room that so many nodes, ropes and solid points usually need, so that a tick need not.
    pub fn make_room(&mut self, nodes: usize, ropes: usize, solids: usize) {
        const SHAPES: usize = 32;
        /// More than so many make the rest of the room only when they need it.
        const MOST: usize = 2000;

        let (nodes, solids) = (nodes.min(MOST), solids.min(MOST));
        self.lines.reserve(ropes);
        let pairs = 3 * nodes + 8 * solids + 4 * (SHAPES + self.own_shapes);
        self.pairs.reserve(pairs);
        self.contacts.reserve(pairs / 2);
        self.known.reserve(pairs / 2);
        self.near_links.reserve(pairs);
        self.near_shapes.reserve(4 * self.own_shapes);
        self.near_solids.reserve(4 * solids);
        self.fences.reserve(nodes);
        self.shapes.reserve(SHAPES);
        self.exemptions.reserve(SHAPES);
        self.anchors.reserve(SHAPES);
        self.nearby.reserve(SHAPES + self.own_shapes);
        self.slots.reserve(SHAPES);
        self.tree.make_room(self.own_shapes.max(solids));
    }

    /// Begins a tick, with no pairs.
    pub fn clear(&mut self) {
        self.lines.clear();
        self.pairs.clear();
        self.contacts.clear();
        self.known.clear();
        self.fences.clear();
        self.bars.clear();
        self.own_shapes = self.lasting_shapes;
        self.shapes.truncate(self.own_shapes);
    }

    /// Takes in what the owner of the nodes from the `first` has kept. Owners must come in order.
    pub fn recall(&mut self, first: usize, kept: &[Kept]) {
        for &Kept { key, memory } in kept {
            self.known
                .push((Key { node: key.node + first as u32, ..key }, self.contacts.len() as u32));
            self.contacts.push(Contact::new(memory));
        }
    }

    /// Gives the owner of some `nodes` what it is to keep.
    pub fn hand_over(&self, nodes: Range<usize>, kept: &mut Vec<Kept>) {
        kept.clear();
        for pair in &self.pairs[self.pairs_of(nodes.clone())] {
            let (key, memory) = (pair.key, self.memory_of(pair));
            if memory.normal != Vector::ZERO {
                kept.push(Kept { key: Key { node: key.node - nodes.start as u32, ..key }, memory });
            }
        }
    }

    pub(super) fn memory_of(&self, pair: &Pair) -> Memory {
        pair.contact.map_or(Memory::default(), |index| self.contacts[index as usize].memory)
    }

    /// Begins a try at a step. Tells whether any contact is new.
    pub fn begin_step(&mut self, scene: &Scene) -> bool {
        self.contacts.iter_mut().for_each(Contact::restart);
        self.shapes[self.own_shapes..].iter_mut().for_each(|it| it.carry(scene.interval.during));
        let is_any_new = self.update(scene, true);
        self.hand_on();
        is_any_new
    }

    /// Measures every pair at the latest guess. Tells whether any contact is new.
    pub fn update(&mut self, scene: &Scene, is_new_step: bool) -> bool {
        if self.own_shapes == 0
            && scene.scenery.is_empty()
            && !self.lines.iter().any(|it| it.is_solid)
        {
            return false;
        }
        for shape in &mut self.shapes[..self.own_shapes] {
            shape.follow(&scene.bodies[shape.body.unwrap_or_default()], scene.nodes);
        }
        let has_strayed = self.fences.is_empty()
            || (is_new_step && self.are_fences_wide)
            || !scene.nodes.iter().zip(&self.fences).all(|(node, fence)| fence.contains(node.at));
        if has_strayed {
            self.search(scene, is_new_step);
        }
        if has_strayed || is_new_step {
            self.choose_modes(scene);
        }
        self.exempt_anchored_rope(scene);
        let (shapes, contacts) = (&self.shapes, &mut self.contacts);
        self.pairs.iter_mut().fold(false, |any, pair| pair.update(contacts, shapes, scene) | any)
    }

    /// Finds the pairs that do not simply begin the step apart.
    fn choose_modes(&mut self, scene: &Scene) {
        self.pairs.iter_mut().for_each(|pair| (pair.mode, pair.plan) = (Mode::Apart, None));
        self.find_anchors(scene);
        self.exempt_crossings(scene);
        if !self.is_clear {
            self.exempt_anchored_rope(scene);
            self.find_burials(scene);
        }
    }

    /// What slides from one tile to the next, or from one link to the next, takes its force along.
    /// Otherwise each such step would begin with a fall and a landing.
    fn hand_on(&mut self) {
        /// How far apart in the list two such pairs may be.
        const NEIGHBOURS: usize = 8;

        for (index, pair) in self.pairs.iter().enumerate() {
            let Some(own) = pair.contact.map(|it| it as usize) else { continue };
            let Contact { memory, hold, slop, .. } = self.contacts[own];
            if memory.force == 0.0 || hold.gap <= slop {
                continue;
            }
            let around = index.saturating_sub(NEIGHBOURS)..self.pairs.len().min(index + NEIGHBOURS);
            let heirs = self.pairs[around].iter().filter_map(|other| {
                let Contact { is_near, hold, slop, normal, .. } =
                    &self.contacts[other.contact? as usize];
                let is_like = discriminant(&other.sides) == discriminant(&pair.sides)
                    && normal.dot(memory.normal) > 0.9;
                let is_heir = *is_near && hold.force == 0.0 && hold.gap <= *slop && is_like;
                is_heir.then_some((other.node().abs_diff(pair.node()), other.contact?))
            });
            if let Some((_, heir)) = heirs.min_by_key(|heir| heir.0) {
                self.contacts[own].inherit(Memory::default());
                self.contacts[heir as usize].inherit(memory);
            }
        }
    }

    /// How many pairs cost much: see [`likely_pairs`](Self::likely_pairs).
    pub fn likely_count(&self) -> usize {
        if cfg!(dim3) { self.likely_pairs().count() } else { self.pairs.len() }
    }

    /// Whether there is any obstacle near.
    pub fn is_near_scenery(&self) -> bool {
        self.shapes.len() > self.own_shapes
    }

    #[inline(always)]
    pub fn contacts(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| contact.is_near)
    }

    #[inline(always)]
    pub fn contacts_mut(&mut self) -> impl Iterator<Item = &mut Contact> {
        self.contacts.iter_mut().filter(|contact| contact.is_near)
    }

    /// Those that the matrix is to have room for. Links in a heap in 3D have so many pairs that it would be
    /// full, so of those only the ones that have been near count.
    fn likely_pairs(&self) -> impl Iterator<Item = &Pair> {
        self.pairs.iter().filter(|pair| {
            !matches!(pair.sides.owners(), [_, Owner::Nodes(nodes)] if nodes.len() == 2)
                || pair.contact.is_some()
        })
    }

    /// For each pair of which both sides move, the nodes of each.
    pub fn couplings(&self, bodies: &[Rigid]) -> impl Iterator<Item = [Range<usize>; 2]> {
        let nodes = |owner: Owner| match owner {
            Owner::Nodes(nodes) => Some(nodes),
            Owner::Shape(it) => self.shapes[it].body.map(|it| bodies[it].node..bodies[it].node + 2),
        };
        self.likely_pairs().filter_map(move |pair| {
            let [first, second] = pair.sides.owners();
            Some([nodes(first)?, nodes(second)?])
        })
    }

    /// Whether any of these points of a rope is pressed on something.
    pub fn presses(&self, points: Range<usize>) -> bool {
        let pairs =
            self.pairs[self.pairs_of(points)].iter().filter(|pair| pair.mode == Mode::Apart);
        pairs.filter_map(|pair| pair.contact).any(|it| self.contacts[it as usize].is_pressed())
    }

    /// The places in the list of the pairs of some nodes.
    pub(super) fn pairs_of(&self, nodes: Range<usize>) -> Range<usize> {
        let place = |node| self.pairs.partition_point(|pair| pair.node() < node);
        place(nodes.start)..place(nodes.end)
    }

    pub(super) fn line_of(&self, node: usize) -> &Line {
        &self.lines[self.lines.partition_point(|line| line.nodes.end <= node)]
    }

    /// The points within a `distance` of some others, along their rope.
    pub(super) fn widened(
        &self,
        points: Range<usize>,
        distance: f64,
        scene: &Scene,
    ) -> Range<usize> {
        let all = self.line_of(points.start).nodes.clone();
        let count = |links: &mut dyn Iterator<Item = usize>| {
            let lengths = links.scan(0.0, |sum, link| {
                *sum += scene.details[link].span.rest;
                Some(*sum)
            });
            lengths.take_while(|&length| length <= distance).count()
        };
        points.start - count(&mut (all.start..points.start).rev())
            ..points.end + count(&mut (points.end - 1..all.end - 1))
    }

    /// The farthest that the caller carries an obstacle that is near, `during` a step.
    pub fn carried(&self, during: [Moment; 2]) -> f64 {
        let obstacles = self.shapes[self.own_shapes..].iter().map(|shape| &shape.placed);
        obstacles.map(|obstacle| obstacle.travel(during)).fold(0.0, max)
    }

    /// Whether a shape with corners turns too far for the ways to it to be taken as straight.
    pub fn turns_too_far(&self) -> bool {
        let turns = |shape: &Shape| shape.turn.size() > TURN && !shape.placed.is_round();
        let near_links = self.near_links.iter().map(|[shape, _]| shape);
        let mut near = near_links.chain(self.near_shapes.iter().flatten());
        self.shapes.iter().any(turns) && near.any(|&shape| turns(&self.shapes[shape]))
    }

    /// The step is over.
    pub fn accept(&mut self) {
        self.is_clear = true;
        for Pair { mode, contact, surfaces, plan, .. } in &self.pairs {
            self.is_clear &= *mode == Mode::Apart;
            let Some(contact) = contact.map(|it| &mut self.contacts[it as usize]) else { continue };
            let distance = contact.hold.gap + plan.map_or(f64::INFINITY, |plan| plan.least);
            let is_sunk = contact.is_near && distance < surfaces.radius - 2.0 * surfaces.slop;
            self.is_clear &= !is_sunk;
            contact.accept(is_sunk);
        }
    }
}
