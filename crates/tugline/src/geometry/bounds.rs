//! Boxes that rule out what is far away.

use crate::math::{DIMENSIONS, Vector, max, min};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Bounds {
    low: Vector,
    high: Vector,
}

impl Bounds {
    pub const EMPTY: Self = Self { low: Vector::splat(f64::MAX), high: Vector::splat(f64::MIN) };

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
        Self { low: self.low.zip(other.low, min), high: self.high.zip(other.high, max) }
    }

    pub fn center(self) -> Vector {
        (self.low + self.high) * 0.5
    }

    /// How far its farthest sides are from a `place`, along each axis.
    pub fn farthest_from(self, place: Vector) -> Vector {
        (place - self.low).zip(self.high - place, max)
    }

    /// How far it reaches in a `direction`.
    #[cfg(dim3)]
    #[inline(always)]
    pub fn extent(self, direction: Vector) -> f64 {
        self.low.scaled(direction).zip(self.high.scaled(direction), max).reduce(|a, b| a + b)
    }

    pub fn size(self) -> Vector {
        self.high - self.low
    }

    #[inline(always)]
    pub fn grown(self, margin: f64) -> Self {
        let margin = Vector::splat(margin);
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
        let [low, high, way] = [self.low - from, self.high - from, way].map(Vector::to_array);
        let (mut enters, mut leaves) = (0.0, 1.0);
        for axis in 0..DIMENSIONS {
            let [first, last] = within(low[axis], high[axis], way[axis]);
            (enters, leaves) = (max(first, enters), min(last, leaves));
        }
        // A box may have no width.
        if enters <= leaves + 1e-12 { enters } else { f64::INFINITY }
    }

    #[inline(always)]
    pub fn contains(self, point: Vector) -> bool {
        self.overlaps(Self { low: point, high: point })
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        self.low.is_at_most(other.high) & other.low.is_at_most(self.high)
    }
}
