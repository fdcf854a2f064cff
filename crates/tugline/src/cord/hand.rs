//! A pointer that plays with any rope.

use super::grip::{Grip, REACH, SLIP_DISTANCE, nearest};
use super::settle::settle;
use crate::error::{check_step, not_negative, vector};
use crate::math::max;
use crate::time::Anywhere;
use crate::time::{Pace, Simulation};
use crate::{Error, Pendant, Rope, Vec2};

/// The box under a rope's last point in which a press takes that point, in pixels.
const PENDANT_SIZE: Vec2 = Vec2::new(12.0, 12.0);

/// An elastic rope slips when its first link is this many times its rest length.
const SLIP_STRETCH: f64 = 3.0;

/// The hand must also be beyond the rope's hanging reach, by these pixels and this share of it. A
/// long rope's own weight stretches its first link, and a slip must not come before the detent.
const SLIP_MARGIN: (f64, f64) = (30.0, 0.25);

/// A pointer that brushes, takes and drags a [`Rope`] measured in pixels.
///
/// Pass it the pointer's events, and step the rope through it:
///
/// ```
/// use tugline::{Hand, Rope, RopeOptions};
///
/// let mut rope = Rope::hanging([100.0, 0.0], 200.0, 5.0, RopeOptions::lively())?;
/// let mut hand = Hand::new();
/// assert!(hand.press(&mut rope, [103.0, 150.0])?);
/// hand.move_to(&mut rope, [160.0, 140.0])?;
/// hand.step(&mut rope, 1.0 / 60.0)?;
/// assert_eq!(rope.point(30), Some([160.0, 140.0].into()));
/// # Ok::<(), tugline::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Hand {
    grip: Grip,
    settles: bool,
}

impl Hand {
    /// A hand that is away from the rope.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a rope that is left alone is brought to rest within a few seconds, sooner than its
    /// own damping would. Default: no.
    #[must_use]
    pub fn settling(self, settles: bool) -> Self {
        Self { settles, ..self }
    }

    /// The pointer has moved. A hovering one attracts the rope, and a pressed one drags it.
    pub fn move_to(&mut self, rope: &mut Rope, at: impl Into<Vec2>) -> Result<(), Error> {
        self.grip.move_to(&mut rope.sim, vector("at", at)?);
        Ok(())
    }

    /// The button has gone down. Takes the nearest free point if the rope is within 10 px, or the
    /// last point from its pendant, and tells whether it took one.
    pub fn press(&mut self, rope: &mut Rope, at: impl Into<Vec2>) -> Result<bool, Error> {
        self.press_within(rope, at, REACH)
    }

    /// The same, with another `reach`. A finger's is about 24 px.
    pub fn press_within(
        &mut self,
        rope: &mut Rope,
        at: impl Into<Vec2>,
        reach: f64,
    ) -> Result<bool, Error> {
        let (at, reach) = (vector("at", at)?, not_negative("reach", reach)?);
        let Some(point) = target(&rope.sim, at, reach) else { return Ok(false) };
        self.grip.end(&mut rope.sim, Grip::Holding { point, to: at, offset: Vec2::ZERO });
        rope.sim.wake();
        Ok(true)
    }

    /// The button has come up, or the pointer has gone. The rope keeps its speed.
    pub fn release(&mut self, rope: &mut Rope) {
        self.grip.end(&mut rope.sim, Grip::Away);
    }

    /// Whether a press `at` a place would take the rope.
    pub fn touches(&self, rope: &Rope, at: impl Into<Vec2>) -> bool {
        target(&rope.sim, at.into(), REACH).is_some()
    }

    /// Whether the hand holds the rope. One that is pulled too hard slips from it.
    pub fn is_holding(&self) -> bool {
        matches!(self.grip, Grip::Holding { .. })
    }

    /// Where to draw a pendant on the rope's end.
    pub fn pendant(&self, rope: &Rope) -> Pendant {
        Pendant::of(&rope.sim)
    }

    /// As [`Rope::step`], with the hand acting on each tick.
    pub fn step(&mut self, rope: &mut Rope, seconds: f64) -> Result<(), Error> {
        let (sim, seconds) = (&mut rope.sim, check_step(seconds)?);
        self.drag(sim);
        for span in sim.spans(seconds) {
            if span.opens && !sim.is_asleep() {
                self.before_tick(sim);
            }
            sim.run(span);
            if span.closes() {
                self.slip_if_overpulled(sim);
            }
        }
        Ok(())
    }

    fn drag(&mut self, sim: &mut Simulation<Anywhere>) {
        match self.grip {
            Grip::Holding { point, .. } if point > sim.last() => self.grip = Grip::Slipped,
            Grip::Holding { point, to, .. } => {
                sim.grab(point, to, sim.strand().scale().hand_strength(), Pace::Step);
            }
            _ => {}
        }
    }

    fn before_tick(&mut self, sim: &mut Simulation<Anywhere>) {
        self.grip.attract(sim);
        if self.settles {
            settle(sim);
        }
    }

    fn slip_if_overpulled(&mut self, sim: &mut Simulation<Anywhere>) {
        let Grip::Holding { point, to, .. } = self.grip else { return };
        if sim.strand().points[0].pin.is_some() && !sim.is_asleep() {
            let reach = hanging_reach(sim, point);
            let (strand, beyond) = (sim.strand(), (to - sim.shown(0)).length() - reach);
            let is_overpulled = if sim.is_verlet() && sim.last() > 0 {
                strand.span(0) > SLIP_STRETCH * strand.links[0].rest
                    && beyond > SLIP_MARGIN.0 + SLIP_MARGIN.1 * reach
            } else {
                beyond > SLIP_DISTANCE
            };
            if is_overpulled {
                self.grip.end(sim, Grip::Slipped);
            }
        }
    }
}

fn target(sim: &Simulation<Anywhere>, at: Vec2, reach: f64) -> Option<usize> {
    let free_end = sim.strand().points[sim.last()].pin.is_none();
    let on_pendant = free_end && Pendant::of(sim).covers(at, PENDANT_SIZE, max(reach - REACH, 0.0));
    if on_pendant { Some(sim.last()) } else { nearest(sim, at, reach) }
}

/// About how far below the first point `point` would hang.
fn hanging_reach(sim: &Simulation<Anywhere>, point: usize) -> f64 {
    let strand = sim.strand();
    let gravity = strand.settings.gravity.length();
    let mut below = strand.mass;
    let lengths = (0..point).map(|link| {
        below -= strand.points[link].mass;
        strand.links[link].rest + sim.stretch_under(link, below * gravity)
    });
    lengths.sum()
}
