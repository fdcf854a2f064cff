//! Brings a rope that has been left alone to rest, sooner than its own damping would. The first
//! swings are left as they are; then the drag rises to about critical.

use crate::math::clamp;
use crate::time::Method;
use crate::time::Simulation;

/// Seconds for which the rope swings freely.
const FREE: f64 = 1.0;

/// Seconds over which the drag then rises.
const RISE: f64 = 2.0;

/// The drag that it rises to, per swing time.
const DRAG: f64 = 1.5;

/// A swing too small to see, in pixels.
const UNSEEN: f64 = 0.3;

/// Call it before each tick.
pub(super) fn settle(sim: &mut Simulation<impl Method>) {
    let rise = clamp((sim.idle_time() - FREE) / RISE, 0.0, 1.0);
    sim.overlook(rise * UNSEEN);
    sim.slow(1.0 - rise * DRAG * sim.strand().settings.tick / sim.strand().scale().swing_time());
}
