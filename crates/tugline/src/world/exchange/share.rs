//! Shares the motion of one point between the host and the ropes. It is a body's centre, or its turn.
//!
//! Over a step `h`, with the ropes' last pull `p`, the host takes the point from the velocity `v₀` to
//! `v₁`. So all else accelerates it by `a = (v₁ − v₀) / h − p`. The copy starts again from `v₀`, and
//! is accelerated by `a` and by the ropes. If it ends at `v₂`, they have pulled by `(v₂ − v₀) / h − a`.
//!
//! For a body that touches nothing else, `p` cancels, and the ropes are as exact as in a world of their
//! own. For one that is jointed or pressed to others, `p` is how those come to feel the ropes.

use crate::math::{Vec2, max};
use crate::sim::Simulation;
use crate::solver::Among;

/// A body is calm when it is slower than this many times a speed that is still, and the host may then
/// put it to sleep. By its own measure it would leave a slow swing stopped well off its rest.
pub(super) const CALM: f64 = 10.0;

/// The share of a shove that counts for a calm body, however hard the ropes pull.
const YIELDING: f64 = 0.05;

/// Ropes that change a speed by less than this share of one that is still have not touched the body.
const UNFELT: f64 = 1e-3;

/// A few units in the last place of a host's numbers, which may have 24 bits.
pub(super) const ROUNDING: f64 = 4.0 * f32::EPSILON as f64;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Track {
    pub at: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Share {
    /// What the host has, as far as the copy has taken it in.
    pub agreed: Track,
    /// The ropes' acceleration of it, as the host is told.
    pub pull: Vec2,
    /// In the step in progress: all other acceleration, the speed that only moves it, and the
    /// velocity that the copy began with.
    outside: Vec2,
    shove: Vec2,
    start: Vec2,
}

impl Share {
    /// Has the copy do what the host has done in so many `seconds`, but for the ropes' pull. Tells
    /// whether that is news, by more than a speed that is `still`.
    pub fn follow(
        &mut self,
        copy: &mut Simulation<Among>,
        after: Track,
        seconds: f64,
        still: f64,
    ) -> bool {
        let before = core::mem::replace(&mut self.agreed, after);
        self.outside = (after.velocity - before.velocity) / seconds - self.pull;
        self.start = copy.velocity(0);

        // The host also moves a body without giving it speed: up to a floor that it lands on, and out
        // of one. Ropes that held out against such a shove would pull ever harder, so it counts only
        // for what their pull could not undo.
        let shove = (after.at - before.at) / seconds - (before.velocity + after.velocity) * 0.5;
        let least =
            if self.start.length() < CALM * still { YIELDING * shove.length() } else { 0.0 };
        let left = max(shove.length() - self.pull.length() * seconds, least);
        self.shove = shove.direction_or(Vec2::ZERO) * left;

        // A change of gravity voids the ceiling on energy, so a slight one is given as speed.
        let slight = (self.outside - copy.strand().settings.gravity) * seconds;
        let is_news = max(slight.length(), left) > still;
        if is_news {
            copy.accelerate(self.outside);
        }
        copy.add_velocity(0, if is_news { self.shove } else { self.shove + slight });
        is_news
    }

    /// Finds the ropes' pull, now that the copy has been stepped. Tells whether the host has it wrong.
    pub fn answer(&mut self, copy: &mut Simulation<Among>, seconds: f64, still: f64) -> bool {
        let was_pulled = self.pull != Vec2::ZERO;
        if !copy.is_asleep() {
            copy.add_velocity(0, -self.shove);
        }
        let end = if copy.is_asleep() { self.start } else { copy.velocity(0) };
        let gain = end - self.start - self.outside * seconds;
        let rounding = UNFELT * still + ROUNDING * (end.length() + self.outside.length() * seconds);

        // At rest the host must be in balance, to fall asleep too.
        let is_pulled = gain.length() > rounding && (was_pulled || !copy.is_asleep());
        self.pull = if is_pulled { gain / seconds } else { Vec2::ZERO };
        let differs = !copy.is_asleep() && (end - self.agreed.velocity).length() > rounding;
        was_pulled || is_pulled || differs
    }
}
