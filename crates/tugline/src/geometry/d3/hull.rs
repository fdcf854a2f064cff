//! The convex hull of some places, by quickhull.

use alloc::vec::Vec;

use crate::geometry::Bounds;
use crate::math::Vector;

/// What is within this share of a hull's size of a face is on it.
const FLAT: f64 = 1e-9;

/// A triangle of a hull, whose corners go anticlockwise as seen from outside.
#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    pub corners: [usize; 3],
    pub normal: Vector,
}

impl Face {
    fn new(corners: [usize; 3], places: &[Vector]) -> Self {
        let [a, b, c] = corners.map(|corner| places[corner]);
        Self { corners, normal: (b - a).cross(c - a).direction_or(Vector::ZERO) }
    }

    pub fn edges(&self) -> [[usize; 2]; 3] {
        let [a, b, c] = self.corners;
        [[a, b], [b, c], [c, a]]
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Hull {
    pub corners: Vec<Vector>,
    /// A point and a segment have none.
    pub faces: Vec<Face>,
    /// If it has no thickness, the faces are those of a pyramid on it, whose apex is corner 3.
    pub is_flat: bool,
}

/// The corners of the least core that holds some `places`, unless it has more than the `most`.
pub(crate) fn hull(places: &[Vector], most: usize) -> Option<Vec<Vector>> {
    let Hull { corners, faces, is_flat } = Hull::new(places, 4 * most);
    let is_used = |corner: usize| {
        faces.is_empty()
            || faces.iter().any(|face| face.corners.contains(&corner)) && !(is_flat && corner == 3)
    };
    let used: Vec<_> = (0..corners.len()).filter(|&it| is_used(it)).map(|it| corners[it]).collect();
    (used.len() <= most && corners.len() < 4 * most).then_some(used)
}

impl Hull {
    /// It gives up when it has the `most` corners. There must be some `places`.
    pub fn new(places: &[Vector], most: usize) -> Self {
        let around = Bounds::around(places.iter().copied());
        let (center, size) = (around.center(), around.size().length());
        // Of many places on one face, a corner of it is taken first.
        let farthest = |measure: &dyn Fn(Vector) -> f64| {
            let rank = |at: Vector| measure(at) + FLAT * (at - center).length();
            places.iter().fold(places[0], |best, &at| if rank(at) > rank(best) { at } else { best })
        };
        let a = farthest(&|_| 0.0);
        let b = farthest(&|at| (at - a).length());
        let aside = |at: Vector| (b - a).direction_or(Vector::ZERO).cross(at - a);
        let c = farthest(&|at| aside(at).length());
        if aside(c).length() <= FLAT * size {
            return Self { corners: [a, b][..1 + usize::from(a != b)].into(), ..Self::default() };
        }
        let normal = aside(c).direction_or(Vector::ZERO);
        let d = farthest(&|at| normal.dot(at - a).abs());
        let is_flat = normal.dot(d - a).abs() <= FLAT * size;
        let d = if is_flat { Vector::mean(&[a, b, c]) + normal * size } else { d };
        let corners: Vec<_> =
            if normal.dot(d - a) > 0.0 { [a, b, c, d] } else { [a, c, b, d] }.into();
        let faces =
            [[0, 2, 1], [0, 1, 3], [1, 2, 3], [2, 0, 3]].map(|it| Face::new(it, &corners)).into();
        let mut hull = Self { corners, faces, is_flat };
        hull.grow(places, center, FLAT * size, most.min(places.len() + 4));
        hull
    }

    fn height(&self, face: &Face, at: Vector) -> f64 {
        face.normal.dot(at - self.corners[face.corners[0]])
    }

    /// Takes in the place that is farthest outside, until none is outside by more than the `slop`.
    fn grow(&mut self, places: &[Vector], center: Vector, slop: f64, most: usize) {
        // Each place that is outside, with a face that it is above.
        let above = |hull: &Self, at: Vector| {
            hull.faces
                .iter()
                .rev()
                .find(|face| hull.height(face, at) > slop)
                .map(|&face| (at, face))
        };
        let mut outside: Vec<_> = places.iter().filter_map(|&at| above(self, at)).collect();
        while let Some(&(first, face)) = outside.first()
            && self.corners.len() < most
        {
            let rank = |at: Vector| self.height(&face, at) + FLAT * (at - center).length();
            let over = outside.iter().map(|it| it.0).filter(|&at| self.height(&face, at) > slop);
            let apex = over.fold(first, |best, at| if rank(at) > rank(best) { at } else { best });
            self.add(apex, slop);
            outside.retain_mut(|entry| {
                let is_kept = self.height(&entry.1, apex) <= slop;
                is_kept || above(self, entry.0).map(|found| *entry = found).is_some()
            });
        }
    }

    /// Replaces the faces that an `apex` is above by a cone from their rim.
    fn add(&mut self, apex: Vector, slop: f64) {
        let (mut rim, mut faces) = (Vec::new(), core::mem::take(&mut self.faces));
        faces.retain(|face| {
            let is_seen = self.height(face, apex) > slop;
            rim.extend(face.edges().into_iter().filter(|_| is_seen));
            !is_seen
        });
        self.corners.push(apex);
        for &[a, b] in rim.iter().filter(|&&[a, b]| !rim.contains(&[b, a])) {
            faces.push(Face::new([a, b, self.corners.len() - 1], &self.corners));
        }
        self.faces = faces;
    }
}
