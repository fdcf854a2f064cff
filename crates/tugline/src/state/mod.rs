//! Plain data: ropes, bodies, ties and obstacles, what the caller moves, and the tolerances.

pub(crate) mod body;
pub(crate) mod contact;
pub(crate) mod history;
pub(crate) mod inputs;
pub(crate) mod layers;
pub(crate) mod material;
pub(crate) mod motion;
pub(crate) mod obstacle;
pub(crate) mod restraint;
pub(crate) mod runner;
pub(crate) mod scale;
pub(crate) mod settings;
pub(crate) mod shared;
#[cfg(feature = "save")]
pub(crate) mod soundness;
pub(crate) mod strand;
pub(crate) mod tie;
pub(crate) mod tolerances;
