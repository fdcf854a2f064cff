//! A joint between links `d₁` and `d₂` holds the energy `EI / (l₁ + l₂) × |d₂ / l₂ − d₁ / l₁|²`. On
//! links that keep their length, that is quadratic in the points.

use crate::math::{Vec2, min};
use crate::model::strand::Strand;
use crate::model::tolerances::STIFFEST_JOINT;

pub(super) struct Joint {
    /// `1 / l₁` and `1 / l₂`.
    inverses: [f64; 2],
    /// The energy is half of this times the square of the bend.
    pub rate: f64,
}

impl Joint {
    /// The joint that follows link `first`.
    #[inline(always)]
    pub fn new(strand: &Strand, first: usize) -> Self {
        let [before, after] = [first, first + 1].map(|link| strand.links[link].rest);
        let tick = strand.settings.tick;
        let lever = min(before, after) / tick;
        let stiffest = STIFFEST_JOINT * strand.points[first + 1].mass * lever * lever;
        let rate = min(2.0 * strand.settings.bending / (before + after), stiffest);
        Self { inverses: [1.0 / before, 1.0 / after], rate }
    }

    /// How the bend changes with each of its three points.
    pub fn weights(&self) -> [f64; 3] {
        let [before, after] = self.inverses;
        [before, -before - after, after]
    }

    pub fn bend(&self, [a, b, c]: [Vec2; 3]) -> Vec2 {
        (c - b) * self.inverses[1] - (b - a) * self.inverses[0]
    }
}

pub(super) fn stored_energy(strand: &Strand) -> f64 {
    let energies = strand.points.windows(3).enumerate().map(|(first, points)| {
        let joint = Joint::new(strand, first);
        let bend = joint.bend([0, 1, 2].map(|i| points[i].position));
        joint.rate * bend.dot(bend) / 2.0
    });
    energies.sum()
}
