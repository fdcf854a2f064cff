//! Shares the motion of a body's centre, or of its angle, between the host and the ropes.
//!
//! Over a step `h`, with the ropes' last pull `p`, the host takes it from the velocity `v₀` to
//! `v₁`. So all else accelerates it by `a = (v₁ − v₀) / h − p`. The copy starts again from `v₀`, and
//! is accelerated by `a` and by the ropes. If it ends at `v₂`, they have pulled by `(v₂ − v₀) / h − a`.
//!
//! For a body that touches nothing else, `p` cancels, and the ropes are as exact as in a world of their
//! own. For one that is jointed or pressed to others, `p` is how those come to feel the ropes.

use crate::math::{Amount, clamp, max, min};
use crate::state::body::Coordinate;

/// A body is calm when it is slower than this many times a speed that is still, and the host may then
/// put it to sleep. By its own measure it would leave a slow swing stopped well off its rest.
pub(super) const CALM: f64 = 10.0;

/// A change of acceleration is sudden if it is so many times that of gravity. A slighter one is spread evenly.
const SUDDEN: f64 = 3.0;

/// The share of a shove that counts for a calm body, however hard the ropes pull.
const YIELDING: f64 = 0.05;

/// Ropes that change a speed by less than this share of one that is still have not touched the body.
const UNFELT: f64 = 1e-3;

/// A few units in the last place of a host's numbers, which may have 24 bits.
pub(super) const ROUNDING: f64 = 4.0 * f32::EPSILON as f64;

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Track<T> {
    pub at: T,
    pub velocity: T,
}

/// The speed and the distance by which a guest may differ from its copy, and be still.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stillness {
    pub speed: f64,
    pub distance: f64,
}

/// The host's step, as the copy takes it.
#[derive(Clone, Copy)]
pub(super) struct HostStep {
    pub seconds: f64,
    pub still: Stillness,
    /// The size of gravity, or what stands in for that.
    pub gravity: f64,
    /// See [`History::last_step`](crate::state::history::History::last_step).
    pub last: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Share<T> {
    /// Whether ropes can move it.
    pub is_free: bool,
    /// The length that one of its units stands for: 1 for a place, and the radius of gyration for an angle.
    unit: f64,
    /// What the host has, as far as the copy has taken it in.
    pub agreed: Track<T>,
    /// The ropes' acceleration of it, as the host is told.
    pub pull: T,
    /// The part of that which has come since the host fell asleep.
    unfelt: T,
    /// The mean acceleration that the host itself has last given it.
    own: T,
    /// In the step in progress: all other acceleration, the speed that only moves it, the speed that it
    /// gains at the very end, and the velocity that the copy began with.
    outside: T,
    shove: T,
    late_blow: T,
    start: T,
}

/// The multiple of a `whole` that is nearest an `amount`, within some bounds.
fn share_of<T: Amount>(amount: T, whole: T, [least, most]: [f64; 2]) -> f64 {
    let square = whole.dot(whole);
    if square > 0.0 { clamp(amount.dot(whole) / square, least, most) } else { 0.0 }
}

impl<T: Amount> Share<T> {
    fn size(&self, amount: T) -> f64 {
        amount.size() * self.unit
    }

    pub fn pull_size(&self) -> f64 {
        self.size(self.pull)
    }

    /// Keeps the pull from being more than it was `before` in the same direction, and so much `more`.
    pub fn calm_pull(&mut self, before: T, more: f64) {
        let lasting = share_of(before, self.pull, [0.0, 1.0]);
        self.pull = self.pull * min(lasting + more / self.pull_size(), 1.0);
    }

    /// Starts again from what the host has, and returns the copy of that.
    pub fn reset(&mut self, track: Track<T>, is_free: bool, unit: f64) -> Coordinate<T> {
        let pull = if is_free { self.pull } else { T::default() };
        *self = Self { is_free, unit, agreed: track, pull, ..*self };
        let mut copy = Coordinate::at(track.at);
        copy.motion.velocity = track.velocity;
        copy
    }

    /// Whether the host has moved it, by more than the rounding of numbers of this `magnitude`.
    pub fn is_moved(&self, now: Track<T>, magnitude: f64, still: Stillness) -> bool {
        self.is_free
            && self.size(now.at - self.agreed.at) > max(ROUNDING * magnitude, still.distance)
    }

    /// What the host has added to its velocity, if anything.
    pub fn blow(&self, now: Track<T>, still: Stillness) -> Option<T> {
        let gain = now.velocity - self.agreed.velocity;
        let is_struck = self.size(gain) > max(ROUNDING * self.size(now.velocity), still.speed);
        (self.is_free && is_struck).then_some(gain)
    }

    /// Has the copy do what the host has done, but for the ropes' pull. Returns the speed by which that
    /// is news.
    pub fn follow(&mut self, copy: &mut Coordinate<T>, after: Track<T>, step: HostStep) -> f64 {
        if !self.is_free {
            return 0.0;
        }
        let (HostStep { seconds, still, last, gravity }, before) =
            (step, core::mem::replace(&mut self.agreed, after));
        let (gain, pace) =
            (after.velocity - before.velocity, (after.at - before.at) * (1.0 / seconds));
        let own = core::mem::replace(&mut self.own, gain * (1.0 / seconds) - self.pull);
        let mut blow = T::default();
        if self.size(self.own - own) > SUDDEN * gravity {
            // Spread evenly, a bounce would take the copy into the floor and out again. So it goes straight
            // to where the host has it, between a blow at the start and one at the end.
            self.outside = if self.size(own) < self.size(self.own) { own } else { self.own };
            let smooth = (self.outside + self.pull) * seconds;
            blow = pace - smooth * 0.5 - before.velocity;
            (self.shove, self.late_blow) = (T::default(), gain - blow - smooth);
            copy.motion.add(blow, last);
        } else {
            let mean = (before.velocity + after.velocity) * 0.5;
            (self.outside, self.late_blow) = (self.own, T::default());
            self.shove = self.lasting_shove(pace - mean, mean, gain, step);
        }
        self.start = copy.motion.velocity;

        // A change of acceleration voids the ceiling on energy, so a slight one is given as speed.
        let change = self.outside - copy.acceleration;
        let news = max(
            self.size(change) * seconds,
            self.size(self.shove + blow) + self.size(self.late_blow),
        );
        let is_news = news > still.speed;
        if is_news {
            copy.accelerate(self.outside, last);
        }
        copy.motion.add(if is_news { self.shove } else { self.shove + change * seconds }, last);
        news
    }

    /// The host has moved it faster by a `shove` than its `mean` velocity, which has had a `gain`. Returns how much
    /// of that the copy is to follow.
    fn lasting_shove(
        &self,
        shove: T,
        mean: T,
        gain: T,
        HostStep { seconds, still, .. }: HostStep,
    ) -> T {
        // The host may have held it back at a wall, and left it its speed. That is no error of integration.
        let error = gain * share_of(shove, gain, [0.0, 0.5]);
        let held = mean * share_of(shove - error, mean, [-1.0, 0.0]);

        // The host also moves a body out of a floor without giving it speed. Ropes that held out against
        // such a shove would pull ever harder, so it counts only for what their pull could not undo.
        let whole = self.size(shove - held);
        let least =
            if self.size(mean - gain * 0.5) < CALM * still.speed { YIELDING * whole } else { 0.0 };
        let left = max(whole - self.size(self.pull) * seconds, least);
        held + (shove - held) * if left > 0.0 { left / whole } else { 0.0 }
    }

    pub fn is_in_place(&self, copy: &Coordinate<T>, still: Stillness) -> bool {
        !self.is_free || self.size(copy.position - self.agreed.at) < still.distance
    }

    pub fn is_calm(&self, copy: &Coordinate<T>, still: Stillness) -> bool {
        !self.is_free || self.size(copy.motion.velocity) < CALM * still.speed
    }

    /// The host is asleep, and a slight change of the ropes' pull is not to wake it. So the copy is stopped,
    /// and brought into balance. Returns the size of all such change.
    pub fn bear(
        &mut self,
        copy: &mut Coordinate<T>,
        HostStep { seconds, last, .. }: HostStep,
    ) -> f64 {
        let change =
            if self.is_free { copy.motion.velocity * (1.0 / seconds) } else { T::default() };
        copy.motion.add(-change * seconds, last);
        copy.accelerate(copy.acceleration - change, last);
        (self.pull, self.unfelt, self.own) =
            (self.pull + change, self.unfelt + change, self.own - change);
        self.size(self.unfelt)
    }

    /// Finds the ropes' pull, now that the copy has been stepped. Tells whether the host has it wrong.
    pub fn answer(&mut self, copy: &mut Coordinate<T>, is_asleep: bool, step: HostStep) -> bool {
        if !self.is_free {
            return false;
        }
        let (HostStep { seconds, still, last, .. }, was_pulled) = (step, self.pull != T::default());
        if !is_asleep {
            copy.motion.add(-self.shove, last);
        }
        let end = if is_asleep { self.start } else { copy.motion.velocity };
        let gain = end - self.start - self.outside * seconds;
        if !is_asleep {
            copy.motion.add(self.late_blow, last);
        }
        let rounding =
            UNFELT * still.speed + ROUNDING * (self.size(end) + self.size(self.outside) * seconds);

        // At rest the host must be in balance, to fall asleep too.
        let is_pulled = self.size(gain) > rounding && (was_pulled || !is_asleep);
        self.unfelt = T::default();
        self.pull = if is_pulled { gain * (1.0 / seconds) } else { T::default() };
        was_pulled
            || is_pulled
            || (!is_asleep && self.size(copy.motion.velocity - self.agreed.velocity) > rounding)
    }

    /// The ropes have had no part in the step, so the copy becomes what the host has.
    pub fn give_way(&self, copy: &mut Coordinate<T>, is_asleep: bool, step: HostStep) {
        if self.is_free {
            copy.position = self.agreed.at;
            if !is_asleep {
                copy.motion.add(self.agreed.velocity - copy.motion.velocity, step.last);
            }
        }
    }

    /// If the ropes have not moved the body, the host knows best where it is. One that is calm stays put.
    pub fn agree(&mut self, copy: &mut Coordinate<T>, is_moved: bool, is_calm: bool) {
        if self.is_free {
            self.agreed.velocity = copy.motion.velocity;
            match (is_moved, is_calm) {
                (false, _) => copy.position = self.agreed.at,
                (true, false) => self.agreed.at = copy.position,
                (true, true) => {}
            }
        }
    }
}
