//! Rotations in space.

use super::{Block, Vector};
use crate::math::{Lerp, sqrt};

/// How something is turned.
pub(crate) type Rotation = Quat;

/// A change of that, a rate of change, or a moment: a vector along its axis, in the world.
pub(crate) type Spin = Vector;

pub(crate) const NO_ROTATION: Rotation = Quat::IDENTITY;

/// A rotation, as a quaternion. One that is given to the engine need not have length 1.
///
/// Arrays of `f64` or `f32` convert to it, in the order `[x, y, z, w]`:
///
/// ```
/// use tugline3d::{Quat, Vec3};
///
/// let half_turn = Quat::from_scaled_axis([0.0, std::f64::consts::PI, 0.0]);
/// assert!((half_turn.rotate([1.0, 2.0, 0.0]) - Vec3::new(-1.0, 2.0, 0.0)).length() < 1e-12);
/// assert_eq!(Quat::from([0.0, 0.0, 0.0, 1.0]), Quat::IDENTITY);
/// ```
///
/// With the `mint` feature it converts to and from `mint::Quaternion`, of either.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct Quat {
    /// The x of its axis, times the sine of half its angle.
    pub x: f64,
    /// The same for y.
    pub y: f64,
    /// The same for z.
    pub z: f64,
    /// The cosine of half its angle.
    pub w: f64,
}

impl Quat {
    /// No rotation.
    pub const IDENTITY: Self = Self { x: 0.0, y: 0.0, z: 0.0, w: 1.0 };

    /// The rotation about an `axis`, by as many radians as that is long.
    pub fn from_scaled_axis(axis: impl Into<Vector>) -> Self {
        let axis = axis.into();
        let (sin, cos) = libm::sincos(axis.length() / 2.0);
        Self::from_parts(axis.direction_or(Vector::ZERO) * sin, cos)
    }

    /// Turns a `vector`. The quaternion must have length 1.
    pub fn rotate(self, vector: impl Into<Vector>) -> Vector {
        Axes::new(self).turn(vector.into())
    }

    fn from_parts(Vector { x, y, z }: Vector, w: f64) -> Self {
        Self { x, y, z, w }
    }

    fn vector(self) -> Vector {
        Vector::new(self.x, self.y, self.z)
    }

    /// The rotation that is `first`, and then this.
    pub(crate) fn after(self, first: Self) -> Self {
        let (own, theirs) = (self.vector(), first.vector());
        let vector = theirs * self.w + own * first.w + own.cross(theirs);
        Self::from_parts(vector, self.w * first.w - own.dot(theirs))
    }

    pub(crate) fn length(self) -> f64 {
        sqrt(self.vector().dot(self.vector()) + self.w * self.w)
    }

    /// One that has length 1 but for rounding keeps its bits.
    pub(crate) fn normalized(self) -> Self {
        match self.length() {
            length if (length - 1.0).abs() < 1e-15 => self,
            length => Self::from_parts(self.vector() / length, self.w / length),
        }
    }
}

impl Default for Quat {
    fn default() -> Self {
        Self::IDENTITY
    }
}

pub(crate) fn is_rotation(rotation: Rotation) -> bool {
    (rotation.length() - 1.0).abs() < 1e-9
}

/// By the shorter way round.
pub(crate) fn turn_between(from: Rotation, to: Rotation) -> Spin {
    if from == to {
        return Vector::ZERO;
    }
    let change = to.after(Quat::from_parts(-from.vector(), from.w));
    change.vector().direction_or(Vector::ZERO)
        * (2.0 * libm::atan(change.vector().length() / change.w))
}

impl Lerp for Quat {
    fn lerp(self, to: Self, share: f64) -> Self {
        if self == to {
            return to;
        }
        Self::from_scaled_axis(turn_between(to, self) * (1.0 - share)).after(to)
    }
}

impl From<[f64; 4]> for Quat {
    fn from([x, y, z, w]: [f64; 4]) -> Self {
        Self { x, y, z, w }
    }
}

impl From<[f32; 4]> for Quat {
    fn from(rotation: [f32; 4]) -> Self {
        rotation.map(f64::from).into()
    }
}

impl From<Quat> for [f64; 4] {
    fn from(Quat { x, y, z, w }: Quat) -> Self {
        [x, y, z, w]
    }
}

impl From<Quat> for [f32; 4] {
    fn from(rotation: Quat) -> Self {
        <[f64; 4]>::from(rotation).map(|part| part as f32)
    }
}

#[cfg(feature = "mint")]
impl<T> From<mint::Quaternion<T>> for Quat
where
    Self: From<[T; 4]>,
{
    fn from(mint::Quaternion { v, s }: mint::Quaternion<T>) -> Self {
        [v.x, v.y, v.z, s].into()
    }
}

#[cfg(feature = "mint")]
impl<T> From<Quat> for mint::Quaternion<T>
where
    [T; 4]: From<Quat>,
{
    fn from(rotation: Quat) -> Self {
        <[T; 4]>::from(rotation).into()
    }
}

/// The axes of a frame, as the columns of a matrix.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axes(pub Block);

impl Axes {
    pub fn new(Quat { x, y, z, w }: Rotation) -> Self {
        Self(Block(
            Vector::new(0.5 - y * y - z * z, x * y + z * w, x * z - y * w) * 2.0,
            Vector::new(x * y - z * w, 0.5 - x * x - z * z, y * z + x * w) * 2.0,
            Vector::new(x * z + y * w, y * z - x * w, 0.5 - x * x - y * y) * 2.0,
        ))
    }

    /// A local direction, in the world.
    #[inline(always)]
    pub fn turn(&self, direction: Vector) -> Vector {
        self.0.times(direction)
    }

    /// A direction in the world, on these axes.
    #[inline(always)]
    pub fn unturn(&self, direction: Vector) -> Vector {
        self.0.transposed().times(direction)
    }

    /// Where axes that are given on these are in the world.
    pub fn holding(self, inner: Self) -> Self {
        Self(self.0.after(inner.0))
    }
}
