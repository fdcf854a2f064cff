//! A world's bodies.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::body_options::check_gravity_scale;
use super::members::Kind;
use super::{BodyOptions, World};
use crate::collide::Posed;
use crate::error::{check_spin, vector, within};
use crate::geometry::{Frame, Pose};
use crate::math::{Spin, Vector};
use crate::state::scale::Scale;
use crate::time::MovingBody;
use crate::{Error, Layers, state};

pub(super) const MOST_BODIES: usize = 1000;

/// Names a body in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct BodyId(pub(crate) usize);

/// Where a body is at the caller's time, how it moves, and what it was made with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// That of its centre of mass.
    pub position: Vector,
    /// In radians, from x toward y. It counts whole turns too.
    #[cfg(not(dim3))]
    pub angle: f64,
    /// How its frame is turned.
    #[cfg(dim3)]
    pub rotation: crate::Quat,
    /// That of its centre of mass.
    pub velocity: Vector,
    /// In radians a second. In 3D it is a vector in the world.
    pub spin: Spin,
    /// A rope's point has 1, unless it is told otherwise.
    pub mass: f64,
    /// Its moment of inertia, which is infinite if it does not turn. In 3D it has one about each of its
    /// own axes.
    pub inertia: Spin,
    /// How far its surface is from its [corners](World::corners).
    pub radius: f64,
    /// The coefficient of Coulomb friction.
    pub friction: f64,
    /// The share of its speed that it bounces back with.
    pub bounce: f64,
    /// How many times the world's gravity it feels.
    pub gravity_scale: f64,
    /// What it meets.
    pub layers: Layers,
    /// Whether it meets other solid bodies.
    pub is_solid: bool,
    /// Whether it pushes nothing.
    pub is_sensor: bool,
    /// Whether it is on an axle.
    pub is_pinned: bool,
    /// That of its centre of mass, and where that is in its frame: the origin, unless a host says otherwise.
    pose: Pose,
    center: Vector,
}

impl Body {
    /// Where a `place` in its frame is in the world.
    pub fn to_world(&self, place: impl Into<Vector>) -> Vector {
        self.frame().to_world(place.into())
    }

    /// Where a `place` in the world is in its frame.
    pub fn to_local(&self, place: impl Into<Vector>) -> Vector {
        self.frame().to_local(place.into())
    }

    pub(super) fn frame(&self) -> Frame {
        Frame::new(self.pose).about(self.center)
    }
}

/// A world's body, to be given commands. To read it, see [`World::body`].
#[derive(Debug)]
pub struct BodyMut<'a> {
    world: &'a mut World,
    index: usize,
}

impl World {
    /// Adds a body that is still. A world has at most 1,000.
    pub fn add_body(&mut self, options: BodyOptions) -> Result<BodyId, Error> {
        let (body, mut state) = options.make(self.is_solid)?;
        state.center.acceleration = body.acceleration(&self.settings);
        self.insert_body(MovingBody::new(body, state))
    }

    pub(super) fn insert_body(&mut self, body: MovingBody) -> Result<BodyId, Error> {
        within("bodies", self.counts.bodies, ..MOST_BODIES, "at most 1,000 in a world")?;
        self.catch_up();
        self.counts.bodies += 1;
        Ok(BodyId(self.add_member(Kind::Body(Box::new(body)))))
    }

    /// Its bodies, oldest first.
    pub fn bodies(&self) -> impl Iterator<Item = BodyId> {
        self.members
            .iter()
            .filter(|it| !it.is_rope() && it.is_listed())
            .map(|member| BodyId(member.id))
    }

    /// A body as it is now.
    pub fn body(&self, body: BodyId) -> Result<Body, Error> {
        Ok(self.body_at(self.find_body(body)?))
    }

    /// The corners of a body's shape, in its frame. A ball has one. In 2D they go from x toward y.
    pub fn corners(&self, body: BodyId) -> Result<Vec<Vector>, Error> {
        let shape = self.members[self.find_body(body)?].body().body.shapes.first();
        Ok(shape.map_or(Vec::new(), |shape| Posed::of_obstacle(shape).corners().collect()))
    }

    /// A body, to be given commands.
    pub fn body_mut(&mut self, body: BodyId) -> Result<BodyMut<'_>, Error> {
        Ok(BodyMut { index: self.find_body(body)?, world: self })
    }

    /// Takes a body away, with its ties.
    pub fn remove_body(&mut self, body: BodyId) -> Result<(), Error> {
        self.find_body(body).map(|index| self.remove_body_at(index))
    }

    pub(super) fn remove_body_at(&mut self, index: usize) {
        let body = BodyId(self.members[index].id);
        self.remove_member(index);
        self.host.forget(body);
        self.counts.bodies -= 1;
    }

    /// Changes what a body is, which its island is made from.
    pub(super) fn revise_body(
        &mut self,
        index: usize,
        change: impl FnOnce(&mut state::body::Body),
    ) {
        self.catch_up();
        self.command(index, |member| {
            change(&mut member.body_mut().body);
            member.body_mut().body.revision = member.revision().wrapping_add(1);
            member.disturb();
        });
    }

    pub(super) fn find_body(&self, body: BodyId) -> Result<usize, Error> {
        self.find(body.0).ok_or(Error::out_of_range("body", "one that this world still has"))
    }

    /// Finds a body that is to have a `setting` changed, which a copy of a host's body cannot.
    pub(super) fn find_own_body(
        &self,
        setting: &'static str,
        body: BodyId,
    ) -> Result<usize, Error> {
        let index = Some(self.find_body(body)?).filter(|&it| self.members[it].guest.is_none());
        index.ok_or(Error::out_of_range(setting, "set in the engine that the body is of"))
    }

    pub(super) fn body_at(&self, index: usize) -> Body {
        let moving = self.members[index].body();
        let (pose, (velocity, spin)) = (moving.pose(), moving.velocity());
        let state::body::Body {
            mass,
            inertia,
            center,
            friction,
            bounce,
            gravity_scale,
            layers,
            is_solid,
            is_sensor,
            ..
        } = moving.body;
        let (radius, is_pinned) =
            (moving.body.shapes.first().map_or(0.0, |it| it.radius), moving.body.axle.is_some());
        Body {
            position: pose.center,
            #[cfg(not(dim3))]
            angle: pose.rotation,
            #[cfg(dim3)]
            rotation: pose.rotation,
            velocity,
            spin,
            mass,
            inertia,
            radius,
            friction,
            bounce,
            gravity_scale,
            layers,
            is_solid,
            is_sensor,
            is_pinned,
            pose,
            center,
        }
    }
}

impl BodyMut<'_> {
    fn moving(&self) -> &MovingBody {
        self.world.members[self.index].body()
    }

    fn change(&mut self, command: impl FnOnce(&mut MovingBody)) {
        self.world.members[self.index].guest.iter_mut().for_each(|guest| guest.note_handling());
        self.world.command(self.index, |member| command(member.body_mut()));
    }

    /// Gives a command that comes at an instant, such as a blow.
    fn change_now(&mut self, command: impl FnOnce(&mut MovingBody)) {
        self.world.catch_up();
        self.change(command);
    }

    /// Sets its velocity and its spin. Its ties share that out in the next step, and an axle ignores
    /// the velocity.
    pub fn set_velocity(
        &mut self,
        velocity: impl Into<Vector>,
        spin: impl Into<Spin>,
    ) -> Result<(), Error> {
        let (velocity, spin) = (vector("velocity", velocity)?, check_spin("spin", spin.into())?);
        check_spin("spin", spin * self.moving().body.gyration)?;
        self.change_now(|moving| {
            let (before, rotation) = (moving.velocity(), moving.pose().rotation);
            moving.add_velocity(
                velocity - before.0,
                moving.body.principal.momentum(rotation, spin - before.1),
            );
        });
        Ok(())
    }

    /// Adds to its momentum, at its centre.
    pub fn apply_impulse(&mut self, impulse: impl Into<Vector>) -> Result<(), Error> {
        self.strike(impulse.into(), Vector::ZERO)
    }

    /// Adds to its momentum `at` a place in the world, which turns it too.
    pub fn apply_impulse_at(
        &mut self,
        impulse: impl Into<Vector>,
        at: impl Into<Vector>,
    ) -> Result<(), Error> {
        self.strike(impulse.into(), vector("at", at)? - self.world.body_at(self.index).position)
    }

    fn strike(&mut self, impulse: Vector, lever: Vector) -> Result<(), Error> {
        let (impulse, state::body::Body { mass, gyration, .. }) =
            (vector("impulse", impulse)?, &self.moving().body);
        let (gain, spin) = (impulse / *mass, lever.cross(impulse) / (mass * gyration * gyration));
        vector("impulse", gain)
            .and(check_spin("impulse", spin * *gyration))
            .map_err(|_| Error::out_of_range("impulse", "at most 1e12 times the body's mass"))?;
        self.change_now(|body| body.add_velocity(gain, spin));
        Ok(())
    }

    /// Changes how many times the world's gravity it feels.
    pub fn set_gravity_scale(&mut self, gravity_scale: f64) -> Result<(), Error> {
        let (scale, air) = (check_gravity_scale(gravity_scale)?, self.world.settings);
        self.world.find_own_body("gravity_scale", BodyId(self.world.members[self.index].id))?;
        if scale != self.moving().body.gravity_scale {
            self.change_now(|moving| {
                moving.body.gravity_scale = scale;
                let acceleration = moving.body.acceleration(&air);
                moving
                    .alter(|state| state.center.accelerate(acceleration, state.history.last_step));
            });
        }
        Ok(())
    }

    /// Puts it on an axle at its centre, where it is seen. It still turns.
    pub fn pin(&mut self) {
        self.change(|body| body.pin(body.pose().center));
    }

    /// Puts it on an axle, and carries that `to` a place, evenly over the next step.
    pub fn pin_to(&mut self, to: impl Into<Vector>) -> Result<(), Error> {
        vector("to", to).map(|to| self.change(|body| body.pin(to)))
    }

    /// Takes it off its axle. It keeps its speed.
    pub fn unpin(&mut self) {
        if self.moving().body.axle.is_some() {
            self.change_now(MovingBody::unpin);
        }
    }

    /// Pulls a `place` in its frame toward `to`, as far as its ropes allow. Call it again to move
    /// the hand. A body has one grab.
    pub fn grab(&mut self, place: impl Into<Vector>, to: impl Into<Vector>) -> Result<(), Error> {
        let (place, to) = (vector("place", place)?, vector("to", to)?);
        if self.moving().body.grab.is_none_or(|(_, held)| held != place) {
            self.world.catch_up();
            let at = self.world.body_at(self.index).to_world(place);
            self.change(|body| body.take_hold(place, at));
        }
        let (mass, length) = self.world.members[self.index].mass_and_length();
        let strength = Scale { mass, length, settings: self.world.settings }.hand_strength();
        self.change(|body| body.pull(to, strength));
        Ok(())
    }

    /// Lets go of it. It keeps its speed.
    pub fn release(&mut self) {
        if self.moving().body.grab.is_some() {
            self.change_now(|moving| {
                moving.body.grab = None;
                moving.timing.wake();
            });
        }
    }
}
