//! What a world and another engine, the host, tell each other about the bodies that they share.

mod colliders;
mod guest;
mod report;
mod share;
mod stops;

use alloc::boxed::Box;

pub(super) use self::colliders::Collider;
pub use self::colliders::{ColliderId, HostCollider};
pub(super) use self::guest::Guest;
pub use self::report::{HostBody, Reply};
use self::stops::Touch;
use super::World;
use crate::error::{vector, within};
use crate::state::body::{Body, BodyState};
use crate::time::{MAX_STEP, MovingBody};
use crate::{BodyId, Error, Vec2};

/// The shortest step of a host in which any time passes, in seconds.
const SHORTEST_STEP: f64 = 1e-5;

/// A world, as an adapter to another physics engine sees it. `tugline-rapier` is such an adapter.
///
/// The world has a copy of each of the host's bodies that ropes may meet. In each step:
///
/// 1. [`depart`](Self::depart) is told of each body, and gives the ropes' last force on it.
/// 2. The host steps, with those forces.
/// 3. [`arrive`](Self::arrive) is told of each body again. Whatever else the host did to it, by
///    gravity, contacts, joints or forces, becomes an acceleration of the copy.
///    [`touch`](Self::touch) may be told of its contacts with the ground.
/// 4. [`step`](Self::step) moves the ropes and the copies over the same time.
/// 5. The host takes each [`reply`](Self::reply) as its body's place and velocity.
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

    /// Adds a copy of a host's body, for ropes to be attached to. Its frame is the host's.
    /// [`World::remove_body`] takes it away, with its colliders.
    pub fn add_body(&mut self, body: HostBody) -> Result<BodyId, Error> {
        let body = body.check()?;
        let copy = Body {
            mass: 1.0,
            gyration: 1.0,
            gravity_scale: 1.0,
            is_guest: true,
            ..Body::default()
        };
        let id = self.0.insert_body(MovingBody::new(copy, BodyState::new(Vec2::ZERO, 0.0)))?;
        let index = self.0.find_body(id)?;
        self.0.members[index].guest = Some(Box::new(Guest::new(body)));
        self.0.reset_guest(index, body);
        Ok(id)
    }

    /// Takes in a body as it is before the host's step, with whatever the user has done to it. Returns
    /// the force at its centre of mass, and the torque, that the host is to add for that step.
    pub fn depart(&mut self, body: BodyId, before: HostBody) -> Result<(Vec2, f64), Error> {
        let index = self.find(body)?;
        Ok(self.0.depart(index, before.check()?))
    }

    /// Takes in a body as the host's step has left it.
    pub fn arrive(&mut self, body: BodyId, after: HostBody) -> Result<(), Error> {
        let index = self.find(body)?;
        self.0.guest(index).arrival = Some(after.check()?);
        Ok(())
    }

    /// Takes in a contact of a body with ground that is fixed or kinematic, as the host's step has left
    /// it. In this step, ropes cannot push the point `own` far past the point `ground`, against the
    /// `normal` out of that. All are in the world. It matters for a body that is lighter than its ropes.
    pub fn touch(
        &mut self,
        body: BodyId,
        own: impl Into<Vec2>,
        ground: impl Into<Vec2>,
        normal: impl Into<Vec2>,
    ) -> Result<(), Error> {
        let (index, normal) =
            (self.find(body)?, vector("normal", normal)?.direction_or(Vec2::ZERO));
        let touch = Touch { own: vector("own", own)?, ground: vector("ground", ground)?, normal };
        self.0.guest(index).touches.push(touch);
        Ok(())
    }

    /// Runs the world for as long as the host has, as one tick. The host's step is from now on the
    /// world's tick, whatever its `tick_rate` was.
    pub fn step(&mut self, seconds: f64) -> Result<(), Error> {
        let world = &mut *self.0;
        let passes = Self::check_timestep(seconds)? >= SHORTEST_STEP;
        let tick = if passes { world.retime(seconds) } else { 0.0 };
        world.each_guest(|world, index| world.set_stops(index, tick));
        world.each_guest(|world, index| world.follow_host(index, tick));
        world.regroup();
        world.each_guest(|world, index| world.share_with_host(index, tick));
        world.step(tick)?;
        world.each_guest(|world, index| world.answer_host(index, tick));
        world.each_guest(|world, index| world.stops(index).clear());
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
