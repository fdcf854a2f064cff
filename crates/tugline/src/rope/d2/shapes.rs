//! Polygons and chains.

use alloc::vec::Vec;

use crate::error::within;
use crate::math::Vector;
use crate::rope::shapes::{MAX_CORNERS, Surface, check_places, with_surface};
use crate::state::obstacle::{Piece, Placed, serial_numbers};
use crate::{Error, ObstacleId};

const MAX_CHAIN: usize = 100_001;

/// A convex polygon for [`Rope::add_polygon`](crate::Rope::add_polygon).
///
/// ```
/// use tugline::Polygon;
///
/// let ramp = Polygon::new([[0.0, 100.0], [200.0, 100.0], [200.0, 20.0]]).friction(0.4);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Polygon {
    points: Vec<Vector>,
    surface: Surface,
}

with_surface!(Polygon);

impl Polygon {
    /// A smooth polygon with 3 to 256 corners, in order either way round. Its centre is their mean.
    pub fn new(points: impl IntoIterator<Item = impl Into<Vector>>) -> Self {
        let points = points.into_iter().take(MAX_CORNERS + 2).map(Into::into).collect();
        Self { points, surface: Surface::default() }
    }

    /// Grows it by this much on every side, which rounds its corners. Default: 0.
    pub fn radius(self, radius: f64) -> Self {
        Self { surface: Surface { radius, ..self.surface }, ..self }
    }

    pub(super) fn place(self) -> Result<Vec<Placed>, Error> {
        let corners = check_corners(self.points)?;
        Ok(alloc::vec![self.surface.round(&corners, Vector::mean(&corners))?])
    }
}

/// A line of any shape for [`Rope::add_chain`](crate::Rope::add_chain), such as the ground of a level. It is
/// one obstacle, and nothing catches on its joints.
///
/// ```
/// use tugline::Chain;
///
/// let hills = (0..200).map(|i| [10.0 * f64::from(i), 300.0 + 20.0 * (f64::from(i) / 9.0).sin()]);
/// let ground = Chain::new(hills).friction(0.6);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Chain {
    points: Vec<Vector>,
    surface: Surface,
    is_closed: bool,
}

with_surface!(Chain);

impl Chain {
    /// A smooth line through 2 to 100,001 points. Its centre is their mean.
    pub fn new(points: impl IntoIterator<Item = impl Into<Vector>>) -> Self {
        let points = points.into_iter().take(MAX_CHAIN + 1).map(Into::into).collect();
        Self { points, surface: Surface::default(), is_closed: false }
    }

    /// Half its thickness. Default: 0.
    pub fn radius(self, radius: f64) -> Self {
        Self { surface: Surface { radius, ..self.surface }, ..self }
    }

    /// Whether its last point is joined to its first. It is still hollow. Default: no.
    pub fn closed(self, is_closed: bool) -> Self {
        Self { is_closed, ..self }
    }

    /// Gives a piece for each segment.
    pub(super) fn place(self) -> Result<Vec<Placed>, Error> {
        let Self { mut points, surface, is_closed } = self;
        check_places(&points)?;
        let allowed = "a list of 2 to 100,001 points that differ, and at least 3 if it is closed";
        within("points", points.len(), ..=MAX_CHAIN, allowed)?;
        points.dedup();
        if is_closed && points.first() == points.last() {
            points.pop();
        }
        within("points", points.len(), 2 + usize::from(is_closed).., allowed)?;
        let (center, count) = (Vector::mean(&points), points.len() - usize::from(!is_closed));
        let (first, mut pieces) = (serial_numbers(count), Vec::with_capacity(count));
        for index in 0..count {
            let ends = [points[index], points[(index + 1) % points.len()]];
            let piece = Some(Piece { index: index as u32, count: count as u32, is_closed });
            pieces.push(Placed {
                id: ObstacleId(first + index),
                piece,
                ..surface.round(&ends, center)?
            });
        }
        Ok(pieces)
    }
}

/// Passes the corners of a convex polygon, clockwise on a screen.
pub(crate) fn check_corners(mut corners: Vec<Vector>) -> Result<Vec<Vector>, Error> {
    check_places(&corners)?;
    let count = "a list of 3 to 256 points";
    within("points", corners.len(), ..=MAX_CORNERS + 1, count)?;
    // An outline often ends by repeating its start.
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    within("points", corners.len(), 3..=MAX_CORNERS, count)?;
    wind_clockwise(&mut corners)?;
    Ok(corners)
}

/// Refuses corners that are not those of a convex polygon.
fn wind_clockwise(corners: &mut [Vector]) -> Result<(), Error> {
    /// A corner may be outside a side's line by this share of the area, for rounding.
    const ROUNDING: f64 = 1e-9;

    let side = |i: usize| [corners[i], corners[(i + 1) % corners.len()]];
    let turn = |[a, b]: [Vector; 2], corner: Vector| (b - a).cross(corner - a);
    let area: f64 = (0..corners.len()).map(|i| turn(side(i), corners[0])).sum();
    let is_edge = |i| corners.iter().all(|&corner| turn(side(i), corner) / area >= -ROUNDING);
    if area == 0.0 || !(0..corners.len()).all(is_edge) {
        return Err(Error::out_of_range("points", "the corners of a convex polygon, in order"));
    }
    if area < 0.0 {
        corners.reverse();
    }
    Ok(())
}
