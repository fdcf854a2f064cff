//! A world's bodies.

use alloc::boxed::Box;

use super::members::Role;
use super::{BodyOptions, World};
use crate::error::{signed, vector, within};
use crate::geometry::{Frame, Pose};
use crate::math::max;
use crate::sim::{Resident, Simulation};
use crate::{Error, Rope, Vec2, model};

const MOST_BODIES: usize = 1000;

/// Names a body in a [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(super) usize);

/// Where a body is at the caller's time, and how it moves. Angles are from x toward y.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// That of its centre of mass.
    pub position: Vec2,
    /// In radians. It counts whole turns too.
    pub angle: f64,
    /// That of its centre of mass.
    pub velocity: Vec2,
    /// In radians a second.
    pub spin: f64,
    /// Its centre of mass, in its frame. It is the origin, unless a host says otherwise.
    center: Vec2,
}

impl Body {
    /// Where a `place` in its frame is in the world.
    pub fn to_world(&self, place: impl Into<Vec2>) -> Vec2 {
        self.frame().to_world(place.into())
    }

    /// Where a `place` in the world is in its frame.
    pub fn to_local(&self, place: impl Into<Vec2>) -> Vec2 {
        self.frame().to_local(place.into())
    }

    pub(super) fn frame(&self) -> Frame {
        Frame::new(Pose { center: self.position, angle: self.angle }).about(self.center)
    }
}

/// A world's body, to be given commands. To read it, see [`World::body`].
#[derive(Debug)]
pub struct BodyMut<'a> {
    world: &'a mut World,
    /// That of its centre among the members.
    index: usize,
}

impl World {
    /// Adds a body that is still. A world has at most 1,000.
    pub fn add_body(&mut self, options: BodyOptions) -> Result<BodyId, Error> {
        let (body, places, mass) = options.make()?;
        self.insert_body(body, places, mass)
    }

    pub(super) fn insert_body(
        &mut self,
        body: model::body::Body,
        [center, turn]: [Vec2; 2],
        mass: f64,
    ) -> Result<BodyId, Error> {
        within("bodies", self.counts.bodies, ..MOST_BODIES, "at most 1,000 in a world")?;
        let size = 2.0 * max(body.reach(), body.gyration);
        self.catch_up();
        self.counts.bodies += 1;
        let id = self.add_member(Rope::lone(center, mass, size), Role::Center(Box::new(body)));
        self.add_member(Rope::lone(turn, mass, size), Role::Turn);
        Ok(BodyId(id))
    }

    /// Its bodies, oldest first.
    pub fn bodies(&self) -> impl Iterator<Item = BodyId> {
        self.members.iter().filter(|member| member.body().is_some()).map(|member| BodyId(member.id))
    }

    /// A body as it is now.
    pub fn body(&self, body: BodyId) -> Result<Body, Error> {
        Ok(self.body_at(self.find_body(body)?))
    }

    /// A body, to be given commands.
    pub fn body_mut(&mut self, body: BodyId) -> Result<BodyMut<'_>, Error> {
        Ok(BodyMut { index: self.find_body(body)?, world: self })
    }

    /// Takes a body away, with its ties.
    pub fn remove_body(&mut self, body: BodyId) -> Result<(), Error> {
        self.remove_members(self.find_body(body)?, 2);
        self.colliders.retain(|collider| collider.body != Some(body));
        self.counts.bodies -= 1;
        Ok(())
    }

    /// Changes what a body is, which its island is made from.
    pub(super) fn revise_body(
        &mut self,
        index: usize,
        change: impl FnOnce(&mut model::body::Body),
    ) {
        self.catch_up();
        if let Role::Center(body) = &mut self.members[index].role {
            change(body);
            body.revision += 1;
        }
        self.command(index, Simulation::wake);
        self.grouping.outdate();
    }

    pub(super) fn find_body(&self, body: BodyId) -> Result<usize, Error> {
        self.find(body.0).ok_or(Error::out_of_range("body", "one that this world still has"))
    }

    fn gyration(&self, index: usize) -> f64 {
        self.members[index].body().map_or(1.0, |body| body.gyration)
    }

    pub(super) fn body_at(&self, index: usize) -> Body {
        let (center, turn) = (self.members[index].sim(), self.members[index + 1].sim());
        let [angle, spin] =
            [turn.shown(0), turn.velocity(0)].map(|arc| arc.x / self.gyration(index));
        let (position, velocity) = (center.shown(0), center.velocity(0));
        let center = self.members[index].body().map_or(Vec2::ZERO, |body| body.center);
        Body { position, angle, velocity, spin, center }
    }
}

impl BodyMut<'_> {
    /// Sets its velocity and its spin. Its ties share that out in the next step, and an axle ignores
    /// the velocity.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>, spin: f64) -> Result<(), Error> {
        let (velocity, spin) = (vector("velocity", velocity)?, signed("spin", spin)?);
        let arc = Vec2::new(signed("spin", spin * self.world.gyration(self.index))?, 0.0);
        self.world.catch_up();
        self.world.change(self.index, |center| center.set_velocity(0, velocity))?;
        self.world.change(self.index + 1, |turn| turn.set_velocity(0, arc))
    }

    /// Adds to its momentum, at its centre.
    pub fn apply_impulse(&mut self, impulse: impl Into<Vec2>) -> Result<(), Error> {
        self.strike(impulse.into(), Vec2::ZERO)
    }

    /// Adds to its momentum `at` a place in the world, which turns it too.
    pub fn apply_impulse_at(
        &mut self,
        impulse: impl Into<Vec2>,
        at: impl Into<Vec2>,
    ) -> Result<(), Error> {
        self.strike(impulse.into(), vector("at", at)? - self.world.body_at(self.index).position)
    }

    fn strike(&mut self, impulse: Vec2, lever: Vec2) -> Result<(), Error> {
        let Self { world, index } = self;
        let twist = Vec2::new(lever.cross(impulse) / world.gyration(*index), 0.0);
        let blows = [(*index, impulse), (*index + 1, twist)];
        blows
            .iter()
            .try_for_each(|&(it, blow)| world.members[it].rope.gain_from(0, blow).map(drop))?;
        world.catch_up();
        blows
            .iter()
            .try_for_each(|&(it, blow)| world.change(it, |point| point.apply_impulse(0, blow)))
    }

    /// Puts it on an axle at its centre, where it is seen. It still turns.
    pub fn pin(&mut self) {
        self.world.command(self.index, |center| center.pin(0, center.shown(0)));
    }

    /// Puts it on an axle, and carries that `to` a place, evenly over the next step.
    pub fn pin_to(&mut self, to: impl Into<Vec2>) -> Result<(), Error> {
        self.world.change(self.index, |center| center.pin_to(0, to))
    }

    /// Takes it off its axle. It keeps its speed.
    pub fn unpin(&mut self) {
        if !self.world.members[self.index].sim().inputs().pins.is_empty() {
            self.world.catch_up();
            self.world.command(self.index, |center| center.unpin(0));
        }
    }

    /// Pulls a `place` in its frame toward `to`, as far as its ropes allow. Call it again to move
    /// the hand. A body has one grab.
    pub fn grab(&mut self, place: impl Into<Vec2>, to: impl Into<Vec2>) -> Result<(), Error> {
        let (place, to) = (vector("place", place)?, vector("to", to)?);
        let Self { world, index } = self;
        let member = &world.members[*index];
        if member.sim().inputs().grab.is_none() || member.body().is_some_and(|it| it.grip != place)
        {
            world.catch_up();
            let at = world.body_at(*index).to_world(place);
            world.command(*index, |center| center.take_hold(at));
            if let Role::Center(body) = &mut world.members[*index].role {
                body.grip = place;
            }
        }
        world.change(*index, |center| center.grab(0, to))
    }

    /// Lets go of it. It keeps its speed.
    pub fn release(&mut self) {
        self.world.release(self.index);
    }
}
