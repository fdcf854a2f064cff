//! A world's obstacles, which all of its ropes and bodies meet.

use alloc::vec::Vec;

use super::World;
use crate::error::{check_rotation, vector, within};
use crate::geometry::Bounds;
use crate::math::{Rotation, Vector};
use crate::state::obstacle::Placed;
use crate::{Error, Obstacle, ObstacleId, ObstacleState};

pub(super) const MOST_OBSTACLES: usize = 100_000;

impl World {
    /// Adds a ball or a capsule. What is inside it comes out gently. A world has at most 100,000
    /// obstacles.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId, Error> {
        self.add(obstacle.place()?)
    }

    pub(super) fn check_room_for_obstacles(&self, more: usize) -> Result<(), Error> {
        let count = self.scenery.len() + more;
        within("obstacles", count, ..=MOST_OBSTACLES, "at most 100,000 in a world").map(drop)
    }

    pub(crate) fn add(&mut self, pieces: Vec<Placed>) -> Result<ObstacleId, Error> {
        self.check_room_for_obstacles(pieces.len())?;
        if self.scenery.is_empty() {
            self.members.iter_mut().for_each(|member| member.make_room());
        }
        let id = pieces[0].id;
        pieces.into_iter().for_each(|piece| self.scenery.add(piece));
        self.wake_near(self.scenery.path_of(id));
        Ok(id)
    }

    /// Its obstacles, oldest first.
    pub fn obstacles(&self) -> impl Iterator<Item = ObstacleId> {
        self.scenery.ids()
    }

    /// An obstacle as it is now.
    pub fn obstacle(&self, obstacle: ObstacleId) -> Result<ObstacleState, Error> {
        Ok(ObstacleState::new(self.find_obstacle(obstacle)?, &self.scenery))
    }

    /// Carries an obstacle's centre `to` a place, evenly over the next step. It sweeps ropes and bodies
    /// before it. A capsule's centre is halfway between its ends.
    pub fn move_obstacle(
        &mut self,
        obstacle: ObstacleId,
        to: impl Into<Vector>,
    ) -> Result<(), Error> {
        self.scenery.carry(self.find_obstacle(obstacle)?.id, vector("to", to)?);
        Ok(())
    }

    /// Turns an obstacle about its centre, evenly over the next step, until it has a `rotation` from how it
    /// was added. Its friction carries what lies on it.
    ///
    #[doc = example!("rotation")]
    pub fn turn_obstacle(
        &mut self,
        obstacle: ObstacleId,
        rotation: impl Into<Rotation>,
    ) -> Result<(), Error> {
        self.scenery.turn(self.find_obstacle(obstacle)?.id, check_rotation(rotation.into())?);
        Ok(())
    }

    /// Takes an obstacle away.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<(), Error> {
        self.wake_near(self.scenery.path_of(self.find_obstacle(obstacle)?.id));
        self.scenery.remove(obstacle);
        Ok(())
    }

    /// Changes an obstacle at once.
    pub(super) fn change_obstacle(&mut self, obstacle: ObstacleId, change: &dyn Fn(&mut Placed)) {
        self.catch_up();
        self.wake_near(self.scenery.path_of(obstacle));
        self.scenery.change(obstacle, change);
        self.wake_near(self.scenery.path_of(obstacle));
    }

    /// Gives its first piece.
    pub(super) fn find_obstacle(&self, obstacle: ObstacleId) -> Result<&Placed, Error> {
        let allowed = "one that this world still has, not one that was removed";
        self.scenery.get(obstacle).ok_or(Error::out_of_range("obstacle", allowed))
    }

    /// An obstacle has come or gone here.
    fn wake_near(&mut self, place: Bounds) {
        for index in 0..self.members.len() {
            let member = &mut self.members[index];
            let survey = member.survey(self.settings.tick);
            if survey.bounds.grown(survey.travel).overlaps(place) && member.has_shape() {
                member.disturb();
                member.in_time().timing().steer();
                self.wake_island_of(index);
            }
        }
    }
}
