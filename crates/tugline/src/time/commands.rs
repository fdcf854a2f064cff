//! All that can be done to a simulation. Its arguments have been checked.

use super::group::{Group, Member};
use super::method::{Anywhere, Method, Scheme};
use super::simulation::Simulation;
use super::timing::Run;
use crate::collide::scenery::Scenery;
use crate::math::Lerp;
use crate::math::Vector;
use crate::solver::Workspace;
use crate::state::inputs::{Carried, Grab, Inputs, Pin};
use crate::state::settings::Settings;
use crate::state::strand::Strand;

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

impl<M: Method> Simulation<M> {
    pub fn wake(&mut self) {
        self.timing.sleep.wake();
    }

    /// Lets it sleep with a swing of this size left, until it is next woken.
    pub fn overlook(&mut self, swing: f64) {
        self.timing.sleep.unseen = swing;
    }

    /// Changes the strand as from the start of the tick in progress, without waking it.
    pub fn edit(&mut self, change: impl Fn(&mut Strand)) {
        change(&mut self.strand);
        if self.timing.ahead.is_some() {
            change(&mut self.saved);
        }
        self.timing.outdate();
    }

    /// Changes the strand's masses or settings.
    pub fn alter(&mut self, change: impl Fn(&mut Strand)) {
        self.edit(change);
        self.wake();
    }

    /// Ends the tick in progress at the caller's time, so that a blow or a release comes just then.
    pub fn catch_up(&mut self) {
        let share = self.timing.clock.phase;
        let Some(ahead) = self.timing.ahead else { return self.timing.clock.phase = 0.0 };
        if share < EARLY && ahead.run != Run::Preview {
            return;
        }
        if self.is_verlet() {
            for (point, saved) in self.strand.points.iter_mut().zip(&self.saved.points) {
                point.position = saved.position.lerp(point.position, share);
                point.motion.velocity = saved.motion.velocity.lerp(point.motion.velocity, share);
            }
        }
        self.end_tick_at(share);
    }

    /// The path of something that takes hold of a point now.
    fn path_from(&self, point: usize) -> Carried<Vector> {
        let start = if self.timing.ahead.is_some() { &self.saved } else { &self.strand };
        Carried { from: start.points[point].position, ..Carried::still(self.shown(point)) }
    }

    /// Pins a point, and carries it `to` a place over the next step.
    pub fn pin(&mut self, point: usize, to: Vector) {
        let slot = self.strand.points[point].pin.unwrap_or_else(|| {
            let slot = self.inputs.pins.len() as u32;
            self.inputs.pins.push(Pin { point, place: self.path_from(point) });
            self.edit(|strand| strand.points[point].pin = Some(slot));
            self.timing.steer();
            slot
        });
        if Pace::Step.carry(&mut self.inputs.pins[slot as usize].place, to) {
            self.timing.steer();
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
    pub fn grab(&mut self, point: usize, to: Vector, strength: f64, pace: Pace) {
        let held = self.inputs.grab.filter(|grab| grab.point == point);
        let mut hand = held.map_or_else(|| self.path_from(point), |grab| grab.hand);
        let has_moved = pace.carry(&mut hand, to);
        self.inputs.grab = Some(Grab { point, hand, strength });
        if has_moved || (held.is_none() && pace == Pace::Step) {
            self.timing.steer();
        }
    }

    /// Ends the grab, without waking the rope. Tells whether there was one.
    pub fn let_go(&mut self) -> bool {
        let is_held = self.inputs.grab.is_some();
        if is_held {
            self.catch_up();
            self.timing.outdate();
            self.inputs.grab = None;
        }
        is_held
    }

    pub fn set_length(&mut self, length: f64) {
        if Pace::Step.carry(&mut self.inputs.length, length) {
            self.timing.steer();
        }
    }

    /// Lengthens the first link.
    pub fn pay_out(&mut self, length: f64, pace: Pace) {
        if pace.carry(&mut self.inputs.payout, length) {
            self.timing.steer();
        }
    }

    /// Gives a free point the velocity that `change` makes of its own.
    pub fn change_velocity(&mut self, point: usize, change: impl Fn(Vector) -> Vector) {
        if self.strand.points[point].pin.is_none() {
            self.catch_up();
            let before = self.velocity(point);
            self.add_velocity(point, change(before) - before);
            self.wake();
        }
    }

    /// Adds to a free point's velocity, as from the start of the tick in progress, without waking it.
    pub fn add_velocity(&mut self, point: usize, gain: Vector) {
        self.edit(|strand| strand.points[point].motion.add(gain, strand.history.last_step));
    }

    /// Adds `distance` to a point's travel in each tick, from the one that is opening.
    pub fn kick(&mut self, point: usize, distance: Vector) {
        if !core::mem::replace(&mut self.timing.kicked, true) {
            self.save();
        }
        self.strand.points[point].motion.velocity += distance / self.strand.settings.tick;
    }

    /// Leaves every point `keep` of its speed, from the tick that is opening.
    pub fn slow(&mut self, keep: f64) {
        self.strand.slow(keep);
    }

    /// Moves the points, the pins and the grab, which gain no speed by it.
    pub fn translate(&mut self, by: Vector) {
        self.inputs.places().for_each(|place| place.map(|at| at + by));
        self.alter(|strand| {
            strand.points.iter_mut().for_each(|point| point.position += by);
            strand.history.is_clear = false;
        });
    }

    /// Makes it larger about the origin, and its forces too, so that it hangs and swings as it did.
    pub fn enlarge(&mut self, factor: f64) {
        self.alter(|strand| {
            strand.points.iter_mut().for_each(|point| point.position = point.position * factor);
            strand.set_length(strand.length * factor);
            strand.settings.gravity.y *= factor;
            strand.settings.stiffness *= factor;
        });
        self.inputs.length = Carried::still(self.strand.length);
    }

    /// Stops it where it is, between ticks.
    pub fn fall_asleep(&mut self) {
        self.strand.slow(0.0);
        (self.timing.steered, self.timing.sleep.asleep) = (false, true);
    }
}

impl Simulation<Anywhere> {
    /// Changes its obstacles. `change` tells whether it did.
    pub fn rearrange(&mut self, change: impl FnOnce(&mut Scenery) -> bool) {
        if change(&mut self.method.scenery) {
            self.timing.steer();
        }
    }

    /// Takes on a world's air, clock and substeps. Its island will have the working.
    pub fn join(&mut self, world: Settings, substeps: u32, is_solid: bool) {
        self.catch_up();
        self.rewind();
        let Settings { gravity, wind, damping, keep, tick, .. } = world;
        self.alter(|it| {
            it.settings = Settings { gravity, wind, damping, keep, tick, is_solid, ..it.settings }
        });
        (self.method.scheme, self.method.workspace) =
            (Scheme::Direct { substeps }, Workspace::default());
    }

    /// Changes its settings, which its island is made from.
    pub fn revise(&mut self, change: impl Fn(&mut Settings)) {
        self.method.revision = self.method.revision.wrapping_add(1);
        self.alter(|strand| {
            change(&mut strand.settings);
            strand.history.is_clear = false;
        });
    }

    /// Removes a `link` of the strand, and returns what lay beyond it.
    pub(super) fn split(&mut self, link: usize) -> Self {
        if self.timing.ahead.is_none() {
            self.saved.copy_from(&self.strand);
        }
        self.timing.outdate();
        self.wake();
        let (first, whole) = (link + 1, self.saved.length);
        let mut inputs = Inputs { pins: alloc::vec::Vec::new(), grab: None, ..self.inputs };
        let far_pins = self.inputs.pins.extract_if(.., |pin| pin.point >= first);
        inputs.pins.extend(far_pins.map(|pin| Pin { point: pin.point - first, ..pin }));
        let far_grab = self.inputs.grab.take_if(|grab| grab.point >= first);
        inputs.grab = far_grab.map(|grab| Grab { point: grab.point - first, ..grab });

        let (strand, saved) = (self.strand.split(link), self.saved.split(link));
        let mut far = Self { strand, saved, inputs, method: self.method.split(link), ..*self };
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
