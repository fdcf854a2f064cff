//! Rotations in the plane. They add up as numbers do.

use super::Vector;

/// How something is turned: an angle in radians, from x toward y.
pub(crate) type Rotation = f64;

/// A change of that, a rate of change, or a moment.
pub(crate) type Spin = f64;

pub(crate) const NO_ROTATION: Rotation = 0.0;

#[inline(always)]
pub(crate) fn turn_between(from: Rotation, to: Rotation) -> Spin {
    to - from
}

/// The axes of a frame, by the unit vector along its x.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axes(Vector);

impl Axes {
    pub fn new(angle: Rotation) -> Self {
        let (sin, cos) = if angle == 0.0 { (0.0, 1.0) } else { libm::sincos(angle) };
        Self(Vector::new(cos, sin))
    }

    /// A local direction, in the world.
    #[inline(always)]
    pub fn turn(self, direction: Vector) -> Vector {
        self.0 * direction.x + self.0.perpendicular() * direction.y
    }

    /// A direction in the world, on these axes.
    #[inline(always)]
    pub fn unturn(self, direction: Vector) -> Vector {
        Vector::new(self.0.dot(direction), self.0.cross(direction))
    }

    /// Where axes that are given on these are in the world.
    pub fn holding(self, inner: Self) -> Self {
        Self(self.turn(inner.0))
    }
}

/// A flat body has one axis to turn about, so its angular momentum over its inertia is its spin.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PrincipalAxes {}

impl PrincipalAxes {
    pub fn spin(self, _: Rotation, momentum: Spin) -> Spin {
        momentum
    }

    pub fn momentum(self, _: Rotation, spin: Spin) -> Spin {
        spin
    }

    pub fn turned(self, from: Rotation, by: Spin) -> Rotation {
        from + by
    }

    #[cfg(feature = "save")]
    pub fn is_sound(self) -> bool {
        true
    }
}

#[cfg(feature = "save")]
pub(crate) fn is_rotation(angle: Rotation) -> bool {
    Vector::splat(angle).is_tame()
}
