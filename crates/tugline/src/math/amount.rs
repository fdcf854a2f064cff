//! What a place and an angle have in common.

use core::ops::{Add, Mul, Neg, Sub};

use super::{Vector, clamp};

/// A vector or a number. Its default is 0.
pub(crate) trait Amount:
    Copy
    + Default
    + PartialEq
    + Add<Output = Self>
    + Sub<Output = Self>
    + Neg<Output = Self>
    + Mul<f64, Output = Self>
{
    fn size(self) -> f64;

    fn dot(self, other: Self) -> f64;

    /// Itself, made no larger than `most`.
    fn capped(self, most: f64) -> Self;
}

impl Amount for f64 {
    fn size(self) -> f64 {
        self.abs()
    }

    fn dot(self, other: Self) -> f64 {
        self * other
    }

    #[inline(always)]
    fn capped(self, most: f64) -> Self {
        clamp(self, -most, most)
    }
}

impl Amount for Vector {
    fn size(self) -> f64 {
        self.length()
    }

    fn dot(self, other: Self) -> f64 {
        Vector::dot(self, other)
    }

    #[inline(always)]
    fn capped(self, most: f64) -> Self {
        if self.dot(self) > most * most { self * (most / self.length()) } else { self }
    }
}

pub(crate) trait Lerp: Copy + PartialEq {
    /// Exactly `to` at 1, and when the two are equal.
    fn lerp(self, to: Self, share: f64) -> Self;
}

impl Lerp for f64 {
    fn lerp(self, to: Self, share: f64) -> Self {
        to - (to - self) * (1.0 - share)
    }
}

impl Lerp for Vector {
    fn lerp(self, to: Self, share: f64) -> Self {
        Vector::lerp(self, to, share)
    }
}
