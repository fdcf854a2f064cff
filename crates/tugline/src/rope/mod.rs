//! The public face of the physics: it checks arguments, and passes commands down.

mod making;
mod obstacles;
mod options;
mod queries;
mod settings;
mod shapes;
#[cfg_attr(not(dim3), path = "d2/mod.rs")]
#[cfg_attr(dim3, path = "d3/mod.rs")]
mod space;

pub use obstacles::ObstacleState;
pub use options::RopeOptions;
pub(crate) use options::check_solid_radius;
pub use queries::Nearest;
pub(crate) use settings::rate_of;
pub use shapes::Obstacle;
pub(crate) use shapes::check_friction;
pub use space::*;

use crate::Error;
use crate::error::{check_step, index, positive, vector};
use crate::math::Vector;
use crate::state::material::Material;
use crate::state::obstacle::serial_number;
use crate::time::{Anywhere, Pace, Simulation};

/// A row of points joined by links.
///
/// Link `i` joins points `i` and `i + 1`. A new rope is still, every point has mass 1, and each
/// link's rest length is the distance between its ends.
#[derive(Clone, Debug)]
pub struct Rope {
    pub(crate) sim: Simulation<Anywhere>,
    /// Shared with its clones and snapshots, and with no other rope.
    pub(crate) serial: usize,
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
    pub fn points(&self) -> impl ExactSizeIterator<Item = Vector> + DoubleEndedIterator + Clone {
        (0..self.sim.point_count()).map(|point| self.sim.point(point))
    }

    /// One of the [`points`](Self::points), if the rope has it.
    pub fn point(&self, point: usize) -> Option<Vector> {
        self.check(point).ok().map(|point| self.sim.point(point))
    }

    /// The velocity of each point.
    pub fn velocities(
        &self,
    ) -> impl ExactSizeIterator<Item = Vector> + DoubleEndedIterator + Clone {
        (0..self.sim.point_count()).map(|point| self.sim.point_velocity(point))
    }

    /// The mass of each point.
    pub fn masses(&self) -> impl ExactSizeIterator<Item = f64> + DoubleEndedIterator + Clone {
        (0..self.sim.point_count()).map(|point| self.sim.point_mass(point))
    }

    /// For each point, the sum of the rest lengths before it.
    pub fn distances(&self) -> impl ExactSizeIterator<Item = f64> + DoubleEndedIterator + Clone {
        let arcs = self
            .sim
            .material()
            .map_or_else(|| Material::of(self.sim.strand()).arcs, |it| it.arcs.clone());
        arcs.into_iter().map(|arc| arc * self.length())
    }

    /// The force in each link, as a mean over the last step. A link that is pushed together has a
    /// negative one.
    pub fn tensions(&self) -> impl ExactSizeIterator<Item = f64> + DoubleEndedIterator + Clone {
        (0..self.sim.point_count() - 1).map(|link| self.sim.tension(link))
    }

    /// Whether the rope has come to rest. Stepping it then costs nothing; any change wakes it.
    pub fn is_asleep(&self) -> bool {
        self.sim.is_asleep()
    }

    /// Whether a pin holds a point.
    pub fn is_pinned(&self, point: usize) -> Result<bool, Error> {
        let node = self.sim.node_of(self.check(point)?);
        Ok(node.is_some_and(|node| self.sim.strand().points[node].pin.is_some()))
    }

    /// Holds a point where it is seen.
    pub fn pin(&mut self, point: usize) -> Result<(), Error> {
        let node = self.hold(point)?;
        self.sim.pin(node, self.sim.shown(node));
        Ok(())
    }

    /// Pins a point and carries it `to` a place, evenly over the next step.
    ///
    /// Pins that are farther apart than the rope between them is long stretch it.
    pub fn pin_to(&mut self, point: usize, to: impl Into<Vector>) -> Result<(), Error> {
        let (_, to) = (self.check(point)?, vector("to", to)?);
        let node = self.hold(point)?;
        self.sim.pin(node, to);
        Ok(())
    }

    /// Frees a point, which keeps its speed.
    pub fn unpin(&mut self, point: usize) -> Result<(), Error> {
        self.sim.node_of(self.check(point)?).inspect(|&node| self.sim.unpin(node));
        Ok(())
    }

    /// Sets a point's mass, from 1e-12 to 1e12.
    pub fn set_mass(&mut self, point: usize, mass: f64) -> Result<(), Error> {
        let (point, mass) = (self.check(point)?, positive("mass", mass)?);
        self.sim.set_point_mass(point, mass);
        Ok(())
    }

    /// Sets a point's velocity. Its links share that out in the next step, and a pin ignores it.
    pub fn set_velocity(&mut self, point: usize, velocity: impl Into<Vector>) -> Result<(), Error> {
        let (point, velocity) = (self.check(point)?, vector("velocity", velocity)?);
        self.sim.node_of(point).inspect(|&node| self.sim.change_velocity(node, |_| velocity));
        Ok(())
    }

    /// Adds to a point's momentum, as [`set_velocity`](Self::set_velocity) does to its speed.
    pub fn apply_impulse(&mut self, point: usize, impulse: impl Into<Vector>) -> Result<(), Error> {
        let gain = self.gain_from(point, impulse.into())?;
        self.sim.change_velocity(self.sim.nearest_node(point), |velocity| velocity + gain);
        Ok(())
    }

    /// What an impulse would add to a point's velocity.
    pub(crate) fn gain_from(&self, point: usize, impulse: Vector) -> Result<Vector, Error> {
        let (point, impulse) = (self.check(point)?, vector("impulse", impulse)?);
        vector("impulse", impulse / self.sim.strand().points[self.sim.nearest_node(point)].mass)
            .map_err(|_| Error::out_of_range("impulse", "at most 1e12 times the point's mass"))
    }

    /// Pulls a point toward `to`, as far as the rope allows. Call it again to move the hand.
    ///
    /// A rope has one grab, so this lets go of any other point. A pinned point stays on its pin.
    pub fn grab(&mut self, point: usize, to: impl Into<Vector>) -> Result<(), Error> {
        let (_, to) = (self.check(point)?, vector("to", to)?);
        let node = self.hold(point)?;
        self.sim.grab(node, to, self.sim.strand().scale().hand_strength(), Pace::Step);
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

    /// Moves the points, the pins and the grab at once. They gain no speed, and meet nothing on the
    /// way. Obstacles stay where they are.
    pub fn translate(&mut self, by: impl Into<Vector>) -> Result<(), Error> {
        let by = vector("by", by)?;
        if by != Vector::ZERO {
            self.sim.translate(by);
        }
        Ok(())
    }

    /// Removes a link, and returns the part beyond it, still moving. That part keeps its pins and
    /// masses, and has its own copy of each obstacle. Either part may be a lone point.
    pub fn cut(&mut self, link: usize) -> Result<Self, Error> {
        let sim = self.sim.cut(index("link", link, self.sim.point_count() - 1)?);
        Ok(Self { sim, serial: serial_number(), ..*self })
    }

    /// Remembers all of the rope as it is now, obstacles too.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.clone())
    }

    /// Goes back to a snapshot of this rope, exactly to the bit. It can be restored again.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        let rope = &snapshot.0;
        if rope.serial != self.serial {
            return Err(Error::out_of_range("snapshot", "one of this rope"));
        }
        let mut old = core::mem::replace(self, rope.clone());
        if old.sim.last() == self.sim.last() && old.sim.material().or(self.sim.material()).is_none()
        {
            self.sim.method.workspace.take_over(&mut old.sim.method.workspace);
        }
        self.sim.prepare();
        Ok(())
    }

    fn check(&self, point: usize) -> Result<usize, Error> {
        index("point", point, self.sim.point_count())
    }

    /// Passes a point that a pin, a hand or a tie can hold.
    pub(crate) fn check_out(&self, point: usize) -> Result<usize, Error> {
        let is_wound = self.sim.is_wound(self.check(point)?);
        if is_wound {
            Err(Error::out_of_range("point", "one that is not wound on a winch"))
        } else {
            Ok(point)
        }
    }

    /// Gives the point of the strand that is to be held.
    pub(crate) fn hold(&mut self, point: usize) -> Result<usize, Error> {
        self.check_out(point).map(|point| self.sim.make_node(point))
    }

    /// One that has been unpacked.
    #[cfg(feature = "save")]
    pub(crate) fn from_parts(sim: Simulation<Anywhere>, serial: usize) -> Self {
        Self { sim, serial, says_if_solid: true }
    }
}
