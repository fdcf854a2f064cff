//! `Rope`, `World` and `Hand`, for `tugline/rope` and `tugline/3d`. TypeScript checks the types of
//! arguments, the engine checks their values, and its errors become `RangeError`s here.
//!
//! All that is in a world crosses as the number of its id. What is read of it crosses as a list of numbers,
//! in the order that TypeScript names them in. A vector that is alone crosses as three numbers in
//! either dimension, and a rotation as four, so that both have one boundary.
#![allow(clippy::too_many_arguments)]

mod alone;
mod bodies;
mod memory;
mod obstacles;
mod options;
mod queries;
mod snapshot;
#[cfg_attr(not(dim3), path = "d2/mod.rs")]
#[cfg_attr(dim3, path = "d3/mod.rs")]
mod space;
mod strand;
mod ties;
mod world;

use alloc::string::ToString;
use alloc::vec::Vec;

use tugline::{Numbered, Thing};
use wasm_bindgen::prelude::*;

use self::memory::collect;
use self::space::{DIMENSIONS, Vector, three, vector};

// The engine's names for arguments are Rust's, such as `tick_rate`.
#[wasm_bindgen(inline_js = "export const refusal = (message) =>
    new RangeError(message.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));")]
extern "C" {
    pub type RangeError;

    fn refusal(message: &str) -> RangeError;
}

impl From<tugline::Error> for RangeError {
    fn from(error: tugline::Error) -> Self {
        refusal(&error.to_string())
    }
}

type Result<T = (), E = RangeError> = core::result::Result<T, E>;

/// A JavaScript number as a count or an index. Any other becomes one that the engine refuses.
fn whole(number: f64) -> u32 {
    if f64::from(number as u32) == number { number as u32 } else { u32::MAX }
}

fn index(number: f64) -> usize {
    whole(number) as usize
}

fn flat(vectors: impl ExactSizeIterator<Item = Vector>) -> Result<Vec<f64>> {
    collect(DIMENSIONS * vectors.len(), vectors.flat_map(<[f64; DIMENSIONS]>::from))
}

fn places(flat: &[f64]) -> impl Iterator<Item = [f64; DIMENSIONS]> {
    flat.as_chunks().0.iter().copied()
}

fn id<T: Numbered>(number: usize) -> T {
    T::with_number(number)
}

fn flag(is_set: bool) -> f64 {
    f64::from(u8::from(is_set))
}

/// Its kind, which is 0 for a rope, 1 for a body and 2 for an obstacle; and its id.
fn numbers_of(thing: Thing) -> [f64; 2] {
    match thing {
        Thing::Rope(rope) => [0.0, rope.number() as f64],
        Thing::Body(body) => [1.0, body.number() as f64],
        Thing::Obstacle(obstacle) => [2.0, obstacle.number() as f64],
        _ => unreachable!("there are three kinds"),
    }
}
