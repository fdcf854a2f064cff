//! A core in space: one corner for a sphere, two for a capsule, or more for a hull. A hull may be flat.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::hull::Hull;
use super::{Ridge, nearest_shares};
use crate::geometry::{Nearest, Segment, is_beyond};
use crate::math::{Vector, max, min};

/// Two faces are one if their normals differ by less than this. Corners often come as `f32`.
const ALIKE: f64 = 1e-5;

/// All of a core is behind it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Plane {
    pub normal: Vector,
    level: f64,
}

impl Plane {
    #[inline(always)]
    pub fn height(&self, at: Vector) -> f64 {
        self.normal.dot(at) - self.level
    }
}

/// What a core has beside its corners.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Sides {
    /// Those of its faces. A flat core has two, and then one through each edge.
    planes: Vec<Plane>,
    faces: usize,
    /// By their corners. A sphere has one of no length. The first so many are its ridges: the rest are
    /// within a flat part of a mesh, or are those of another triangle too.
    edges: Vec<[u8; 2]>,
    ridges: usize,
}

static NO_SIDES: Sides = Sides { planes: Vec::new(), faces: 0, edges: Vec::new(), ridges: 0 };

/// The corners about a `center`, and the sides, of the core that has these `corners`: at most 256.
pub(crate) fn core_of(corners: &[Vector], center: Vector) -> (Vec<Vector>, Box<Sides>) {
    let corners: Vec<_> = corners.iter().map(|&corner| corner - center).collect();
    let (hull, mut sides) = (Hull::new(&corners, usize::MAX), NO_SIDES.clone());
    let number = |corner: usize| {
        corners.iter().position(|&it| it == hull.corners[corner]).unwrap_or(0) as u8
    };
    let add_plane = |planes: &mut Vec<Plane>, normal: Vector| {
        if normal != Vector::ZERO && planes.iter().all(|it| (it.normal - normal).length() > ALIKE) {
            planes.push(Plane { normal, level: Core::new(&corners, &NO_SIDES).extent(normal) });
        }
    };
    if hull.faces.is_empty() {
        sides.edges.push([0, hull.corners.len() - 1].map(number));
    } else if hull.is_flat {
        let up = (hull.corners[1] - hull.corners[0]).cross(hull.corners[2] - hull.corners[0]);
        let up = up.direction_or(Vector::Y);
        [up, -up].into_iter().for_each(|normal| add_plane(&mut sides.planes, normal));
        for face in hull.faces.iter().filter(|face| face.corners.contains(&3)) {
            sides.edges.extend(
                face.edges().into_iter().find(|it| !it.contains(&3)).map(|it| it.map(number)),
            );
            add_plane(&mut sides.planes, up.square_toward(face.normal));
        }
    } else {
        for face in &hull.faces {
            add_plane(&mut sides.planes, face.normal);
            for [a, b] in face.edges().into_iter().filter(|[a, b]| a < b) {
                let other = hull.faces.iter().find(|other| other.edges().contains(&[b, a]));
                if other.is_none_or(|other| (other.normal - face.normal).length() > ALIKE) {
                    sides.edges.push([a, b].map(number));
                }
            }
        }
    }
    (sides.faces, sides.ridges) =
        (if hull.is_flat { 2 } else { sides.planes.len() }, sides.edges.len());
    (corners, Box::new(sides))
}

impl Sides {
    /// Leaves it the ridges whose two corners pass a test.
    pub fn keep_ridges(&mut self, is_kept: impl Fn([u8; 2]) -> bool) {
        self.ridges = 0;
        for index in 0..self.edges.len() {
            if is_kept(self.edges[index]) {
                self.edges.swap(self.ridges, index);
                self.ridges += 1;
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Core<'a> {
    pub corners: &'a [Vector],
    sides: &'a Sides,
}

impl<'a> Core<'a> {
    #[inline(always)]
    pub fn new(corners: &'a [Vector], sides: &'a Sides) -> Self {
        Self { corners, sides }
    }

    #[inline(always)]
    pub fn point(corner: &'a Vector) -> Self {
        Self::new(core::slice::from_ref(corner), &NO_SIDES)
    }

    pub(super) fn planes(self) -> &'a [Plane] {
        &self.sides.planes
    }

    /// The outward normal of each face.
    pub fn faces(self) -> impl Iterator<Item = Vector> + Clone {
        self.planes().iter().take(self.sides.faces).map(|plane| plane.normal)
    }

    /// Any other directions in which a `segment` that is in it may best leave: across that and a ridge.
    pub fn ways_out(self, [from, to]: Segment) -> impl Iterator<Item = Vector> + Clone {
        let across = move |[a, b]: Ridge| {
            let aside = (to - from).direction_or(Vector::DOWN).square_toward(from - a);
            (to - from).cross(b - a).direction_or(aside)
        };
        (0..self.ridge_count()).map(move |it| across(self.ridge(it))).flat_map(|way| [way, -way])
    }

    /// Its edges, or its one corner as an edge of no length.
    pub fn outline(self) -> impl Iterator<Item = Segment> + Clone {
        (0..self.sides.edges.len()).map(move |index| self.ridge(index))
    }

    pub fn ridge_count(self) -> usize {
        self.sides.ridges
    }

    #[inline(always)]
    pub fn ridge(self, index: usize) -> Ridge {
        let [a, b] = self.sides.edges[index];
        [self.corners[usize::from(a)], self.corners[usize::from(b)]]
    }

    /// Whether a corner can touch anything that its faces do not.
    pub fn is_sharp(self, corner: usize) -> bool {
        let Sides { edges, ridges, .. } = self.sides;
        *ridges == edges.len() || edges[..*ridges].as_flattened().contains(&(corner as u8))
    }

    /// A quick test that all the way of a point, `from` one place `to` another, is beyond its `reach`.
    #[inline(always)]
    pub fn is_beyond_a_face(self, [from, to]: Segment, reach: f64) -> bool {
        if let [a, b] = *self.corners {
            let way = to - a.lerp(b, to.share_along(a, b));
            return is_beyond([from - a, from - b, to - a, to - b], way, reach);
        }
        self.planes().iter().any(|plane| min(plane.height(from), plane.height(to)) > reach)
    }

    /// One of the piece and the core must be a point.
    #[inline(always)]
    pub fn nearest(self, [a, b]: Segment) -> Nearest {
        let [corner] = *self.corners else { return self.nearest_to(a) };
        let share = if a == b { 0.0 } else { corner.share_along(a, b) };
        Nearest::off_corner(share, a.lerp(b, share), corner)
    }

    /// The nearest place is on the face that it is highest above, or else on an edge.
    fn nearest_to(self, at: Vector) -> Nearest {
        let higher = |a: &'a Plane, b: &'a Plane| if b.height(at) > a.height(at) { b } else { a };
        if let Some(&plane @ Plane { normal, level }) = self.planes().iter().reduce(higher) {
            let distance = plane.height(at);
            if distance <= 0.0 || self.holds(at - normal * distance, &plane, 0.0) {
                return Nearest { share: 0.0, normal, level, distance };
            }
        }
        let (mut least, mut nearest) = (f64::MAX, self.corners[0]);
        for [a, b] in self.outline() {
            let place = a.lerp(b, at.share_along(a, b));
            if (at - place).dot(at - place) < least {
                (least, nearest) = ((at - place).dot(at - place), place);
            }
        }
        Nearest::off_corner(0.0, at, nearest)
    }

    /// Whether a place on one of its planes is behind the others, but for a `slop`.
    pub(super) fn holds(self, at: Vector, own: &Plane, slop: f64) -> bool {
        let is_parallel = |it: &Plane| it.normal == own.normal || it.normal == -own.normal;
        self.planes().iter().all(|plane| plane.height(at) <= slop || is_parallel(plane))
    }

    /// The nearest approach of any piece. It is at most 0 if they cross.
    #[inline(never)]
    pub fn approach(self, piece: Segment) -> Nearest {
        let (mut least, is_least) = self.nearer_end(piece);
        if is_least {
            return least;
        }
        for edge @ [a, b] in self.outline() {
            let [share, theirs] = nearest_shares(piece, edge);
            let near =
                Nearest::off_corner(share, piece[0].lerp(piece[1], share), a.lerp(b, theirs));
            least = if near.distance < least.distance { near } else { least };
        }
        let distance =
            if self.is_pierced_by(piece) { min(least.distance, 0.0) } else { least.distance };
        Nearest { distance, level: self.extent(least.normal), ..least }
    }

    fn is_pierced_by(self, [from, to]: Segment) -> bool {
        let (mut enters, mut leaves) = (0.0, 1.0);
        for plane in self.planes() {
            let [first, last] = [plane.height(from), plane.height(to)];
            match (first > 0.0, last > 0.0) {
                (true, true) => return false,
                (true, false) => enters = max(enters, first / (first - last)),
                (false, true) => leaves = min(leaves, first / (first - last)),
                (false, false) => {}
            }
        }
        // A flat core is entered and left at once.
        !self.planes().is_empty() && enters <= leaves + 1e-12
    }

    #[cfg(feature = "save")]
    pub fn is_sound(self) -> bool {
        let Sides { planes, edges, ridges, .. } = self.sides;
        *ridges <= edges.len()
            && edges.as_flattened().iter().all(|&corner| usize::from(corner) < self.corners.len())
            && planes.iter().all(|it| it.normal.is_tame() && Vector::splat(it.level).is_tame())
    }
}
