//! Plain data.

pub(crate) mod obstacle;
pub(crate) mod strand;
pub(crate) mod trial;
