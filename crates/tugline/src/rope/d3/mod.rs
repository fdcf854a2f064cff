//! The obstacles of space.
#![warn(dead_code)]

mod mesh;

use alloc::vec::Vec;

pub use self::mesh::Mesh;
use super::shapes::{MAX_CORNERS, Surface, check_places, with_surface};
use crate::collide::Posed;
use crate::collide::scenery::Scenery;
use crate::error::within;
use crate::geometry::{Frame, hull};
use crate::math::Vector;
use crate::state::obstacle::Placed;
use crate::{Error, Obstacle, ObstacleId, Rope, World};

/// The most that a hull is made of, as a mesh of a scene has them.
pub(crate) const MOST_PLACES: usize = 100_001;

/// The kind of an obstacle's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// From [`Obstacle::sphere`]. It has one point.
    Sphere,
    /// From [`Obstacle::capsule`]. It has two.
    Capsule,
    /// From a [`Hull`]. Its points are the hull's corners.
    Hull,
    /// From a [`Mesh`].
    Mesh,
}

/// The form and the points of the obstacle that has this `first` piece.
pub(super) fn describe(first: &Placed, _: &Scenery) -> (Form, Vec<Vector>) {
    if let Some((points, _)) = first.mesh.as_deref() {
        let frame = Frame::new(first.pose.now);
        return (Form::Mesh, points.iter().map(|&point| frame.to_world(point)).collect());
    }
    let form = match first.corners.len() {
        1 => Form::Sphere,
        2 => Form::Capsule,
        _ => Form::Hull,
    };
    (form, Posed::of_obstacle(first).corners().collect())
}

impl Obstacle {
    /// A smooth sphere.
    ///
    /// ```
    /// use tugline3d::Obstacle;
    ///
    /// let ball = Obstacle::sphere([0.0, -0.5, 0.0], 0.2).friction(0.6);
    /// ```
    pub fn sphere(center: impl Into<Vector>, radius: f64) -> Self {
        Self::round(center.into(), radius)
    }
}

/// The convex hull of some points, for [`World::add_hull`].
///
/// ```
/// use tugline3d::Hull;
///
/// let corners = (0..8).map(|i| [i & 1, i >> 1 & 1, i >> 2].map(f64::from));
/// let cube = Hull::new(corners).friction(0.4);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Hull {
    points: Vec<Vector>,
    surface: Surface,
}

with_surface!(Hull);

impl Hull {
    /// A smooth hull of up to 100,001 points in any order, of which at most 256 are its corners. It may be
    /// flat. Its centre is the mean of its corners.
    pub fn new(points: impl IntoIterator<Item = impl Into<Vector>>) -> Self {
        let points = points.into_iter().take(MOST_PLACES + 1).map(Into::into).collect();
        Self { points, surface: Surface::default() }
    }

    /// Grows it by this much on every side, which rounds its edges. Default: 0.
    pub fn radius(self, radius: f64) -> Self {
        Self { surface: Surface { radius, ..self.surface }, ..self }
    }

    fn place(self) -> Result<Vec<Placed>, Error> {
        let corners = check_corners(self.points)?;
        check_thickness(&corners, self.surface.radius)?;
        Ok(alloc::vec![self.surface.round(&corners, Vector::mean(&corners))?])
    }
}

/// Passes the corners of the hull of some `points`.
pub(crate) fn check_corners(points: Vec<Vector>) -> Result<Vec<Vector>, Error> {
    check_places(&points)?;
    within("points", points.len(), 1..=MOST_PLACES, "a list of 1 to 100,001 points")?;
    hull(&points, MAX_CORNERS)
        .ok_or(Error::out_of_range("points", "such that their hull has at most 256 corners"))
}

/// Refuses a point or a line that has no radius.
pub(crate) fn check_thickness(corners: &[Vector], radius: f64) -> Result<(), Error> {
    let least = if corners.len() < 3 { 1e-12 } else { 0.0 };
    within(
        "radius",
        radius,
        least..,
        "at least 1e-12 if the points are on one line, and otherwise 0 or more",
    )
    .map(drop)
}

impl Rope {
    /// Adds a hull as an obstacle.
    pub fn add_hull(&mut self, hull: Hull) -> Result<ObstacleId, Error> {
        self.add(hull.place()?)
    }

    /// Adds a mesh as an obstacle.
    pub fn add_mesh(&mut self, mesh: Mesh) -> Result<ObstacleId, Error> {
        self.add(mesh.place()?)
    }
}

impl World {
    /// Adds a hull as an obstacle.
    pub fn add_hull(&mut self, hull: Hull) -> Result<ObstacleId, Error> {
        self.add(hull.place()?)
    }

    /// Adds a mesh as an obstacle. Each of its triangles counts toward the limit on obstacles.
    pub fn add_mesh(&mut self, mesh: Mesh) -> Result<ObstacleId, Error> {
        self.add(mesh.place()?)
    }
}
