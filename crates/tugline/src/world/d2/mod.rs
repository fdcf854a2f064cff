//! What a world has of its own in the plane.

use alloc::vec::Vec;

use super::body_options::Inertial;
pub(super) use super::exchange::{Guest, Host};
use crate::geometry::normals;
use crate::math::{PrincipalAxes, Vector, max, sqrt};
use crate::rope::{MAX_CORNERS, check_corners};
use crate::{BodyOptions, Error};

/// What a saved world begins with, and what other bytes are told to be.
#[cfg(feature = "save")]
pub(super) const MAGIC: &[u8] = b"TUGL";
#[cfg(feature = "save")]
pub(super) const SAVED: &str = "a saved world, from save()";

impl BodyOptions {
    /// How far its frame is turned, in radians from x toward y. Default: 0.
    pub fn angle(mut self, angle: f64) -> Self {
        self.rotation = angle;
        self
    }

    /// Its moment of inertia. With infinity it does not turn. Default: that of its shape, evenly
    /// filled, about that shape's centroid.
    pub fn inertia(mut self, inertia: f64) -> Self {
        self.inertia = Some(inertia);
        self
    }

    /// Makes it a convex polygon with 3 to 256 corners in its frame, in order either way round.
    ///
    /// ```
    /// use tugline::BodyOptions;
    ///
    /// let wheel = BodyOptions::at([0.0, 50.0]).radius(20.0).friction(0.8);
    /// let sign = BodyOptions::at([0.0, 90.0]).points([[-40.0, -20.0], [40.0, -20.0], [0.0, 40.0]]);
    /// ```
    pub fn points(mut self, points: impl IntoIterator<Item = impl Into<Vector>>) -> Self {
        let points = points.into_iter().take(MAX_CORNERS + 2).map(Into::into).collect();
        self.points = Some(points);
        self
    }
}

pub(super) fn check_core(points: Vec<Vector>, _radius: f64) -> Result<Vec<Vector>, Error> {
    check_corners(points)
}

pub(super) const INFINITE_INERTIA: f64 = f64::INFINITY;

impl Inertial {
    pub(super) fn of_shape(core: &[Vector], radius: f64, mass: f64) -> Self {
        let square = mean_square(core, radius);
        Self { inertia: mass * square, gyration: sqrt(square), principal: PrincipalAxes::default() }
    }

    pub(super) fn given(inertia: f64, mass: f64) -> Result<Self, Error> {
        Ok(Self { inertia, gyration: sqrt(inertia / mass), principal: PrincipalAxes::default() })
    }
}

/// The mean square of the distance from a shape's centroid. A rounded corner is taken as two chords.
fn mean_square(core: &[Vector], radius: f64) -> f64 {
    if core.len() == 1 {
        return radius * radius / 2.0;
    }
    let (normals, mut corners): (Vec<_>, _) = (normals(core).collect(), Vec::new());
    for (i, &next) in normals.iter().enumerate() {
        let out = normals[(i + core.len() - 1) % core.len()];
        corners.extend(
            [out, (out + next).direction_or(out), next].map(|way| core[i] - core[0] + way * radius),
        );
    }
    let (mut area, mut first, mut second) = (0.0, Vector::ZERO, 0.0);
    for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let triangle = a.cross(b) / 2.0;
        area += triangle;
        first += (a + b) * (triangle / 3.0);
        second += (a.dot(a) + a.dot(b) + b.dot(b)) * triangle / 6.0;
    }
    max(second / area - first.dot(first) / (area * area), 0.0)
}
