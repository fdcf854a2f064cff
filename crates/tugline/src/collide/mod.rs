//! Where a rope meets obstacles.

pub(crate) mod contact;
mod corridor;
mod detect;
mod nearby;
pub(crate) mod obstacles;
mod overlap;
mod seam;
