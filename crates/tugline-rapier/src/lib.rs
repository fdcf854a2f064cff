#![doc = include_str!("../README.md")]

mod coupling;
mod error;
mod report;

pub use coupling::Coupling;
pub use error::Error;
