//! Written here because `glam` and `kurbo` take their square roots in software on `no_std` wasm.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::{clamp, sqrt};

/// A position or a direction in the plane. x points right and y points down.
///
/// Arrays and tuples of `f64` or `f32` convert to it:
///
/// ```
/// use tugline::Vec2;
///
/// let side = Vec2::from([4.0, 6.0]) - Vec2::from((1.0, 2.0));
/// assert_eq!(side.length(), 5.0);
/// assert_eq!(<[f32; 2]>::from(side - Vec2::from([1.0_f32, 1.0])), [2.0, 3.0]);
/// assert_eq!(side.cross(side.perpendicular()), side.dot(side));
/// assert_eq!(Vec2::ZERO.lerp(side, 0.5), side * 0.5);
/// ```
///
/// With the `mint` feature it converts to and from `mint::Vector2` and `mint::Point2`, of either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec2 {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);
    pub(crate) const DOWN: Self = Self::new(0.0, 1.0);

    /// The vector with these coordinates.
    #[inline(always)]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f64 {
        sqrt(self.dot(self))
    }

    /// The dot product.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive when `other` is clockwise of `self` on a screen.
    #[inline(always)]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// A quarter turn clockwise on a screen.
    #[inline(always)]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The unit vector this way. Zero has no direction, and gives `fallback`.
    pub fn direction_or(self, fallback: Self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { fallback }
    }

    /// The point `share` of the way to `to`: exactly `to` at 1, and when the two are equal.
    #[inline]
    pub fn lerp(self, to: Self, share: f64) -> Self {
        to - (to - self) * (1.0 - share)
    }

    /// There must be some.
    pub(crate) fn mean(places: &[Self]) -> Self {
        places.iter().fold(Self::ZERO, |sum, &place| sum + place) / places.len() as f64
    }

    /// How far along the segment from `a` to `b` its nearest point to `self` is, from 0 to 1.
    #[inline]
    pub(crate) fn share_along(self, a: Self, b: Self) -> f64 {
        let side = b - a;
        clamp((self - a).dot(side) / side.dot(side), 0.0, 1.0)
    }
}

impl From<[f64; 2]> for Vec2 {
    fn from(vector: [f64; 2]) -> Self {
        Self { x: vector[0], y: vector[1] }
    }
}

impl From<(f64, f64)> for Vec2 {
    fn from(vector: (f64, f64)) -> Self {
        Self { x: vector.0, y: vector.1 }
    }
}

impl From<[f32; 2]> for Vec2 {
    fn from(vector: [f32; 2]) -> Self {
        vector.map(f64::from).into()
    }
}

impl From<(f32, f32)> for Vec2 {
    fn from(vector: (f32, f32)) -> Self {
        <[f32; 2]>::from(vector).into()
    }
}

impl From<Vec2> for [f32; 2] {
    fn from(vector: Vec2) -> Self {
        [vector.x as f32, vector.y as f32]
    }
}

impl From<Vec2> for [f64; 2] {
    fn from(vector: Vec2) -> Self {
        [vector.x, vector.y]
    }
}

#[cfg(feature = "mint")]
mod with_mint {
    use mint::{Point2, Vector2};

    use super::Vec2;

    macro_rules! convert {
        ($($theirs:ty: $number:ty),*) => {$(
            impl From<$theirs> for Vec2 {
                fn from(vector: $theirs) -> Self {
                    [vector.x, vector.y].into()
                }
            }

            impl From<Vec2> for $theirs {
                fn from(vector: Vec2) -> Self {
                    <[$number; 2]>::from(vector).into()
                }
            }
        )*};
    }

    convert!(Vector2<f64>: f64, Point2<f64>: f64, Vector2<f32>: f32, Point2<f32>: f32);
}

impl Add for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
