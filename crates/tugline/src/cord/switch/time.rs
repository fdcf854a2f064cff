//! What a cord does as time passes: it follows the hand, is reeled, tugged and slips, and settles.

use super::{Cord, TUG_STRIDE, TUG_TICKS};
use crate::cord::grip::{Grip, SLIP_DISTANCE, TAUT};
use crate::cord::settle::settle;
use crate::cord::slack::{drape, meet_ceiling, resist_kinks};
use crate::cord::spring::travel;
use crate::error::check_step;
use crate::math::{max, min};
use crate::time::Pace;
use crate::{CordEvent, Error, Vec2};

/// The strength of a hand on a cord, in px/s². It is led no farther than the cord reaches, so it
/// can be strong enough to keep the held point under the fastest pointer.
const STRENGTH: f64 = 2e6;

/// An elastic cord slips from a hand that is beyond its reach by these pixels and this share of it.
const ELASTIC_SLIP: (f64, f64) = (30.0, 1.5);

/// The share of what is left that a cord is reeled by, per second.
const REELING: f64 = 9.0;

impl Cord {
    /// Lets time pass: at most 0.25 s a call, and the rest is dropped.
    pub fn step(&mut self, seconds: f64) -> Result<Option<CordEvent>, Error> {
        let seconds = check_step(seconds)?;
        self.reel(seconds);
        if self.gust.is_blowing() {
            let push = self.gust.blow(seconds);
            self.nudge(push)?;
        }
        if let Grip::Holding { point, to, offset } = self.grip {
            let top = self.hold.top(to - offset, self.pendant().direction);
            self.draw(point, if self.hold.is_on_pendant { top } else { to }, Pace::Step);
        }
        let mut event = None;
        for span in self.sim.spans(seconds) {
            let is_awake = !self.sim.is_asleep();
            if is_awake && span.opens {
                self.before_tick();
            }
            self.sim.run(span);
            if span.closes() {
                self.weight.tick(&self.sim, self.is_in_fingers());
            }
            if is_awake && span.closes() {
                event = self.after_tick().or(event);
            }
        }
        if self.is_to_hang_afresh() {
            event = self.detent.reset().or(event);
            *self = Self::hanging(self.options, self.pendant_size);
        }
        Ok(event)
    }

    fn reel(&mut self, seconds: f64) {
        /// Nearer its length than this many pixels, it is there.
        const NEAR: f64 = 0.1;

        let left = self.options.length - self.length;
        if left != 0.0 {
            let is_there = left.abs() < NEAR || self.options.reduced_motion;
            let keep = if is_there { 0.0 } else { 1.0 / (1.0 + REELING * seconds) };
            let length = self.options.length - left * keep;
            self.sim.enlarge(length / core::mem::replace(&mut self.length, length));
        }
    }

    /// With reduced motion it does not swing back. Reeled, it needs the links that suit its length.
    fn is_to_hang_afresh(&self) -> bool {
        let is_reeled = self.length != self.hung_length;
        let is_due = if self.is_asleep() { is_reeled } else { self.options.reduced_motion };
        is_due && !self.is_holding()
    }

    fn before_tick(&mut self) {
        if self.is_in_fingers() {
            let top = self.sim.inputs().grab.map_or(Vec2::ZERO, |grab| grab.hand.target);
            drape(&mut self.sim, top, self.length - top.length(), self.pendant_size.x);
        } else if self.tug > 0 {
            self.go_on_tugging();
        } else if !self.is_holding() {
            self.grip.attract(&mut self.sim);
            self.spring.retract(&mut self.sim);
            meet_ceiling(&mut self.sim);
        }
        resist_kinks(&mut self.sim);
        settle(&mut self.sim);
    }

    fn after_tick(&mut self) -> Option<CordEvent> {
        /// Progress follows a tug down, and goes back as quickly.
        const STRIDE: f64 = 1.0 / TUG_TICKS as f64;

        if !self.is_holding() {
            let left = self.hold.lingers.saturating_sub(1);
            self.hold.lingers = if self.sim.is_asleep() { 0 } else { left };
        }
        if let Grip::Holding { to, .. } = self.grip {
            let (pixels, share) =
                if self.options.elastic { ELASTIC_SLIP } else { (SLIP_DISTANCE, 0.0) };
            if self.hold.pull(to).beyond > pixels + share * self.hold.reach {
                self.grip.end(&mut self.sim, Grip::Slipped);
            }
        } else if self.tug > 0 && self.sim.let_go() {
            self.tug -= 1;
            if self.tug == 0 {
                self.sim.slow(0.0);
            }
            self.progress = max(self.progress, 1.0 - f64::from(self.tug) * STRIDE);
        } else {
            self.progress = max(self.progress - STRIDE, 0.0);
        }
        if self.is_holding() || self.tug > 0 { None } else { self.detent.reset() }
    }

    /// Has a hand draw `point` toward `to`.
    fn draw(&mut self, point: usize, mut to: Vec2, pace: Pace) {
        if !self.options.elastic {
            let (reach, distance) = (self.reach(point) + TAUT, to.length());
            self.spring.give(&mut self.sim, distance - reach, pace);
            to = to * min((reach + travel(&self.sim)) / distance, 1.0);
        }
        self.sim.grab(point, to, STRENGTH, pace);
    }

    fn go_on_tugging(&mut self) {
        let last = self.sim.last();
        self.sim.wake();
        self.draw(last, self.sim.shown(last) + Vec2::new(0.1, 1.0) * TUG_STRIDE, Pace::Tick);
    }
}
