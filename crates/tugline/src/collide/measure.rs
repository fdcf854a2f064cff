//! The narrow phase: the normal and the gap of each pair, at the latest guess.

use alloc::vec::Vec;
use core::ops::Range;

use super::collider::Scene;
use super::pair::{Mode, Owner, Pair, Plan, Sides, Surfaces};
use super::shape::{Meets, Shape};
use crate::geometry::{Core, Nearest, Pass, Ridge, Segment, is_beyond};
use crate::math::{Vector, max, min};
use crate::state::tolerances::{DEEP, MARGIN, RESURFACING};
use crate::terms::{Contact, Place};

/// How fast rope that is left alone in a body comes to move with it, per second.
const INNER_DAMPING: f64 = 30.0;

/// A guard bears so many times the force at which a rope stretches. A wedge has that much leverage.
const GUARDING: f64 = 100.0;

/// A pair as its second side sees it.
pub(super) enum View<'a> {
    /// All of that side's core, and where a vertex is when the step begins and at the latest guess.
    Vertex(Core<'a>, Segment),
    Link(Pass),
}

impl View<'_> {
    /// How far apart the two are when the step begins.
    fn start(&self) -> f64 {
        match self {
            &Self::Vertex(core, [from, _]) => core.nearest([from; 2]).distance,
            Self::Link(pass) => pass.start(),
        }
    }

    /// A quick test, which most pairs pass: all of its way is beyond one plane.
    #[inline(always)]
    fn is_far(&self, reach: f64) -> bool {
        match self {
            &Self::Vertex(Core { corners: &[corner], .. }, [from, to]) => {
                is_beyond([from - corner, to - corner], to - corner, reach)
            }
            Self::Vertex(core, path) => core.is_beyond_a_face(*path, reach),
            Self::Link(pass) => pass.is_far(reach),
        }
    }
}

/// Where two sides are nearest, and the plane between them.
#[derive(Clone, Copy)]
struct Separation {
    nearest: Nearest,
    /// How far along the second's ridge or link that is.
    its_share: f64,
}

impl Pair {
    /// Brings its contact up to date. Tells whether that has only now come near.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        contacts: &mut Vec<Contact>,
        shapes: &[Shape],
        scene: &Scene,
    ) -> bool {
        #[cfg(dim3)]
        if self.contact.is_none() && self.is_still_apart(scene.nodes) {
            return false;
        }
        self.follow(contacts, shapes, scene)
    }

    /// In 3D most pairs never come this far, and the loop over them is faster for being small.
    #[cfg_attr(dim3, inline(never))]
    #[cfg_attr(not(dim3), inline(always))]
    fn follow(&mut self, contacts: &mut Vec<Contact>, shapes: &[Shape], scene: &Scene) -> bool {
        let (view, known) = (self.view(shapes, scene), self.contact.map(|it| it as usize));
        let is_loaded = known
            .map(|it| &contacts[it])
            .is_some_and(|it| it.hold.force != 0.0 || it.lift.force != 0.0);
        // Under a blur, things that do not yet touch push each other too.
        let Surfaces { radius, slop, size, is_soft, .. } = self.surfaces;
        let reach = radius + if scene.is_blurred && !is_soft { MARGIN * size } else { slop };
        if !is_loaded && self.mode == Mode::Apart && view.is_far(reach) {
            known.inspect(|&it| contacts[it].is_near = false);
            return false;
        }
        let index = known.unwrap_or_else(|| {
            self.contact = Some(contacts.len() as u32);
            contacts.push(Contact::default());
            contacts.len() - 1
        });
        let contact = &mut contacts[index];
        let was_near = contact.is_near;
        let plan = match self.plan {
            Some(plan) => plan,
            None => *self.plan.insert(self.prepare(contact, &view, shapes, scene)),
        };
        if self.mode == Mode::Exempt {
            self.measure_inside(contact, plan, shapes, scene);
        } else {
            let separation @ Separation { nearest, .. } = self.separation(&view, plan.start);
            contact.is_near = is_loaded || (nearest.distance < reach && !self.is_past(separation));
            if contact.is_near {
                (contact.hold.gap, contact.lift.gap) =
                    (nearest.distance - plan.least, nearest.distance - plan.goal);
                self.measure(contact, separation, shapes, scene);
            }
        }
        contact.is_near && !was_near
    }

    #[inline(always)]
    pub(super) fn view<'a>(&self, shapes: &'a [Shape], scene: &Scene) -> View<'a> {
        let path = |node: usize| [scene.nodes[node].from, scene.nodes[node].at];
        let seen_by = |shape: usize, [from, to]: [Vector; 2]| {
            [shapes[shape].frames[0].to_local(from), shapes[shape].frames[1].to_local(to)]
        };
        let seen_from = |other: usize, [from, to]: [Vector; 2]| {
            [from - scene.nodes[other].from, to - scene.nodes[other].at]
        };
        let on_shape = |shape: usize, place: Vector| {
            [shapes[shape].frames[0].to_world(place), shapes[shape].frames[1].to_world(place)]
        };
        let pass = |[first, second]: [Segment; 2], ridge: [Ridge; 2]| {
            View::Link(Pass { link: [[first[0], second[0]], [first[1], second[1]]], ridge })
        };
        let ridge_of = |shape: usize, ridge: usize| [shapes[shape].placed.core().ridge(ridge); 2];
        match self.sides {
            Sides::PointOnCore { point, core } => {
                View::Vertex(shapes[core].placed.core(), seen_by(core, path(point)))
            }
            Sides::LinkOnRidge { link, shape, ridge } => pass(
                [seen_by(shape, path(link)), seen_by(shape, path(link + 1))],
                ridge_of(shape, ridge),
            ),
            Sides::CornerOnCore { shape, corner, core } => {
                let path = on_shape(shape, shapes[shape].placed.corners[corner]);
                View::Vertex(shapes[core].placed.core(), seen_by(core, path))
            }
            Sides::PointOnPoint { point, other } => {
                View::Vertex(Core::point(&Vector::ZERO), seen_from(other, path(point)))
            }
            Sides::LinkOnPoint { link, other } => pass(
                [seen_from(other, path(link)), seen_from(other, path(link + 1))],
                Default::default(),
            ),
            #[cfg(dim3)]
            Sides::LinkOnLink { link, other, .. } => {
                let ([a, b], [c, d]) = (path(other), path(other + 1));
                pass([path(link), path(link + 1)], [[a, c], [b, d]])
            }
            #[cfg(dim3)]
            Sides::EdgeOnRidge { shape, edge, core, ridge } => {
                let ends = shapes[shape].placed.core().ridge(edge);
                pass(ends.map(|end| seen_by(core, on_shape(shape, end))), ridge_of(core, ridge))
            }
        }
    }

    /// Whether they are nearest at an end of a link or an edge, where a pair of that end has the contact.
    #[inline(always)]
    fn is_past(&self, separation: Separation) -> bool {
        let is_end = |share: f64| share == 0.0 || share == 1.0;
        match self.sides {
            Sides::LinkOnRidge { .. } | Sides::LinkOnPoint { .. } => {
                is_end(separation.nearest.share)
            }
            #[cfg(dim3)]
            Sides::EdgeOnRidge { .. } => {
                is_end(separation.nearest.share) || is_end(separation.its_share)
            }
            _ => false,
        }
    }

    /// Says what it is to do in the step.
    fn prepare(&self, contact: &mut Contact, view: &View, shapes: &[Shape], scene: &Scene) -> Plan {
        let (Surfaces { radius, slop, size, friction, bounce, is_soft }, seconds) =
            (self.surfaces, scene.interval.seconds);
        let friction = if scene.details[self.node()].slips { 0.0 } else { friction };
        (contact.slop, contact.size, contact.roughness, contact.bounce) =
            (slop, size, friction, bounce);
        (contact.is_soft, contact.likely) =
            (is_soft, max(scene.details[self.node()].span.before, 0.0));
        let start = match (self.mode, view) {
            (Mode::Buried(exit), &View::Vertex(core, [from, _])) => {
                exit.dot(from) - core.extent(exit)
            }
            #[cfg(dim3)]
            (Mode::Buried(exit), &View::Link(Pass { link: [link, _], ridge })) => {
                let (_, plane) = Pass { link: [link; 2], ridge }.behind(exit);
                exit.dot(link[0].lerp(link[1], plane.share)) - plane.level
            }
            _ => view.start(),
        };
        // What a converged step leaves is put right by the contact itself. More is eased out.
        // What a great force gives does not count, or that would sink it farther in each step.
        let given = max(scene.give * contact.memory.force - RESURFACING * slop, 0.0);
        let depth = max(radius - start - given, 0.0);
        let is_sunk = depth > 2.0 * slop && scene.exit_speed > 0.0;
        let goal = radius - depth + min(RESURFACING * depth, scene.exit_speed * seconds);
        let (strength, exit_force) = if self.is_of_guard(shapes) {
            (GUARDING * scene.yield_force, GUARDING * scene.yield_force)
        } else {
            (self.strength(shapes, scene), scene.exit_force)
        };
        (contact.rise, contact.lift.most) = (goal - start, if is_sunk { exit_force } else { 0.0 });
        if !is_sunk {
            contact.hold.force += core::mem::take(&mut contact.lift.force);
        }
        contact.hold.most = strength;
        let least = if is_sunk { start + given } else { goal };
        Plan { start, least: least + contact.memory.rebound * seconds, goal }
    }

    fn is_of_guard(&self, shapes: &[Shape]) -> bool {
        let Sides::CornerOnCore { shape, core, .. } = self.sides else { return false };
        shapes[shape].meets == Meets::Bars || shapes[core].meets == Meets::Bars
    }

    /// The most that it bears. Nothing could hold out against what the caller carries.
    fn strength(&self, shapes: &[Shape], scene: &Scene) -> f64 {
        let travels = self.sides.owners().map(|owner| match owner {
            Owner::Shape(shape) => shapes[shape].is_carried.then(|| shapes[shape].travel()),
            Owner::Nodes(nodes) => scene.nodes[nodes]
                .iter()
                .any(|it| it.is_pinned() && it.at != it.from)
                .then_some(0.0),
        });
        match travels.into_iter().flatten().reduce(max) {
            Some(travel) => scene.crushing_force + 2.0 * scene.inertia * travel,
            None if self.mode == Mode::Apart => f64::INFINITY,
            None => scene.crushing_force,
        }
    }

    /// The plane that keeps the two on their own sides, and how far beyond it the latest guess is.
    /// They were `start` apart when the step began.
    #[inline(always)]
    fn separation(&self, view: &View, start: f64) -> Separation {
        let inner = DEEP * min(self.surfaces.radius, start);
        let (its_share, plane) = match (self.mode, view) {
            (Mode::Buried(exit), View::Vertex(core, _)) => {
                (0.0, Nearest::on_plane(exit, core.extent(exit)))
            }
            (_, &View::Vertex(core, [from, to])) => {
                let near = core.nearest([to; 2]);
                let is_clear = min(near.distance, near.normal.dot(from) - near.level) >= inner;
                (0.0, if is_clear { near } else { core.sweep([from, to], inner) })
            }
            #[cfg(dim3)]
            (Mode::Buried(exit), View::Link(pass)) => pass.behind(exit),
            (_, View::Link(pass)) => pass.separation(inner),
        };
        let at = match view {
            View::Vertex(_, [_, to]) => *to,
            View::Link(Pass { link: [_, [near, far]], .. }) => near.lerp(*far, plane.share),
        };
        Separation {
            nearest: Nearest { distance: plane.normal.dot(at) - plane.level, ..plane },
            its_share,
        }
    }

    /// How far the two are in each other, at the latest guess.
    pub(super) fn depth(&self, shapes: &[Shape], scene: &Scene) -> f64 {
        let view = self.view(shapes, scene);
        self.surfaces.radius - self.separation(&view, view.start()).nearest.distance
    }

    /// Rope that is left alone in a body is only dragged along by it. It would swing in there for ever.
    #[cold]
    fn measure_inside(&self, contact: &mut Contact, plan: Plan, shapes: &[Shape], scene: &Scene) {
        contact.let_go();
        if let Sides::PointOnCore { point, core } = self.sides
            && shapes[core].body.is_some()
            && plan.start < self.surfaces.radius
        {
            let node = &scene.nodes[point];
            let (place, way) = shapes[core].place(node.at, scene.bodies, scene.nodes);
            (contact.places, contact.normal) = ([Place::Point(point), place], Vector::DOWN);
            contact.hold.gap = self.surfaces.radius;
            contact.drag = INNER_DAMPING * scene.details[point].mass / scene.interval.seconds;
            contact.is_near = contact.measure(node.way() - way, scene.nodes, scene.inertia);
        }
    }

    /// Where its first side is in the frame of that `shape`: at a corner, or a `share` along an edge.
    #[inline(always)]
    fn place_on(&self, shape: &Shape, share: f64) -> Vector {
        let [from, to] = match self.sides {
            Sides::CornerOnCore { corner, .. } => [shape.placed.corners[corner]; 2],
            #[cfg(dim3)]
            Sides::EdgeOnRidge { edge, .. } => shape.placed.core().ridge(edge),
            _ => unreachable!("its first side is a shape"),
        };
        from.lerp(to, share)
    }

    /// Finds where the two touch.
    #[inline(always)]
    fn measure(
        &self,
        contact: &mut Contact,
        separation: Separation,
        shapes: &[Shape],
        scene: &Scene,
    ) {
        let (Scene { nodes, bodies, details, .. }, Separation { nearest, its_share }) =
            (*scene, separation);
        let normal =
            self.shape().map_or(nearest.normal, |it| shapes[it].frames[1].turn(nearest.normal));
        // Each gives where it is on its core, its place, how far that has gone, and its rocking.
        let on_rope = |Range { start: node, end }: Range<usize>, share: f64| {
            if end == node + 1 {
                return (nodes[node].at, Place::Point(node), nodes[node].way(), 0.0);
            }
            let ([near, far], rest) = ([&nodes[node], &nodes[node + 1]], details[node].span.rest);
            let rocking = (self.surfaces.radius + rest / 2.0) / (rest * rest);
            (
                near.at.lerp(far.at, share),
                Place::Link { node, share },
                near.way().lerp(far.way(), share),
                rocking,
            )
        };
        let on_shape = |shape: &Shape, at: Vector, out: Vector| {
            let (place, way) = shape.place(at + out * shape.placed.radius, bodies, nodes);
            (at, place, way, shape.rocking(at, bodies))
        };
        let [first, second] = self.sides.owners();
        let (at, place, way, rocking) = match first {
            Owner::Nodes(nodes) => on_rope(nodes, nearest.share),
            Owner::Shape(shape) => {
                let own = &shapes[shape];
                on_shape(own, own.frames[1].to_world(self.place_on(own, nearest.share)), -normal)
            }
        };
        let (_, other, its_way, its_rocking) = match second {
            Owner::Nodes(nodes) => on_rope(nodes, its_share),
            Owner::Shape(shape) => on_shape(&shapes[shape], at - normal * nearest.distance, normal),
        };
        (contact.places, contact.normal, contact.rocking) =
            ([place, other], normal, [rocking, its_rocking]);
        (contact.drag, contact.is_buried) = (0.0, self.mode != Mode::Apart);
        if !contact.measure(way - its_way, nodes, scene.inertia) {
            contact.let_go();
        }
    }
}
