//! Where a shape is, and the change of coordinates that goes with that.

use crate::math::{Axes, Lerp, NO_ROTATION, Rotation, Vector};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pose {
    pub center: Vector,
    pub rotation: Rotation,
}

impl Pose {
    pub fn unturned(center: Vector) -> Self {
        Self { center, rotation: NO_ROTATION }
    }
}

impl Lerp for Pose {
    fn lerp(self, to: Self, share: f64) -> Self {
        let rotation = self.rotation.lerp(to.rotation, share);
        Self { center: self.center.lerp(to.center, share), rotation }
    }
}

/// A shape's own coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub center: Vector,
    axes: Axes,
}

impl Frame {
    pub fn new(Pose { center, rotation }: Pose) -> Self {
        Self { center, axes: Axes::new(rotation) }
    }

    /// The frame, turned alike, that has this one's origin at a `place`.
    pub fn about(self, place: Vector) -> Self {
        Self { center: self.to_world(-place), ..self }
    }

    #[inline(always)]
    pub fn to_local(self, place: Vector) -> Vector {
        self.unturn(place - self.center)
    }

    /// A direction in the world, in this frame.
    #[inline(always)]
    pub fn unturn(self, direction: Vector) -> Vector {
        self.axes.unturn(direction)
    }

    /// Where a frame that is given in this one is in the world.
    pub fn holding(self, inner: Self) -> Self {
        Self { center: self.to_world(inner.center), axes: self.axes.holding(inner.axes) }
    }

    #[inline(always)]
    pub fn to_world(self, place: Vector) -> Vector {
        self.center + self.turn(place)
    }

    /// A local direction, in the world.
    #[inline(always)]
    pub fn turn(self, direction: Vector) -> Vector {
        self.axes.turn(direction)
    }
}
