//! What holds a point of a rope to another, or to a place on a body.

use crate::math::Vector;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Site {
    Point(usize),
    /// A slider: to a world by its id, and to the solver by its point.
    Slider(usize),
    /// In a body's frame.
    Place(Vector),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct End {
    /// The rope or the body, as whoever has the tie numbers them.
    pub member: usize,
    pub site: Site,
}

/// All of a tie that a tick changes.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pull {
    /// On its first end: in the last step, and over the latest tick.
    pub force: Vector,
    pub mean: Vector,
    /// Until its ends have met, they are drawn together gently.
    pub is_closed: bool,
}
