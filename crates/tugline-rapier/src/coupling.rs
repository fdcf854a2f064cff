use rapier2d::prelude::*;
use tugline::{BodyId, Exchange, Thing, World};

use crate::report::{self, angle, narrow, wide};
use crate::shapes::add_pieces;
use crate::{Error, surroundings};

/// Steps a [`World`] of ropes and Rapier's world as one.
///
/// All that it knows is in the `world`. So to roll back, restore that, and step Rapier's world as it was at
/// the same time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Coupling {
    /// The ropes. They have Rapier's gravity, and its units.
    pub world: World,
}

impl Coupling {
    /// Takes a `world` in, and gives it the gravity of Rapier's, now and whenever that changes.
    pub fn new(mut world: World, rapier: &PhysicsWorld) -> Result<Self, Error> {
        world.exchange().follow_gravity(wide(rapier.gravity))?;
        Ok(Self { world })
    }

    /// A body for ropes to be attached to, which has the frame of Rapier's. That may be dynamic,
    /// kinematic or fixed. The same handle gives the same body.
    pub fn body(&mut self, rapier: &PhysicsWorld, body: RigidBodyHandle) -> Result<BodyId, Error> {
        rapier.bodies.get(body).ok_or(Error::NoSuchHandle { argument: "body" })?;
        check_supported(body, rapier)?;
        Ok(self.world.exchange().add_body(report::body(body, rapier))?)
    }

    /// Has ropes meet a collider, and push its body. Call it again once its shape changes.
    pub fn collider(
        &mut self,
        rapier: &PhysicsWorld,
        collider: ColliderHandle,
    ) -> Result<(), Error> {
        let missing = Error::NoSuchHandle { argument: "collider" };
        let theirs = rapier.colliders.get(collider).ok_or(missing)?;
        let shape = add_pieces(report::collider(collider, rapier), theirs.shape(), None)
            .map_err(Error::UnsupportedShape)?;
        let (owner, pose) = report::mount(theirs, &rapier.bodies);
        let body = owner.map(|owner| self.body(rapier, owner)).transpose()?;
        self.world.exchange().add_collider(shape, body, wide(pose.translation), angle(&pose))?;
        Ok(())
    }

    /// Rapier's body that a `thing` of the world stands for, such as one in its contacts.
    pub fn rigid_body_of(&self, thing: impl Into<Thing>) -> Option<RigidBodyHandle> {
        let Thing::Body(body) = thing.into() else { return None };
        self.world.host_key(body).map(report::body_handle)
    }

    /// The same for an obstacle, which is a piece of a collider that is fixed.
    pub fn collider_of(&self, thing: impl Into<Thing>) -> Option<ColliderHandle> {
        let Thing::Obstacle(obstacle) = thing.into() else { return None };
        self.world.host_key(obstacle).map(report::collider_handle)
    }

    /// Takes one of Rapier's timesteps, for both. It stands for `rapier.step()` and `world.step()`.
    pub fn step(&mut self, rapier: &mut PhysicsWorld) -> Result<(), Error> {
        self.step_with_events(rapier, &(), &())
    }

    /// The same, in place of [`PhysicsWorld::step_with_events`].
    pub fn step_with_events(
        &mut self,
        rapier: &mut PhysicsWorld,
        hooks: &dyn PhysicsHooks,
        events: &dyn EventHandler,
    ) -> Result<(), Error> {
        let seconds = Exchange::check_timestep(rapier.integration_parameters.dt.into())?;
        self.follow_bodies(rapier)?;
        self.follow_colliders(rapier)?;
        let mut exchange = self.world.exchange();
        exchange.follow_gravity(wide(rapier.gravity))?;

        step_with_pulls(&mut exchange, rapier, hooks, events)?;
        for (handle, id) in bodies(&exchange) {
            exchange.arrive(id, report::body(handle, rapier))?;
        }
        surroundings::tell(&mut exchange, rapier, seconds)?;
        exchange.step(seconds)?;
        take_replies(&exchange, rapier)
    }

    /// Forgets each body that Rapier has removed.
    fn follow_bodies(&mut self, rapier: &PhysicsWorld) -> Result<(), Error> {
        let all = bodies(&self.world.exchange()).into_iter();
        let gone: Vec<_> = all.filter(|&(handle, _)| !rapier.bodies.contains(handle)).collect();
        gone.into_iter().try_for_each(|(_, id)| self.world.remove_body(id))?;
        let mut listed = self.world.bodies().filter_map(|body| self.rigid_body_of(body));
        listed.try_for_each(|handle| check_supported(handle, rapier))
    }

    /// Keeps up with each collider that has been removed, moved, or changed in all but its shape.
    fn follow_colliders(&mut self, rapier: &PhysicsWorld) -> Result<(), Error> {
        let all: Vec<_> = self.world.exchange().colliders().collect();
        for (key, id) in all {
            let (handle, mut exchange) = (report::collider_handle(key), self.world.exchange());
            let Some(theirs) = rapier.colliders.get(handle) else {
                exchange.remove_collider(id)?;
                continue;
            };
            let (owner, pose) = report::mount(theirs, &rapier.bodies);
            let owner = owner.map(|it| report::key(it.into_raw_parts()));
            if exchange.is_current(id, &report::collider(handle, rapier), owner) {
                exchange.move_collider(id, wide(pose.translation), angle(&pose))?;
            } else {
                self.collider(rapier, handle)?;
            }
        }
        Ok(())
    }
}

fn check_supported(body: RigidBodyHandle, rapier: &PhysicsWorld) -> Result<(), Error> {
    report::unsupported(body, rapier).map_or(Ok(()), |kind| Err(Error::UnsupportedBody { kind }))
}

fn bodies(exchange: &Exchange) -> Vec<(RigidBodyHandle, BodyId)> {
    exchange.bodies().map(|(key, id)| (report::body_handle(key), id)).collect()
}

/// Steps Rapier with the ropes' last pull on each body, and leaves the user's forces as they were.
fn step_with_pulls(
    exchange: &mut Exchange,
    rapier: &mut PhysicsWorld,
    hooks: &dyn PhysicsHooks,
    events: &dyn EventHandler,
) -> Result<(), Error> {
    let mut pulls = Vec::new();
    for (handle, id) in bodies(exchange) {
        let (pull, body) =
            (exchange.depart(id, report::body(handle, rapier))?, &rapier.bodies[handle]);
        if pull != Default::default() {
            pulls.push((handle, pull, (body.user_force(), body.user_torque())));
        }
    }
    for &(handle, (force, torque), (own_force, own_torque)) in &pulls {
        let body = &mut rapier.bodies[handle];
        set_forces(body, own_force + narrow(force), own_torque + torque as Real);
    }
    rapier.step_with_events(hooks, events);
    for (handle, _, (own_force, own_torque)) in pulls {
        set_forces(&mut rapier.bodies[handle], own_force, own_torque);
    }
    Ok(())
}

fn set_forces(body: &mut RigidBody, force: Vector, torque: Real) {
    body.reset_forces(false);
    body.reset_torques(false);
    body.add_force(force, false);
    body.add_torque(torque, false);
}

fn take_replies(exchange: &Exchange, rapier: &mut PhysicsWorld) -> Result<(), Error> {
    for (handle, id) in bodies(exchange) {
        let Some(reply) = exchange.reply(id)? else { continue };
        let body = &mut rapier.bodies[handle];
        body.set_linvel(narrow(reply.velocity), false);
        body.set_angvel(reply.spin as Real, false);
        if let Some((at, angle)) = reply.pose {
            body.set_position(Pose::new(narrow(at), angle as Real), false);
            body.wake_up(true);
        }
    }
    Ok(())
}
