//! How a body's inertia differs from one axis to another, and how it turns by itself because of that.
//!
//! What a body keeps is its angular momentum, so that is what the engine stores and steps. Here it is
//! always divided by the body's greatest moment of inertia, which gives it the unit of a spin.

use core::ops::Div;

use super::{Axes, Block, Quat, Rotation, Spin, Vector, is_rotation};
use crate::math::{max, min};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PrincipalAxes {
    /// How they are turned, in the body's frame.
    rotation: Quat,
    /// The moment of inertia about each, as a share of the greatest.
    pub shares: Vector,
}

impl Default for PrincipalAxes {
    fn default() -> Self {
        Self { rotation: Quat::IDENTITY, shares: Vector::splat(1.0) }
    }
}

impl PrincipalAxes {
    /// Those of an inertia `tensor`, and its greatest moment. This is Jacobi's method.
    pub fn of(tensor: Block) -> (Self, f64) {
        const SWEEPS: usize = 6;

        let mut rotation = Quat::IDENTITY;
        let entry = |rotation: Quat, row: usize, column: usize| {
            let [row, column] = [row, column].map(|it| rotation.rotate(Vector::AXES[it % 3]));
            row.dot(tensor.times(column))
        };
        for axis in 0..3 * SWEEPS {
            let [first, second] = [axis + 1, axis + 2].map(|it| entry(rotation, it, it));
            let product = entry(rotation, axis + 1, axis + 2);
            if product.abs() > 1e-12 * (first + second) {
                let angle = libm::atan(2.0 * product / (first - second)) / 2.0;
                rotation = rotation.after(Quat::from_scaled_axis(Vector::AXES[axis % 3] * angle));
            }
        }
        let moments = Vector::from([0, 1, 2].map(|it| entry(rotation, it, it)));
        let greatest = moments.reduce(max);
        (Self { rotation, shares: moments / greatest }, greatest)
    }

    /// Where they are, in a body that has this `rotation`.
    pub fn axes(self, rotation: Rotation) -> Axes {
        Axes::new(rotation.after(self.rotation))
    }

    pub fn spin(self, rotation: Rotation, momentum: Spin) -> Spin {
        let axes = self.axes(rotation);
        axes.turn(axes.unturn(momentum).zip(self.shares, f64::div))
    }

    pub fn momentum(self, rotation: Rotation, spin: Spin) -> Spin {
        let axes = self.axes(rotation);
        axes.turn(axes.unturn(spin).scaled(self.shares))
    }

    /// How a free body ends up, `by` this much momentum times time.
    ///
    /// Its energy is that of a ball with its middle moment, and a term for each of the other two axes.
    /// Each alone gives a steady rotation, so those are taken in turn. That is exact if two moments are
    /// equal, and otherwise of second order, with no drift of energy.
    pub fn turned(self, from: Rotation, by: Spin) -> Rotation {
        if by == Vector::ZERO {
            return from;
        }
        let Vector { x, y, z } = self.shares;
        let (middle, mut rotation) = (max(min(x, y), min(max(x, y), z)), from);
        for (axis, part) in [(0, 0.5), (1, 0.5), (2, 1.0), (1, 0.5), (0, 0.5)] {
            let rate = part * (1.0 / self.shares.to_array()[axis] - 1.0 / middle);
            if rate != 0.0 {
                let axis = self.axes(rotation).turn(Vector::AXES[axis]);
                rotation = Quat::from_scaled_axis(axis * (rate * axis.dot(by))).after(rotation);
            }
        }
        Quat::from_scaled_axis(by / middle).after(rotation).normalized()
    }

    /// Whether no moment is so much less than the greatest that rounding would lose it.
    pub fn is_sound(self) -> bool {
        is_rotation(self.rotation)
            && self.shares.to_array().iter().all(|share| (1e-9..=1.0).contains(share))
    }
}
