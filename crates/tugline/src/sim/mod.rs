//! Time, and rest.

pub(crate) mod clock;
pub(crate) mod simulation;
pub(crate) mod sleep;
