//! `Rope`, `World` and `Hand`, for `tugline/rope` and `tugline/canvas`. TypeScript checks the types of
//! arguments, the engine checks their values, and its errors become `RangeError`s here.

mod alone;
mod exchange;
mod hand;
mod handles;
mod memory;
mod options;
mod shape;
mod snapshot;
mod strand;
mod world;

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use tugline::Vec2;
use wasm_bindgen::prelude::*;

use self::memory::collect;

#[wasm_bindgen]
extern "C" {
    pub type RangeError;

    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> RangeError;
}

impl From<tugline::Error> for RangeError {
    fn from(error: tugline::Error) -> Self {
        let message = error.to_string();
        match message.strip_prefix("tick_rate") {
            Some(rest) => Self::new(&format!("tickRate{rest}")),
            None => Self::new(&message),
        }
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

fn flat(vectors: impl ExactSizeIterator<Item = Vec2>) -> Result<Vec<f64>> {
    collect(2 * vectors.len(), vectors.flat_map(<[f64; 2]>::from))
}

fn pairs(flat: &[f64]) -> impl Iterator<Item = [f64; 2]> {
    flat.as_chunks().0.iter().copied()
}
