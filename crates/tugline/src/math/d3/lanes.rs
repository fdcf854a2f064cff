//! Two vectors side by side, one in each SIMD lane.

use core::ops::{Add, Mul, Sub};

use wide::f64x2;

use super::Vector;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lanes {
    pub x: f64x2,
    y: f64x2,
    z: f64x2,
}

impl Lanes {
    pub const ZERO: Self = Self { x: f64x2::ZERO, y: f64x2::ZERO, z: f64x2::ZERO };

    #[inline(always)]
    pub fn new(first: Vector, second: Vector) -> Self {
        Self {
            x: f64x2::from_array([first.x, second.x]),
            y: f64x2::from_array([first.y, second.y]),
            z: f64x2::from_array([first.z, second.z]),
        }
    }

    #[inline(always)]
    pub fn split(self) -> [Vector; 2] {
        let (x, y, z) = (self.x.to_array(), self.y.to_array(), self.z.to_array());
        [Vector::new(x[0], y[0], z[0]), Vector::new(x[1], y[1], z[1])]
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f64x2 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self { x: swapped(self.x), y: swapped(self.y), z: swapped(self.z) }
    }
}

#[inline(always)]
pub(crate) fn swapped(lanes: f64x2) -> f64x2 {
    f64x2::from_array([lanes.to_array()[1], lanes.to_array()[0]])
}

impl Add for Lanes {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl Sub for Lanes {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl Mul<f64x2> for Lanes {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64x2) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }
}

/// Two symmetric matrices side by side.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Symmetric {
    diagonal: Lanes,
    /// The entries `yz`, `zx` and `xy`.
    others: Lanes,
}

impl Symmetric {
    #[inline(always)]
    pub fn times(self, Lanes { x, y, z }: Lanes) -> Lanes {
        let Self { diagonal, others } = self;
        Lanes {
            x: diagonal.x * x + others.z * y + others.y * z,
            y: others.z * x + diagonal.y * y + others.x * z,
            z: others.y * x + others.x * y + diagonal.z * z,
        }
    }

    #[inline(always)]
    pub fn scaled(self, factor: f64x2) -> Self {
        Self { diagonal: self.diagonal * factor, others: self.others * factor }
    }

    /// Itself plus so many times the identity.
    #[inline(always)]
    pub fn raised(self, by: f64x2) -> Self {
        Self { diagonal: self.diagonal + Lanes { x: by, y: by, z: by }, ..self }
    }

    /// Itself less `factor × vector vectorᵀ`.
    #[inline(always)]
    pub fn less_outer(self, vector: Lanes, factor: f64x2) -> Self {
        let (Lanes { x, y, z }, own) = (vector * factor, vector);
        Self {
            diagonal: self.diagonal - Lanes { x: x * own.x, y: y * own.y, z: z * own.z },
            others: self.others - Lanes { x: y * own.z, y: z * own.x, z: x * own.y },
        }
    }

    /// The sum of the two, in both lanes.
    pub fn summed(self) -> Self {
        let Self { diagonal, others } = self;
        Self { diagonal: diagonal + diagonal.swapped(), others: others + others.swapped() }
    }

    /// No eigenvalue is truly below `least`, whatever rounding has done.
    #[inline(always)]
    pub fn inverse(self, least: f64x2) -> Self {
        let Self { diagonal: Lanes { x: xx, y: yy, z: zz }, others: Lanes { x: yz, y: zx, z: xy } } =
            self;
        let diagonal = Lanes { x: yy * zz - yz * yz, y: zz * xx - zx * zx, z: xx * yy - xy * xy };
        let others = Lanes { x: xy * zx - xx * yz, y: xy * yz - yy * zx, z: zx * yz - zz * xy };
        let determinant = xx * diagonal.x + xy * others.z + zx * others.y;
        Self { diagonal, others }.scaled(1.0 / determinant.fast_max(least * least * least))
    }
}
