#![doc = include_str!("../README.md")]

mod claim;
mod paint;
mod state;
mod widget;

pub use paint::{CordStyle, PendantStyle};
pub use widget::{PullCord, PullCordOutput};
