//! A joint between links `d₁` and `d₂` holds the energy `EI / (l₁ + l₂) × |d₂ / l₂ − d₁ / l₁|²`. On
//! links that keep their length, that is quadratic in the points.

use crate::math::Block;
use crate::math::sparse::Sparse;
use crate::math::{Vector, min};
use crate::state::settings::Settings;
use crate::state::tolerances::DIGITS;

pub(crate) struct Joint {
    /// `1 / l₁` and `1 / l₂`.
    inverses: [f64; 2],
    /// The energy is half of this times the square of the bend.
    rate: f64,
}

impl Joint {
    /// It is between links with these rest lengths, at a point of this `mass`.
    #[inline(always)]
    pub fn new([before, after]: [f64; 2], mass: f64, settings: &Settings) -> Self {
        let lever = min(before, after) / settings.tick;
        let stiffest = DIGITS / 10.0 * mass * lever * lever;
        let rate = min(2.0 * settings.bending / (before + after), stiffest);
        Self { inverses: [1.0 / before, 1.0 / after], rate }
    }

    fn bend(&self, [a, b, c]: [Vector; 3]) -> Vector {
        (c - b) * self.inverses[1] - (b - a) * self.inverses[0]
    }

    pub fn energy(&self, points: [Vector; 3]) -> f64 {
        let bend = self.bend(points);
        self.rate * bend.dot(bend) / 2.0
    }

    /// `node` is that of the first of its `points`.
    #[inline(always)]
    pub fn add_to(&self, node: usize, points: [Vector; 3], matrix: &mut Sparse) {
        let ([before, after], force) = (self.inverses, self.bend(points) * -self.rate);
        let weights = [before, -before - after, after];
        for (i, weight) in weights.into_iter().enumerate() {
            let stiffness = |other: f64| Block::uniform(self.rate * weight * other);
            matrix.add(node + i, stiffness(weight), force * weight);
            (i + 1..3).for_each(|j| matrix.couple(node + i, node + j, stiffness(weights[j])));
        }
    }
}

/// A limp rope that is pushed into a heap would fold at every joint, since the shortest wave buckles
/// soonest. The fibres of a real one rub. So a joint that is pushed together resists being bent, in
/// proportion to the push and to how fast it bends. That leaves the long waves to buckle.
pub(crate) fn add_rubbing(node: usize, rate: f64, ways: [Vector; 3], matrix: &mut Sparse) {
    Joint { inverses: [1.0; 2], rate }.add_to(node, ways, matrix);
}
