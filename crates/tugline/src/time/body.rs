//! A body in the caller's time, and all that can be done to it. Its arguments have been checked.

use super::group::Member;
use super::timing::Timing;
use crate::geometry::Pose;
use crate::math::Lerp;
use crate::math::{Rotation, Spin, Vector};
use crate::state::body::{Body, BodyState};
use crate::state::history::History;
use crate::state::inputs::{Carried, Grab, Milestone};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct MovingBody {
    pub body: Body,
    pub state: BodyState,
    /// The state at the start of the tick in progress, while it has been run ahead of that.
    pub(super) saved: BodyState,
    pub timing: Timing,
}

impl MovingBody {
    pub fn new(body: Body, state: BodyState) -> Self {
        Self { body, saved: state.clone(), state, timing: Timing::default() }
    }

    /// As it was when the tick in progress began.
    pub fn start(&self) -> &BodyState {
        if self.timing.ahead.is_some() { &self.saved } else { &self.state }
    }

    /// Something about it, at the caller's time.
    fn shown<T: Lerp>(&self, of: impl Fn(&BodyState) -> T) -> T {
        self.timing
            .ahead
            .map_or(of(&self.state), |it| of(&self.saved).lerp(of(&self.state), it.shown))
    }

    /// That of its centre of mass.
    pub fn pose(&self) -> Pose {
        let center = self.body.axle.map_or(self.shown(|it| it.center.position), |axle| axle.now);
        Pose {
            center,
            rotation: self.body.lock.map_or(self.shown(|it| it.turn.position), |lock| lock.now),
        }
    }

    /// Its velocity and its spin.
    pub fn velocity(&self) -> (Vector, Spin) {
        (self.shown(|it| it.center.motion.velocity), self.shown(|it| it.spin(&self.body)))
    }

    /// Changes its state as from the start of the tick in progress, and wakes it.
    pub fn alter(&mut self, change: impl Fn(&mut BodyState)) {
        change(&mut self.state);
        change(&mut self.saved);
        self.timing.outdate();
        self.timing.wake();
    }

    /// An axle ignores the `velocity`, and a lock the `momentum`, which is angular, and over its inertia.
    pub fn add_velocity(&mut self, velocity: Vector, momentum: Spin) {
        let velocity = if self.body.axle.is_none() { velocity } else { Vector::ZERO };
        let momentum = if self.body.lock.is_none() { momentum } else { Spin::default() };
        self.alter(|state| {
            state.center.motion.add(velocity, state.history.last_step);
            state.turn.motion.add(momentum, state.history.last_step);
        });
    }

    /// Puts it on an axle, and carries that `to` a place over the next step.
    pub fn pin(&mut self, to: Vector) {
        let path =
            Carried { from: self.start().center.position, ..Carried::still(self.pose().center) };
        carry(&mut self.body.axle, path, to, &mut self.timing);
    }

    /// The same for its rotation. It must not have been run ahead.
    pub fn lock(&mut self, to: Rotation) {
        carry(&mut self.body.lock, Carried::still(self.state.turn.position), to, &mut self.timing);
    }

    pub fn unpin(&mut self) {
        self.body.axle = None;
        self.alter(|state| (state.history.last_step, state.history.is_clear) = (None, false));
    }

    /// Moves it, its axle and a hand on it, which gain no speed by that.
    pub fn translate(&mut self, by: Vector) {
        let hand = self.body.grab.iter_mut().map(|(grab, _)| &mut grab.hand);
        self.body.axle.iter_mut().chain(hand).for_each(|place| place.map(|at| at + by));
        self.alter(|state| {
            (state.center.position, state.history.is_clear) = (state.center.position + by, false);
        });
    }

    /// Has a hand take hold of a `place` in its frame, which is `at` one in the world.
    pub fn take_hold(&mut self, place: Vector, at: Vector) {
        self.body.grab = Some((Grab { point: 0, hand: Carried::still(at), strength: 0.0 }, place));
        self.timing.steer();
    }

    /// Moves that hand `to` a place over the next step.
    pub fn pull(&mut self, to: Vector, strength: f64) {
        if let Some((grab, _)) = &mut self.body.grab {
            grab.strength = strength;
            if core::mem::replace(&mut grab.hand.target, to) != to {
                self.timing.steer();
            }
        }
    }
}

/// Sends what is `held` somewhere. If nothing was, it starts on this `path`.
fn carry<T: Lerp>(held: &mut Option<Carried<T>>, path: Carried<T>, to: T, timing: &mut Timing) {
    if held.is_none_or(|it| it.target != to) {
        *held = Some(Carried { target: to, ..held.unwrap_or(path) });
        timing.steer();
    }
}

impl Member for MovingBody {
    fn timing(&mut self) -> &mut Timing {
        &mut self.timing
    }

    fn history(&mut self) -> &mut History {
        &mut self.state.history
    }

    fn save(&mut self) {
        self.saved.copy_from(&self.state);
    }

    fn load(&mut self) {
        self.state.copy_from(&self.saved);
    }

    fn advance(&mut self, milestone: Milestone) -> bool {
        self.body.advance(milestone);
        self.body.is_carried()
    }

    fn top_speed(&self) -> f64 {
        self.state.top_speed(&self.body)
    }

    fn stop(&mut self) {
        self.state.slow(0.0);
        self.timing.steered = false;
    }

    fn make_room(&mut self) {
        for contacts in [&mut self.state.contacts, &mut self.saved.contacts] {
            contacts.reserve(8_usize.saturating_sub(contacts.len()));
        }
    }
}
