//! Where a shape is, and the change of coordinates that goes with that.

use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub center: Vec2,
    /// In radians, from x toward y.
    pub angle: f64,
}

/// A shape's own coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub center: Vec2,
    /// The unit vector along its x.
    axis: Vec2,
}

impl Frame {
    pub fn new(Pose { center, angle }: Pose) -> Self {
        let (sin, cos) = if angle == 0.0 { (0.0, 1.0) } else { libm::sincos(angle) };
        Self { center, axis: Vec2::new(cos, sin) }
    }

    /// The frame, turned alike, that has this one's origin at a `place`.
    pub fn about(self, place: Vec2) -> Self {
        Self { center: self.to_world(-place), ..self }
    }

    #[inline(always)]
    pub fn to_local(self, place: Vec2) -> Vec2 {
        let offset = place - self.center;
        Vec2::new(self.axis.dot(offset), self.axis.cross(offset))
    }

    #[inline(always)]
    pub fn to_world(self, place: Vec2) -> Vec2 {
        self.center + self.turn(place)
    }

    /// A local direction, in the world.
    #[inline(always)]
    pub fn turn(self, direction: Vec2) -> Vec2 {
        self.axis * direction.x + self.axis.perpendicular() * direction.y
    }
}
