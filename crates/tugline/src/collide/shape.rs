//! An obstacle, or a shape of a body, in a step.

use crate::geometry::{Bounds, Frame, Pose, Ridge};
use crate::math::{Amount, Spin, Vector, clamp, max, min, turn_between};
use crate::state::body::Body;
use crate::state::inputs::{Carried, Moment};
use crate::state::obstacle::Placed;
use crate::state::tolerances::{FLATTEST, SKIN};
use crate::terms::{Node, Place, Rigid};

/// What a body's shape meets. From `Ropes` on, each meets all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Meets {
    /// It is a guard.
    Bars,
    Ropes,
    Obstacles,
    Bodies,
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub placed: Placed,
    /// The body that has it. An obstacle has none.
    pub body: Option<usize>,
    /// Its place among the shapes of that body.
    pub number: u32,
    pub meets: Meets,
    /// When the step begins, and at the latest guess.
    pub frames: [Frame; 2],
    /// What it turns about at those times, and by how many radians.
    pivots: [Vector; 2],
    pub turn: Spin,
    /// Whether the caller is moving it, whatever is in its way.
    pub is_carried: bool,
    /// The farthest that a place on it can go before pairs are looked for again.
    pub leash: f64,
    /// The least distance that it keeps from other shapes. A surface with none would have no sides.
    pub skin: f64,
}

impl Shape {
    pub fn of_obstacle(placed: Placed) -> Self {
        let Carried { from, now, target } = placed.pose;
        let turns = turn_between(from.rotation, now.rotation).size()
            + turn_between(now.rotation, target.rotation).size();
        let leash = (now.center - from.center).length()
            + (target.center - now.center).length()
            + placed.reach * min(turns, 2.0);
        Self {
            frames: [placed.frame(now); 2],
            placed,
            body: None,
            number: 0,
            meets: Meets::Ropes,
            pivots: [Vector::ZERO; 2],
            turn: Spin::default(),
            is_carried: false,
            leash,
            skin: 0.0,
        }
    }

    /// It has this `number` among the shapes of a `body`, which has this `index` among the scene's.
    pub fn of_body(placed: Placed, number: u32, body: &Body, index: usize) -> Self {
        let width = max(2.0 * placed.radius + placed.core().width(), FLATTEST * placed.reach);
        // A long, thin body turns fast for its width, and so has a thicker skin.
        let skin = clamp(SKIN * placed.reach, SKIN * width, 4.0 * SKIN * width);
        let meets = match body {
            Body { is_guest: true, .. } => Meets::Ropes,
            Body { is_solid: false, .. } => Meets::Obstacles,
            Body { .. } => Meets::Bodies,
        };
        Self { body: Some(index), number, meets, skin, ..Self::of_obstacle(placed) }
    }

    /// The same for one of a body's guards, whose radius serves as its skin.
    pub fn of_guard(placed: Placed, number: u32, index: usize) -> Self {
        Self { body: Some(index), number, meets: Meets::Bars, ..Self::of_obstacle(placed) }
    }

    /// Puts an obstacle where it is `during` a step.
    pub fn carry(&mut self, during: [Moment; 2]) {
        let poses = during.map(|moment| self.placed.pose.at(moment));
        self.is_carried = poses[0] != poses[1];
        if self.placed.pose.is_moving() {
            self.frames = poses.map(|pose| self.placed.frame(pose));
        }
        self.pivots = poses.map(|it| it.center);
        self.turn = turn_between(poses[0].rotation, poses[1].rotation);
    }

    /// Puts the shape of a body where the latest guess has that.
    pub fn follow(&mut self, body: &Rigid, nodes: &[Node]) {
        let (center, own) = (&nodes[body.node], self.placed.pose.now);
        self.frames = body.frames.map(|frame| {
            if self.placed.is_round() {
                Frame::new(Pose::unturned(frame.to_world(own.center)))
            } else {
                frame.holding(Frame::new(own))
            }
        });
        self.pivots = [center.from, center.at];
        self.turn = body.chart.turn(nodes[body.node + 1].way());
        self.is_carried = center.is_pinned() && center.at != center.from;
    }

    /// The length that the tolerances of its contacts go by.
    pub fn size(&self) -> f64 {
        (self.placed.reach + self.placed.radius) / 2.0
    }

    /// The farthest that a place on it goes in the step.
    pub fn travel(&self) -> f64 {
        (self.pivots[1] - self.pivots[0]).length() + self.turn.size() * self.placed.reach
    }

    /// Where a corner is when the step begins.
    pub fn corner(&self, corner: usize) -> Vector {
        self.frames[0].to_world(self.placed.corners[corner])
    }

    /// The same for a ridge.
    pub fn ridge(&self, ridge: usize) -> Ridge {
        self.placed.core().ridge(ridge).map(|end| self.frames[0].to_world(end))
    }

    /// A bit for each of its first ridges that an `other` has too, as the next tile or the next piece of
    /// a chain does. Both must be still obstacles, with the same surface.
    pub fn ridges_shared_with(&self, other: &Self) -> u8 {
        /// The share of its size by which rounding may have moved a corner.
        const ROUNDING: f64 = 1e-9;

        let surface = |it: &Self| (it.placed.radius, it.placed.friction);
        let count = |it: &Self| it.placed.core().ridge_count();
        let is_still =
            |it: &Self| it.body.is_none() && it.leash == 0.0 && (2..=8).contains(&count(it));
        if !is_still(self) || !is_still(other) || surface(self) != surface(other) {
            return 0;
        }
        let is_near = |a: Vector, b: Vector| {
            Bounds::around([a]).grown(ROUNDING * self.placed.reach).contains(b)
        };
        let is_shared = |&own: &usize| {
            let is_same = |theirs: Ridge| {
                self.ridge(own).iter().all(|&a| theirs.iter().any(|&b| is_near(a, b)))
            };
            (0..count(other)).map(|theirs| other.ridge(theirs)).any(is_same)
        };
        (0..count(self)).filter(is_shared).fold(0, |bits, ridge| bits | 1 << ridge)
    }

    /// A box round everywhere that it can be on its leash.
    pub fn bounds(&self) -> Bounds {
        let corners = (0..self.placed.corners.len()).map(|corner| self.corner(corner));
        Bounds::around(corners).grown(self.placed.radius + self.skin + self.leash)
    }

    /// The place on it that is `at` one in the world, and how far that has gone in the step.
    #[inline(always)]
    pub fn place(&self, at: Vector, bodies: &[Rigid], nodes: &[Node]) -> (Place, Vector) {
        let way = self.pivots[1] - self.pivots[0] + (at - self.pivots[1]).swung(self.turn);
        (self.body.map_or(Place::Fixed, |body| bodies[body].place(at, nodes)), way)
    }

    /// See [`Contact::rocking`](crate::terms::Contact::rocking). `at` is on its core.
    #[inline(always)]
    pub fn rocking(&self, at: Vector, bodies: &[Rigid]) -> f64 {
        let square = |body: usize| bodies[body].chart.gyration * bodies[body].chart.gyration;
        self.body.map_or(0.0, |body| (at - self.pivots[1]).length() / square(body))
    }
}
