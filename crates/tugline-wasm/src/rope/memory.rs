//! Running out of memory would trap, and leave the rope that was in use borrowed for good. So a call
//! that allocates first makes sure that it can.

use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use super::{RangeError, Result, refusal};

/// More than a link takes in a bare rope, and in one with obstacles.
const BYTES_PER_LINK: [usize; 2] = if cfg!(dim3) { [1024, 6144] } else { [640, 2560] };

/// More than an obstacle takes in each rope that has it.
const BYTES_PER_OBSTACLE: usize = if cfg!(dim3) { 512 } else { 256 };

/// Kept free for the calls that take a few bytes, and for a step with very many contacts.
const SPARE: usize = 1 << 20;

fn is_full() -> RangeError {
    refusal("links do not fit in memory: free() some ropes")
}

/// Makes sure that a rope of this size can be made. The allocator keeps the room that this frees.
#[wasm_bindgen(js_name = makeRoom)]
pub fn make_room(links: usize, obstacles: usize) -> Result {
    let per_link = BYTES_PER_LINK[usize::from(obstacles > 0)];
    let bytes = obstacles
        .saturating_mul(BYTES_PER_OBSTACLE)
        .saturating_add(links.min(300_000) * per_link + SPARE);
    let mut room = Vec::<u8>::new();
    let reserved = room.try_reserve_exact(bytes);
    core::hint::black_box(room);
    reserved.map_err(|_| is_full())
}

/// Collects at most `count` items.
pub(super) fn collect<T>(count: usize, items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(count).map_err(|_| is_full())?;
    list.extend(items);
    Ok(list)
}
