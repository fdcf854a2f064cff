//! The pull-cord switch: a grip, a rope, a spring and a detent.

mod time;

use super::detent::Detent;
use super::grip::{Grip, touch};
use super::hold::Hold;
use super::spring::Spring;
use super::sway::Gust;
use super::weight::Weight;
use crate::error::{vector, within};
use crate::math::{max, min};
use crate::solver::OpenAir;
use crate::time::Simulation;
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

/// The fastest that a nudge sends the pendant, in lengths of the cord a second.
const FASTEST_NUDGE: f64 = 6.0;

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
    /// With the length that it is being reeled to.
    options: CordOptions,
    /// The length that it has been reeled to.
    length: f64,
    sim: Simulation<OpenAir>,
    /// The length that its links were made for.
    hung_length: f64,
    grip: Grip,
    hold: Hold,
    detent: Detent,
    spring: Spring,
    weight: Weight,
    gust: Gust,
    pendant_size: Vec2,
    progress: f64,
    /// Whether the press may still be a tap.
    may_tap: bool,
    /// Ticks left of a tug.
    tug: u32,
}

fn check_length(length: f64) -> Result<f64, Error> {
    within("length", length, 20.0..=2000.0, "a number from 20 to 2,000")
}

impl Cord {
    /// A cord that hangs still.
    pub fn new(options: CordOptions) -> Result<Self, Error> {
        check_length(options.length)?;
        Ok(Self::hanging(options, Vec2::ZERO))
    }

    fn hanging(options: CordOptions, pendant_size: Vec2) -> Self {
        Self {
            options,
            length: options.length,
            hung_length: options.length,
            grip: Grip::Away,
            hold: Hold::default(),
            detent: Detent::Ready,
            spring: Spring::RELAXED,
            weight: Weight::STILL,
            gust: Gust::default(),
            pendant_size,
            progress: 0.0,
            may_tap: false,
            tug: 0,
            sim: options.hang(),
        }
    }

    /// Sets the width and height of the pendant as it is drawn. However small that is, a press
    /// takes it in a box of 44 px each way.
    pub fn set_pendant_size(&mut self, size: impl Into<Vec2>) -> Result<(), Error> {
        self.pendant_size = vector("size", size)?;
        Ok(())
    }

    /// Reels it in or out to a length of 20 to 2,000 px, in about half a second. It goes on swinging,
    /// and stays in the hand. This is no pull.
    pub fn set_length(&mut self, length: f64) -> Result<(), Error> {
        if check_length(length)? != self.options.length {
            self.options.length = length;
            self.sim.wake();
        }
        Ok(())
    }

    /// The button has gone down. Takes the pendant or the cord, and tells whether it took either.
    pub fn press(&mut self, at: impl Into<Vec2>) -> Result<bool, Error> {
        let at = vector("at", at)?;
        let Some(hold) = self.hold_at(at) else { return Ok(false) };
        let Hold { point, offset, .. } = hold;
        self.hold = Hold { pressed_at: at, drift: Vec2::ZERO, lingers: 0, ..hold };
        if hold.is_on_pendant {
            self.weight.catch(self.sim.phase());
        }
        self.grip.end(&mut self.sim, Grip::Holding { point, to: at + offset, offset });
        self.sim.wake();
        self.detent = Detent::found_at(self.hold.pull(at + offset));
        (self.may_tap, self.tug, self.progress) = (hold.is_on_pendant, 0, 0.0);
        Ok(true)
    }

    /// The hold that a press would take. The cord comes sideways to the pointer, but neither it nor
    /// the pendant jumps up or down.
    fn hold_at(&self, at: Vec2) -> Option<Hold> {
        if self.hold.is_repeated_by(at) {
            return Some(self.hold);
        }
        let (pendant, Vec2 { x, y }) = (self.pendant(), self.pendant_size);
        let target = Vec2::new(max(x, FINGER), max(y + ABOVE_PENDANT, FINGER));
        let is_on_pendant = pendant.covers(at, target, ABOVE_PENDANT);
        let point = if is_on_pendant { self.sim.last() } else { touch(&self.sim, at)? };
        let mut offset = self.sim.shown(point) - at;
        if !is_on_pendant {
            let along = (self.sim.shown(point) - self.sim.shown(point - 1)).direction_or(offset);
            offset = along * along.dot(offset);
        }
        let fingers = -Vec2::new(pendant.direction.dot(offset), pendant.direction.cross(offset));
        let reach = self.reach(point);
        Some(Hold { point, offset, reach, is_on_pendant, fingers, ..self.hold })
    }

    /// The pointer has moved. The detent answers at once, so no flick is too quick to count.
    pub fn move_to(&mut self, at: impl Into<Vec2>) -> Result<Option<CordEvent>, Error> {
        let at = vector("at", at)?;
        if !self.is_holding() {
            if !self.options.reduced_motion {
                self.grip.move_to(&mut self.sim, at);
            }
            return Ok(None);
        }
        self.follow(at);
        let pull = self.hold.pull(at + self.hold.offset);
        let event = self.detent.update(pull);
        let strayed = at - self.hold.drift - self.hold.pressed_at;
        self.may_tap &= event.is_none() && strayed.length() <= TAP_WOBBLE;
        self.progress = pull.progress();
        if event == Some(CordEvent::Pulled) {
            self.hold.linger();
        }
        Ok(event)
    }

    /// What the cord hangs from has moved or turned, so that a pointer that holds it is now `at`
    /// another place without having moved. The cord stays in the hand, and this is no pull.
    pub fn reframe(&mut self, at: impl Into<Vec2>) -> Result<(), Error> {
        let moved = self.follow(vector("at", at)?);
        self.hold.drift += moved;
        Ok(())
    }

    /// Takes a hand that holds the cord to a place, and returns its way there.
    fn follow(&mut self, at: Vec2) -> Vec2 {
        let Grip::Holding { to, offset, .. } = self.grip else { return Vec2::ZERO };
        let way = at + offset - to;
        if way != Vec2::ZERO {
            self.grip.move_to(&mut self.sim, at);
        }
        if self.hold.is_on_pendant {
            self.weight.turn(self.hold.direction(at, self.length), way.length());
        }
        way
    }

    /// The button has come up.
    pub fn release(&mut self) -> Option<CordEvent> {
        let tap = self.may_tap.then_some(CordEvent::Tapped);
        if self.may_tap {
            self.hold.linger();
        }
        let reset = self.cancel();
        tap.or(reset)
    }

    /// The pointer has gone, or its gesture was called off. Unlike a release, this is never a tap.
    pub fn cancel(&mut self) -> Option<CordEvent> {
        // A flick that was over before the cord could follow it must still be seen.
        let unseen = self.is_holding() && self.pendant().at.y < self.length + TUG_STRIDE;
        self.may_tap = false;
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

    /// Pushes the pendant by a velocity in px/s, to at most six lengths of the cord a second. It
    /// never switches, and does nothing in the hand or with reduced motion.
    pub fn nudge(&mut self, velocity: impl Into<Vec2>) -> Result<(), Error> {
        let (push, last) = (vector("velocity", velocity)?, self.sim.last());
        if !self.is_holding() && !self.options.reduced_motion {
            let before = self.sim.velocity(last);
            let after = before + push;
            let gain = after * min(FASTEST_NUDGE * self.length / after.length(), 1.0) - before;
            for point in 1..=last {
                self.sim.add_velocity(point, gain * (point as f64 / last as f64));
            }
            self.sim.wake();
        }
        Ok(())
    }

    /// What the cord hangs from has `moved` by so many pixels on the screen, as in a scroll. It
    /// swings a little, however far that is. It never switches, and does nothing in the hand or with
    /// reduced motion.
    pub fn sway(&mut self, moved: impl Into<Vec2>) -> Result<(), Error> {
        let moved = vector("moved", moved)?;
        if !self.is_holding() && !self.options.reduced_motion {
            self.gust.add(moved, self.length);
        }
        Ok(())
    }

    /// How far below the anchor a point hangs.
    fn reach(&self, point: usize) -> f64 {
        self.length * self.options.depth(point, self.sim.last())
    }

    fn is_in_fingers(&self) -> bool {
        self.is_holding() && self.hold.is_on_pendant
    }

    /// Whether a press `at` a place would take the cord or its pendant. For a moment after a press
    /// that switched, one at the same place would, wherever the cord has hopped to.
    pub fn touches(&self, at: impl Into<Vec2>) -> bool {
        self.hold_at(at.into()).is_some()
    }

    /// Whether a hand holds the cord. One that is pulled too far slips from it.
    pub fn is_holding(&self) -> bool {
        matches!(self.grip, Grip::Holding { .. })
    }

    /// How far a hand or a tug has drawn it: 0 at rest, rising to 1 at the click, and no higher.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// Whether the cord has come to rest, so that the host can stop stepping and drawing it.
    pub fn is_asleep(&self) -> bool {
        let is_pendant_still = self.is_in_fingers() || self.weight.is_still();
        self.sim.is_asleep() && is_pendant_still && !self.gust.is_blowing()
    }

    /// The cord as it is to be drawn, anchor first.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Vec2> + DoubleEndedIterator + Clone {
        self.sim.points()
    }

    /// Where to draw the pendant.
    pub fn pendant(&self) -> Pendant {
        let direction = self.weight.direction(self.sim.phase());
        Pendant { at: self.sim.shown(self.sim.last()), direction }
    }
}
