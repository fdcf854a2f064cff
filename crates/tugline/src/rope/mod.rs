//! The public face of the physics: it checks arguments, and leaves the rest to [`Simulation`].

pub(crate) mod options;

use alloc::vec::Vec;

use crate::error::{index, positive, vector, within};
use crate::model::strand::{Grab, Strand};
use crate::sim::clock::check_step;
use crate::sim::simulation::Simulation;
use crate::solver::Method;
use crate::solver::among::Among;
use crate::{Error, Obstacle, ObstacleId, RopeOptions, Solver, Vec2};

const MAX_LINKS: usize = 100_000;

/// Shortest link. The solvers square lengths, and divide by them.
const MIN_LINK: f64 = 1e-12;

/// A row of points joined by links.
///
/// Link `i` joins points `i` and `i + 1`. A new rope is still, every point has mass 1, and each
/// link's rest length is the distance between its ends.
#[derive(Clone, Debug)]
pub struct Rope {
    pub(crate) sim: Simulation,
    among: Among,
}

impl Rope {
    /// A straight rope of 1 to 100,000 equal links, with no pins.
    pub fn new(
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
        links: usize,
        options: RopeOptions,
    ) -> Result<Self, Error> {
        let (from, to) = (vector("from", from)?, vector("to", to)?);
        within("links", links, 1..=MAX_LINKS, "a whole number from 1 to 100,000")?;
        let place = |i| if i == 0 { from } else { from.lerp(to, i as f64 / links as f64) };
        let coincide = Error::OutOfRange { argument: "to", allowed: "apart from `from`" };
        Self::build(links, place, options, coincide)
    }

    /// A rope through 2 to 100,001 points, with no pins. Neighbours must not coincide.
    pub fn through(
        points: impl IntoIterator<Item = impl Into<Vec2>>,
        options: RopeOptions,
    ) -> Result<Self, Error> {
        let points = points.into_iter().take(MAX_LINKS + 2).map(|point| vector("points", point));
        let points = points.collect::<Result<Vec<_>, _>>()?;
        within("points", points.len(), 2..=MAX_LINKS + 1, "a list of 2 to 100,001 points")?;
        let coincide = Error::OutOfRange { argument: "points", allowed: "apart from each other" };
        Self::build(points.len() - 1, |i| points[i], options, coincide)
    }

    /// A rope that hangs straight down from a pin at `anchor`. Its links are equal, as near to
    /// `gap` as they can be, and add up to `length`.
    pub fn hanging(
        anchor: impl Into<Vec2>,
        length: f64,
        gap: f64,
        options: RopeOptions,
    ) -> Result<Self, Error> {
        let anchor = vector("anchor", anchor)?;
        let (length, gap) = (positive("length", length)?, positive("gap", gap)?);
        let fewer = ((length / gap) as usize).clamp(1, MAX_LINKS + 1);
        let miss = |links: usize| (length / links as f64 - gap).abs();
        let links = if miss(fewer + 1) < miss(fewer) { fewer + 1 } else { fewer };
        within("length", links, ..=MAX_LINKS, "at most 100,000 times the gap")?;
        let place = |i| anchor + Vec2::DOWN * (length * i as f64 / links as f64);
        let coincide = Error::OutOfRange { argument: "gap", allowed: "wide enough to part points" };
        let mut rope = Self::build(links, place, options, coincide)?;
        rope.pin(0)?;
        Ok(rope)
    }

    fn build(
        links: usize,
        place: impl Fn(usize) -> Vec2,
        options: RopeOptions,
        coincide: Error,
    ) -> Result<Self, Error> {
        options.check()?;
        let strand = Strand::new(links, place, options.gravity, options.wind);
        if strand.links.iter().any(|link| link.rest < MIN_LINK) {
            return Err(coincide);
        }
        let among = Among::new(options.bending, &strand);
        Ok(Self { sim: Simulation::new(strand, Method::new(links, &options)), among })
    }

    /// Lets time pass: at most 0.25 s a call, and the rest is dropped.
    pub fn step(&mut self, seconds: f64) -> Result<(), Error> {
        for remaining in (1..=self.sim.clock.advance(check_step(seconds)?)).rev() {
            self.tick(remaining);
        }
        Ok(())
    }

    pub(crate) fn tick(&mut self, remaining: u32) {
        self.sim.tick(remaining, &mut self.among);
    }

    /// The points, first to last. When the steps add up to a whole number of ticks this is that
    /// tick's state, and between ticks it is interpolated.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Vec2> + DoubleEndedIterator + Clone {
        self.sim.points()
    }

    /// One of the [`points`](Self::points), if the rope has it.
    pub fn point(&self, point: usize) -> Option<Vec2> {
        self.check(point).ok().map(|point| self.sim.shown(point))
    }

    /// The force in each link at the latest tick. A link that is pushed together has a negative one.
    pub fn tensions(&self) -> impl ExactSizeIterator<Item = f64> + DoubleEndedIterator + Clone {
        self.sim.strand.links.iter().map(|link| link.tension)
    }

    /// Whether the rope has come to rest. Stepping it then costs nothing; any change wakes it.
    pub fn is_asleep(&self) -> bool {
        self.sim.sleep.asleep
    }

    /// Holds a point where it is seen.
    pub fn pin(&mut self, point: usize) -> Result<(), Error> {
        self.set_pin(self.check(point)?, Some(self.sim.shown(point)));
        Ok(())
    }

    /// Pins a point and carries it `to` a place, evenly over the next step.
    ///
    /// Pins that are farther apart than the rope between them is long stretch it.
    pub fn pin_to(&mut self, point: usize, to: impl Into<Vec2>) -> Result<(), Error> {
        self.set_pin(self.check(point)?, Some(vector("to", to)?));
        Ok(())
    }

    /// Frees a point, which keeps its speed.
    pub fn unpin(&mut self, point: usize) -> Result<(), Error> {
        if self.sim.strand.points[self.check(point)?].pin.is_some() {
            self.sim.method.let_go(&self.sim.strand, point);
            self.set_pin(point, None);
        }
        Ok(())
    }

    fn set_pin(&mut self, point: usize, pin: Option<Vec2>) {
        let held = &mut self.sim.strand.points[point].pin;
        if *held != pin {
            *held = pin;
            self.sim.sleep.wake();
        }
    }

    /// Sets a point's mass, from 1e-12 to 1e12.
    pub fn set_mass(&mut self, point: usize, mass: f64) -> Result<(), Error> {
        let (point, mass) = (self.check(point)?, positive("mass", mass)?);
        let strand = &mut self.sim.strand;
        let old = core::mem::replace(&mut strand.points[point].mass, mass);
        // Taking away most of the total would leave mostly rounding error.
        if old > 0.5 * strand.mass {
            strand.measure();
        } else {
            strand.mass += mass - old;
        }
        self.sim.sleep.wake();
        Ok(())
    }

    /// Pulls a point toward `to`, as far as the rope allows. Call it again to move the hand.
    ///
    /// A rope has one grab, so this lets go of any other point. A pinned point stays on its pin.
    pub fn grab(&mut self, point: usize, to: impl Into<Vec2>) -> Result<(), Error> {
        let (point, to) = (self.check(point)?, vector("to", to)?);
        self.sim.set_grab(Some(Grab { point, to, strength: self.sim.strand.hand_strength() }));
        Ok(())
    }

    /// Lets go of the grabbed point, which keeps its speed.
    pub fn release(&mut self) {
        self.sim.set_grab(None);
    }

    /// Removes a link, and returns the part beyond it, still moving. That part keeps its pins and
    /// masses, and has its own copy of each obstacle. Either part may be a lone point.
    pub fn cut(&mut self, link: usize) -> Result<Self, Error> {
        let link = index("link", link, self.sim.strand.links.len())?;
        let sim = self.sim.split(link);
        let mut far = Self { sim, among: self.among.clone() };
        self.among.refit(&self.sim.strand);
        far.among.refit(&far.sim.strand);
        Ok(far)
    }

    /// Adds an obstacle, which needs the direct solver. A rope that is inside it comes out gently.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId, Error> {
        obstacle.check()?;
        if !matches!(self.sim.method, Method::Direct(_)) {
            return Err(Error::Unsupported { argument: "obstacle", needs: Solver::Direct });
        }
        self.sim.sleep.wake();
        Ok(self.among.add(obstacle, &self.sim.strand))
    }

    /// Carries an obstacle's centre `to` a place, evenly over the next step, sweeping the rope
    /// before it. A capsule's centre is halfway between its ends.
    pub fn move_obstacle(
        &mut self,
        obstacle: ObstacleId,
        to: impl Into<Vec2>,
    ) -> Result<(), Error> {
        if self.among.carry(obstacle, vector("to", to)?)? {
            self.sim.sleep.wake();
        }
        Ok(())
    }

    /// Takes an obstacle away.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<(), Error> {
        self.among.remove(obstacle, &self.sim.strand)?;
        self.sim.sleep.wake();
        Ok(())
    }

    fn check(&self, point: usize) -> Result<usize, Error> {
        index("point", point, self.sim.strand.points.len())
    }
}
