//! The obstacles of a rope that is in no world, and what can be read of any obstacle.

use alloc::vec::Vec;

use super::space::describe;
use crate::collide::scenery::Scenery;
use crate::error::{check_rotation, vector};
use crate::geometry::Pose;
use crate::math::{Rotation, Vector};
use crate::state::obstacle::Placed;
use crate::{Error, Form, Layers, Obstacle, ObstacleId, Rope, Solver};

/// An obstacle as it is at the caller's time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObstacleState {
    /// What its `points` make.
    pub form: Form,
    /// Where they are now.
    pub points: Vec<Vector>,
    /// How far its surface is from that.
    pub radius: f64,
    /// The place that it is carried by, and turns about.
    pub center: Vector,
    /// In radians from how it was added, from x toward y.
    #[cfg(not(dim3))]
    pub angle: f64,
    /// From how it was added.
    #[cfg(dim3)]
    pub rotation: Rotation,
    /// Those of a mesh, by the indices of their points.
    #[cfg(dim3)]
    pub triangles: Vec<[u32; 3]>,
    /// The coefficient of Coulomb friction.
    pub friction: f64,
    /// What it meets.
    pub layers: Layers,
    /// Whether it pushes nothing.
    pub is_sensor: bool,
}

impl ObstacleState {
    /// That of the obstacle which has this `first` piece.
    pub(crate) fn new(first: &Placed, scenery: &Scenery) -> Self {
        let (form, points) = describe(first, scenery);
        let (&Placed { radius, friction, layers, is_sensor, .. }, Pose { center, rotation }) =
            (first, first.pose.now);
        Self {
            form,
            points,
            radius,
            center,
            #[cfg(not(dim3))]
            angle: rotation,
            #[cfg(dim3)]
            rotation,
            #[cfg(dim3)]
            triangles: first.mesh.as_ref().map_or(Vec::new(), |mesh| mesh.1.clone()),
            friction,
            layers,
            is_sensor,
        }
    }
}

impl Rope {
    /// Adds a ball or a capsule, which needs the direct solver. A rope that is inside it comes out gently.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId, Error> {
        self.add(obstacle.place()?)
    }

    pub(super) fn add(&mut self, pieces: Vec<Placed>) -> Result<ObstacleId, Error> {
        if self.sim.is_verlet() {
            return Err(Error::Unsupported { argument: "obstacle", needs: Solver::Direct });
        }
        let id = pieces[0].id;
        self.prepare_for_obstacle();
        pieces.into_iter().for_each(|piece| self.sim.method.scenery.add(piece));
        self.sim.prepare();
        Ok(id)
    }

    /// One is about to appear. When the tick began, the rope may have been just there.
    fn prepare_for_obstacle(&mut self) {
        self.sim.catch_up();
        self.sim.rearrange(|_| true);
        self.sim.edit(|strand| strand.history.is_clear = false);
    }

    /// Its obstacles, oldest first.
    pub fn obstacles(&self) -> impl Iterator<Item = ObstacleId> {
        self.sim.method.scenery.ids()
    }

    /// One of its obstacles, as it is now.
    pub fn obstacle(&self, obstacle: ObstacleId) -> Result<ObstacleState, Error> {
        Ok(ObstacleState::new(self.find_obstacle(obstacle)?, &self.sim.method.scenery))
    }

    /// Carries an obstacle's centre `to` a place, evenly over the next step, sweeping the rope
    /// before it. A capsule's centre is halfway between its ends.
    pub fn move_obstacle(
        &mut self,
        obstacle: ObstacleId,
        to: impl Into<Vector>,
    ) -> Result<(), Error> {
        let (to, obstacle) = (vector("to", to)?, self.find_obstacle(obstacle)?.id);
        self.sim.rearrange(|scenery| scenery.carry(obstacle, to));
        Ok(())
    }

    /// Turns an obstacle about its centre, evenly over the next step, until it has a `rotation` from how it
    /// was added. Its friction carries the rope.
    ///
    #[doc = example!("rotation")]
    pub fn turn_obstacle(
        &mut self,
        obstacle: ObstacleId,
        rotation: impl Into<Rotation>,
    ) -> Result<(), Error> {
        let (rotation, obstacle) =
            (check_rotation(rotation.into())?, self.find_obstacle(obstacle)?.id);
        self.sim.rearrange(|scenery| scenery.turn(obstacle, rotation));
        Ok(())
    }

    /// Changes what an obstacle meets.
    pub fn set_obstacle_layers(
        &mut self,
        obstacle: ObstacleId,
        layers: Layers,
    ) -> Result<(), Error> {
        if self.find_obstacle(obstacle)?.layers != layers {
            self.prepare_for_obstacle();
            self.sim.method.scenery.change(obstacle, &|piece| piece.layers = layers);
        }
        Ok(())
    }

    /// Changes whether an obstacle is a sensor, which pushes nothing.
    pub fn set_obstacle_sensor(
        &mut self,
        obstacle: ObstacleId,
        is_sensor: bool,
    ) -> Result<(), Error> {
        if self.find_obstacle(obstacle)?.is_sensor != is_sensor {
            self.prepare_for_obstacle();
            self.sim.method.scenery.change(obstacle, &|piece| piece.is_sensor = is_sensor);
        }
        Ok(())
    }

    /// Takes an obstacle away.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<(), Error> {
        self.find_obstacle(obstacle)?;
        self.sim.method.scenery.remove(obstacle);
        self.sim.rearrange(|_| true);
        Ok(())
    }

    fn find_obstacle(&self, obstacle: ObstacleId) -> Result<&Placed, Error> {
        let allowed = "one that this rope still has, not one that was removed";
        self.sim.method.scenery.get(obstacle).ok_or(Error::out_of_range("obstacle", allowed))
    }
}
