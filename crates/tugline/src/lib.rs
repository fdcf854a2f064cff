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
mod world;

pub use cord::{Cord, CordEvent, CordOptions, Hand, Pendant};
pub use error::Error;
pub use math::Vec2;
pub use model::obstacle::ObstacleId;
pub use model::settings::Solver;
pub use rope::{Nearest, Obstacle, Polygon, Rope, RopeOptions, Snapshot};
pub use world::{
    Body, BodyId, BodyMut, BodyOptions, ColliderId, Exchange, HostBody, HostCollider, Outline,
    Reply, RopeId, RopeMut, TieId, World, WorldOptions, WorldSnapshot,
};
