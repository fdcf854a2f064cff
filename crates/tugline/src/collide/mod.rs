//! Where a rope meets obstacles.

pub(crate) mod contact;
pub(crate) mod detect;
pub(crate) mod nearby;
pub(crate) mod overlap;
