//! Two vectors side by side, one in each SIMD lane.

use core::ops::{Add, Mul, Sub};

use wide::f64x2;

use super::{Block, Vector};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lanes {
    pub x: f64x2,
    pub y: f64x2,
}

impl Lanes {
    #[inline(always)]
    pub fn new(first: Vector, second: Vector) -> Self {
        Self {
            x: f64x2::from_array([first.x, second.x]),
            y: f64x2::from_array([first.y, second.y]),
        }
    }

    #[inline(always)]
    pub fn split(self) -> [Vector; 2] {
        let (x, y) = (self.x.to_array(), self.y.to_array());
        [Vector::new(x[0], y[0]), Vector::new(x[1], y[1])]
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f64x2 {
        self.x * other.x + self.y * other.y
    }

    /// Its parts along and across the unit vector `axis`.
    #[inline(always)]
    pub fn in_frame(self, axis: Self) -> Self {
        Self { x: axis.dot(self), y: axis.x * self.y - axis.y * self.x }
    }

    /// The vector whose parts along and across the unit vector `axis` these are.
    #[inline(always)]
    pub fn out_of_frame(self, axis: Self) -> Self {
        Self { x: axis.x * self.x - axis.y * self.y, y: axis.y * self.x + axis.x * self.y }
    }
}

impl Add for Lanes {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Lanes {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64x2> for Lanes {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64x2) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Two 2×2 matrices side by side, by their columns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block2(pub Lanes, pub Lanes);

impl Block2 {
    #[inline(always)]
    pub fn new(first: Block, second: Block) -> Self {
        Self(Lanes::new(first.0, second.0), Lanes::new(first.1, second.1))
    }

    #[inline(always)]
    pub fn times(self, vector: Lanes) -> Lanes {
        self.0 * vector.x + self.1 * vector.y
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self(Lanes { x: self.0.x, y: self.1.x }, Lanes { x: self.0.y, y: self.1.y })
    }

    /// The same map, between vectors that are given along and across the unit vector `axis`.
    #[inline(always)]
    pub fn in_frame(self, axis: Lanes) -> Self {
        let across = Lanes { x: -axis.y, y: axis.x };
        Self(self.times(axis).in_frame(axis), self.times(across).in_frame(axis))
    }
}
