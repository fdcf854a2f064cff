//! A snapshot, whose bytes JavaScript takes over.

use alloc::vec::Vec;

use tugline::{Obstacles, Packed};
use wasm_bindgen::prelude::*;

use super::{RangeError, Result, refusal};

#[wasm_bindgen]
pub struct Snapshot(Vec<u8>, Obstacles);

#[wasm_bindgen]
impl Snapshot {
    #[wasm_bindgen(js_name = takeBytes)]
    pub fn take_bytes(&mut self) -> Vec<u8> {
        core::mem::take(&mut self.0)
    }
}

impl Snapshot {
    pub(super) fn pack(snapshot: impl Packed) -> Result<Self> {
        snapshot.pack().map(|(bytes, obstacles)| Self(bytes, obstacles)).ok_or_else(is_broken)
    }

    pub(super) fn unpack<T: Packed>(&self, bytes: &[u8]) -> Result<T> {
        T::unpack(bytes, &self.1).ok_or_else(is_broken)
    }
}

fn is_broken() -> RangeError {
    refusal("snapshot must be from snapshot()")
}
