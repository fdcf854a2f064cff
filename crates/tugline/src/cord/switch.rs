//! The pull-cord switch: a grip, a rope, a spring and a detent.

use alloc::vec::Vec;

use super::detent::{Detent, Pull};
use super::grip::{Grip, TAUT, touch};
use super::hanging::resist_kinks;
use super::settle::settle;
use super::spring::{Spring, TRAVEL};
use crate::error::{check_step, vector, within};
use crate::math::{max, min};
use crate::sim::{Pace, Simulation};
use crate::solver::OpenAir;
use crate::{CordEvent, CordOptions, Error, Pendant, Vec2};

/// The smallest target that a pendant makes, in pixels each way: a fingertip.
const FINGER: f64 = 44.0;

/// How far above the cord's end the pendant's target starts, in pixels.
const ABOVE_PENDANT: f64 = 6.0;

/// A press on the pendant that strays no farther than this is a tap, in pixels.
const TAP_WOBBLE: f64 = 10.0;

/// A tug draws the pendant down for this many ticks, by [`TUG_STRIDE`] pixels in each.
const TUG_TICKS: u32 = 6;
const TUG_STRIDE: f64 = 3.0;

/// The strength of a hand on a cord, in px/s². It is led no farther than the cord reaches, so it
/// can be strong enough to keep the held point under the fastest pointer.
const STRENGTH: f64 = 2e6;

/// A pull-cord switch, in pixels, hanging from the origin.
///
/// A host passes in time and pointer events, and draws [`points`](Self::points) and the
/// [`pendant`](Self::pendant). The cord reports that it was pulled; whether the switch is on
/// belongs to the host.
///
/// ```
/// use tugline::{Cord, CordEvent, CordOptions};
///
/// let mut cord = Cord::new(CordOptions::default().length(160.0))?;
/// assert!(cord.press([0.0, 170.0])?);
/// assert_eq!(cord.move_to([0.0, 200.0])?, Some(CordEvent::Pulled));
/// cord.release();
/// while !cord.is_asleep() {
///     cord.step(1.0 / 60.0)?;
/// }
/// # Ok::<(), tugline::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cord {
    options: CordOptions,
    sim: Simulation<OpenAir>,
    /// How far below the anchor each point hangs.
    reaches: Vec<f64>,
    grip: Grip,
    detent: Detent,
    spring: Spring,
    pendant_size: Vec2,
    /// Where the pendant was pressed, for as long as that may be a tap.
    tap: Option<Vec2>,
    /// Ticks left of a tug.
    tug: u32,
}

impl Cord {
    /// A cord that hangs still.
    pub fn new(options: CordOptions) -> Result<Self, Error> {
        within("length", options.length, 20.0..=2000.0, "a number from 20 to 2,000")?;
        let sim = options.hang();
        Ok(Self {
            options,
            reaches: sim.strand().points.iter().map(|point| point.position.y).collect(),
            grip: Grip::Away,
            detent: Detent::Ready,
            spring: Spring::RELAXED,
            pendant_size: Vec2::ZERO,
            tap: None,
            tug: 0,
            sim,
        })
    }

    /// Sets the width and height of the pendant as it is drawn. However small that is, a press
    /// takes it in a box of 44 px each way.
    pub fn set_pendant_size(&mut self, size: impl Into<Vec2>) -> Result<(), Error> {
        self.pendant_size = vector("size", size)?;
        Ok(())
    }

    /// The button has gone down. Takes the pendant or the cord, and tells whether it took either.
    pub fn press(&mut self, at: impl Into<Vec2>) -> Result<bool, Error> {
        let at = vector("at", at)?;
        let on_pendant = self.on_pendant(at);
        let point = if on_pendant { Some(self.sim.last()) } else { touch(&self.sim, at) };
        let Some(point) = point else { return Ok(false) };

        // The cord comes sideways to the pointer, but neither it nor the pendant jumps up or down.
        let mut offset = self.sim.shown(point) - at;
        if !on_pendant {
            let along = (self.sim.shown(point) - self.sim.shown(point - 1)).direction_or(offset);
            offset = along * along.dot(offset);
        }
        self.grip.end(&mut self.sim, Grip::Holding { point, to: at + offset, offset });
        self.sim.wake();
        self.detent = Detent::found_at(self.pull(point, at + offset));
        self.tap = on_pendant.then_some(at);
        self.tug = 0;
        Ok(true)
    }

    /// The pointer has moved. The detent answers at once, so no flick is too quick to count.
    pub fn move_to(&mut self, at: impl Into<Vec2>) -> Result<Option<CordEvent>, Error> {
        let at = vector("at", at)?;
        if self.is_holding() || !self.options.reduced_motion {
            self.grip.move_to(&mut self.sim, at);
        }
        let Grip::Holding { point, to, .. } = self.grip else { return Ok(None) };
        let event = self.detent.update(self.pull(point, to));
        self.tap = self.tap.filter(|&from| event.is_none() && (at - from).length() <= TAP_WOBBLE);
        Ok(event)
    }

    /// The button has come up.
    pub fn release(&mut self) -> Option<CordEvent> {
        let tap = self.tap.map(|_| CordEvent::Tapped);
        let reset = self.cancel();
        tap.or(reset)
    }

    /// The pointer has gone, or its gesture was called off. Unlike a release, this is never a tap.
    pub fn cancel(&mut self) -> Option<CordEvent> {
        // A flick that was over before the cord could follow it must still be seen.
        let unseen = self.is_holding() && self.sim.shown(self.sim.last()).y < self.resting_y();
        self.tap = None;
        self.grip.end(&mut self.sim, Grip::Away);
        if unseen && self.detent == Detent::Clicked {
            self.tug();
        }
        if self.tug > 0 { None } else { self.detent.reset() }
    }

    /// Gives the pendant the small tug that goes with a click or a key. It reports no pull.
    pub fn tug(&mut self) {
        if !self.is_holding() {
            self.grip.end(&mut self.sim, Grip::Away);
            self.sim.wake();
            self.detent = Detent::Clicked;
            self.tug = TUG_TICKS;
        }
    }

    /// Lets time pass: at most 0.25 s a call, and the rest is dropped.
    pub fn step(&mut self, seconds: f64) -> Result<Option<CordEvent>, Error> {
        let seconds = check_step(seconds)?;
        if let Grip::Holding { point, to, .. } = self.grip {
            self.draw(point, to, Pace::Step);
        } else if self.options.reduced_motion && !self.is_asleep() {
            return Ok(self.hang_still());
        }
        let mut event = None;
        for span in self.sim.spans(seconds) {
            let is_awake = !self.is_asleep();
            if is_awake && span.opens {
                self.before_tick();
            }
            self.sim.run(span);
            if is_awake && span.closes() {
                event = self.after_tick().or(event);
            }
        }
        Ok(event)
    }

    fn before_tick(&mut self) {
        if self.tug > 0 {
            self.go_on_tugging();
        } else if !self.is_holding() {
            self.grip.attract(&mut self.sim);
            self.spring.retract(&mut self.sim);
        }
        if !self.options.elastic {
            resist_kinks(&mut self.sim);
        }
        settle(&mut self.sim);
    }

    fn after_tick(&mut self) -> Option<CordEvent> {
        if let Grip::Holding { point, to, .. } = self.grip {
            let beyond = self.pull(point, to).beyond;
            self.grip.slip_if_overpulled(&mut self.sim, self.reaches[point], beyond);
        } else if self.tug > 0 && self.sim.let_go() {
            self.tug -= 1;
        }
        if self.is_holding() || self.tug > 0 { None } else { self.detent.reset() }
    }

    /// Has a hand draw `point` toward `to`.
    fn draw(&mut self, point: usize, mut to: Vec2, pace: Pace) {
        if !self.options.elastic {
            let (reach, distance) = (self.reaches[point] + TAUT, to.length());
            self.spring.give(&mut self.sim, distance - reach, pace);
            to = to * min((reach + TRAVEL) / distance, 1.0);
        }
        self.sim.grab(point, to, STRENGTH, pace);
    }

    fn go_on_tugging(&mut self) {
        let last = self.sim.last();
        self.sim.wake();
        self.draw(last, self.sim.shown(last) + Vec2::new(0.1, 1.0) * TUG_STRIDE, Pace::Tick);
    }

    fn hang_still(&mut self) -> Option<CordEvent> {
        self.sim.let_go();
        self.sim.lay(|point, _| Vec2::DOWN * self.reaches[point]);
        (self.spring, self.tug) = (Spring::RELAXED, 0);
        self.detent.reset()
    }

    fn pull(&self, point: usize, to: Vec2) -> Pull {
        /// Lets a pull of exactly the detent's depth count, whatever the rounding.
        const MARGIN: f64 = 0.01;

        let reach = self.reaches[point] - MARGIN;
        Pull { beyond: to.length() - reach, lower: to.y - reach }
    }

    /// A little below where the pendant hangs.
    fn resting_y(&self) -> f64 {
        self.options.length + TUG_STRIDE
    }

    fn on_pendant(&self, at: Vec2) -> bool {
        let Vec2 { x, y } = self.pendant_size;
        let target = Vec2::new(max(x, FINGER), max(y + ABOVE_PENDANT, FINGER));
        self.pendant().covers(at, target, ABOVE_PENDANT)
    }

    /// Whether a press `at` a place would take the cord or its pendant.
    pub fn touches(&self, at: impl Into<Vec2>) -> bool {
        let at = at.into();
        self.on_pendant(at) || touch(&self.sim, at).is_some()
    }

    /// Whether a hand holds the cord. One that is pulled too far slips from it.
    pub fn is_holding(&self) -> bool {
        matches!(self.grip, Grip::Holding { .. })
    }

    /// Whether the cord has come to rest, so that the host can stop stepping and drawing it.
    pub fn is_asleep(&self) -> bool {
        self.sim.is_asleep()
    }

    /// The cord as it is to be drawn, anchor first.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Vec2> + DoubleEndedIterator + Clone {
        self.sim.points()
    }

    /// Where to draw the pendant.
    pub fn pendant(&self) -> Pendant {
        Pendant::of(&self.sim)
    }
}
