//! The host's colliders that ropes meet: obstacles if they stand alone, and otherwise shapes of their bodies.

use alloc::vec::Vec;

use super::Exchange;
use super::pace::Pace;
use super::report::nearest_winding;
use super::shape::{HostCollider, Traits, check_pose, mount, pose_of_piece};
use crate::geometry::{Bounds, Pose};
use crate::state::inputs::Carried;
use crate::state::obstacle::{Placed, serial_number};
use crate::{BodyId, Error, Layers, ObstacleId, Vec2};

/// Names a collider in a [`World`](crate::World).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct ColliderId(pub(crate) usize);

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Collider {
    pub id: ColliderId,
    pub body: Option<BodyId>,
    pub pose: Pose,
    /// Each with its centre in the collider's frame. The ids ascend.
    pub pieces: Vec<(ObstacleId, Vec2)>,
    traits: Traits,
    /// The length of the diagonal of a box round it.
    size: f64,
    pace: Pace,
    has_moved: bool,
}

impl Collider {
    pub(super) fn end_step(&mut self) {
        self.pace = Pace::of(core::mem::take(&mut self.has_moved));
    }

    pub(super) fn key(&self) -> Option<u64> {
        self.traits.key
    }

    pub(super) fn has(&self, piece: ObstacleId) -> bool {
        self.pieces.binary_search_by_key(&piece, |it| it.0).is_ok()
    }
}

impl Exchange<'_> {
    /// Adds a collider for ropes to meet, with its frame `at` a place in that of a `body`, which they
    /// then push. Without one it is an obstacle, at a place in the world. It replaces any that has its key.
    pub fn add_collider(
        &mut self,
        collider: HostCollider,
        body: Option<BodyId>,
        at: impl Into<Vec2>,
        angle: f64,
    ) -> Result<ColliderId, Error> {
        let (mut shapes, pose) = (collider.place()?, check_pose(at, angle)?);
        let pieces = shapes.iter().map(|piece| (piece.id, piece.pose.now.center)).collect();
        shapes.iter_mut().for_each(|piece| mount(piece, pose));
        let bounds = shapes.iter().map(Placed::path).reduce(Bounds::joined);
        let old = self
            .0
            .host
            .colliders
            .iter()
            .find(|it| it.key().is_some() && it.key() == collider.traits.key);
        let old = old.map(|it| it.id);

        if let Some(body) = body {
            self.revise_shapes(body, &mut |all| all.append(&mut shapes))?;
        } else {
            self.0.check_room_for_obstacles(shapes.len())?;
            for piece in shapes {
                self.0.add(alloc::vec![Placed { bounce: 0.0, ..piece }])?;
            }
        }
        old.map_or(Ok(()), |old| self.remove_collider(old))?;
        let id = ColliderId(serial_number());
        self.0.host.colliders.push(Collider {
            id,
            body,
            pose,
            pieces,
            traits: collider.traits,
            size: bounds.map_or(0.0, |it| it.size().length()),
            pace: Pace::New,
            has_moved: false,
        });
        Ok(id)
    }

    /// The colliders that have keys, oldest first.
    pub fn colliders(&self) -> impl Iterator<Item = (u64, ColliderId)> {
        self.0.host.colliders.iter().filter_map(|it| Some((it.key()?, it.id)))
    }

    /// Whether the world has a collider as it is `now`, but perhaps for its pieces, and on the `body` that
    /// has this key.
    pub fn is_current(&self, collider: ColliderId, now: &HostCollider, body: Option<u64>) -> bool {
        let known = self.find_collider(collider).map(|index| &self.0.host.colliders[index]);
        known.is_some_and(|it| {
            it.traits == now.traits && it.body.and_then(|it| self.0.host_key(it)) == body
        })
    }

    /// Says where a collider is now, in the frame that it was added in. Tells whether the world still has
    /// it, which it does not without its body.
    ///
    /// An obstacle is carried there over the next step. But it is put there at once if it has not been
    /// through a step, or if it was still and has gone farther than it is long.
    pub fn move_collider(
        &mut self,
        collider: ColliderId,
        at: impl Into<Vec2>,
        angle: f64,
    ) -> Result<bool, Error> {
        let Pose { center, rotation: angle } = check_pose(at, angle)?;
        let Some(index) = self.find_collider(collider) else { return Ok(false) };
        let collider = &mut self.0.host.colliders[index];
        let pose = Pose { center, rotation: nearest_winding(angle, collider.pose.rotation) };
        let before = core::mem::replace(&mut collider.pose, pose);
        if before == pose {
            return Ok(true);
        }
        let leaps = collider.pace.leaps((center - before.center).length(), collider.size);
        collider.has_moved = !leaps;
        for piece in 0..collider.pieces.len() {
            let Collider { body, ref pieces, .. } = self.0.host.colliders[index];
            let (id, to) = (pieces[piece].0, pose_of_piece(pose, pieces[piece].1));
            let put = |shape: &mut Placed| shape.pose = Carried::still(to);
            match body {
                Some(body) => self.revise_shapes(body, &mut |all| {
                    all.iter_mut().filter(|shape| shape.id == id).for_each(put);
                })?,
                None if leaps => self.0.change_obstacle(self.0.find_obstacle(id)?.id, &put),
                None => self
                    .0
                    .move_obstacle(id, to.center)
                    .and(self.0.turn_obstacle(id, to.rotation))?,
            }
        }
        Ok(true)
    }

    /// Takes a collider away, if the world still has it.
    pub fn remove_collider(&mut self, collider: ColliderId) -> Result<(), Error> {
        let Some(index) = self.find_collider(collider) else { return Ok(()) };
        let collider = self.0.host.colliders.remove(index);
        match collider.body {
            Some(body) => {
                self.revise_shapes(body, &mut |all| all.retain(|it| !collider.has(it.id)))
            }
            None => collider.pieces.iter().try_for_each(|&(id, _)| self.0.remove_obstacle(id)),
        }
    }

    fn revise_shapes(
        &mut self,
        body: BodyId,
        change: &mut dyn FnMut(&mut Vec<Placed>),
    ) -> Result<(), Error> {
        self.0.revise_body(self.find(body)?, |body| {
            change(&mut body.shapes);
            body.layers = body.shapes.iter().fold(Layers::NONE, |all, shape| {
                Layers::new(all.layer | shape.layers.layer, all.mask | shape.layers.mask)
            });
        });
        Ok(())
    }

    fn find_collider(&self, id: ColliderId) -> Option<usize> {
        self.0.host.colliders.binary_search_by_key(&id, |collider| collider.id).ok()
    }
}
