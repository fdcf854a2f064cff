//! A body in a step.

use alloc::vec::Vec;

use super::buffer::Buffer;
use super::member::{Member, locate};
use super::springs::{Place, add_bond};
use crate::collide::contact::{Contact, Scales};
use crate::geometry::{Frame, Pose};
use crate::math::block::Block;
use crate::math::sparse::Sparse;
use crate::math::{Vec2, min};
use crate::model::body::Body;
use crate::model::obstacle::Placed;
use crate::model::settings::Settings;
use crate::model::strand::Strand;
use crate::model::tolerances::{HULL_LINK, STOP_RATE, TURN};
use crate::model::trial::{IMMOVABLE, Trial};

#[derive(Clone, Debug)]
pub(super) struct Load {
    pub body: Body,
    /// Those of its centre. Its turn has the next of each.
    pub member: usize,
    pub node: usize,
    /// Those of its centre of mass and its frame: when the step begins, and where the latest trial ends it.
    pub poses: [Pose; 2],
    pub frames: [Frame; 2],
    pub hull: Option<Hull>,
    /// Where a hand draws its grip to in this step, and the rate of that spring.
    pub hand: Option<(Vec2, f64)>,
    pub buffers: Vec<Buffer>,
    /// The sum of the forces of its contacts, in the last step and in this.
    pub pressed: [f64; 2],
}

/// A body's outline as a closed strand, which meets obstacles as a rope does.
#[derive(Clone, Debug)]
pub(super) struct Hull {
    pub strand: Strand,
    pub trial: Trial,
    pub scales: Scales,
}

impl Hull {
    fn new(shape: &Placed, settings: Settings) -> Self {
        let links = if shape.is_round() { 0 } else { shape.corners.len() };
        let core = shape.core();
        let widths = core.normals.iter().map(|&out| core.extent(out) + core.extent(-out));
        let width = widths.fold(2.0 * shape.reach, min) + 2.0 * shape.radius;
        let length = HULL_LINK * width * links.max(1) as f64;
        let settings = Settings { radius: shape.radius, ..settings };
        let mut strand = Strand::even(links, |_| Vec2::ZERO, length, settings);
        // However wide a curve is, it is the sides that bear on it, as the longest links would.
        strand.links.iter_mut().for_each(|link| link.rest = f64::MAX);
        Self { strand, trial: Trial::new(links), scales: Scales::default() }
    }
}

impl Load {
    pub fn new(body: &Body, member: usize, node: usize, settings: Settings) -> Self {
        let poses = [Pose { center: Vec2::ZERO, angle: 0.0 }; 2];
        let hull = body.outline().map(|shape| Hull::new(shape, settings));
        let (body, frames) = (body.clone(), poses.map(Frame::new));
        Self {
            body,
            member,
            node,
            poses,
            frames,
            hull,
            hand: None,
            buffers: Vec::new(),
            pressed: [0.0; 2],
        }
    }

    pub fn corners(&self) -> usize {
        self.hull.as_ref().map_or(0, |hull| hull.trial.points.len())
    }

    /// A step has been predicted.
    pub fn begin(&mut self, members: &[Member], settings: Settings) {
        let (center, turn) = (&members[self.member], &members[self.member + 1]);
        let [at, arc] = [center, turn].map(|member| member.strand.points[0]);
        self.poses[0] = self.body.pose(at.position, arc.position);
        self.frames[0] = self.body.frame(self.poses[0]);
        let (Some(Hull { strand, trial, .. }), Some(shape)) = (&mut self.hull, self.body.outline())
        else {
            return;
        };
        (strand.mass, strand.history) = (center.strand.mass, center.strand.history);
        strand.settings = Settings { radius: shape.radius, ..settings };
        (trial.during, trial.seconds) = (center.trial.during, center.trial.seconds);
        // An axle wins over an obstacle, but for corners that can still turn away from it.
        let pin = at.pin.filter(|_| shape.is_round() || arc.pin.is_some());
        for (point, &corner) in strand.points.iter_mut().zip(shape.corners.iter().cycle()) {
            (point.position, point.pin) = (self.frames[0].to_world(corner), pin);
        }
    }

    /// Goes to where the latest trial has its centre and its turn.
    pub fn follow(&mut self, members: &[Member]) {
        let [at, arc] = [0, 1].map(|i| members[self.member + i].trial.points[0].position);
        self.poses[1] = self.body.pose(at, arc);
        self.frames[1] = self.body.frame(self.poses[1]);
        if let (Some(hull), Some(shape)) = (&mut self.hull, self.body.outline()) {
            for (point, &corner) in hull.trial.points.iter_mut().zip(shape.corners.iter().cycle()) {
                point.position = self.frames[1].to_world(corner);
                point.target = point.position;
            }
        }
    }

    fn turn(&self) -> f64 {
        self.poses[1].angle - self.poses[0].angle
    }

    pub fn turns_too_far(&self) -> bool {
        let is_hub = |shape: &Placed| shape.is_round() && shape.pose.now.center == self.body.center;
        self.turn().abs() > TURN && !self.body.shapes.iter().all(is_hub)
    }

    /// The place on it that the latest trial has `at` one in the world.
    pub fn place(&self, at: Vec2) -> Place {
        Place::Body { node: self.node, lever: (at - self.poses[1].center) / self.body.gyration }
    }

    /// Where one of its shapes is when the step begins and ends.
    pub fn poses_of(&self, shape: &Placed) -> [Pose; 2] {
        let Pose { center, angle } = shape.pose.now;
        let pose = |when: usize| Pose {
            center: self.frames[when].to_world(center),
            angle: self.poses[when].angle + angle,
        };
        [pose(0), pose(1)]
    }

    /// Where rope that is `at` a place presses on a `shape`. A disc is pressed only toward its centre.
    pub fn under(&self, shape: &Placed, at: Vec2, normal: Vec2) -> Place {
        let center = self.frames[1].to_world(shape.pose.now.center);
        self.place(if shape.is_round() { center + normal * (at - center).length() } else { at })
    }

    /// Where its own hull has a contact with an obstacle.
    pub fn at_contact(&self, contact: &Contact) -> Place {
        let Some(hull) = &self.hull else { return Place::Fixed };
        let (at, _) = locate(contact, &hull.trial, 0);
        self.place(at - contact.normal * hull.strand.settings.radius)
    }

    /// Makes its hull's contact one of its surface, which has friction of its own, and rolls.
    pub fn roughen(&self, contact: &mut Contact) {
        if let Some(shape) = self.body.outline() {
            contact.friction = contact.friction.max(shape.friction);
            contact.slide -= self.turn() * shape.radius;
        }
    }

    /// Adds what holds it from outside: its stops, a lock along one axis, and a hand. The `inertia` is
    /// that of all that is joined.
    pub fn add_holds(&mut self, matrix: &mut Sparse, members: &[Member], inertia: f64) {
        for i in 0..self.buffers.len() {
            let at = self.frames[1].to_world(self.buffers[i].stop.place);
            let place = self.place(at);
            self.buffers[i].add_to(matrix, place, at, STOP_RATE * inertia);
        }
        if let Some(axis) = self.body.locked_axis {
            let center = members[self.member].trial.points[0];
            let (lock, way) = (axis * IMMOVABLE, axis.dot(center.target - center.position));
            matrix.add(self.node, Block::outer(lock, axis), lock * way);
        }
        if let Some((aim, rate)) = self.hand {
            let at = self.frames[1].to_world(self.body.grip);
            let known = (at - aim) * (rate / self.body.gyration);
            add_bond(matrix, [self.place(at), Place::Fixed], rate, at - aim, known);
        }
    }
}
