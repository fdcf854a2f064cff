//! A rigid load.

use alloc::vec::Vec;

use super::contact::Kept;
use super::history::History;
use super::inputs::{Carried, Grab, Milestone};
use super::layers::Layers;
use super::motion::Motion;
use super::obstacle::Placed;
use super::restraint::Restraints;
use super::settings::Settings;
use crate::math::{Amount, PrincipalAxes, Rotation, Spin, Vector, max};

/// A body's place or its rotation, which is a `P`, and how that changes by amounts of `T`.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Coordinate<P, T = P> {
    pub position: P,
    pub motion: Motion<T>,
    /// What it has when nothing holds it.
    pub acceleration: T,
}

impl<P, T: Amount> Coordinate<P, T> {
    pub fn at(position: P) -> Self {
        Self { position, motion: Motion::default(), acceleration: T::default() }
    }

    /// Changes its acceleration, as if that had held in the `last_step` too. Otherwise BDF2 would
    /// carry a third of the old on.
    pub fn accelerate(&mut self, acceleration: T, last_step: Option<f64>) {
        let change = acceleration - core::mem::replace(&mut self.acceleration, acceleration);
        let (last, motion) = (last_step.unwrap_or(0.0), &mut self.motion);
        motion.gained = motion.gained + change * last;
        motion.moved = motion.moved - change * (last * last / 2.0);
    }
}

/// All of a body that a tick changes.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct BodyState {
    /// Its centre of mass.
    pub center: Coordinate<Vector>,
    /// Its velocity is the angular momentum over the inertia: see [`PrincipalAxes`].
    pub turn: Coordinate<Rotation, Spin>,
    pub history: History,
    pub contacts: Vec<Kept>,
}

impl BodyState {
    pub fn top_speed(&self, body: &Body) -> f64 {
        max(self.center.motion.velocity.length(), self.spin(body).size() * body.gyration)
    }

    /// In radians a second.
    pub fn spin(&self, body: &Body) -> Spin {
        body.principal.spin(self.turn.position, self.turn.motion.velocity)
    }

    pub fn new(center: Vector, rotation: Rotation) -> Self {
        let (center, turn) = (Coordinate::at(center), Coordinate::at(rotation));
        Self { center, turn, history: History::NONE, contacts: Vec::new() }
    }

    /// Becomes the same as `other`, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        (self.center, self.turn, self.history) = (other.center, other.turn, other.history);
        self.contacts.clone_from(&other.contacts);
    }

    /// Leaves it `keep` of its speed.
    pub fn slow(&mut self, keep: f64) {
        self.center.motion.scale(keep);
        self.turn.motion.scale(keep);
    }
}

/// What a body is, and what holds it.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Body {
    pub mass: f64,
    /// It is infinite for one that does not turn.
    pub inertia: Spin,
    /// The root of its greatest inertia over its mass, which is always finite.
    pub gyration: f64,
    pub principal: PrincipalAxes,
    /// Its centre of mass, in its frame.
    pub center: Vector,
    /// Each is posed in its frame. Only a guest has more than one.
    pub shapes: Vec<Placed>,
    pub is_solid: bool,
    /// Its shapes have these four too. Each of a guest's has its own, and it has all their layers.
    pub friction: f64,
    pub layers: Layers,
    pub is_sensor: bool,
    pub bounce: f64,
    pub gravity_scale: f64,
    /// Whether another engine moves it too, and keeps it out of obstacles.
    pub is_guest: bool,
    /// An axis along which nothing here can move it.
    pub locked_axis: Option<Vector>,
    /// Differs once its island must be made afresh.
    pub revision: usize,

    /// Where its centre is held, and the rotation that it is held at.
    pub axle: Option<Carried<Vector>>,
    pub lock: Option<Carried<Rotation>>,
    /// A hand, and the place in its frame that this pulls on.
    pub grab: Option<(Grab, Vector)>,
    #[cfg_attr(feature = "save", serde(skip))]
    pub restraints: Restraints,
}

impl Body {
    /// That which it has in this air, when it is free and still.
    pub fn acceleration(&self, air: &Settings) -> Vector {
        air.gravity * self.gravity_scale + air.wind * air.damping
    }

    /// How far its surface is from its centre, at most.
    pub fn reach(&self) -> f64 {
        let reach =
            |it: &Placed| (it.pose.now.center - self.center).length() + it.reach + it.radius;
        self.shapes.iter().map(reach).fold(0.0, max)
    }

    /// The length that its tolerances go by, as a rope's go by its own.
    pub fn size(&self) -> f64 {
        2.0 * if self.is_guest { self.gyration } else { max(self.reach(), self.gyration) }
    }

    /// Whether the caller is moving its axle, its rotation or a hand on it.
    pub fn is_carried(&self) -> bool {
        self.axle.is_some_and(|axle| axle.is_moving())
            || self.lock.is_some_and(|lock| lock.is_moving())
            || self.grab.is_some_and(|(grab, _)| grab.hand.is_moving())
    }

    pub fn advance(&mut self, milestone: Milestone) {
        self.axle.iter_mut().for_each(|axle| axle.advance(milestone));
        self.lock.iter_mut().for_each(|lock| lock.advance(milestone));
        self.grab.iter_mut().for_each(|(grab, _)| grab.hand.advance(milestone));
    }
}
