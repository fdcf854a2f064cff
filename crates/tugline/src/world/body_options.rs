//! What a body is to be.

use alloc::vec::Vec;

use super::space::{INFINITE_INERTIA, check_core};
use crate::error::{check_rotation, not_negative, positive, vector, within};
use crate::math::Vector;
use crate::math::{NO_ROTATION, PrincipalAxes, Rotation, Spin};
use crate::rope::check_friction;
use crate::state::body::{Body, BodyState};
use crate::state::inputs::Carried;
use crate::state::obstacle::Placed;
use crate::{Error, Layers};

/// What kind of body [`World::add_body`](crate::World::add_body) is to make. The values are checked
/// then.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct BodyOptions {
    at: Vector,
    pub(super) rotation: Rotation,
    mass: f64,
    pub(super) inertia: Option<Spin>,
    radius: f64,
    pub(super) points: Option<Vec<Vector>>,
    friction: f64,
    bounce: f64,
    solid: Option<bool>,
    layers: Layers,
    is_sensor: bool,
    gravity_scale: f64,
}

/// How a body resists being turned: see [`Body`].
#[derive(Default)]
pub(super) struct Inertial {
    pub inertia: Spin,
    pub gyration: f64,
    pub principal: PrincipalAxes,
}

impl BodyOptions {
    /// A body with its centre of mass `at` a place. It needs a shape, or an inertia.
    pub fn at(at: impl Into<Vector>) -> Self {
        Self {
            at: at.into(),
            rotation: NO_ROTATION,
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

    /// Default: 1, which is that of a rope's point.
    pub fn mass(self, mass: f64) -> Self {
        Self { mass, ..self }
    }

    /// Makes it a ball, or grows its [`points`](Self::points) on every side. A body with no shape meets nothing.
    pub fn radius(self, radius: f64) -> Self {
        Self { radius, ..self }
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
        let (at, rotation) = (vector("at", self.at)?, check_rotation(self.rotation)?);
        let (mass, radius) = (positive("mass", self.mass)?, not_negative("radius", self.radius)?);
        let friction = check_friction(self.friction)?;
        let bounce = within("bounce", self.bounce, 0.0..=1.0, "a number from 0 to 1")?;
        let core = match self.points {
            Some(points) => Some(check_core(points, radius)?),
            None if radius == 0.0 => None,
            None => Some(positive("radius", radius).map(|_| alloc::vec![Vector::ZERO])?),
        };
        let lock = (self.inertia == Some(INFINITE_INERTIA)).then_some(Carried::still(rotation));
        let Inertial { inertia, gyration, principal } =
            match (self.inertia.filter(|_| lock.is_none()), &core) {
                (Some(inertia), _) => Inertial::given(inertia, mass)?,
                (None, Some(core)) => Inertial::of_shape(core, radius, mass),
                // What does not turn needs a size all the same. One with no shape is next to a point.
                (None, None) if lock.is_some() => {
                    Inertial { gyration: 1e-9, ..Inertial::default() }
                }
                (None, None) => {
                    return Err(Error::out_of_range("inertia", "given for a body with no shape"));
                }
            };
        positive("inertia", gyration).map_err(|_| {
            Error::out_of_range("inertia", "from 1e-24 to 1e24 times the mass, or infinity")
        })?;
        let (layers, is_sensor, gravity_scale) =
            (self.layers, self.is_sensor, check_gravity_scale(self.gravity_scale)?);
        let shape = core.map(|core| Placed {
            bounce,
            layers,
            is_sensor,
            ..Placed::new(Vector::ZERO, &core, radius, friction)
        });
        let (is_solid, shapes) =
            (shape.is_some() && self.solid.unwrap_or(is_solid), Vec::from_iter(shape));
        let inertia = self.inertia.unwrap_or(inertia);
        let body = Body {
            mass,
            inertia,
            gyration,
            principal,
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
        Ok((body, BodyState::new(at, rotation)))
    }
}

pub(super) fn check_gravity_scale(scale: f64) -> Result<f64, Error> {
    within("gravity_scale", scale, -1000.0..=1000.0, "a number from -1,000 to 1,000")
}
