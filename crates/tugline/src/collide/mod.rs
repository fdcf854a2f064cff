//! Where a rope meets obstacles.

pub(crate) mod contact;
mod corridor;
mod detect;
mod nearby;
pub(crate) mod obstacles;
pub(crate) mod overlap;
pub(crate) mod scenery;
mod seam;
pub(crate) mod touching;
