//! Where a shape is, and the change of coordinates that goes with that.

use crate::math::Vector;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pose {
    pub center: Vector,
    /// In radians, from x toward y.
    pub angle: f64,
}

/// A shape's own coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub center: Vector,
    /// The unit vector along its x.
    axis: Vector,
}

impl Frame {
    pub fn new(Pose { center, angle }: Pose) -> Self {
        let (sin, cos) = if angle == 0.0 { (0.0, 1.0) } else { libm::sincos(angle) };
        Self { center, axis: Vector::new(cos, sin) }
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
        Vector::new(self.axis.dot(direction), self.axis.cross(direction))
    }

    /// Where a frame that is given in this one is in the world.
    pub fn holding(self, inner: Self) -> Self {
        Self { center: self.to_world(inner.center), axis: self.turn(inner.axis) }
    }

    #[inline(always)]
    pub fn to_world(self, place: Vector) -> Vector {
        self.center + self.turn(place)
    }

    /// A local direction, in the world.
    #[inline(always)]
    pub fn turn(self, direction: Vector) -> Vector {
        self.axis * direction.x + self.axis.perpendicular() * direction.y
    }
}
