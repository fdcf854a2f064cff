//! A 2×2 matrix, by its columns.

use core::ops::{AddAssign, Neg, SubAssign};

use super::Vector;
use crate::math::max;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Block(pub Vector, pub Vector);

/// The one entry of a block's `L` that is below its diagonal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lower(f64);

impl Block {
    #[inline(always)]
    pub fn outer(rows: Vector, columns: Vector) -> Self {
        Self(rows * columns.x, rows * columns.y)
    }

    #[inline(always)]
    pub fn uniform(value: f64) -> Self {
        Self(Vector::new(value, 0.0), Vector::new(0.0, value))
    }

    /// The stiffness of a spring with one rate `along` a unit `axis`, and another `across` it.
    #[inline(always)]
    pub fn spring(axis: Vector, along: f64, across: f64) -> Self {
        let mut block = Self::outer(axis * (along - across), axis);
        block += Self::uniform(across);
        block
    }

    #[inline(always)]
    pub fn times(self, vector: Vector) -> Vector {
        self.0 * vector.x + self.1 * vector.y
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self(Vector::new(self.0.x, self.1.x), Vector::new(self.0.y, self.1.y))
    }

    /// The matrix product.
    #[inline(always)]
    pub fn after(self, other: Self) -> Self {
        Self(self.times(other.0), self.times(other.1))
    }

    /// Of a symmetric block, the parts `L` and `D` of `L D Lᵀ`, with the inverse of `D`'s diagonal. A
    /// pivot that rounding has taken below `least` counts as that.
    #[inline(always)]
    pub fn factors(self, least: f64) -> (Lower, Vector) {
        let first = 1.0 / max(self.0.x, least);
        let share = self.0.y * first;
        (Lower(share), Vector::new(first, 1.0 / max(self.1.y - share * self.0.y, least)))
    }

    /// Itself times `L⁻ᵀ`.
    #[inline(always)]
    pub fn sheared(self, Lower(share): Lower) -> Self {
        Self(self.0, self.1 - self.0 * share)
    }

    /// Each column by its own part of a vector.
    #[inline(always)]
    pub fn scaled(self, by: Vector) -> Self {
        Self(self.0 * by.x, self.1 * by.y)
    }
}

impl Lower {
    /// `L⁻¹` times a vector.
    #[inline(always)]
    pub fn forward(self, Vector { x, y }: Vector) -> Vector {
        Vector::new(x, y - self.0 * x)
    }

    /// `L⁻ᵀ` times a vector.
    #[inline(always)]
    pub fn back(self, Vector { x, y }: Vector) -> Vector {
        Vector::new(x - self.0 * y, y)
    }
}

impl AddAssign for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

impl SubAssign for Block {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = Self(self.0 - other.0, self.1 - other.1);
    }
}

impl Neg for Block {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}
