#![doc = include_str!("../README.md")]
#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod collide;
mod cord;
mod error;
mod geometry;
mod math;
mod model;
mod rope;
mod sim;
mod solver;

pub use cord::{Cord, CordEvent, CordOptions, Hand, Pendant};
pub use error::Error;
pub use math::Vec2;
pub use model::obstacle::ObstacleId;
pub use model::settings::Solver;
pub use rope::{Nearest, Obstacle, Polygon, Rope, RopeOptions, Snapshot};
