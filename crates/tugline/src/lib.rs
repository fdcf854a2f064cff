#![doc = include_str!("../README.md")]
#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod collide;
mod cord;
mod error;
mod geometry;
mod math;
#[cfg(feature = "packing")]
mod packing;
mod rope;
mod solver;
mod state;
mod terms;
mod time;
mod world;

pub use cord::{Cord, CordEvent, CordOptions, Hand, Pendant};
pub use error::Error;
pub use math::Vec2;
#[cfg(feature = "packing")]
#[doc(hidden)]
pub use packing::{Numbered, Obstacles, Packed};
pub use rope::{
    Chain, Form, Nearest, Obstacle, ObstacleState, Polygon, Rope, RopeOptions, Snapshot,
};
pub use state::layers::Layers;
pub use state::obstacle::ObstacleId;
pub use state::settings::Solver;
pub use world::{
    Body, BodyId, BodyMut, BodyOptions, Break, ColliderId, Contact, Exchange, Hit, HostBody,
    HostCollider, HostJoint, HostMotor, Outline, Reply, RopeId, RopeMut, Slider, SliderId, Thing,
    TieEnd, TieId, TieState, Winch, WinchId, World, WorldOptions, WorldSnapshot,
};
