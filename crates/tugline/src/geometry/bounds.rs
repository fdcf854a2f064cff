//! Boxes that rule out what is far away.

use crate::math::{Vec2, max, min};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    low: Vec2,
    high: Vec2,
}

impl Bounds {
    pub fn around(places: impl IntoIterator<Item = Vec2>) -> Self {
        let far = Vec2::new(f64::INFINITY, f64::INFINITY);
        places.into_iter().fold(Self { low: far, high: -far }, Self::with)
    }

    /// The box round every sum of a place in each.
    pub fn plus(self, other: Self) -> Self {
        Self { low: self.low + other.low, high: self.high + other.high }
    }

    #[inline(always)]
    fn with(self, point: Vec2) -> Self {
        Self {
            low: Vec2::new(min(self.low.x, point.x), min(self.low.y, point.y)),
            high: Vec2::new(max(self.high.x, point.x), max(self.high.y, point.y)),
        }
    }

    pub fn joined(self, other: Self) -> Self {
        self.with(other.low).with(other.high)
    }

    pub fn center(self) -> Vec2 {
        (self.low + self.high) * 0.5
    }

    pub fn size(self) -> Vec2 {
        self.high - self.low
    }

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
