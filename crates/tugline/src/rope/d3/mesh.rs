//! Triangles as one obstacle.

use alloc::vec::Vec;

use crate::error::{at_index, within};
use crate::math::Vector;
use crate::math::sorted::sort_by_key;
use crate::rope::shapes::{Surface, check_places, with_surface};
use crate::state::obstacle::{Piece, Placed, serial_numbers};
use crate::state::shared::{Shared, unshare};
use crate::{Error, ObstacleId};

const MOST_TRIANGLES: usize = 100_000;

/// Two triangles are in one plane if they are bent by less than this, in radians.
const FLAT: f64 = 1e-5;

/// A surface of any shape for [`World::add_mesh`](crate::World::add_mesh), such as the ground of a level. It is
/// one obstacle, and nothing catches on its seams. It has two sides, and is hollow if it is closed.
///
/// ```
/// use tugline3d::Mesh;
///
/// let corners = [[-5.0, 0.0, -5.0], [5.0, 0.0, -5.0], [5.0, 0.0, 5.0], [-5.0, 0.0, 5.0]];
/// let floor = Mesh::new(corners, [[0, 1, 2], [0, 2, 3]]).friction(0.6);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Mesh {
    points: Vec<Vector>,
    triangles: Vec<[u32; 3]>,
    surface: Surface,
}

with_surface!(Mesh);

impl Mesh {
    /// A smooth mesh of 1 to 100,000 `triangles`, each of which is three indices into up to 300,000
    /// `points`. Its centre is the mean of those.
    pub fn new(
        points: impl IntoIterator<Item = impl Into<Vector>>,
        triangles: impl IntoIterator<Item = [u32; 3]>,
    ) -> Self {
        let points = points.into_iter().take(3 * MOST_TRIANGLES + 1).map(Into::into).collect();
        let triangles = triangles.into_iter().take(MOST_TRIANGLES + 1).collect();
        Self { points, triangles, surface: Surface::default() }
    }

    /// Half its thickness. Default: 0.
    pub fn radius(self, radius: f64) -> Self {
        Self { surface: Surface { radius, ..self.surface }, ..self }
    }

    /// Gives a piece for each triangle that has an area.
    pub(super) fn place(self) -> Result<Vec<Placed>, Error> {
        let Self { points, triangles, surface } = self;
        check_places(&points)?;
        within("points", points.len(), 3..=3 * MOST_TRIANGLES, "a list of 3 to 300,000 points")?;
        let allowed = "a list of 1 to 100,000, of which some have an area";
        within("triangles", triangles.len(), ..=MOST_TRIANGLES, allowed)?;
        for (i, &index) in triangles.as_flattened().iter().enumerate() {
            within("triangles", index as usize, ..points.len(), "indices of points")
                .map_err(at_index(i / 3))?;
        }
        let (center, mut pieces) = (Vector::mean(&points), Vec::new());
        for corners in triangles.iter().map(|it| it.map(|index| points[index as usize])) {
            let piece = surface.round(&corners, center)?;
            pieces.extend(Some(piece).filter(|it| it.core().outline().count() == 3));
        }
        let count = within("triangles", pieces.len(), 1.., allowed)?;
        for (index, id) in (serial_numbers(count)..).take(count).enumerate() {
            let piece = Piece { index: index as u32, count: count as u32, is_closed: false };
            (pieces[index].id, pieces[index].piece) = (ObstacleId(id), Some(piece));
        }
        smooth_seams(&mut pieces);
        pieces[0].mesh =
            Some(Shared::new((points.into_iter().map(|it| it - center).collect(), triangles)));
        Ok(pieces)
    }
}

/// Leaves each edge as a ridge of just one triangle, and of none if it is within a flat part.
fn smooth_seams(pieces: &mut [Placed]) {
    // By their places, since a mesh that is drawn has a point for each normal and texture coordinate.
    let name = |ends: [Vector; 2]| {
        let [a, b] = ends.map(|end| (end + Vector::ZERO).to_array().map(f64::to_bits));
        [a.min(b), a.max(b)]
    };
    // Each edge, its piece, and the unit vector from it into that.
    let mut edges = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        for [a, b] in piece.core().outline() {
            let inward =
                (b - a).direction_or(Vector::ZERO).square_toward(Vector::mean(&piece.corners) - a);
            edges.push((name([a, b]), index, inward));
        }
    }
    sort_by_key(&mut edges, |edge| (edge.0, edge.1));
    for (index, piece) in pieces.iter_mut().enumerate() {
        let corners = piece.corners.clone();
        unshare(&mut piece.sides).keep_ridges(|ends| {
            let own = name(ends.map(|end| corners[usize::from(end)]));
            let first = edges.partition_point(|edge| edge.0 < own);
            let is_flat = |other: &(_, _, Vector)| {
                other.0 == own && (other.2 + edges[first].2).length() < FLAT
            };
            edges[first].1 == index && !edges.get(first + 1).is_some_and(is_flat)
        });
    }
}
