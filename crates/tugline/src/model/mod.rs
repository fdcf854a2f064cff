//! Plain data: a rope, what the caller moves, a step in the making, and the tolerances.

pub(crate) mod inputs;
pub(crate) mod obstacle;
pub(crate) mod settings;
pub(crate) mod strand;
pub(crate) mod tolerances;
pub(crate) mod trial;
