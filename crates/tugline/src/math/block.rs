//! A 2×2 matrix, with each column in a SIMD register.

use core::ops::{AddAssign, Neg};

use wide::f64x2;

use super::Vec2;

/// A vector with x in one lane and y in the other.
#[inline(always)]
pub(super) fn pack(vector: Vec2) -> f64x2 {
    f64x2::from_array([vector.x, vector.y])
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block(pub(super) f64x2, pub(super) f64x2);

impl Block {
    #[inline(always)]
    pub fn outer(rows: Vec2, columns: Vec2) -> Self {
        Self(pack(rows) * columns.x, pack(rows) * columns.y)
    }

    #[inline(always)]
    pub fn uniform(value: f64) -> Self {
        Self(f64x2::from_array([value, 0.0]), f64x2::from_array([0.0, value]))
    }

    #[inline(always)]
    pub(super) fn times(self, vector: f64x2) -> f64x2 {
        let [x, y] = vector.to_array();
        self.0 * x + self.1 * y
    }

    /// Each column by its own part of a vector.
    #[inline(always)]
    pub(super) fn scaled(self, by: f64x2) -> Self {
        let [x, y] = by.to_array();
        Self(self.0 * x, self.1 * y)
    }

    #[inline(always)]
    pub(super) fn transposed(self) -> Self {
        let ([a, c], [b, d]) = (self.0.to_array(), self.1.to_array());
        Self(f64x2::from_array([a, b]), f64x2::from_array([c, d]))
    }

    #[inline(always)]
    pub(super) fn after(self, other: Self) -> Self {
        Self(self.times(other.0), self.times(other.1))
    }
}

impl AddAssign for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

impl Neg for Block {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}
