//! A 3×3 matrix, by its columns.

use core::ops::{AddAssign, Mul, Neg, SubAssign};

use super::Vector;
use crate::math::max;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Block(pub Vector, pub Vector, pub Vector);

/// The entries of a block's `L` that are below its diagonal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lower {
    yx: f64,
    zx: f64,
    zy: f64,
}

impl Block {
    #[inline(always)]
    pub fn outer(rows: Vector, columns: Vector) -> Self {
        Self(rows, rows, rows).scaled(columns)
    }

    #[inline(always)]
    pub fn uniform(value: f64) -> Self {
        Self(
            Vector::new(value, 0.0, 0.0),
            Vector::new(0.0, value, 0.0),
            Vector::new(0.0, 0.0, value),
        )
    }

    /// The stiffness of a spring with one rate `along` a unit `axis`, and another `across` it.
    #[inline(always)]
    pub fn spring(axis: Vector, along: f64, across: f64) -> Self {
        let Self(mut x, mut y, mut z) = Self::outer(axis * (along - across), axis);
        (x.x, y.y, z.z) = (x.x + across, y.y + across, z.z + across);
        Self(x, y, z)
    }

    #[inline(always)]
    pub fn times(self, vector: Vector) -> Vector {
        self.0 * vector.x + self.1 * vector.y + self.2 * vector.z
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        let Self(x, y, z) = self;
        Self(Vector::new(x.x, y.x, z.x), Vector::new(x.y, y.y, z.y), Vector::new(x.z, y.z, z.z))
    }

    /// The matrix product.
    #[inline(always)]
    pub fn after(self, other: Self) -> Self {
        Self(self.times(other.0), self.times(other.1), self.times(other.2))
    }

    /// Of a symmetric block, the parts `L` and `D` of `L D Lᵀ`, with the inverse of `D`'s diagonal. A
    /// pivot that rounding has taken below `least` counts as that.
    #[inline(always)]
    pub fn factors(self, least: f64) -> (Lower, Vector) {
        let Self(x, y, z) = self;
        let first = 1.0 / max(x.x, least);
        let (yx, zx) = (x.y * first, x.z * first);
        let (second, skew) = (1.0 / max(y.y - yx * x.y, least), y.z - yx * x.z);
        let zy = skew * second;
        let third = 1.0 / max(z.z - zx * x.z - zy * skew, least);
        (Lower { yx, zx, zy }, Vector::new(first, second, third))
    }

    /// Itself times `L⁻ᵀ`.
    #[inline(always)]
    pub fn sheared(self, Lower { yx, zx, zy }: Lower) -> Self {
        let second = self.1 - self.0 * yx;
        Self(self.0, second, self.2 - self.0 * zx - second * zy)
    }

    /// Each column by its own part of a vector.
    #[inline(always)]
    pub fn scaled(self, by: Vector) -> Self {
        Self(self.0 * by.x, self.1 * by.y, self.2 * by.z)
    }
}

impl Lower {
    /// `L⁻¹` times a vector.
    #[inline(always)]
    pub fn forward(self, Vector { x, y, z }: Vector) -> Vector {
        let y = y - self.yx * x;
        Vector::new(x, y, z - self.zx * x - self.zy * y)
    }

    /// `L⁻ᵀ` times a vector.
    #[inline(always)]
    pub fn back(self, Vector { x, y, z }: Vector) -> Vector {
        let y = y - self.zy * z;
        Vector::new(x - self.yx * y - self.zx * z, y, z)
    }
}

impl AddAssign for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1, self.2 + other.2);
    }
}

impl SubAssign for Block {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = Self(self.0 - other.0, self.1 - other.1, self.2 - other.2);
    }
}

impl Mul<f64> for Block {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        self.scaled(Vector::splat(factor))
    }
}

impl Neg for Block {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0, -self.1, -self.2)
    }
}
