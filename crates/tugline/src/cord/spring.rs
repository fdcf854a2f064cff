//! The sprung switch at the top of a rigid cord. It pays cord out to a pull, and snaps it back.

use crate::Vec2;
use crate::math::{clamp, min, sqrt};
use crate::solver::OpenAir;
use crate::time::{Pace, Simulation};

/// The most cord that the switch pays out, in pixels: the detent's 24, and some follow-through.
const TRAVEL: f64 = 40.0;

/// A short cord pays out no more than this share of its length, so that it stays in proportion.
const TRAVEL_SHARE: f64 = 0.5;

/// How hard the spring takes the cord back, as a multiple of gravity.
const SNAP: f64 = 2.0;

/// The share of the cord's speed that the spring's stop leaves for the hop.
const REBOUND: f64 = 0.62;

/// Shorter cords, in pixels, get a weaker spring, which does not throw the pendant over the anchor.
const FULL_SNAP_LENGTH: f64 = 120.0;

/// The most that the switch of this cord pays out, in pixels.
pub(super) fn travel(sim: &Simulation<OpenAir>) -> f64 {
    min(TRAVEL, TRAVEL_SHARE * sim.strand().length)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Spring {
    paid_out: f64,
    /// How fast it is taking the cord back, in pixels a tick.
    speed: f64,
    /// The side to which the cord next bows as it hops: 1 or -1.
    side: f64,
}

impl Spring {
    pub const RELAXED: Self = Self { paid_out: 0.0, speed: 0.0, side: 1.0 };

    /// Pays out what a hand that is `beyond` its reach asks for.
    pub fn give(&mut self, sim: &mut Simulation<OpenAir>, beyond: f64, pace: Pace) {
        self.speed = 0.0;
        self.pay_out(sim, beyond, pace);
    }

    /// For one tick, takes the cord back, faster and faster until the spring hits its stop.
    pub fn retract(&mut self, sim: &mut Simulation<OpenAir>) {
        if self.paid_out > 0.0 {
            let snap = SNAP * min(sim.strand().length / FULL_SNAP_LENGTH, 1.0);
            let settings = sim.strand().settings;
            self.speed += snap * settings.gravity.y * (settings.tick * settings.tick);
            self.pay_out(sim, self.paid_out - self.speed, Pace::Tick);
            if self.paid_out == 0.0 {
                sim.slow(REBOUND);
                self.bow(sim);
            }
        }
    }

    fn pay_out(&mut self, sim: &mut Simulation<OpenAir>, length: f64, pace: Pace) {
        self.paid_out = clamp(length, 0.0, travel(sim));
        sim.pay_out(self.paid_out, pace);
    }

    /// The pendant flies on past the spring's stop. A straight cord would halt it, so the cord is
    /// thrown into an S-curve that takes up about its first tick of flight.
    fn bow(&mut self, sim: &mut Simulation<OpenAir>) {
        let last = sim.last();
        let across = sim.shown(last).direction_or(Vec2::DOWN).perpendicular();
        let amplitude = self.side * 1.6 * sqrt(self.speed * sim.strand().length);
        self.side = -self.side;
        for point in 1..last {
            let along = point as f64 / last as f64;
            sim.kick(point, across * (amplitude * along * (1.0 - along) * (0.55 - along)));
        }
    }
}
