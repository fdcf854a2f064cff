//! The narrow phase: the normal and the gap of each pair, at the latest guess.

use alloc::vec::Vec;

use super::collider::Scene;
use super::pair::{Mode, Pair, Plan, Sides, Surfaces};
use super::shape::{Meets, Shape};
use crate::geometry::{Core, Nearest, Segment, passage};
use crate::math::{Vector, max, min};
use crate::state::tolerances::{DEEP, MARGIN, RESURFACING};
use crate::terms::{Contact, Node, Place};

/// How fast rope that is left alone in a body comes to move with it, per second.
const INNER_DAMPING: f64 = 30.0;

/// A guard bears so many times the force at which a rope stretches. A wedge has that much leverage.
const GUARDING: f64 = 100.0;

/// A pair as its second side sees it.
pub(super) struct View<'a> {
    /// All of that side's core, or its one corner.
    core: Core<'a>,
    /// The first side, when the step begins and at the latest guess.
    from: Segment,
    to: Segment,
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
        let (view, known) = (self.view(shapes, scene), self.contact.map(|it| it as usize));
        let is_loaded = known
            .map(|it| &contacts[it])
            .is_some_and(|it| it.hold.force != 0.0 || it.lift.force != 0.0);
        // Under a blur, things that do not yet touch push each other too.
        let Surfaces { radius, slop, size, .. } = self.surfaces;
        let reach = radius + if scene.is_blurred { MARGIN * size } else { slop };
        if !is_loaded && self.mode == Mode::Apart && self.is_far(&view, reach) {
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
            let nearest = self.separation(&view, plan.start);
            // Past either end of a link, it is the point there that touches.
            let is_past = self.is_on_link() && (nearest.share == 0.0 || nearest.share == 1.0);
            contact.is_near = is_loaded || (nearest.distance < reach && !is_past);
            if contact.is_near {
                (contact.hold.gap, contact.lift.gap) =
                    (nearest.distance - plan.least, nearest.distance - plan.goal);
                self.measure(contact, nearest, shapes, scene);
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
        let (core, [first, second]) = match self.sides {
            Sides::PointOnCore { point, core } => {
                (shapes[core].placed.core(), [seen_by(core, path(point)); 2])
            }
            Sides::LinkOnCorner { link, shape, corner } => (
                Core::point(&shapes[shape].placed.corners[corner]),
                [seen_by(shape, path(link)), seen_by(shape, path(link + 1))],
            ),
            Sides::CornerOnCore { shape, corner, core } => {
                let (Shape { frames: [from, to], .. }, corner) =
                    (&shapes[shape], shapes[shape].placed.corners[corner]);
                let path = [from.to_world(corner), to.to_world(corner)];
                (shapes[core].placed.core(), [seen_by(core, path); 2])
            }
            Sides::PointOnPoint { point, other } => {
                (Core::point(&Vector::ZERO), [seen_from(other, path(point)); 2])
            }
            Sides::LinkOnPoint { link, other } => (
                Core::point(&Vector::ZERO),
                [seen_from(other, path(link)), seen_from(other, path(link + 1))],
            ),
        };
        View { core, from: [first[0], second[0]], to: [first[1], second[1]] }
    }

    /// A quick test, which most pairs pass: all of its way is beyond one line.
    #[inline(always)]
    fn is_far(&self, &View { core, from, to }: &View, reach: f64) -> bool {
        let [corner] = *core.corners else {
            let mut sides = core.normals.iter().zip(core.corners);
            return sides.any(|(normal, &it)| {
                min(normal.dot(from[0] - it), normal.dot(to[0] - it)) > reach
            });
        };
        let ends = [from[0] - corner, from[1] - corner, to[0] - corner, to[1] - corner];
        let is_beyond = |way: Vector, reach: f64| {
            let way = if way.dot(ends[2]) > 0.0 { way } else { -way };
            let least = min(
                min(way.dot(ends[0]), way.dot(ends[1])),
                min(way.dot(ends[2]), way.dot(ends[3])),
            );
            least > 0.0 && least * least > reach * reach * way.dot(way)
        };
        if self.is_on_link() {
            is_beyond(to[1] - to[0], 0.0) || is_beyond((to[1] - to[0]).perpendicular(), reach)
        } else {
            is_beyond(ends[2], reach)
        }
    }

    /// Says what it is to do in the step.
    fn prepare(&self, contact: &mut Contact, view: &View, shapes: &[Shape], scene: &Scene) -> Plan {
        let (Surfaces { radius, slop, size, friction, bounce }, seconds) =
            (self.surfaces, scene.interval.seconds);
        let friction = if scene.details[self.node()].slips { 0.0 } else { friction };
        (contact.slop, contact.size, contact.roughness, contact.bounce) =
            (slop, size, friction, bounce);
        let start = match self.mode {
            Mode::Buried(exit) => exit.dot(view.from[0]) - view.core.extent(exit),
            _ => view.core.nearest(view.from).distance,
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
        let of_shape = |shape: usize| shapes[shape].is_carried.then(|| shapes[shape].travel());
        let of_node = |node: usize| {
            let node: &Node = &scene.nodes[node];
            (node.is_pinned() && node.at != node.from).then_some(0.0)
        };
        let travels = match self.sides {
            Sides::PointOnCore { point, core } => [of_node(point), of_shape(core)],
            Sides::LinkOnCorner { link, shape, .. } => {
                [of_node(link).or(of_node(link + 1)), of_shape(shape)]
            }
            Sides::CornerOnCore { shape, core, .. } => [of_shape(shape), of_shape(core)],
            Sides::PointOnPoint { point, other } => [of_node(point), of_node(other)],
            Sides::LinkOnPoint { link, other } => {
                [of_node(link).or(of_node(link + 1)), of_node(other)]
            }
        };
        match travels.into_iter().flatten().reduce(max) {
            Some(travel) => scene.crushing_force + 2.0 * scene.inertia * travel,
            None if self.mode == Mode::Apart => f64::INFINITY,
            None => scene.crushing_force,
        }
    }

    /// The plane that keeps the two on their own sides, and how far beyond it the latest guess is.
    /// They were `start` apart when the step began.
    #[inline]
    fn separation(&self, &View { core, from, to }: &View, start: f64) -> Nearest {
        let plane = if let Mode::Buried(exit) = self.mode {
            Nearest::on_plane(exit, core.extent(exit))
        } else if self.is_on_link() {
            passage(from, to, core.corners[0]).unwrap_or_else(|| core.nearest(to))
        } else {
            let (near, inner) = (core.nearest(to), DEEP * min(self.surfaces.radius, start));
            let is_clear = min(near.distance, near.normal.dot(from[0]) - near.level) >= inner;
            if is_clear { near } else { core.sweep(from, to, core.nearest(from), inner) }
        };
        Nearest {
            distance: plane.normal.dot(to[0].lerp(to[1], plane.share)) - plane.level,
            ..plane
        }
    }

    /// How far the two are in each other, at the latest guess.
    pub(super) fn depth(&self, shapes: &[Shape], scene: &Scene) -> f64 {
        let view = self.view(shapes, scene);
        self.surfaces.radius
            - self.separation(&view, view.core.nearest(view.from).distance).distance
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

    /// Finds where the two touch, given the `nearest` place of the first to the second.
    #[inline(always)]
    fn measure(&self, contact: &mut Contact, nearest: Nearest, shapes: &[Shape], scene: &Scene) {
        let (Scene { nodes, bodies, details, .. }, Nearest { share, distance, .. }) =
            (*scene, nearest);
        let normal =
            self.shape().map_or(nearest.normal, |it| shapes[it].frames[1].turn(nearest.normal));
        let (at, place, way, rocking) = match self.sides {
            Sides::PointOnCore { point, .. } | Sides::PointOnPoint { point, .. } => {
                (nodes[point].at, Place::Point(point), nodes[point].way(), 0.0)
            }
            Sides::LinkOnCorner { link, .. } | Sides::LinkOnPoint { link, .. } => {
                let ([near, far], rest) =
                    ([&nodes[link], &nodes[link + 1]], details[link].span.rest);
                let (place, way) =
                    (Place::Link { node: link, share }, near.way().lerp(far.way(), share));
                (
                    near.at.lerp(far.at, share),
                    place,
                    way,
                    (self.surfaces.radius + rest / 2.0) / (rest * rest),
                )
            }
            Sides::CornerOnCore { shape, corner, .. } => {
                let own = &shapes[shape];
                let at = own.frames[1].to_world(own.placed.corners[corner]);
                let (place, way) = own.place(at - normal * own.placed.radius, bodies, nodes);
                (at, place, way, own.rocking(at, bodies))
            }
        };
        let (other, its_way, its_rocking) = match self.sides {
            Sides::PointOnPoint { other, .. } | Sides::LinkOnPoint { other, .. } => {
                (Place::Point(other), nodes[other].way(), 0.0)
            }
            Sides::PointOnCore { core, .. }
            | Sides::CornerOnCore { core, .. }
            | Sides::LinkOnCorner { shape: core, .. } => {
                let (shape, on_core) = (&shapes[core], at - normal * distance);
                let (place, way) =
                    shape.place(on_core + normal * shape.placed.radius, bodies, nodes);
                (place, way, shape.rocking(on_core, bodies))
            }
        };
        (contact.places, contact.normal, contact.rocking) =
            ([place, other], normal, [rocking, its_rocking]);
        (contact.drag, contact.is_buried) = (0.0, self.mode != Mode::Apart);
        if !contact.measure(way - its_way, nodes, scene.inertia) {
            contact.let_go();
        }
    }
}
