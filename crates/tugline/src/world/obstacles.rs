//! A world's obstacles, which all of its ropes and bodies meet.

use super::World;
use crate::error::{signed, vector, within};
use crate::geometry::Bounds;
use crate::state::obstacle::Placed;
use crate::{Error, Obstacle, ObstacleId, Polygon, Vec2};

const MOST_OBSTACLES: usize = 100_000;

impl World {
    /// Adds an obstacle. What is inside it comes out gently. A world has at most 100,000.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId, Error> {
        self.add(obstacle.place()?)
    }

    /// Adds a polygon as an obstacle.
    pub fn add_polygon(&mut self, polygon: Polygon) -> Result<ObstacleId, Error> {
        self.add(polygon.place()?)
    }

    pub(super) fn check_room_for_obstacles(&self, more: usize) -> Result<(), Error> {
        let count = self.scenery.len() + more;
        within("obstacles", count, ..=MOST_OBSTACLES, "at most 100,000 in a world").map(drop)
    }

    pub(super) fn add(&mut self, obstacle: Placed) -> Result<ObstacleId, Error> {
        self.check_room_for_obstacles(1)?;
        let (id, path) = (obstacle.id, obstacle.path());
        self.scenery.add(obstacle);
        if self.scenery.len() == 1 {
            self.members.iter_mut().for_each(|member| member.in_time().make_room());
        }
        self.wake_near(path);
        Ok(id)
    }

    /// See [`Rope::move_obstacle`](crate::Rope::move_obstacle).
    pub fn move_obstacle(
        &mut self,
        obstacle: ObstacleId,
        to: impl Into<Vec2>,
    ) -> Result<(), Error> {
        self.scenery.carry(self.find_obstacle(obstacle)?, vector("to", to)?);
        Ok(())
    }

    /// See [`Rope::turn_obstacle`](crate::Rope::turn_obstacle).
    pub fn turn_obstacle(&mut self, obstacle: ObstacleId, angle: f64) -> Result<(), Error> {
        self.scenery.turn(self.find_obstacle(obstacle)?, signed("angle", angle)?);
        Ok(())
    }

    /// Takes an obstacle away.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<(), Error> {
        if let Some(path) = self.scenery.remove(self.find_obstacle(obstacle)?) {
            self.wake_near(path);
        }
        Ok(())
    }

    fn find_obstacle(&self, obstacle: ObstacleId) -> Result<ObstacleId, Error> {
        let found = self.scenery.get(obstacle).map(|_| obstacle);
        found.ok_or(Error::out_of_range(
            "obstacle",
            "one that this world still has, not one that was removed",
        ))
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
