//! Boxes that rule out what is far away.

use crate::math::{Vector, max, min};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Bounds {
    low: Vector,
    high: Vector,
}

impl Bounds {
    pub const EMPTY: Self =
        Self { low: Vector::new(f64::MAX, f64::MAX), high: Vector::new(f64::MIN, f64::MIN) };

    pub fn around(places: impl IntoIterator<Item = Vector>) -> Self {
        places.into_iter().fold(Self::EMPTY, Self::with)
    }

    #[inline(always)]
    pub fn between(a: Vector, b: Vector) -> Self {
        Self { low: a, high: a }.with(b)
    }

    /// The box round every sum of a place in each.
    pub fn plus(self, other: Self) -> Self {
        Self { low: self.low + other.low, high: self.high + other.high }
    }

    #[inline(always)]
    pub fn with(self, point: Vector) -> Self {
        self.joined(Self { low: point, high: point })
    }

    #[inline(always)]
    pub fn joined(self, other: Self) -> Self {
        Self {
            low: Vector::new(min(self.low.x, other.low.x), min(self.low.y, other.low.y)),
            high: Vector::new(max(self.high.x, other.high.x), max(self.high.y, other.high.y)),
        }
    }

    pub fn center(self) -> Vector {
        (self.low + self.high) * 0.5
    }

    /// How far its farthest sides are from a `place`, along each axis.
    pub fn farthest_from(self, place: Vector) -> Vector {
        let (below, above) = (place - self.low, self.high - place);
        Vector::new(max(below.x, above.x), max(below.y, above.y))
    }

    pub fn size(self) -> Vector {
        self.high - self.low
    }

    #[inline(always)]
    pub fn grown(self, margin: f64) -> Self {
        let margin = Vector::new(margin, margin);
        Self { low: self.low - margin, high: self.high + margin }
    }

    /// The share of a `way` at which a ray `from` a place is first in it, or infinity.
    #[inline(always)]
    pub fn entry(self, from: Vector, way: Vector) -> f64 {
        let within = |low: f64, high: f64, way: f64| {
            if way != 0.0 {
                let [first, second] = [low / way, high / way];
                [min(first, second), max(first, second)]
            } else if low <= 0.0 && high >= 0.0 {
                [0.0, 1.0]
            } else {
                [1.0, 0.0]
            }
        };
        let (low, high) = (self.low - from, self.high - from);
        let [x, y] = [within(low.x, high.x, way.x), within(low.y, high.y, way.y)];
        let (enters, leaves) = (max(max(x[0], y[0]), 0.0), min(min(x[1], y[1]), 1.0));
        // A box may have no width.
        if enters <= leaves + 1e-12 { enters } else { f64::INFINITY }
    }

    #[inline(always)]
    pub fn contains(self, point: Vector) -> bool {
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
