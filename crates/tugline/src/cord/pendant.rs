//! Where the thing on the end of a rope is.

use crate::Vec2;
use crate::time::Method;
use crate::time::Simulation;

/// The pendant lines up with this many of the last links. One alone would make it twitch.
const LINKS_FOLLOWED: usize = 4;

/// Where to draw the pendant.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pendant {
    /// The rope's last point, which the pendant hangs from and turns about.
    pub at: Vec2,
    /// The unit vector from the pendant's top to its bottom: `(0, 1)` when it hangs still.
    pub direction: Vec2,
}

impl Pendant {
    /// One that turns with the rope's end, and has no motion of its own.
    pub(super) fn of(sim: &Simulation<impl Method>) -> Self {
        let last = sim.last();
        let back = if last > LINKS_FOLLOWED { LINKS_FOLLOWED } else { last.min(1) };
        let at = sim.shown(last);
        Self { at, direction: (at - sim.shown(last - back)).direction_or(Vec2::DOWN) }
    }

    /// Whether `at` is in a box of `size` that starts `above` px over the pendant's top.
    pub(super) fn covers(&self, at: Vec2, size: Vec2, above: f64) -> bool {
        let offset = at - self.at;
        let along = self.direction.dot(offset) + above;
        self.direction.cross(offset).abs() <= size.x / 2.0 && along >= 0.0 && along <= size.y
    }
}
