//! Two vectors side by side, one in each SIMD lane.

use core::ops::{Add, Mul, Sub};

use wide::f64x2;

use super::Vector;
use super::block::Block;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vec2x2 {
    pub x: f64x2,
    pub y: f64x2,
}

impl Vec2x2 {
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

impl Add for Vec2x2 {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vec2x2 {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64x2> for Vec2x2 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64x2) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Two 2×2 matrices side by side, by their columns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block2(pub Vec2x2, pub Vec2x2);

impl Block2 {
    #[inline(always)]
    pub fn new(first: Block, second: Block) -> Self {
        Self(Vec2x2::new(first.0, second.0), Vec2x2::new(first.1, second.1))
    }

    #[inline(always)]
    pub fn times(self, vector: Vec2x2) -> Vec2x2 {
        self.0 * vector.x + self.1 * vector.y
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self(Vec2x2 { x: self.0.x, y: self.1.x }, Vec2x2 { x: self.0.y, y: self.1.y })
    }

    /// The same map, between vectors that are given along and across the unit vector `axis`.
    #[inline(always)]
    pub fn in_frame(self, axis: Vec2x2) -> Self {
        let across = Vec2x2 { x: -axis.y, y: axis.x };
        Self(self.times(axis).in_frame(axis), self.times(across).in_frame(axis))
    }
}
