//! What a vector does in any dimension. It is written here because `glam` and `kurbo` take their square
//! roots in software on `no_std` wasm.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::{DIMENSIONS, Vector, clamp, sqrt};

impl Vector {
    /// The origin.
    pub const ZERO: Self = Self::splat(0.0);
    pub(crate) const X: Self = Self::in_plane(1.0, 0.0);
    pub(crate) const Y: Self = Self::in_plane(0.0, 1.0);

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f64 {
        sqrt(self.dot(self))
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

    #[inline(always)]
    pub(crate) fn to_array(self) -> [f64; DIMENSIONS] {
        self.into()
    }

    /// Each coordinate times the same one of `other`.
    #[inline(always)]
    pub(crate) fn scaled(self, other: Self) -> Self {
        self.zip(other, f64::mul)
    }

    /// The unit vector that is square to this one, and points most nearly `toward` another.
    pub(crate) fn across(self, toward: Self) -> Self {
        let across = self.square_toward(toward);
        if across.dot(toward) < 0.0 { -across } else { across }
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

impl From<[f32; DIMENSIONS]> for Vector {
    fn from(vector: [f32; DIMENSIONS]) -> Self {
        vector.map(f64::from).into()
    }
}

impl From<Vector> for [f32; DIMENSIONS] {
    fn from(vector: Vector) -> Self {
        vector.to_array().map(|coordinate| coordinate as f32)
    }
}

#[cfg(feature = "mint")]
mod with_mint {
    use super::super::{DIMENSIONS, MintPoint, MintVector, Vector};

    macro_rules! convert {
        ($($theirs:ty: $number:ty),*) => {$(
            impl From<$theirs> for Vector {
                fn from(vector: $theirs) -> Self {
                    Into::<[$number; DIMENSIONS]>::into(vector).into()
                }
            }

            impl From<Vector> for $theirs {
                fn from(vector: Vector) -> Self {
                    <[$number; DIMENSIONS]>::from(vector).into()
                }
            }
        )*};
    }

    convert!(MintVector<f64>: f64, MintPoint<f64>: f64, MintVector<f32>: f32, MintPoint<f32>: f32);
}

impl Add for Vector {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, f64::add)
    }
}

impl Sub for Vector {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, f64::sub)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        self.zip(Self::splat(factor), f64::mul)
    }
}

impl Div<f64> for Vector {
    type Output = Self;
    #[inline(always)]
    fn div(self, divisor: f64) -> Self {
        self.zip(Self::splat(divisor), f64::div)
    }
}

impl Neg for Vector {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        self.map(f64::neg)
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vector {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
