//! What can be done to a rope, a body or an obstacle alike.

use alloc::vec::Vec;

use super::members::Kind;
use super::{BodyId, RopeId, World};
use crate::error::vector;
use crate::geometry::Pose;
use crate::math::Vector;
use crate::math::sorted::sort_by_key;
use crate::state::obstacle::Placed;
use crate::{Error, Layers, ObstacleId};

/// Anything in a [`World`] that can touch another. Each of the three ids converts to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Thing {
    /// One of [`World::ropes`].
    Rope(RopeId),
    /// One of [`World::bodies`].
    Body(BodyId),
    /// One of [`World::obstacles`].
    Obstacle(ObstacleId),
}

impl From<RopeId> for Thing {
    fn from(rope: RopeId) -> Self {
        Self::Rope(rope)
    }
}

impl From<BodyId> for Thing {
    fn from(body: BodyId) -> Self {
        Self::Body(body)
    }
}

impl From<ObstacleId> for Thing {
    fn from(obstacle: ObstacleId) -> Self {
        Self::Obstacle(obstacle)
    }
}

impl World {
    /// That which has an `id`, if it is still there.
    pub(super) fn thing(&self, id: usize) -> Option<Thing> {
        match self.find(id).map(|index| &self.members[index].kind) {
            Some(Kind::Rope(_)) => Some(Thing::Rope(RopeId(id))),
            Some(Kind::Body(_)) => Some(Thing::Body(BodyId(id))),
            None => self.scenery.get(ObstacleId(id)).map(|it| Thing::Obstacle(it.id)),
        }
    }

    /// Changes what a thing meets. It comes gently out of whatever it now does.
    pub fn set_layers(&mut self, thing: impl Into<Thing>, layers: Layers) -> Result<(), Error> {
        match thing.into() {
            Thing::Rope(rope) if self.rope(rope)?.layers() != layers => {
                self.catch_up();
                self.command(self.find_rope("rope", rope)?, |it| it.rope_mut().set_layers(layers));
            }
            Thing::Body(body) if self.body(body)?.layers != layers => {
                self.revise_body(self.find_own_body("layers", body)?, |body| {
                    body.layers = layers;
                    body.shapes.iter_mut().for_each(|shape| shape.layers = layers);
                })
            }
            Thing::Obstacle(obstacle) if self.find_obstacle(obstacle)?.layers != layers => {
                self.change_obstacle(obstacle, &|piece| piece.layers = layers);
            }
            _ => {}
        }
        Ok(())
    }

    /// Changes whether a body or an obstacle is a sensor, which pushes nothing and is only listed in
    /// [`contacts`](Self::contacts).
    pub fn set_sensor(&mut self, thing: impl Into<Thing>, is_sensor: bool) -> Result<(), Error> {
        match thing.into() {
            Thing::Rope(_) => return Err(Error::out_of_range("thing", "a body or an obstacle")),
            Thing::Body(body) if self.body(body)?.is_sensor != is_sensor => {
                self.revise_body(self.find_own_body("sensor", body)?, |body| {
                    body.is_sensor = is_sensor;
                    body.shapes.iter_mut().for_each(|shape| shape.is_sensor = is_sensor);
                })
            }
            Thing::Obstacle(obstacle) if self.find_obstacle(obstacle)?.is_sensor != is_sensor => {
                self.change_obstacle(obstacle, &|piece| piece.is_sensor = is_sensor);
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves some things at once, with their pins and grabs. They gain no speed, and meet nothing on
    /// the way. Ties that this parts are drawn together again gently.
    pub fn translate(
        &mut self,
        by: impl Into<Vector>,
        things: impl IntoIterator<Item = impl Into<Thing>>,
    ) -> Result<(), Error> {
        let (by, mut ids) = (vector("by", by)?, Vec::new());
        for thing in things {
            ids.push(match thing.into() {
                Thing::Rope(rope) => self.find_rope("rope", rope).map(|_| rope.0)?,
                Thing::Body(body) => self.find_body(body).map(|_| body.0)?,
                Thing::Obstacle(obstacle) => self.find_obstacle(obstacle)?.id.0,
            });
        }
        if by != Vector::ZERO {
            self.jump(by, ids);
        }
        Ok(())
    }

    fn jump(&mut self, by: Vector, mut ids: Vec<usize>) {
        sort_by_key(&mut ids, |&id| id);
        ids.dedup();
        self.catch_up();
        for &id in &ids {
            match self.find(id) {
                Some(index) => self.translate_member(index, by),
                None => self.change_obstacle(ObstacleId(id), &|piece| translate_piece(piece, by)),
            }
        }
        self.ties.open_those_between(&|member| ids.binary_search(&member).is_ok());
    }

    /// Moves all that is in it at once, obstacles too, as if its origin had moved the other way.
    pub fn translate_all(&mut self, by: impl Into<Vector>) -> Result<(), Error> {
        let by = vector("by", by)?;
        if by != Vector::ZERO {
            self.catch_up();
            (0..self.members.len()).for_each(|index| self.translate_member(index, by));
            for piece in core::mem::take(&mut self.scenery).all() {
                let mut piece = piece.clone();
                translate_piece(&mut piece, by);
                self.scenery.add(piece);
            }
            self.host.translate(by);
        }
        Ok(())
    }

    fn translate_member(&mut self, index: usize, by: Vector) {
        self.members[index].guest.iter_mut().for_each(|guest| guest.note_handling());
        self.command(index, |member| match &mut member.kind {
            Kind::Rope(rope) => rope.sim.translate(by),
            Kind::Body(body) => body.translate(by),
        });
    }
}

fn translate_piece(piece: &mut Placed, by: Vector) {
    piece.pose.map(|pose| Pose { center: pose.center + by, ..pose });
}
