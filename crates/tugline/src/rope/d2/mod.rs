//! What a rope has of its own in the plane: its obstacles, and Verlet's solver.

mod shapes;
mod verlet;

use alloc::vec::Vec;

pub(crate) use self::shapes::check_corners;
pub use self::shapes::{Chain, Polygon};
pub(crate) use super::shapes::MAX_CORNERS;
use crate::collide::Posed;
use crate::collide::scenery::Scenery;
use crate::error::vector;
use crate::geometry::cross;
use crate::math::Vector;
use crate::state::obstacle::Placed;
use crate::{Error, Obstacle, ObstacleId, Rope, World};

/// The kind of an obstacle's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// From [`Obstacle::circle`]. It has one point.
    Circle,
    /// From [`Obstacle::capsule`]. It has two.
    Capsule,
    /// From a [`Polygon`]. Its points go from x toward y.
    Polygon,
    /// From a [`Chain`] that is open.
    Chain,
    /// From a [`Chain`] that is closed.
    ClosedChain,
}

/// The form and the points of the obstacle that has this `first` piece.
pub(super) fn describe(first: &Placed, scenery: &Scenery) -> (Form, Vec<Vector>) {
    let form = match (first.piece, first.corners.len()) {
        (Some(piece), _) if piece.is_closed => Form::ClosedChain,
        (Some(_), _) => Form::Chain,
        (None, 1) => Form::Circle,
        (None, 2) => Form::Capsule,
        (None, _) => Form::Polygon,
    };
    let mut points = Vec::new();
    for piece in scenery.pieces_of(first.id) {
        // Each piece begins where the last has ended.
        points.pop();
        Posed::of_obstacle(piece).corners().for_each(|corner| points.push(corner));
    }
    if form == Form::ClosedChain {
        points.pop();
    }
    (form, points)
}

impl Obstacle {
    /// A smooth circle.
    ///
    /// ```
    /// use tugline::Obstacle;
    ///
    /// let peg = Obstacle::circle([0.0, 50.0], 4.0);
    /// let floor = Obstacle::capsule([-500.0, 310.0], [500.0, 310.0], 10.0).friction(0.6);
    /// ```
    pub fn circle(center: impl Into<Vector>, radius: f64) -> Self {
        Self::round(center.into(), radius)
    }
}

impl Rope {
    /// Adds a polygon as an obstacle.
    pub fn add_polygon(&mut self, polygon: Polygon) -> Result<ObstacleId, Error> {
        self.add(polygon.place()?)
    }

    /// Adds a chain as an obstacle.
    pub fn add_chain(&mut self, chain: Chain) -> Result<ObstacleId, Error> {
        self.add(chain.place()?)
    }

    /// The links that a segment crosses, ascending. One that passes through a point crosses one of
    /// the two links there.
    pub fn crossings(
        &self,
        from: impl Into<Vector>,
        to: impl Into<Vector>,
    ) -> Result<impl Iterator<Item = usize>, Error> {
        let segment = [vector("from", from)?, vector("to", to)?];
        let links = self.segments().enumerate();
        Ok(links.filter_map(move |(link, ends)| cross(ends, segment).then_some(link)))
    }
}

impl World {
    /// Adds a polygon as an obstacle.
    pub fn add_polygon(&mut self, polygon: Polygon) -> Result<ObstacleId, Error> {
        self.add(polygon.place()?)
    }

    /// Adds a chain as an obstacle. Each of its segments counts toward the limit on obstacles.
    pub fn add_chain(&mut self, chain: Chain) -> Result<ObstacleId, Error> {
        self.add(chain.place()?)
    }
}
