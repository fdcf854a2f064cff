//! What a world does to a strand, beyond what the strand's owner could.

use super::simulation::Simulation;
use crate::math::Vec2;
use crate::model::inputs::{Carried, Grab};
use crate::model::settings::Settings;
use crate::model::strand::{Motion, Strand};
use crate::solver::{Among, Method};

impl Simulation<Among> {
    /// Takes on a world's air, clock and substeps, and makes way for its obstacles.
    pub fn join(&mut self, settings: Settings, substeps: u32) {
        self.catch_up();
        self.rewind();
        let Settings { stiffness, bending, radius, .. } = self.strand.settings;
        self.alter(|strand| strand.settings = Settings { stiffness, bending, radius, ..settings });
        if let Method::Direct(direct) = &mut self.method {
            direct.substeps = substeps;
        }
        self.surroundings.scenery.is_shared = true;
    }

    /// Goes back to the start of the tick in progress.
    pub fn rewind(&mut self) {
        self.go_to_start_of_tick(false);
        self.ahead = None;
    }

    /// Says whether a shared obstacle is moving near it.
    pub fn stir(&mut self, is_stirred: bool) {
        self.surroundings.is_stirred = is_stirred;
        if is_stirred {
            self.steer();
        }
    }

    /// Changes what it knows of its surroundings, without waking it.
    pub fn tell(&mut self, change: impl FnOnce(&mut Among, &Strand)) {
        change(&mut self.surroundings, &self.strand);
    }

    /// Has a hand take hold `at` a place, which need not be that of a point.
    pub fn take_hold(&mut self, at: Vec2) {
        let strength = self.strand.hand_strength();
        self.inputs.grab = Some(Grab { point: 0, hand: Carried::still(at), strength });
        self.steer();
    }
}

/// For the copy of a host's body, and the ropes that are stepped with it.
impl Simulation<Among> {
    /// Changes the length of a tick, without waking it.
    pub fn retime(&mut self, tick: f64) {
        self.edit(|strand| strand.settings.tick = tick);
    }

    /// Makes its one point a new one, which feels no gravity or air. Its tolerances go by its `size`.
    pub fn start_as(&mut self, at: Vec2, velocity: Vec2, mass: f64, size: f64) {
        self.inputs.length = Carried::still(size);
        self.alter(|strand| {
            let point = &mut strand.points[0];
            (point.position, point.previous) = (at, at);
            point.motion = Motion { velocity, ..Motion::default() };
            strand.set_mass(0, mass);
            (strand.length, strand.history.last_step) = (size, None);
            (strand.settings.gravity, strand.settings.damping) = (Vec2::ZERO, 0.0);
        });
    }

    /// Changes the gravity on its one point, as if that had held in the last step too. Otherwise BDF2
    /// would carry a third of the old on.
    pub fn accelerate(&mut self, gravity: Vec2) {
        self.edit(|strand| {
            let change = gravity - core::mem::replace(&mut strand.settings.gravity, gravity);
            let (last, motion) =
                (strand.history.last_step.unwrap_or(0.0), &mut strand.points[0].motion);
            motion.gained += change * last;
            motion.moved -= change * (last * last / 2.0);
        });
    }

    /// Puts its one point where it should have got to, without waking it.
    pub fn correct(&mut self, at: Vec2) {
        self.edit(|strand| strand.points[0].position = at);
    }
}
