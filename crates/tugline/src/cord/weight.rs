//! A cord's pendant, which hangs from the cord's end as a short pendulum. It feels gravity less
//! the acceleration of that end, so it lines up with a taut cord and dangles from a slack one.

use crate::Vec2;
use crate::math::{clamp, max, min};
use crate::solver::OpenAir;
use crate::time::Simulation;

/// The spin that it gains in a tick when it lies level, in radians a tick: a swing of about 2 Hz.
const RIGHTING: f64 = 0.055;

/// The share of its spin that a tick leaves it.
const KEEP: f64 = 0.76;

/// The least of gravity that it feels, however its top is thrown about. So it never flips over.
const LEAST_WEIGHT: f64 = 0.4;

/// The most sideways pull that it feels, in gravities. A jolt is too brief to turn it further.
const MOST_PULL: f64 = 1.0;

/// The hand's travel in which the fingers turn it all the way, in pixels.
const TURNING_TRAVEL: f64 = 12.0;

/// A lean and a spin that are too small to see, in radians.
const UNSEEN: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub(super) struct Weight {
    direction: Vec2,
    /// In radians a tick.
    spin: f64,
    /// That of the cord's end, at the last tick.
    velocity: Vec2,
}

impl Weight {
    pub const STILL: Self = Self { direction: Vec2::DOWN, spin: 0.0, velocity: Vec2::ZERO };

    /// Swings it through the tick that the cord has just taken, unless it is in the fingers.
    pub fn tick(&mut self, sim: &Simulation<OpenAir>, is_held: bool) {
        let (velocity, settings) = (sim.velocity(sim.last()), sim.strand().settings);
        let pushed = (velocity - self.velocity) / (settings.gravity.y * settings.tick);
        self.velocity = velocity;
        if is_held {
            self.spin = 0.0;
        } else if sim.is_asleep() && self.is_still() {
            *self = Self::STILL;
        } else {
            let felt = Vec2::new(-pushed.x, max(1.0 - pushed.y, LEAST_WEIGHT));
            let is_upturned = self.direction.y < 0.0;
            let torque =
                if is_upturned { self.direction.x.signum() } else { self.direction.cross(felt) };
            self.spin = (self.spin + RIGHTING * clamp(torque, -MOST_PULL, MOST_PULL)) * KEEP;
            self.direction = self.direction(1.0);
        }
    }

    /// The fingers turn it toward a `direction` as they `travel`.
    pub fn turn(&mut self, direction: Vec2, travel: f64) {
        let turned = self.direction.lerp(direction, min(travel / TURNING_TRAVEL, 1.0));
        self.direction = turned.direction_or(Vec2::DOWN);
    }

    /// The fingers stop it where it is seen, this `share` of a tick after the last.
    pub fn catch(&mut self, share: f64) {
        (self.direction, self.spin) = (self.direction(share), 0.0);
    }

    /// From its top to its bottom, this `share` of a tick after the last.
    pub fn direction(&self, share: f64) -> Vec2 {
        let turned = self.direction + self.direction.perpendicular() * (self.spin * share);
        turned.direction_or(Vec2::DOWN)
    }

    pub fn is_still(&self) -> bool {
        self.direction.y > 0.0 && self.direction.x.abs() + self.spin.abs() / RIGHTING < UNSEEN
    }
}
