//! The public face of the physics: it checks arguments, and passes commands down.

mod making;
mod obstacles;
mod options;
mod queries;

pub(crate) use obstacles::{MAX_CORNERS, check_corners, check_friction};
pub use obstacles::{Obstacle, Polygon};
pub use options::RopeOptions;
pub(crate) use options::check_solid_radius;
pub use queries::Nearest;

use crate::error::{check_step, index, not_negative, positive, vector};
use crate::math::exp;
use crate::state::obstacle::serial_number;
use crate::time::{Anywhere, Pace, Simulation};
use crate::{Error, Vec2};

/// A row of points joined by links.
///
/// Link `i` joins points `i` and `i + 1`. A new rope is still, every point has mass 1, and each
/// link's rest length is the distance between its ends.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
pub struct Rope {
    pub(crate) sim: Simulation<Anywhere>,
    /// Shared with its clones and snapshots, and with no other rope.
    serial: usize,
    /// Otherwise a world that takes it in does.
    pub(crate) says_if_solid: bool,
}

/// All of a rope at one time, for [`Rope::restore`].
#[derive(Clone, Debug)]
pub struct Snapshot(pub(crate) Rope);

impl Rope {
    /// Lets time pass: at most 0.25 s a call, and the rest is dropped.
    pub fn step(&mut self, seconds: f64) -> Result<(), Error> {
        self.sim.spans(check_step(seconds)?).for_each(|span| self.sim.run(span));
        Ok(())
    }

    /// The points at the caller's time, first to last.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Vec2> + DoubleEndedIterator + Clone {
        self.sim.points()
    }

    /// One of the [`points`](Self::points), if the rope has it.
    pub fn point(&self, point: usize) -> Option<Vec2> {
        self.check(point).ok().map(|point| self.sim.shown(point))
    }

    /// The velocity of each point.
    pub fn velocities(&self) -> impl ExactSizeIterator<Item = Vec2> + DoubleEndedIterator + Clone {
        (0..self.sim.last() + 1).map(|point| self.sim.velocity(point))
    }

    /// The mass of each point.
    pub fn masses(&self) -> impl ExactSizeIterator<Item = f64> + DoubleEndedIterator + Clone {
        self.sim.strand().points.iter().map(|point| point.mass)
    }

    /// The force in each link, as a mean over the last step. A link that is pushed together has a
    /// negative one.
    pub fn tensions(&self) -> impl ExactSizeIterator<Item = f64> + DoubleEndedIterator + Clone {
        self.sim.method.tensions()
    }

    /// Whether the rope has come to rest. Stepping it then costs nothing; any change wakes it.
    pub fn is_asleep(&self) -> bool {
        self.sim.is_asleep()
    }

    /// Whether a pin holds a point.
    pub fn is_pinned(&self, point: usize) -> Result<bool, Error> {
        Ok(self.sim.strand().points[self.check(point)?].pin.is_some())
    }

    /// Holds a point where it is seen.
    pub fn pin(&mut self, point: usize) -> Result<(), Error> {
        self.sim.pin(self.check(point)?, self.sim.shown(point));
        Ok(())
    }

    /// Pins a point and carries it `to` a place, evenly over the next step.
    ///
    /// Pins that are farther apart than the rope between them is long stretch it.
    pub fn pin_to(&mut self, point: usize, to: impl Into<Vec2>) -> Result<(), Error> {
        self.sim.pin(self.check(point)?, vector("to", to)?);
        Ok(())
    }

    /// Frees a point, which keeps its speed.
    pub fn unpin(&mut self, point: usize) -> Result<(), Error> {
        self.sim.unpin(self.check(point)?);
        Ok(())
    }

    /// Sets a point's mass, from 1e-12 to 1e12.
    pub fn set_mass(&mut self, point: usize, mass: f64) -> Result<(), Error> {
        let (point, mass) = (self.check(point)?, positive("mass", mass)?);
        self.sim.alter(|strand| strand.set_mass(point, mass));
        Ok(())
    }

    /// Sets a point's velocity. Its links share that out in the next step, and a pin ignores it.
    pub fn set_velocity(&mut self, point: usize, velocity: impl Into<Vec2>) -> Result<(), Error> {
        let (point, velocity) = (self.check(point)?, vector("velocity", velocity)?);
        self.sim.change_velocity(point, |_| velocity);
        Ok(())
    }

    /// Adds to a point's momentum, as [`set_velocity`](Self::set_velocity) does to its speed.
    pub fn apply_impulse(&mut self, point: usize, impulse: impl Into<Vec2>) -> Result<(), Error> {
        let gain = self.gain_from(point, impulse.into())?;
        self.sim.change_velocity(point, |velocity| velocity + gain);
        Ok(())
    }

    /// What an impulse would add to a point's velocity.
    pub(crate) fn gain_from(&self, point: usize, impulse: Vec2) -> Result<Vec2, Error> {
        let (point, impulse) = (self.check(point)?, vector("impulse", impulse)?);
        vector("impulse", impulse / self.sim.strand().points[point].mass)
            .map_err(|_| Error::out_of_range("impulse", "at most 1e12 times the point's mass"))
    }

    /// Pulls a point toward `to`, as far as the rope allows. Call it again to move the hand.
    ///
    /// A rope has one grab, so this lets go of any other point. A pinned point stays on its pin.
    pub fn grab(&mut self, point: usize, to: impl Into<Vec2>) -> Result<(), Error> {
        let (point, to) = (self.check(point)?, vector("to", to)?);
        self.sim.grab(point, to, self.sim.strand().scale().hand_strength(), Pace::Step);
        Ok(())
    }

    /// Lets go of the grabbed point, which keeps its speed.
    pub fn release(&mut self) {
        if self.sim.let_go() {
            self.sim.wake();
        }
    }

    /// The sum of the rest lengths, as last set.
    pub fn length(&self) -> f64 {
        if self.sim.last() == 0 { 0.0 } else { self.sim.inputs().length.target }
    }

    /// Reels the rope in or out, evenly over the next step. All links share the change, and the
    /// points keep their masses and indices.
    pub fn set_length(&mut self, length: f64) -> Result<(), Error> {
        self.sim.set_length(making::check_length(self.sim.strand(), length)?);
        Ok(())
    }

    /// See [`RopeOptions::radius`].
    pub fn radius(&self) -> f64 {
        self.sim.strand().settings.radius
    }

    /// See [`RopeOptions::friction`].
    pub fn friction(&self) -> f64 {
        self.sim.strand().settings.friction
    }

    /// See [`RopeOptions::solid`].
    pub fn is_solid(&self) -> bool {
        self.sim.strand().settings.is_solid
    }

    /// See [`RopeOptions::gravity`].
    pub fn gravity(&self) -> Vec2 {
        self.sim.strand().settings.gravity
    }

    /// Changes the [`gravity`](Self::gravity).
    pub fn set_gravity(&mut self, gravity: impl Into<Vec2>) -> Result<(), Error> {
        let gravity = vector("gravity", gravity)?;
        if gravity != self.gravity() {
            self.sim.alter(|strand| strand.settings.gravity = gravity);
        }
        Ok(())
    }

    /// See [`RopeOptions::wind`].
    pub fn wind(&self) -> Vec2 {
        self.sim.strand().settings.wind
    }

    /// Changes the [`wind`](Self::wind).
    pub fn set_wind(&mut self, wind: impl Into<Vec2>) -> Result<(), Error> {
        let wind = vector("wind", wind)?;
        if wind != self.wind() {
            self.sim.alter(|strand| strand.settings.wind = wind);
        }
        Ok(())
    }

    /// See [`RopeOptions::damping`].
    pub fn damping(&self) -> f64 {
        self.sim.strand().settings.damping
    }

    /// Changes the [`damping`](Self::damping).
    pub fn set_damping(&mut self, damping: f64) -> Result<(), Error> {
        if not_negative("damping", damping)? != self.damping() {
            self.sim.alter(|strand| {
                let settings = &mut strand.settings;
                (settings.damping, settings.keep) = (damping, exp(-damping * settings.tick));
            });
        }
        Ok(())
    }

    /// Moves the points, the pins and the grab at once. They gain no speed, and meet nothing on the
    /// way. Obstacles stay where they are.
    pub fn translate(&mut self, by: impl Into<Vec2>) -> Result<(), Error> {
        let by = vector("by", by)?;
        if by != Vec2::ZERO {
            self.sim.translate(by);
        }
        Ok(())
    }

    /// Removes a link, and returns the part beyond it, still moving. That part keeps its pins and
    /// masses, and has its own copy of each obstacle. Either part may be a lone point.
    pub fn cut(&mut self, link: usize) -> Result<Self, Error> {
        let sim = self.sim.split(index("link", link, self.sim.last())?);
        Ok(Self { sim, serial: serial_number(), ..*self })
    }

    /// Remembers all of the rope as it is now, obstacles too.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.clone())
    }

    /// Goes back to a snapshot of this rope, exactly to the bit. It can be restored again.
    pub fn restore(&mut self, Snapshot(rope): &Snapshot) -> Result<(), Error> {
        if rope.serial != self.serial {
            return Err(Error::out_of_range("snapshot", "one of this rope"));
        }
        let mut old = core::mem::replace(self, rope.clone());
        if old.sim.last() == self.sim.last() {
            self.sim.method.workspace.take_over(&mut old.sim.method.workspace);
        }
        self.sim.prepare();
        Ok(())
    }

    fn check(&self, point: usize) -> Result<usize, Error> {
        index("point", point, self.sim.last() + 1)
    }
}
