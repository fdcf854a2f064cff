//! What is said of a host's collider.

use alloc::vec::Vec;

use crate::error::{not_negative, signed, vector, within};
use crate::geometry::{Frame, Pose, hull};
use crate::rope::{MAX_CORNERS, check_friction};
use crate::state::inputs::Carried;
use crate::state::obstacle::{Placed, serial_number};
use crate::{Error, Layers, ObstacleId, Vec2};

/// The share of a piece's size by which a host's rounding may have dented it.
const DENT: f64 = 1e-3;

/// Another engine's collider, in its own frame, for an [`Exchange`](crate::Exchange).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct HostCollider {
    /// Each with its radius.
    pieces: Vec<(Vec<Vec2>, f64)>,
    pub(super) traits: Traits,
}

/// All of a collider but its shape and its place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Traits {
    pub key: Option<u64>,
    pub friction: f64,
    bounce: f64,
    skin: f64,
    layers: Layers,
    is_sensor: bool,
    is_disabled: bool,
}

impl HostCollider {
    /// All that is within `radius` of its convex `pieces`. Each is a point, the two ends of a segment,
    /// or the corners of a polygon. The default has none.
    pub fn new(pieces: Vec<Vec<Vec2>>, radius: f64) -> Self {
        pieces.into_iter().fold(Self::default(), |all, corners| all.piece(corners, radius))
    }

    /// Adds a piece that has a `radius` of its own.
    pub fn piece(mut self, corners: Vec<Vec2>, radius: f64) -> Self {
        self.pieces.push((corners, radius));
        self
    }

    fn with(self, change: impl FnOnce(&mut Traits)) -> Self {
        let mut collider = self;
        change(&mut collider.traits);
        collider
    }

    /// What the host knows it by. The world keeps that, in its snapshots too.
    pub fn key(self, key: u64) -> Self {
        self.with(|it| it.key = Some(key))
    }

    /// The coefficient of Coulomb friction, 0 to 1,000. Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        self.with(|it| it.friction = friction)
    }

    /// The share of its speed with which its body bounces off a rope, 0 to 1. Default: 0.
    pub fn bounce(self, bounce: f64) -> Self {
        self.with(|it| it.bounce = bounce)
    }

    /// What is added to the radius of each piece. Default: 0.
    pub fn skin(self, skin: f64) -> Self {
        self.with(|it| it.skin = skin)
    }

    /// Which ropes it meets.
    pub fn layers(self, layers: Layers) -> Self {
        self.with(|it| it.layers = layers)
    }

    /// Says whether it pushes nothing, and is only listed in the contacts.
    pub fn sensor(self, is_sensor: bool) -> Self {
        self.with(|it| it.is_sensor = is_sensor)
    }

    /// Says whether it is as if it were not there.
    pub fn disabled(self, is_disabled: bool) -> Self {
        self.with(|it| it.is_disabled = is_disabled)
    }

    /// Its pieces for ropes to meet, each with a new id.
    pub(super) fn place(&self) -> Result<Vec<Placed>, Error> {
        let placed = self.place_as(&mut |_, _| ObstacleId(serial_number()))?;
        for (piece, (corners, _)) in placed.iter().zip(&self.pieces) {
            within("points", corners.len(), ..=MAX_CORNERS + 1, "a list of 1 to 256 points")?;
            within("points", piece.corners.len(), ..=MAX_CORNERS, "a list of 1 to 256 points")?;
            let depth =
                |&at: &Vec2| -piece.core().nearest([at - piece.pose.now.center; 2]).distance;
            if corners.iter().any(|corner| depth(corner) > DENT * piece.reach) {
                return Err(Error::out_of_range("points", "the corners of a convex polygon"));
            }
        }
        Ok(placed)
    }

    /// The hull of each of its pieces. `name` gives an id, from the corners and the radius.
    pub(super) fn place_as(
        &self,
        name: &mut dyn FnMut(&[Vec2], f64) -> ObstacleId,
    ) -> Result<Vec<Placed>, Error> {
        let Traits { friction, bounce, skin, layers, is_sensor, is_disabled, .. } = self.traits;
        check_friction(friction).and(not_negative("skin", skin))?;
        within("bounce", bounce, 0.0..=1.0, "a number from 0 to 1")?;
        let mut placed = Vec::new();
        for (corners, radius) in self.pieces.iter().filter(|_| !is_disabled) {
            within("points", corners.len(), 1.., "a list of 1 to 256 points")?;
            corners.iter().try_for_each(|&corner| vector("points", corner).map(drop))?;
            let (corners, radius) = (hull(corners), not_negative("radius", *radius)? + skin);
            let (id, center) = (name(&corners, radius), Vec2::mean(&corners));
            let piece = Placed::named(id, center, &corners, radius, friction);
            placed.push(Placed { bounce, layers, is_sensor, ..piece });
        }
        Ok(placed)
    }
}

pub(super) fn check_pose(at: impl Into<Vec2>, angle: f64) -> Result<Pose, Error> {
    Ok(Pose { center: vector("at", at)?, rotation: signed("angle", angle)? })
}

/// That of a piece whose `center` is given in the frame of its `collider`.
pub(super) fn pose_of_piece(collider: Pose, center: Vec2) -> Pose {
    Pose { center: Frame::new(collider).to_world(center), ..collider }
}

/// Takes a `piece` from the frame of its `collider` to the one that this is in.
pub(super) fn mount(piece: &mut Placed, collider: Pose) {
    piece.pose = Carried::still(pose_of_piece(collider, piece.pose.now.center));
}
