//! What a place and an angle have in common.

use core::ops::{Add, Mul, Neg, Sub};

use super::Vector;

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
}

impl Amount for f64 {
    fn size(self) -> f64 {
        self.abs()
    }

    fn dot(self, other: Self) -> f64 {
        self * other
    }
}

impl Amount for Vector {
    fn size(self) -> f64 {
        self.length()
    }

    fn dot(self, other: Self) -> f64 {
        Vector::dot(self, other)
    }
}
