//! The things that a rope can meet.

use core::sync::atomic::{AtomicUsize, Ordering};

use super::inputs::{Carried, Moment};
use super::layers::Layers;
use super::shared::Shared;
use crate::geometry::{Bounds, Core, Frame, Pose, Sides, core_of};
use crate::math::{Amount, Vector, max, turn_between};

/// Names an obstacle in the world or on the rope that it was added to, and on every part that is
/// later cut off. Any other refuses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct ObstacleId(pub(crate) usize);

impl ObstacleId {
    /// Stands for the rope with this serial number, as something that others touch.
    pub(crate) fn of_rope(serial: usize) -> Self {
        Self(serial)
    }
}

/// A number that no other caller is given.
pub(crate) fn serial_number() -> usize {
    serial_numbers(1)
}

/// The first of so many of those, in a row.
pub(crate) fn serial_numbers(count: usize) -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    #[cfg(target_has_atomic = "ptr")]
    let number = NEXT.fetch_add(count, Ordering::Relaxed);
    // The smallest processors cannot add atomically, and have one core.
    #[cfg(not(target_has_atomic = "ptr"))]
    let number = NEXT.load(Ordering::Relaxed);
    #[cfg(not(target_has_atomic = "ptr"))]
    NEXT.store(number.wrapping_add(count), Ordering::Relaxed);
    number
}

/// A chain or a mesh is an obstacle of many pieces, whose ids are in a row.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Piece {
    /// Its place among them, and how many they are.
    pub index: u32,
    pub count: u32,
    pub is_closed: bool,
}

/// The points of a mesh, about its centre, and its triangles.
#[cfg(dim3)]
type Source = (alloc::vec::Vec<Vector>, alloc::vec::Vec<[u32; 3]>);

/// A convex shape: an obstacle, a piece of one, or the shape of a body.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Placed {
    pub id: ObstacleId,
    /// The corners that its surface is `radius` from, about its centre.
    pub corners: Shared<[Vector]>,
    pub sides: Shared<Sides>,
    /// How far the farthest of them is.
    pub reach: f64,
    pub radius: f64,
    pub friction: f64,
    /// An obstacle has none.
    pub bounce: f64,
    pub layers: Layers,
    pub is_sensor: bool,
    pub piece: Option<Piece>,
    pub pose: Carried<Pose>,
    /// The first piece of a mesh has what that was made of.
    #[cfg(dim3)]
    pub mesh: Option<Shared<Source>>,
}

impl Placed {
    /// Its `center` need not be the mean of its corners.
    pub fn new(center: Vector, corners: &[Vector], radius: f64, friction: f64) -> Self {
        Self::named(ObstacleId(serial_number()), center, corners, radius, friction)
    }

    /// The same, with an `id` that it has been given.
    pub fn named(
        id: ObstacleId,
        center: Vector,
        corners: &[Vector],
        radius: f64,
        friction: f64,
    ) -> Self {
        let (corners, sides) = core_of(corners, center);
        let reach = corners.iter().fold(0.0, |most, corner| max(most, corner.length()));
        let pose = Carried::still(Pose::unturned(center));
        let (corners, sides) = (corners.into(), sides.into());
        let (bounce, layers, is_sensor, piece) = (0.0, Layers::DEFAULT, false, None);
        Self {
            id,
            corners,
            sides,
            reach,
            radius,
            friction,
            bounce,
            layers,
            is_sensor,
            piece,
            pose,
            #[cfg(dim3)]
            mesh: None,
        }
    }

    /// The id of the obstacle that it is, or is a piece of.
    pub fn whole(&self) -> ObstacleId {
        ObstacleId(self.id.0.wrapping_sub(self.piece.map_or(0, |piece| piece.index as usize)))
    }

    /// Whether it pushes what has these `layers`.
    pub fn stops(&self, layers: Layers) -> bool {
        !self.is_sensor && self.layers.meets(layers)
    }

    #[inline(always)]
    pub fn core(&self) -> Core<'_> {
        Core::new(&self.corners, &self.sides)
    }

    #[inline(always)]
    pub fn is_round(&self) -> bool {
        self.corners.len() == 1
    }

    /// Its own coordinates. Turning a circle does not change them.
    pub fn frame(&self, pose: Pose) -> Frame {
        Frame::new(if self.is_round() { Pose::unturned(pose.center) } else { pose })
    }

    /// The farthest that a place on it is carried `during` a step.
    pub fn travel(&self, during: [Moment; 2]) -> f64 {
        if !self.pose.is_moving() {
            return 0.0;
        }
        let [from, to] = during.map(|moment| self.pose.at(moment));
        (to.center - from.center).length()
            + turn_between(from.rotation, to.rotation).size() * (self.reach + self.radius)
    }

    /// A box round everywhere that it is being carried.
    pub fn path(&self) -> Bounds {
        let Carried { from, now, target } = self.pose;
        let centers = Bounds::around([from.center, now.center, target.center]);
        if from.rotation != now.rotation || now.rotation != target.rotation {
            return centers.grown(self.reach + self.radius);
        }
        let frame = Frame::new(now);
        let corners = Bounds::around(self.corners.iter().map(|&corner| frame.turn(corner)));
        centers.plus(corners).grown(self.radius)
    }
}
