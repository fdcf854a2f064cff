//! Convex cores that are made from others.

use alloc::vec::Vec;

use super::Core;
use crate::math::sorted::sort_by_key;
use crate::math::{Vector, min};

/// The corners of the least core that holds some `places`. That may be a segment, or a point.
pub(crate) fn hull(places: &[Vector]) -> Vec<Vector> {
    /// An integer that sorts as a number does.
    fn rank(number: f64) -> i64 {
        let bits = number.abs().to_bits() as i64;
        if number < 0.0 { -bits } else { bits }
    }

    let (mut places, mut corners) = (places.to_vec(), Vec::<Vector>::new());
    sort_by_key(&mut places, |place| [rank(place.x), rank(place.y)]);
    places.dedup();
    if places.len() < 3 {
        return places;
    }
    // Andrew's monotone chain: along one side, and back along the other.
    for _side in 0..2 {
        let start = corners.len();
        for &place in &places {
            while let [.., a, b] = corners[start..]
                && (b - a).cross(place - b) <= 1e-9 * (b - a).length() * (place - b).length()
            {
                corners.pop();
            }
            corners.push(place);
        }
        corners.pop();
        places.reverse();
    }
    corners
}

impl Core<'_> {
    /// How far its nearest side is from its origin. A segment or a point has no depth.
    pub fn depth(self) -> f64 {
        let depths = self.normals.iter().zip(self.corners).map(|(normal, &it)| normal.dot(it));
        depths.reduce(min).filter(|_| self.corners.len() > 2).unwrap_or(0.0)
    }

    /// Its corners, once each side has been moved in `by` less than its [`depth`](Self::depth).
    pub fn inset(self, by: f64) -> Vec<Vector> {
        let mut corners = self.corners.to_vec();
        for (normal, &on_side) in self.normals.iter().zip(self.corners).take_while(|_| by > 0.0) {
            let (uncut, height) =
                (core::mem::take(&mut corners), |at| normal.dot(at - on_side) + by);
            for (&from, &to) in uncut.iter().zip(uncut.iter().cycle().skip(1)) {
                if height(from) <= 0.0 {
                    corners.push(from);
                }
                if height(from) * height(to) < 0.0 {
                    corners.push(from.lerp(to, height(from) / (height(from) - height(to))));
                }
            }
        }
        corners
    }
}
