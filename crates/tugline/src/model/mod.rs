//! Plain data: a rope, a body, a tie, what the caller moves, a step in the making, and the tolerances.

pub(crate) mod body;
pub(crate) mod inputs;
pub(crate) mod obstacle;
pub(crate) mod settings;
pub(crate) mod strand;
pub(crate) mod tie;
pub(crate) mod tolerances;
pub(crate) mod trial;
