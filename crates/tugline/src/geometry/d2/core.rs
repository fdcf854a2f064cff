//! A core in the plane: one corner for a circle, two for a capsule, or more for a convex polygon,
//! clockwise on a screen.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Ridge, cross};
use crate::geometry::{Nearest, Segment};
use crate::math::{Vector, min};

/// What a core has beside its corners: the normal of each side.
pub(crate) type Sides = [Vector];

/// The corners about a `center`, and the sides, of the core that has these `corners`.
pub(crate) fn core_of(corners: &[Vector], center: Vector) -> (Vec<Vector>, Box<Sides>) {
    let corners: Vec<_> = true_corners(corners).map(|corner| corner - center).collect();
    let sides = normals(&corners).collect();
    (corners, sides)
}

/// Leaves out each corner of a polygon that is on a straight side, so that no two sides face alike.
fn true_corners(corners: &[Vector]) -> impl Iterator<Item = Vector> {
    let count = corners.len();
    (0..count).filter_map(move |i| {
        let before = corners[i] - corners[(i + count - 1) % count];
        let after = corners[(i + 1) % count] - corners[i];
        (count < 3 || before.cross(after) > 1e-12 * before.dot(after)).then_some(corners[i])
    })
}

/// The outward normal of the side from each corner to the next. A capsule has two, back to back.
pub(crate) fn normals(corners: &[Vector]) -> impl Iterator<Item = Vector> {
    (0..if corners.len() > 1 { corners.len() } else { 0 }).map(|i| {
        let side = *corners.get(i + 1).unwrap_or(&corners[0]) - corners[i];
        -side.direction_or(Vector::ZERO).perpendicular()
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Core<'a> {
    pub corners: &'a [Vector],
    pub normals: &'a [Vector],
}

impl<'a> Core<'a> {
    #[inline(always)]
    pub fn new(corners: &'a [Vector], normals: &'a Sides) -> Self {
        Self { corners, normals }
    }

    #[inline(always)]
    pub fn point(corner: &'a Vector) -> Self {
        Self { corners: core::slice::from_ref(corner), normals: &[] }
    }

    #[inline(always)]
    fn side(self, first: usize) -> Segment {
        [self.corners[first], *self.corners.get(first + 1).unwrap_or(&self.corners[0])]
    }

    /// One of the piece and the core must be a point.
    #[inline(always)]
    pub fn nearest(self, [a, b]: Segment) -> Nearest {
        if let [corner] = *self.corners {
            let share = if a == b { 0.0 } else { corner.share_along(a, b) };
            return Nearest::off_corner(share, a.lerp(b, share), corner);
        }
        // The nearest place is on the side that it is highest above, or at an end of that.
        let (mut face, mut distance) = (0, f64::MIN);
        for i in 0..self.normals.len() {
            let height = self.normals[i].dot(a - self.corners[i]);
            if height > distance {
                (face, distance) = (i, height);
            }
        }
        let ([from, to], normal) = (self.side(face), self.normals[face]);
        let is_inside = distance < 0.0 && self.corners.len() > 2;
        let [is_before, is_after] =
            [(a - from).dot(to - from) <= 0.0, (a - to).dot(to - from) >= 0.0];
        if is_inside || !(is_before || is_after) {
            return Nearest { share: 0.0, normal, level: normal.dot(from), distance };
        }
        Nearest::off_corner(0.0, a, if is_before { from } else { to })
    }

    /// The nearest approach of any piece. It is at most 0 if they cross.
    #[inline(never)]
    pub fn approach(self, piece: Segment) -> Nearest {
        let (mut least, is_least) = self.nearer_end(piece);
        if is_least {
            return least;
        }
        for corner in self.corners {
            let near = Core::point(corner).nearest(piece);
            least = if near.distance < least.distance { near } else { least };
        }
        let crosses = (0..self.normals.len()).any(|face| cross(piece, self.side(face)));
        let distance = if crosses { min(least.distance, 0.0) } else { least.distance };
        Nearest { distance, level: self.extent(least.normal), ..least }
    }

    /// The outward normal of each side.
    pub fn faces(self) -> impl Iterator<Item = Vector> + Clone {
        self.normals.iter().copied()
    }

    /// Any other directions in which a `segment` that is in it may best leave. A flat core has none.
    pub fn ways_out(self, _segment: Segment) -> impl Iterator<Item = Vector> + Clone {
        core::iter::empty()
    }

    /// Its sides, or its one corner as a side of no length.
    pub fn outline(self) -> impl Iterator<Item = Segment> + Clone {
        (0..self.corners.len()).map(move |first| self.side(first))
    }

    pub fn ridge_count(self) -> usize {
        self.corners.len()
    }

    #[inline(always)]
    pub fn ridge(self, index: usize) -> Ridge {
        [self.corners[index]]
    }

    /// Whether a corner can touch anything that its sides do not.
    pub fn is_sharp(self, _corner: usize) -> bool {
        true
    }

    /// A quick test that all the way of a point, `from` one place `to` another, is beyond its `reach`.
    #[inline(always)]
    pub fn is_beyond_a_face(self, [from, to]: Segment, reach: f64) -> bool {
        let mut sides = self.normals.iter().zip(self.corners);
        sides.any(|(normal, &it)| min(normal.dot(from - it), normal.dot(to - it)) > reach)
    }

    #[cfg(feature = "save")]
    pub fn is_sound(self) -> bool {
        self.normals.len() == if self.corners.len() > 1 { self.corners.len() } else { 0 }
            && self.faces().all(Vector::is_tame)
    }
}
