#![doc = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/README.md"))]
#![no_std]
#![deny(unsafe_code)]
// Only a cord, Verlet's rope or the exchange needs some of what is shared. Each `d3` folder has the lint back on.
#![cfg_attr(dim3, allow(dead_code))]

extern crate alloc;

/// An example for the docs of something that both crates have. Each crate has its own, in `doc/`.
macro_rules! example {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/", $name, ".md"))
    };
}

mod collide;
#[cfg(not(dim3))]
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

pub use error::Error;
#[cfg(feature = "packing")]
#[doc(hidden)]
pub use packing::{Numbered, Obstacles, Packed};
pub use rope::{Form, Nearest, Obstacle, ObstacleState, Rope, RopeOptions, Snapshot};
pub use state::layers::Layers;
pub use state::obstacle::ObstacleId;
pub use state::settings::Solver;
pub use world::{
    Body, BodyId, BodyMut, BodyOptions, Break, Contact, Hit, Outline, RopeId, RopeMut, Slider,
    SliderId, Thing, TieEnd, TieId, TieState, Winch, WinchId, World, WorldOptions, WorldSnapshot,
};
#[cfg(not(dim3))]
pub use {
    cord::{Cord, CordEvent, CordOptions, Hand, Pendant},
    math::Vec2,
    rope::{Chain, Polygon},
    world::exchange::{ColliderId, Exchange, HostBody, HostCollider, HostJoint, HostMotor, Reply},
};
#[cfg(dim3)]
pub use {
    math::{Quat, Vec3},
    rope::{Hull, Mesh},
};
