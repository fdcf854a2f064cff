//! A host's colliders: obstacles if they stand alone, and otherwise shapes of their bodies.

use alloc::vec::Vec;

use super::Exchange;
use super::report::nearest_winding;
use crate::error::{not_negative, signed, vector};
use crate::geometry::{Frame, Pose};
use crate::rope::{check_corners, check_friction};
use crate::state::inputs::Carried;
use crate::state::obstacle::{Placed, serial_number};
use crate::{BodyId, Error, ObstacleId, Vec2};

/// Names a collider in a [`World`](crate::World).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct ColliderId(pub(crate) usize);

/// The shape of another engine's collider, in its own frame, for [`Exchange::add_collider`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct HostCollider {
    pieces: Vec<Vec<Vec2>>,
    radius: f64,
    friction: f64,
}

impl HostCollider {
    /// All that is within `radius` of its convex `pieces`. Each is a point, the two ends of a segment,
    /// or the corners of a polygon.
    pub fn new(pieces: Vec<Vec<Vec2>>, radius: f64) -> Self {
        Self { pieces, radius, friction: 0.0 }
    }

    /// The coefficient of Coulomb friction, 0 to 1,000. Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    fn place(self) -> Result<Vec<Placed>, Error> {
        let (radius, friction) =
            (not_negative("radius", self.radius)?, check_friction(self.friction)?);
        let mut placed = Vec::new();
        for mut corners in self.pieces {
            corners.dedup();
            if let 1 | 2 = corners.len() {
                corners.iter().try_for_each(|&corner| vector("points", corner).map(drop))?;
            } else {
                corners = check_corners(corners)?;
            }
            placed.push(Placed::new(&corners, radius, friction));
        }
        Ok(placed)
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Collider {
    pub id: ColliderId,
    pub body: Option<BodyId>,
    pub pose: Pose,
    /// Each with its centre in the collider's frame.
    pub pieces: Vec<(ObstacleId, Vec2)>,
}

fn check_pose(at: impl Into<Vec2>, angle: f64) -> Result<Pose, Error> {
    Ok(Pose { center: vector("at", at)?, angle: signed("angle", angle)? })
}

fn pose_of_piece(collider: Pose, center: Vec2) -> Pose {
    Pose { center: Frame::new(collider).to_world(center), ..collider }
}

impl Exchange<'_> {
    /// Adds a collider for ropes to meet, with its frame `at` a place in that of a `body`, which they
    /// then push. Without one it is an obstacle, at a place in the world.
    pub fn add_collider(
        &mut self,
        collider: HostCollider,
        body: Option<BodyId>,
        at: impl Into<Vec2>,
        angle: f64,
    ) -> Result<ColliderId, Error> {
        let (mut shapes, pose) = (collider.place()?, check_pose(at, angle)?);
        let pieces = shapes.iter().map(|piece| (piece.id, piece.pose.now.center)).collect();
        for piece in &mut shapes {
            piece.pose = Carried::still(pose_of_piece(pose, piece.pose.now.center));
        }
        if let Some(body) = body {
            self.0.revise_body(self.find(body)?, |body| {
                let (layers, is_sensor) = (body.layers, body.is_sensor);
                body.shapes.extend(shapes.into_iter().map(|shape| Placed {
                    layers,
                    is_sensor,
                    ..shape
                }));
            });
        } else {
            self.0.check_room_for_obstacles(shapes.len())?;
            shapes.into_iter().try_for_each(|piece| self.0.add(alloc::vec![piece]).map(drop))?;
        }
        let id = ColliderId(serial_number());
        self.0.colliders.push(Collider { id, body, pose, pieces });
        Ok(id)
    }

    /// Says where a collider is now, in the frame that it was added in. An obstacle is carried there
    /// over the next step. Tells whether the world still has it, which it does not without its body.
    pub fn move_collider(
        &mut self,
        collider: ColliderId,
        at: impl Into<Vec2>,
        angle: f64,
    ) -> Result<bool, Error> {
        let Pose { center, angle } = check_pose(at, angle)?;
        let Some(index) = self.find_collider(collider) else { return Ok(false) };
        let collider = &mut self.0.colliders[index];
        let pose = Pose { center, angle: nearest_winding(angle, collider.pose.angle) };
        if core::mem::replace(&mut collider.pose, pose) == pose {
            return Ok(true);
        }
        for piece in 0..collider.pieces.len() {
            let Collider { body, ref pieces, .. } = self.0.colliders[index];
            let (id, to) = (pieces[piece].0, pose_of_piece(pose, pieces[piece].1));
            match body {
                Some(body) => self.0.revise_body(self.find(body)?, |body| {
                    let shapes = body.shapes.iter_mut().filter(|shape| shape.id == id);
                    shapes.for_each(|shape| shape.pose = Carried::still(to));
                }),
                None => {
                    self.0.move_obstacle(id, to.center).and(self.0.turn_obstacle(id, to.angle))?
                }
            }
        }
        Ok(true)
    }

    /// Takes a collider away, if the world still has it.
    pub fn remove_collider(&mut self, collider: ColliderId) -> Result<(), Error> {
        let Some(index) = self.find_collider(collider) else { return Ok(()) };
        let Collider { body, pieces, .. } = self.0.colliders.remove(index);
        let Some(body) = body else {
            return pieces.into_iter().try_for_each(|(id, _)| self.0.remove_obstacle(id));
        };
        self.0.revise_body(self.find(body)?, |body| {
            body.shapes.retain(|shape| pieces.binary_search_by_key(&shape.id, |it| it.0).is_err());
        });
        Ok(())
    }

    fn find_collider(&self, id: ColliderId) -> Option<usize> {
        self.0.colliders.binary_search_by_key(&id, |collider| collider.id).ok()
    }
}
