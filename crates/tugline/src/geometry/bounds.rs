//! Boxes that rule out what is far away.

use crate::math::{Vec2, max, min};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    low: Vec2,
    high: Vec2,
}

impl Bounds {
    pub const EMPTY: Self =
        Self { low: Vec2::new(f64::MAX, f64::MAX), high: Vec2::new(f64::MIN, f64::MIN) };

    pub fn around(places: impl IntoIterator<Item = Vec2>) -> Self {
        places.into_iter().fold(Self::EMPTY, Self::with)
    }

    #[inline(always)]
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { low: a, high: a }.with(b)
    }

    /// The box round every sum of a place in each.
    pub fn plus(self, other: Self) -> Self {
        Self { low: self.low + other.low, high: self.high + other.high }
    }

    #[inline(always)]
    pub fn with(self, point: Vec2) -> Self {
        self.joined(Self { low: point, high: point })
    }

    #[inline(always)]
    pub fn joined(self, other: Self) -> Self {
        Self {
            low: Vec2::new(min(self.low.x, other.low.x), min(self.low.y, other.low.y)),
            high: Vec2::new(max(self.high.x, other.high.x), max(self.high.y, other.high.y)),
        }
    }

    pub fn center(self) -> Vec2 {
        (self.low + self.high) * 0.5
    }

    pub fn size(self) -> Vec2 {
        self.high - self.low
    }

    #[inline(always)]
    pub fn grown(self, margin: f64) -> Self {
        let margin = Vec2::new(margin, margin);
        Self { low: self.low - margin, high: self.high + margin }
    }

    #[inline(always)]
    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self { low: point, high: point })
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        (self.low.x <= other.high.x)
            & (other.low.x <= self.high.x)
            & (self.low.y <= other.high.y)
            & (other.low.y <= self.high.y)
    }
}
