//! What holds a point of a rope to another, or to a place on a body.

use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Site {
    Point(usize),
    /// In a body's frame.
    Place(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct End {
    /// The rope, or the body's centre, as whoever has the tie numbers them.
    pub member: usize,
    pub site: Site,
}

/// All of a tie that a tick changes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pull {
    /// On its first end.
    pub force: Vec2,
    /// Until its ends have met, they are drawn together gently.
    pub is_closed: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tie {
    /// The first is a point.
    pub ends: [End; 2],
    pub pull: Pull,
    /// As it was at the start of the tick in progress, while it has been run ahead of that.
    pub saved: Option<Pull>,
}

impl Tie {
    pub fn go_to_start_of_tick(&mut self, will_run_ahead: bool) {
        self.pull = self.saved.unwrap_or(self.pull);
        self.saved = will_run_ahead.then_some(self.pull);
    }
}
