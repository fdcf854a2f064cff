//! What is said of a host's body, in each direction.

use core::f64::consts::TAU;

use super::share::Track;
use crate::error::{not_negative, signed, vector};
use crate::geometry::{Frame, Pose};
use crate::math::{max, sqrt};
use crate::{Error, Vec2};

/// Stands for a mass or a radius of gyration that counts for nothing.
pub(super) const SPECK: f64 = 1e-9;

/// A body of another engine at one moment, for an [`Exchange`](crate::Exchange).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct HostBody {
    pub(super) position: Vec2,
    pub(super) angle: f64,
    pub(super) velocity: Vec2,
    pub(super) spin: f64,
    pub(super) build: Build,
    pub(super) is_asleep: bool,
    pub(super) key: Option<u64>,
}

/// What the ropes have made of a host's body, for the host to take over.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct Reply {
    /// Its frame's origin, and its angle from -π to π. The host is to wake the body too. There is none
    /// for one that is slow and nearly in place, so that it can fall asleep.
    pub pose: Option<(Vec2, f64)>,
    /// That of its centre of mass.
    pub velocity: Vec2,
    /// In radians a second.
    pub spin: f64,
}

/// What the host's step does not change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Build {
    mass: f64,
    inertia: f64,
    pub center: Vec2,
    locks: [bool; 3],
    pub is_disabled: bool,
}

impl HostBody {
    /// A still body, with its frame's origin `at` a place. Until it is given a mass, ropes cannot move
    /// it: it is fixed, or kinematic.
    pub fn at(at: impl Into<Vec2>, angle: f64) -> Self {
        Self {
            position: at.into(),
            angle,
            velocity: Vec2::ZERO,
            spin: 0.0,
            build: Build::default(),
            is_asleep: false,
            key: None,
        }
    }

    /// The `velocity` is that of its centre of mass.
    pub fn moving(self, velocity: impl Into<Vec2>, spin: f64) -> Self {
        Self { velocity: velocity.into(), spin, ..self }
    }

    /// Makes it dynamic, with its `center` of mass at a place in its frame. Ropes cannot turn one that
    /// has no `inertia`.
    pub fn mass(self, mass: f64, inertia: f64, center: impl Into<Vec2>) -> Self {
        Self { build: Build { mass, inertia, center: center.into(), ..self.build }, ..self }
    }

    /// Keeps ropes from moving it along `x`, or along `y`, or from turning it.
    pub fn locked(self, x: bool, y: bool, turn: bool) -> Self {
        Self { build: Build { locks: [x, y, turn], ..self.build }, ..self }
    }

    /// Says whether the host has put it to sleep. It is left so until the ropes move it.
    pub fn asleep(self, is_asleep: bool) -> Self {
        Self { is_asleep, ..self }
    }

    /// Says whether the host has taken it out of play. Its ties then hold nothing.
    pub fn disabled(self, is_disabled: bool) -> Self {
        Self { build: Build { is_disabled, ..self.build }, ..self }
    }

    /// What the host knows it by. The world keeps that, in its snapshots too.
    pub fn key(self, key: u64) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(super) fn pose(self) -> Pose {
        Pose { center: self.position, rotation: self.angle }
    }

    /// As it was so many `seconds` ago, if it has kept its speed.
    pub(super) fn before(self, seconds: f64) -> Self {
        let angle = self.angle - self.spin * seconds;
        let [now, then] = [self.angle, angle].map(|angle| {
            Frame::new(Pose { center: Vec2::ZERO, rotation: angle }).turn(self.build.center)
        });
        Self { position: self.position - self.velocity * seconds + (now - then), angle, ..self }
    }

    pub(super) fn check(self) -> Result<Self, Error> {
        vector("position", self.position).and(vector("velocity", self.velocity))?;
        signed("angle", self.angle).and(signed("spin", self.spin))?;
        let Build { mass, inertia, center, .. } = self.build;
        not_negative("mass", mass).and(vector("center", center))?;
        not_negative("inertia", inertia / max(mass, SPECK)).map(|_| self)
    }

    /// Its centre and its turn. Of the angles that are whole turns apart, it has the one `near` another.
    pub(super) fn tracks(self, near: f64) -> (Track<Vec2>, Track<f64>) {
        let angle = nearest_winding(self.angle, near);
        let frame = Frame::new(Pose { center: self.position, rotation: angle });
        let center = Track { at: frame.to_world(self.build.center), velocity: self.velocity };
        (center, Track { at: angle, velocity: self.spin })
    }

    /// The size of the numbers that its centre is rounded as.
    pub(super) fn magnitude(self) -> f64 {
        self.position.length() + self.build.center.length()
    }
}

pub(super) fn nearest_winding(angle: f64, near: f64) -> f64 {
    angle + TAU * libm::round((near - angle) / TAU)
}

impl Build {
    /// Whether ropes can move its centre, and whether they can turn it.
    pub fn is_free(self) -> [bool; 2] {
        let [x, y, turn] = self.locks;
        [!(x && y), !turn && self.inertia > 0.0]
            .map(|is_free| is_free && self.mass > 0.0 && !self.is_disabled)
    }

    pub fn locked_axis(self) -> Option<Vec2> {
        let [x, y, _] = self.locks;
        (x != y).then_some(if x { Vec2::new(1.0, 0.0) } else { Vec2::DOWN })
    }

    /// That of one which ropes cannot move is not to loosen their tolerances.
    pub fn mass(self) -> f64 {
        if self.is_free() == [false; 2] { SPECK } else { max(self.mass, 1e-12) }
    }

    /// Its mass and its moment of inertia, neither of which is 0.
    pub fn masses(self) -> [f64; 2] {
        [self.mass(), self.mass() * self.gyration() * self.gyration()]
    }

    pub fn gyration(self) -> f64 {
        if self.is_free() == [false; 2] {
            SPECK
        } else {
            max(sqrt(self.inertia / self.mass), SPECK)
        }
    }
}
