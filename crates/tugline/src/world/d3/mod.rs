//! What a world has of its own in space.
#![warn(dead_code)]

use alloc::vec::Vec;

use super::body_options::Inertial;
use super::members::Member;
use crate::geometry::inertia_tensor;
use crate::math::{Block, PrincipalAxes, Vector, sqrt};
use crate::rope::{check_corners, check_thickness};
use crate::{BodyId, BodyOptions, Error, Quat};

/// What a saved world begins with, and what other bytes are told to be.
#[cfg(feature = "save")]
pub(super) const MAGIC: &[u8] = b"TUG3";
#[cfg(feature = "save")]
pub(super) const SAVED: &str = "a saved 3D world, from save()";

impl BodyOptions {
    /// How its frame is turned. Default: not at all.
    ///
    /// ```
    /// use tugline3d::{BodyOptions, Quat};
    ///
    /// let log = BodyOptions::at([0.0, 2.0, 0.0]).points([[-0.5, 0.0, 0.0], [0.5, 0.0, 0.0]]).radius(0.1);
    /// let aslant = log.rotation(Quat::from_scaled_axis([0.0, 0.0, 0.3]));
    /// ```
    pub fn rotation(mut self, rotation: impl Into<Quat>) -> Self {
        self.rotation = rotation.into();
        self
    }

    /// Its moments of inertia about its own x, y and z. With infinity for all three it does not turn.
    /// Default: that of its shape, evenly filled, about that shape's centroid.
    pub fn inertia(mut self, inertia: impl Into<Vector>) -> Self {
        self.inertia = Some(inertia.into());
        self
    }

    /// Makes it a capsule between two points in its frame, or the convex hull of more. That may be flat,
    /// and have up to 256 corners.
    pub fn points(mut self, points: impl IntoIterator<Item = impl Into<Vector>>) -> Self {
        let points =
            points.into_iter().take(crate::rope::MOST_PLACES + 1).map(Into::into).collect();
        self.points = Some(points);
        self
    }
}

pub(super) fn check_core(points: Vec<Vector>, radius: f64) -> Result<Vec<Vector>, Error> {
    let corners = check_corners(points)?;
    check_thickness(&corners, radius).map(|()| corners)
}

pub(super) const INFINITE_INERTIA: Vector = Vector::splat(f64::INFINITY);

impl Inertial {
    pub(super) fn of_shape(core: &[Vector], radius: f64, mass: f64) -> Self {
        let tensor @ Block(x, y, z) = inertia_tensor(core, radius);
        let (mut principal, square) = PrincipalAxes::of(tensor);
        // A needle has next to none about its length.
        principal.shares = principal.shares.map(|share| share.max(1e-9));
        Self { inertia: Vector::new(x.x, y.y, z.z) * mass, gyration: sqrt(square), principal }
    }

    pub(super) fn given(inertia: Vector, mass: f64) -> Result<Self, Error> {
        let (principal, greatest) = PrincipalAxes::of(Block::uniform(1.0).scaled(inertia));
        let allowed =
            "three positive numbers that are within 1e9 times each other, or three infinities";
        let own = Self { inertia, gyration: sqrt(greatest / mass), principal };
        principal.is_sound().then_some(own).ok_or(Error::out_of_range("inertia", allowed))
    }
}

/// No other engine's bodies are copied in, so there is never one of these.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Guest {}

impl Guest {
    pub fn host_motion(&self) -> [f64; 2] {
        match *self {}
    }

    pub fn note_handling(&mut self) {
        match *self {}
    }
}

impl Member {
    pub(super) fn is_listed(&self) -> bool {
        true
    }

    pub(super) fn is_disabled(&self) -> bool {
        false
    }
}

/// Nor is there anything to keep about such an engine.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Host {}

impl Host {
    pub fn forget(&mut self, _: BodyId) {}

    pub fn translate(&mut self, _: Vector) {}

    #[cfg(feature = "save")]
    pub fn each_id(&mut self, _: &mut dyn FnMut(&mut usize)) {}
}
