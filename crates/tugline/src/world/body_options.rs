//! What a body is to be.

use alloc::vec::Vec;

use crate::error::{not_negative, positive, signed, vector, within};
use crate::geometry::normals;
use crate::math::{max, sqrt};
use crate::rope::{MAX_CORNERS, check_corners, check_friction};
use crate::state::body::{Body, BodyState};
use crate::state::inputs::Carried;
use crate::state::obstacle::Placed;
use crate::{Error, Layers, Vec2};

/// What kind of body [`World::add_body`](crate::World::add_body) is to make. The values are checked
/// then.
///
/// ```
/// use tugline::BodyOptions;
///
/// let wheel = BodyOptions::at([0.0, 50.0]).radius(20.0).friction(0.8);
/// let sign = BodyOptions::at([0.0, 90.0]).points([[-40.0, -20.0], [40.0, -20.0], [0.0, 40.0]]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct BodyOptions {
    at: Vec2,
    angle: f64,
    mass: f64,
    inertia: Option<f64>,
    radius: f64,
    points: Option<Vec<Vec2>>,
    friction: f64,
    bounce: f64,
    solid: Option<bool>,
    layers: Layers,
    is_sensor: bool,
    gravity_scale: f64,
}

impl BodyOptions {
    /// A body with its centre of mass `at` a place. It needs a shape, or an inertia.
    pub fn at(at: impl Into<Vec2>) -> Self {
        Self {
            at: at.into(),
            angle: 0.0,
            mass: 1.0,
            inertia: None,
            radius: 0.0,
            points: None,
            friction: 0.0,
            bounce: 0.0,
            solid: None,
            layers: Layers::DEFAULT,
            is_sensor: false,
            gravity_scale: 1.0,
        }
    }

    /// How far its frame is turned, in radians from x toward y. Default: 0.
    pub fn angle(self, angle: f64) -> Self {
        Self { angle, ..self }
    }

    /// Default: 1, which is that of a rope's point.
    pub fn mass(self, mass: f64) -> Self {
        Self { mass, ..self }
    }

    /// Its moment of inertia. With infinity it does not turn. Default: that of its shape, evenly
    /// filled, about that shape's centroid.
    pub fn inertia(self, inertia: f64) -> Self {
        Self { inertia: Some(inertia), ..self }
    }

    /// Makes it a disc, or grows its polygon on every side. A body with no shape meets nothing.
    pub fn radius(self, radius: f64) -> Self {
        Self { radius, ..self }
    }

    /// Makes it a convex polygon with 3 to 256 corners in its frame, in order either way round.
    pub fn points(self, points: impl IntoIterator<Item = impl Into<Vec2>>) -> Self {
        let points = points.into_iter().take(MAX_CORNERS + 2).map(Into::into).collect();
        Self { points: Some(points), ..self }
    }

    /// The coefficient of Coulomb friction, 0 to 1,000. Of two things that touch, the greater
    /// counts. Default: 0.
    pub fn friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    /// The share of its speed that it bounces back with, 0 to 1. Of two, the greater counts. Default: 0.
    pub fn bounce(self, bounce: f64) -> Self {
        Self { bounce, ..self }
    }

    /// Whether it meets other solid bodies. Default: [`WorldOptions::solid`](crate::WorldOptions::solid).
    pub fn solid(self, solid: bool) -> Self {
        Self { solid: Some(solid), ..self }
    }

    /// What it meets. Default: all that is on any layer, and meets layer 1.
    pub fn layers(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// Whether it pushes nothing, and is only listed in [`World::contacts`](crate::World::contacts). It
    /// still falls, and can be tied. Default: no.
    pub fn sensor(self, is_sensor: bool) -> Self {
        Self { is_sensor, ..self }
    }

    /// How many times the world's gravity it feels, from -1,000 to 1,000. Default: 1.
    pub fn gravity_scale(self, gravity_scale: f64) -> Self {
        Self { gravity_scale, ..self }
    }

    /// It `is_solid`, unless it says.
    pub(super) fn make(self, is_solid: bool) -> Result<(Body, BodyState), Error> {
        let (at, angle) = (vector("at", self.at)?, signed("angle", self.angle)?);
        let (mass, radius) = (positive("mass", self.mass)?, not_negative("radius", self.radius)?);
        let friction = check_friction(self.friction)?;
        let bounce = within("bounce", self.bounce, 0.0..=1.0, "a number from 0 to 1")?;
        let core = match self.points {
            Some(points) => Some(check_corners(points)?),
            None if radius == 0.0 => None,
            None => Some(positive("radius", radius).map(|_| alloc::vec![Vec2::ZERO])?),
        };
        let lock = (self.inertia == Some(f64::INFINITY)).then_some(Carried::still(angle));
        let square = match (self.inertia, &core) {
            // What does not turn needs a size all the same. One with no shape is next to a point.
            (Some(f64::INFINITY), None) => 1e-18,
            (Some(f64::INFINITY) | None, Some(core)) => mean_square(core, radius),
            (Some(inertia), _) => inertia / mass,
            (None, None) => {
                return Err(Error::out_of_range("inertia", "given for a body with no shape"));
            }
        };
        let gyration = positive("inertia", sqrt(square)).map_err(|_| {
            Error::out_of_range("inertia", "from 1e-24 to 1e24 times the mass, or infinity")
        })?;
        let (layers, is_sensor, gravity_scale) =
            (self.layers, self.is_sensor, check_gravity_scale(self.gravity_scale)?);
        let shape = core.map(|core| Placed {
            bounce,
            layers,
            is_sensor,
            ..Placed::new(Vec2::ZERO, &core, radius, friction)
        });
        let (is_solid, shapes) =
            (shape.is_some() && self.solid.unwrap_or(is_solid), Vec::from_iter(shape));
        let inertia = self.inertia.unwrap_or(mass * square);
        let body = Body {
            mass,
            inertia,
            gyration,
            shapes,
            is_solid,
            friction,
            layers,
            is_sensor,
            bounce,
            gravity_scale,
            lock,
            ..Body::default()
        };
        Ok((body, BodyState::new(at, angle)))
    }
}

pub(super) fn check_gravity_scale(scale: f64) -> Result<f64, Error> {
    within("gravity_scale", scale, -1000.0..=1000.0, "a number from -1,000 to 1,000")
}

/// The mean square of the distance from a shape's centroid. A rounded corner is taken as two chords.
fn mean_square(core: &[Vec2], radius: f64) -> f64 {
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
    let (mut area, mut first, mut second) = (0.0, Vec2::ZERO, 0.0);
    for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let triangle = a.cross(b) / 2.0;
        area += triangle;
        first += (a + b) * (triangle / 3.0);
        second += (a.dot(a) + a.dot(b) + b.dot(b)) * triangle / 6.0;
    }
    max(second / area - first.dot(first) / (area * area), 0.0)
}
