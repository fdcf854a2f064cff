//! What a world and another engine, the host, tell each other about the bodies that they share.

mod colliders;
mod exposure;
mod guards;
mod guest;
mod joints;
mod names;
mod pace;
mod replies;
mod report;
mod shape;
mod share;
mod surroundings;
mod touches;

use alloc::vec::Vec;

use self::colliders::Collider;
pub use self::colliders::ColliderId;
pub(super) use self::guest::Guest;
pub use self::joints::{HostJoint, HostMotor};
use self::names::Names;
pub use self::report::{HostBody, Reply};
pub use self::shape::HostCollider;
use self::surroundings::Surroundings;
use super::World;
use crate::error::{vector, within};
use crate::time::MAX_STEP;
use crate::{BodyId, Error, Thing, Vec2};

/// The shortest step of a host in which any time passes, in seconds.
const SHORTEST_STEP: f64 = 1e-5;

/// What a world keeps of its host, beside the guests.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Host {
    gravity: Option<Vec2>,
    /// In the order of their ids.
    pub colliders: Vec<Collider>,
    /// Those that the latest step has used.
    pub names: Names,
    #[cfg_attr(feature = "save", serde(skip))]
    surroundings: Option<Surroundings>,
}

impl Host {
    /// Drops the colliders of a body that is gone.
    pub fn forget(&mut self, body: BodyId) {
        self.colliders.retain(|collider| collider.body != Some(body));
    }

    /// Moves the colliders that are on no body.
    pub fn translate(&mut self, by: Vec2) {
        self.colliders
            .iter_mut()
            .filter(|it| it.body.is_none())
            .for_each(|it| it.pose.center += by);
    }

    #[cfg(feature = "save")]
    pub fn each_id(&mut self, visit: &mut dyn FnMut(&mut usize)) {
        self.names.0.iter_mut().for_each(|(_, id)| visit(&mut id.0));
        for collider in &mut self.colliders {
            visit(&mut collider.id.0);
            collider.body.iter_mut().for_each(|body| visit(&mut body.0));
            collider.pieces.iter_mut().for_each(|(piece, _)| visit(&mut piece.0));
        }
    }
}

/// A world, as an adapter to another physics engine sees it. `tugline-rapier` is such an adapter.
///
/// The world has a copy of each of the host's bodies that ropes may meet. In each step:
///
/// 1. [`depart`](Self::depart) is told of each body, and gives the ropes' last force on it.
/// 2. The host steps, with those forces.
/// 3. [`arrive`](Self::arrive) is told of each body again. Whatever else the host did to it, by
///    gravity, contacts, joints or forces, becomes an acceleration of the copy.
/// 4. [`next_exposed`](Self::next_exposed) asks what is round the bodies that ropes may move. Without
///    this stage, ropes can pull a body through the host's walls, and open its joints.
/// 5. [`step`](Self::step) moves the ropes and the copies over the same time.
/// 6. The host takes each [`reply`](Self::reply) as its body's place and velocity.
///
/// Here the host is one falling ball:
///
/// ```
/// use tugline::{HostBody, Rope, Vec2, World, WorldOptions};
///
/// let (mut at, mut velocity, mass, seconds) = (Vec2::new(0.0, 100.0), Vec2::ZERO, 50.0, 0.01);
/// let report = |at, velocity| HostBody::at(at, 0.0).moving(velocity, 0.0).mass(mass, 0.0, [0.0; 2]);
///
/// let mut world = World::new(WorldOptions::default())?;
/// let rope = world.add_rope(Rope::hanging([0.0, 0.0], 100.0, 10.0, world.rope_options())?)?;
/// let ball = world.exchange().add_body(report(at, velocity))?;
/// world.attach((rope, 10), ball, [0.0, 0.0])?;
///
/// let mut exchange = world.exchange();
/// for _ in 0..100 {
///     let (force, _torque) = exchange.depart(ball, report(at, velocity))?;
///     velocity += (force / mass + Vec2::new(0.0, 980.0)) * seconds;
///     at += velocity * seconds;
///     exchange.arrive(ball, report(at, velocity))?;
///     exchange.step(seconds)?;
///     if let Some(reply) = exchange.reply(ball)? {
///         (at, velocity) = (reply.pose.map_or(at, |(at, _angle)| at), reply.velocity);
///     }
/// }
/// assert!((at.y - 100.0).abs() < 0.01);
/// # Ok::<(), tugline::Error>(())
/// ```
#[derive(Debug)]
pub struct Exchange<'a>(&'a mut World);

impl World {
    /// What an adapter to another physics engine works through.
    pub fn exchange(&mut self) -> Exchange<'_> {
        Exchange(self)
    }

    /// The key of another engine's body that a `thing` is a copy of, or of its collider that an obstacle
    /// is a piece of.
    pub fn host_key(&self, thing: impl Into<Thing>) -> Option<u64> {
        match thing.into() {
            Thing::Body(body) => self.members[self.find(body.0)?].guest.as_ref()?.key,
            Thing::Obstacle(piece) => self.host.colliders.iter().find(|it| it.has(piece))?.key(),
            Thing::Rope(_) => None,
        }
    }

    /// Makes a tick this long, without waking anything.
    fn retime(&mut self, seconds: f64) -> f64 {
        self.catch_up();
        self.clock.phase = 0.0;
        if core::mem::replace(&mut self.settings.tick, seconds) != seconds {
            for member in self.members.iter_mut().filter(|member| member.is_rope()) {
                member.rope_mut().sim.edit(|strand| strand.settings.tick = self.settings.tick);
            }
        }
        self.settings.tick
    }
}

impl Exchange<'_> {
    /// Passes the length of a host's step, before it is taken: from 0 to 0.25 s.
    pub fn check_timestep(seconds: f64) -> Result<f64, Error> {
        within("timestep", seconds, 0.0..=MAX_STEP, "a number from 0 to 0.25")
    }

    /// Gives the world the host's `gravity`, if that has changed since the last call.
    pub fn follow_gravity(&mut self, gravity: impl Into<Vec2>) -> Result<(), Error> {
        let gravity = vector("gravity", gravity)?;
        let is_new = self.0.host.gravity.replace(gravity) != Some(gravity);
        if is_new { self.0.set_gravity(gravity) } else { Ok(()) }
    }

    /// Adds a copy of a host's body, for ropes to be attached to. Its frame is the host's. The same key
    /// gives the same copy. [`World::remove_body`] takes it away, with its colliders.
    pub fn add_body(&mut self, body: HostBody) -> Result<BodyId, Error> {
        let Some(known) = body.check()?.key.and_then(|key| self.body_with(key)) else {
            return self.0.add_guest(body, true);
        };
        let index = self.find(known)?;
        self.0.guest(index).is_listed = true;
        Ok(known)
    }

    /// The copies that have keys, oldest first. Some are not among [`World::bodies`], and are here only
    /// for being round one that ropes move.
    pub fn bodies(&self) -> impl Iterator<Item = (u64, BodyId)> {
        self.0
            .guests()
            .filter_map(|(index, guest)| Some((guest.key?, BodyId(self.0.members[index].id))))
    }

    fn body_with(&self, key: u64) -> Option<BodyId> {
        self.bodies().find(|it| it.0 == key).map(|it| it.1)
    }

    /// Takes in a body as it is before the host's step, with whatever the user has done to it. Returns
    /// the force at its centre of mass, and the torque, that the host is to add for that step.
    pub fn depart(&mut self, body: BodyId, before: HostBody) -> Result<(Vec2, f64), Error> {
        let index = self.find(body)?;
        // An error may have cut the step before short.
        self.0.host.surroundings = None;
        Ok(self.0.depart(index, before.check()?))
    }

    /// Takes in a body as the host's step has left it.
    pub fn arrive(&mut self, body: BodyId, after: HostBody) -> Result<(), Error> {
        let index = self.find(body)?;
        self.0.arrive(index, after.check()?);
        Ok(())
    }

    /// Runs the world for as long as the host has, as one tick. The host's step is from now on the
    /// world's tick, whatever its `tick_rate` was.
    pub fn step(&mut self, seconds: f64) -> Result<(), Error> {
        let world = &mut *self.0;
        let passes = Self::check_timestep(seconds)? >= SHORTEST_STEP;
        let tick = if passes { world.retime(seconds) } else { 0.0 };
        world.restrain_guests();
        world.each_guest(|world, index| world.hold_touches(index, tick));
        world.each_guest(|world, index| world.follow_host(index, tick));
        world.regroup();
        world.each_guest(|world, index| world.share_with_host(index, tick));
        world.step(tick)?;

        let is_pushed = world.find_pushed();
        world.each_guest(|world, index| world.answer_host(index, tick, is_pushed[index]));
        world.each_guest(|world, index| *world.restraints(index) = Default::default());
        world.host.colliders.iter_mut().for_each(Collider::end_step);
        Ok(())
    }

    /// What the latest step has made of a body, if the ropes had a part in that.
    pub fn reply(&self, body: BodyId) -> Result<Option<Reply>, Error> {
        Ok(self.0.members[self.find(body)?].guest.as_ref().and_then(|guest| guest.reply))
    }

    fn find(&self, body: BodyId) -> Result<usize, Error> {
        let index = self.0.find_body(body)?;
        let guest = self.0.members[index].guest.as_ref();
        guest.map(|_| index).ok_or(Error::out_of_range("body", "one that the exchange has added"))
    }
}
