use std::collections::BTreeMap;

use rapier2d::prelude::*;
use tugline::{BodyId, ColliderId, Exchange, World};

use crate::Error;
use crate::report::{self, Mount, narrow, wide};

/// A handle's index and generation. Going by these keeps every run the same.
type Key = (u32, u32);

/// A collider as the ropes have it, with the body that it is on.
type Mounted = (ColliderId, Option<RigidBodyHandle>);

/// Steps a [`World`] of ropes and Rapier's world as one.
#[derive(Clone, Debug)]
pub struct Coupling {
    /// The ropes. They have Rapier's gravity, and its units.
    pub world: World,
    bodies: BTreeMap<Key, BodyId>,
    /// One that is disabled is not mounted.
    colliders: BTreeMap<Key, Option<Mounted>>,
    gravity: Vector,
}

impl Coupling {
    /// Takes a `world` in, and gives it the gravity of Rapier's, now and whenever that changes.
    pub fn new(mut world: World, rapier: &PhysicsWorld) -> Result<Self, Error> {
        world.set_gravity(wide(rapier.gravity))?;
        Ok(Self {
            world,
            bodies: BTreeMap::new(),
            colliders: BTreeMap::new(),
            gravity: rapier.gravity,
        })
    }

    /// A body for ropes to be attached to, which has the frame of Rapier's. That may be dynamic,
    /// kinematic or fixed. The same handle gives the same body.
    pub fn body(&mut self, rapier: &PhysicsWorld, body: RigidBodyHandle) -> Result<BodyId, Error> {
        let theirs = rapier.bodies.get(body).ok_or(Error::NoSuchHandle { argument: "body" })?;
        let known =
            self.bodies.get(&body.into_raw_parts()).filter(|&&id| self.world.body(id).is_ok());
        let id = match known {
            Some(&id) => id,
            None => self.world.exchange().add_body(report::body(theirs))?,
        };
        self.bodies.insert(body.into_raw_parts(), id);
        Ok(id)
    }

    /// Has ropes meet a collider, and push its body. Call it again once its shape or friction changes.
    pub fn collider(
        &mut self,
        rapier: &PhysicsWorld,
        collider: ColliderHandle,
    ) -> Result<(), Error> {
        let missing = Error::NoSuchHandle { argument: "collider" };
        let theirs = rapier.colliders.get(collider).ok_or(missing)?;
        let (shape, mut mounted) = (report::collider(theirs)?, None);
        if let Some(Mount { owner, at, angle }) = report::mount(theirs, &rapier.bodies) {
            let body = owner.map(|owner| self.body(rapier, owner)).transpose()?;
            mounted = Some((self.world.exchange().add_collider(shape, body, at, angle)?, owner));
        }
        if let Some(Some((old, _))) = self.colliders.insert(collider.into_raw_parts(), mounted) {
            self.world.exchange().remove_collider(old)?;
        }
        Ok(())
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
        if rapier.gravity != self.gravity {
            self.world.set_gravity(wide(rapier.gravity))?;
            self.gravity = rapier.gravity;
        }
        self.follow_bodies(rapier)?;
        self.follow_colliders(rapier)?;

        let mut exchange = self.world.exchange();
        let bodies = || {
            self.bodies.iter().map(|(&(i, age), &id)| (RigidBodyHandle::from_raw_parts(i, age), id))
        };
        let pulls = bodies().map(|(handle, id)| {
            let body = &rapier.bodies[handle];
            let pull = exchange.depart(id, report::body(body))?;
            Ok((handle, id, pull, (body.user_force(), body.user_torque())))
        });
        let mut pulls = pulls.collect::<Result<Vec<_>, Error>>()?;
        pulls.retain(|&(_, _, pull, _)| pull != Default::default());

        for &(handle, _, (force, torque), (own_force, own_torque)) in &pulls {
            let body = &mut rapier.bodies[handle];
            set_forces(body, own_force + narrow(force), own_torque + torque as Real);
        }
        rapier.step_with_events(hooks, events);
        for &(handle, id, _, (own_force, own_torque)) in &pulls {
            set_forces(&mut rapier.bodies[handle], own_force, own_torque);
            report::touches(handle, rapier)
                .try_for_each(|[own, ground, normal]| exchange.touch(id, own, ground, normal))?;
        }

        bodies().try_for_each(|(handle, id)| {
            exchange.arrive(id, report::body(&rapier.bodies[handle]))
        })?;
        exchange.step(seconds)?;
        for (handle, id) in bodies() {
            if let Some(reply) = exchange.reply(id)? {
                let body = &mut rapier.bodies[handle];
                body.set_linvel(narrow(reply.velocity), false);
                body.set_angvel(reply.spin as Real, false);
                if let Some((at, angle)) = reply.pose {
                    body.set_position(Pose::new(narrow(at), angle as Real), false);
                    body.wake_up(true);
                }
            }
        }
        Ok(())
    }

    /// Forgets each body that either side has removed.
    fn follow_bodies(&mut self, rapier: &PhysicsWorld) -> Result<(), Error> {
        self.bodies.retain(|_, id| self.world.body(*id).is_ok());
        let is_gone = |&(i, age): &Key, _: &mut _| {
            !rapier.bodies.contains(RigidBodyHandle::from_raw_parts(i, age))
        };
        let mut gone = self.bodies.extract_if(.., is_gone);
        Ok(gone.try_for_each(|(_, id)| self.world.remove_body(id))?)
    }

    /// Keeps up with each collider that has been moved, removed, disabled or put on another body.
    fn follow_colliders(&mut self, rapier: &PhysicsWorld) -> Result<(), Error> {
        for (key, mounted) in self.colliders.clone() {
            let handle = ColliderHandle::from_raw_parts(key.0, key.1);
            let mount = rapier.colliders.get(handle).map(|it| report::mount(it, &rapier.bodies));
            let is_kept = match (mount, mounted) {
                (None, _) => false,
                (Some(None), None) => true,
                (Some(Some(Mount { owner, at, angle })), Some((id, was))) if owner == was => {
                    self.world.exchange().move_collider(id, at, angle)?
                }
                _ => self.collider(rapier, handle).map(|()| true)?,
            };
            if !is_kept && let Some(Some((id, _))) = self.colliders.remove(&key) {
                self.world.exchange().remove_collider(id)?;
            }
        }
        Ok(())
    }
}

fn set_forces(body: &mut RigidBody, force: Vector, torque: Real) {
    body.reset_forces(false);
    body.reset_torques(false);
    body.add_force(force, false);
    body.add_torque(torque, false);
}
