#![doc = include_str!("../README.md")]
#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod body;
mod chain;
mod clock;
mod cord;
mod error;
mod math;
mod options;
mod rope;
mod sleep;
mod solver;
mod vec2;
mod world;

pub use cord::{Cord, CordEvent, CordOptions, Hand, Pendant};
pub use error::Error;
pub use options::{RopeOptions, Solver};
pub use rope::Rope;
pub use vec2::Vec2;
pub use world::{Obstacle, ObstacleId};
