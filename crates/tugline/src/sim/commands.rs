//! All that can be done to a simulation. Its arguments have been checked.

use super::simulation::{Ahead, Run, Simulation};
use crate::math::Vec2;
use crate::model::inputs::{Carried, Grab, Inputs, Lerp, Pin};
use crate::model::strand::Strand;
use crate::solver::{Among, Solve, Surroundings};

/// A change that comes less than this share into a tick is dated back to its start. That is too
/// little to see, and spares a program that changes something every frame a run of tiny steps.
pub(crate) const EARLY: f64 = 0.125;

/// When an input is to arrive.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    /// At the end of the caller's next step.
    Step,
    /// At the end of the tick that is opening. This is the rope's own doing, and does not wake it.
    Tick,
}

impl Pace {
    /// Tells whether the caller has steered.
    fn carry<T: Lerp>(self, carried: &mut Carried<T>, to: T) -> bool {
        match self {
            Self::Step => core::mem::replace(&mut carried.target, to) != to,
            Self::Tick => {
                carried.send(to);
                false
            }
        }
    }
}

impl<S: Surroundings> Simulation<S> {
    pub fn wake(&mut self) {
        self.sleep.wake();
    }

    /// Lets it sleep with a swing of this size left, until it is next woken.
    pub fn overlook(&mut self, swing: f64) {
        self.sleep.unseen = swing;
    }

    /// Changes the strand as from the start of the tick in progress, without waking it.
    pub(super) fn edit(&mut self, change: impl Fn(&mut Strand)) {
        change(&mut self.strand);
        if self.ahead.is_some() {
            change(&mut self.saved);
        }
        self.outdate();
    }

    /// Changes the strand's masses or settings.
    pub fn alter(&mut self, change: impl Fn(&mut Strand)) {
        self.edit(change);
        self.wake();
    }

    /// Changes what is round the strand. `change` tells whether it did.
    pub fn rearrange(&mut self, change: impl FnOnce(&mut S, &Strand) -> bool) {
        if change(&mut self.surroundings, &self.strand) {
            self.steer();
        }
    }

    pub(super) fn outdate(&mut self) {
        if let Some(Ahead { run: run @ Run::Tick, .. }) = &mut self.ahead {
            *run = Run::Outdated;
        }
    }

    pub(super) fn steer(&mut self) {
        self.steered = true;
        self.outdate();
        self.wake();
    }

    /// Ends the tick in progress at the caller's time, so that a blow or a release comes just then.
    pub(super) fn catch_up(&mut self) {
        let share = self.clock.phase;
        let Some(ahead) = self.ahead else { return self.clock.phase = 0.0 };
        if share < EARLY && ahead.run != Run::Preview {
            return;
        }
        if self.is_verlet() {
            for (point, saved) in self.strand.points.iter_mut().zip(&self.saved.points) {
                point.position = saved.position.lerp(point.position, share);
                point.previous = saved.previous.lerp(point.previous, share);
            }
        } else if ahead.run != Run::Preview {
            self.go_to_start_of_tick(false);
            self.method.run(&mut self.strand, &self.inputs, share, 0.0, &mut self.surroundings);
        }
        self.clock.phase = 0.0;
        self.end_tick(0.0);
    }

    /// The path of something that takes hold of a point now.
    fn path_from(&self, point: usize) -> Carried<Vec2> {
        let start = if self.ahead.is_some() { &self.saved } else { &self.strand };
        Carried { from: start.points[point].position, ..Carried::still(self.shown(point)) }
    }

    /// Pins a point, and carries it `to` a place over the next step.
    pub fn pin(&mut self, point: usize, to: Vec2) {
        let slot = self.strand.points[point].pin.unwrap_or_else(|| {
            let slot = self.inputs.pins.len() as u32;
            self.inputs.pins.push(Pin { point, place: self.path_from(point) });
            self.edit(|strand| strand.points[point].pin = Some(slot));
            self.steer();
            slot
        });
        if Pace::Step.carry(&mut self.inputs.pins[slot as usize].place, to) {
            self.steer();
        }
    }

    pub fn unpin(&mut self, point: usize) {
        let Some(slot) = self.strand.points[point].pin else { return };
        self.catch_up();
        self.inputs.pins.swap_remove(slot as usize);
        let moved = self.inputs.pins.get(slot as usize).map(|pin| pin.point);
        self.alter(|strand| {
            (strand.points[point].pin, strand.history.last_step) = (None, None);
            if let Some(moved) = moved {
                strand.points[moved].pin = Some(slot);
            }
        });
    }

    /// Pulls a point toward a place. `strength` is an acceleration of the whole rope.
    pub fn grab(&mut self, point: usize, to: Vec2, strength: f64, pace: Pace) {
        let held = self.inputs.grab.filter(|grab| grab.point == point);
        let mut hand = held.map_or_else(|| self.path_from(point), |grab| grab.hand);
        let has_moved = pace.carry(&mut hand, to);
        self.inputs.grab = Some(Grab { point, hand, strength });
        if has_moved || (held.is_none() && pace == Pace::Step) {
            self.steer();
        }
    }

    /// Ends the grab, without waking the rope. Tells whether there was one.
    pub fn let_go(&mut self) -> bool {
        let is_held = self.inputs.grab.is_some();
        if is_held {
            self.catch_up();
            self.outdate();
            self.inputs.grab = None;
        }
        is_held
    }

    pub fn set_length(&mut self, length: f64) {
        if Pace::Step.carry(&mut self.inputs.length, length) {
            self.steer();
        }
    }

    /// Lengthens the first link.
    pub fn pay_out(&mut self, length: f64, pace: Pace) {
        if pace.carry(&mut self.inputs.payout, length) {
            self.steer();
        }
    }

    /// Gives a free point the velocity that `change` makes of its own.
    pub fn change_velocity(&mut self, point: usize, change: impl Fn(Vec2) -> Vec2) {
        if self.strand.points[point].pin.is_none() {
            self.catch_up();
            let before = self.velocity(point);
            self.add_velocity(point, change(before) - before);
            self.wake();
        }
    }

    /// Adds to a free point's velocity, as from the start of the tick in progress, without waking it.
    pub fn add_velocity(&mut self, point: usize, gain: Vec2) {
        self.edit(|strand| {
            let (tick, last_step) = (strand.settings.tick, strand.history.last_step);
            let point = &mut strand.points[point];
            point.previous -= gain * tick;
            point.motion.velocity += gain;
            // As if it had had this speed in the last step too, or BDF2 would take a third back.
            point.motion.moved += gain * last_step.unwrap_or(0.0);
        });
    }

    /// Adds `distance` to a point's travel in each tick, from the one that is opening.
    pub fn kick(&mut self, point: usize, distance: Vec2) {
        let (tick, is_verlet) = (self.strand.settings.tick, self.is_verlet());
        let point = &mut self.strand.points[point];
        if is_verlet {
            point.previous -= distance;
        } else {
            point.motion.velocity += distance / tick;
        }
    }

    /// Leaves every point `keep` of its speed, from the tick that is opening.
    pub fn slow(&mut self, keep: f64) {
        self.strand.slow(keep);
    }

    /// Moves the points, the pins and the grab, which gain no speed by it.
    pub fn translate(&mut self, by: Vec2) {
        self.inputs.places().for_each(|place| place.map(|at| at + by));
        self.surroundings.look_afresh();
        self.alter(|strand| {
            for point in &mut strand.points {
                (point.position, point.previous) = (point.position + by, point.previous + by);
            }
        });
    }

    /// Makes it larger about the origin, and its forces too, so that it hangs and swings as it did.
    pub fn scale(&mut self, factor: f64) {
        self.alter(|strand| {
            for point in &mut strand.points {
                (point.position, point.previous) =
                    (point.position * factor, point.previous * factor);
            }
            strand.set_length(strand.length * factor);
            strand.settings.gravity.y *= factor;
            strand.settings.stiffness *= factor;
        });
        self.inputs.length = Carried::still(self.strand.length);
    }

    /// Stops it where it is, between ticks.
    pub fn fall_asleep(&mut self) {
        self.strand.slow(0.0);
        (self.steered, self.sleep.asleep) = (false, true);
    }
}

impl Simulation<Among> {
    /// Removes `link`, and returns what lay beyond it.
    pub fn split(&mut self, link: usize) -> Self {
        if self.ahead.is_none() {
            self.saved.copy_from(&self.strand);
        }
        self.outdate();
        self.wake();
        let (first, whole) = (link + 1, self.saved.length);
        let mut inputs = Inputs { pins: alloc::vec::Vec::new(), grab: None, ..self.inputs };
        let far_pins = self.inputs.pins.extract_if(.., |pin| pin.point >= first);
        inputs.pins.extend(far_pins.map(|pin| Pin { point: pin.point - first, ..pin }));
        let far_grab = self.inputs.grab.take_if(|grab| grab.point >= first);
        inputs.grab = far_grab.map(|grab| Grab { point: grab.point - first, ..grab });

        let (strand, saved) = (self.strand.split(link), self.saved.split(link));
        let (method, surroundings) =
            (self.method.for_strand(&strand), self.surroundings.for_part(&strand));
        let mut far = Self { strand, saved, inputs, method, surroundings, ..*self };
        self.method = self.method.for_strand(&self.strand);
        self.surroundings = self.surroundings.for_part(&self.strand);
        for part in [self, &mut far] {
            part.inputs.length.map(|length| part.saved.length * (length / whole));
            for (slot, pin) in (0..).zip(&part.inputs.pins) {
                part.strand.points[pin.point].pin = Some(slot);
                part.saved.points[pin.point].pin = Some(slot);
            }
        }
        far
    }
}
