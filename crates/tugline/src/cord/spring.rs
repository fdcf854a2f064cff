//! The sprung switch at the top of a rigid cord. It pays cord out to a pull, and snaps it back.

use crate::Vec2;
use crate::body::Body;
use crate::clock::TICK;
use crate::math::{clamp, max, min, sqrt};
use crate::solver::Method;

/// The most cord that the switch pays out, in pixels: the detent's 24, and some follow-through.
pub(super) const TRAVEL: f64 = 40.0;

/// How high the pendant hops, as a share of the travel that the spring takes back.
const HOP: f64 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Spring {
    /// The first link's rest length, with nothing paid out.
    rest: f64,
    paid_out: f64,
    /// How fast it is taking the cord back, in pixels a tick.
    speed: f64,
    /// The side to which the cord next bows as it hops: 1 or -1.
    side: f64,
}

impl Spring {
    pub fn new(rest: f64) -> Self {
        Self { rest, paid_out: 0.0, speed: 0.0, side: 1.0 }
    }

    /// For one tick, pays out what a hand that is `beyond` its reach asks for.
    pub fn give(&mut self, body: &mut Body, beyond: f64) {
        self.speed = 0.0;
        self.pay_out(body, clamp(beyond, 0.0, TRAVEL));
    }

    /// For one tick, takes the cord back, at the speed that will throw the pendant [`HOP`] high.
    pub fn retract(&mut self, body: &mut Body) {
        if self.paid_out > 0.0 {
            let hop = min(HOP * self.paid_out, 0.2 * body.chain.length);
            self.speed = max(self.speed, sqrt(2.0 * body.chain.gravity.y * hop) * TICK);
            // Equal strides, so that the last is as fast as the first.
            let strides = f64::from((self.paid_out / self.speed + 0.5) as u32);
            self.pay_out(body, self.paid_out - self.paid_out / max(strides, 1.0));
        } else if self.speed > 0.0 {
            self.bow(body);
            self.speed = 0.0;
        }
    }

    fn pay_out(&mut self, body: &mut Body, length: f64) {
        self.paid_out = length;
        if let Method::Direct(direct) = &mut body.method {
            direct.reel = Some(self.rest + length);
        }
    }

    /// The spring has hit its stop while the pendant flies on. A straight cord would stop it dead,
    /// so the cord is thrown into the S-curve that takes up its first tick of flight.
    fn bow(&mut self, body: &mut Body) {
        let last = body.last();
        let across = body.shown(last).direction_or(Vec2::DOWN).perpendicular();
        let amplitude = self.side * 2.2 * sqrt(self.speed * body.chain.length);
        self.side = -self.side;
        for point in 1..last {
            let along = point as f64 / last as f64;
            body.kick(point, across * (amplitude * along * (1.0 - along) * (0.55 - along)));
        }
    }
}
