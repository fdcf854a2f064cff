#![doc = include_str!("../README.md")]

mod coupling;
mod error;
mod report;
mod shapes;
mod surroundings;

pub use coupling::Coupling;
pub use error::Error;
