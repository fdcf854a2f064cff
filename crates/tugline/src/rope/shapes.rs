//! The obstacles that a caller describes.

use alloc::vec::Vec;

use crate::error::{at_index, not_negative, positive, vector, within};
use crate::state::obstacle::{Piece, Placed, serial_numbers};
use crate::{Error, Layers, ObstacleId, Vec2};

/// Each corner is tried against each link that is near.
pub(crate) const MAX_CORNERS: usize = 256;

const MAX_CHAIN: usize = 100_001;

/// What every kind of obstacle has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Surface {
    radius: f64,
    friction: f64,
    layers: Layers,
    is_sensor: bool,
}

impl Surface {
    /// Lays it round some `corners`, which turn about a `center`.
    fn round(self, corners: &[Vec2], center: Vec2) -> Result<Placed, Error> {
        let (radius, friction) =
            (not_negative("radius", self.radius)?, check_friction(self.friction)?);
        let (layers, is_sensor) = (self.layers, self.is_sensor);
        Ok(Placed { layers, is_sensor, ..Placed::new(center, corners, radius, friction) })
    }
}

/// A circle or a capsule for [`Rope::add_obstacle`](crate::Rope::add_obstacle).
///
/// ```
/// use tugline::Obstacle;
///
/// let peg = Obstacle::circle([0.0, 50.0], 4.0);
/// let floor = Obstacle::capsule([-500.0, 310.0], [500.0, 310.0], 10.0).friction(0.6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Obstacle {
    /// The segment that its surface is `radius` from. A circle's has no length.
    core: [Vec2; 2],
    surface: Surface,
    is_circle: bool,
}

impl Obstacle {
    /// A smooth circle.
    pub fn circle(center: impl Into<Vec2>, radius: f64) -> Self {
        Self {
            core: [center.into(); 2],
            surface: Surface { radius, ..Surface::default() },
            is_circle: true,
        }
    }

    /// A smooth bar with round ends: everything within `radius` of a segment.
    pub fn capsule(from: impl Into<Vec2>, to: impl Into<Vec2>, radius: f64) -> Self {
        Self {
            core: [from.into(), to.into()],
            surface: Surface { radius, ..Surface::default() },
            is_circle: false,
        }
    }

    /// The coefficient of Coulomb friction, 0 to 1,000. Of two things that touch, the greater counts.
    /// Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { surface: Surface { friction, ..self.surface }, ..self }
    }

    /// What it meets. Default: all that is on any layer, and meets layer 1.
    pub fn layers(self, layers: Layers) -> Self {
        Self { surface: Surface { layers, ..self.surface }, ..self }
    }

    /// Whether it pushes nothing, and is only listed in [`World::contacts`](crate::World::contacts). Default: no.
    pub fn sensor(self, is_sensor: bool) -> Self {
        Self { surface: Surface { is_sensor, ..self.surface }, ..self }
    }

    pub(crate) fn place(&self) -> Result<Vec<Placed>, Error> {
        let from = vector(if self.is_circle { "center" } else { "from" }, self.core[0])?;
        let corners = &self.core[..if vector("to", self.core[1])? == from { 1 } else { 2 }];
        positive("radius", self.surface.radius)?;
        Ok(alloc::vec![self.surface.round(corners, Vec2::mean(corners))?])
    }
}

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
    points: Vec<Vec2>,
    surface: Surface,
}

impl Polygon {
    /// A smooth polygon with 3 to 256 corners, in order either way round. Its centre is their mean.
    pub fn new(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let points = points.into_iter().take(MAX_CORNERS + 2).map(Into::into).collect();
        Self { points, surface: Surface::default() }
    }

    /// Grows it by this much on every side, which rounds its corners. Default: 0.
    pub fn radius(self, radius: f64) -> Self {
        Self { surface: Surface { radius, ..self.surface }, ..self }
    }

    /// The coefficient of Coulomb friction, 0 to 1,000. Of two things that touch, the greater counts.
    /// Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { surface: Surface { friction, ..self.surface }, ..self }
    }

    /// What it meets. Default: all that is on any layer, and meets layer 1.
    pub fn layers(self, layers: Layers) -> Self {
        Self { surface: Surface { layers, ..self.surface }, ..self }
    }

    /// Whether it pushes nothing, and is only listed in [`World::contacts`](crate::World::contacts). Default: no.
    pub fn sensor(self, is_sensor: bool) -> Self {
        Self { surface: Surface { is_sensor, ..self.surface }, ..self }
    }

    pub(crate) fn place(self) -> Result<Vec<Placed>, Error> {
        let corners = check_corners(self.points)?;
        Ok(alloc::vec![self.surface.round(&corners, Vec2::mean(&corners))?])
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
    points: Vec<Vec2>,
    surface: Surface,
    is_closed: bool,
}

impl Chain {
    /// A smooth line through 2 to 100,001 points. Its centre is their mean.
    pub fn new(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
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

    /// The coefficient of Coulomb friction, 0 to 1,000. Of two things that touch, the greater counts.
    /// Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { surface: Surface { friction, ..self.surface }, ..self }
    }

    /// What it meets. Default: all that is on any layer, and meets layer 1.
    pub fn layers(self, layers: Layers) -> Self {
        Self { surface: Surface { layers, ..self.surface }, ..self }
    }

    /// Whether it pushes nothing, and is only listed in [`World::contacts`](crate::World::contacts). Default: no.
    pub fn sensor(self, is_sensor: bool) -> Self {
        Self { surface: Surface { is_sensor, ..self.surface }, ..self }
    }

    /// Gives a piece for each segment.
    pub(crate) fn place(self) -> Result<Vec<Placed>, Error> {
        let Self { mut points, surface, is_closed } = self;
        check_places(&points)?;
        let allowed = "a list of 2 to 100,001 points that differ, and at least 3 if it is closed";
        within("points", points.len(), ..=MAX_CHAIN, allowed)?;
        points.dedup();
        if is_closed && points.first() == points.last() {
            points.pop();
        }
        within("points", points.len(), 2 + usize::from(is_closed).., allowed)?;
        let (center, count) = (Vec2::mean(&points), points.len() - usize::from(!is_closed));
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

fn check_places(points: &[Vec2]) -> Result<(), Error> {
    let check =
        |(i, &point): (usize, &Vec2)| vector("points", point).map(drop).map_err(at_index(i));
    points.iter().enumerate().try_for_each(check)
}

/// Passes the corners of a convex polygon, clockwise on a screen.
pub(crate) fn check_corners(mut corners: Vec<Vec2>) -> Result<Vec<Vec2>, Error> {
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
fn wind_clockwise(corners: &mut [Vec2]) -> Result<(), Error> {
    /// A corner may be outside a side's line by this share of the area, for rounding.
    const ROUNDING: f64 = 1e-9;

    let side = |i: usize| [corners[i], corners[(i + 1) % corners.len()]];
    let turn = |[a, b]: [Vec2; 2], corner: Vec2| (b - a).cross(corner - a);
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

pub(crate) fn check_friction(friction: f64) -> Result<f64, Error> {
    within("friction", friction, 0.0..=1000.0, "a number from 0 to 1,000")
}
