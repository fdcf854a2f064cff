//! Snapshots as bytes. JavaScript collects its own memory whenever it needs room, but frees wasm's only
//! now and then, and never inside a loop. So the npm package keeps a snapshot's bulk on its own side.

use alloc::vec::Vec;

use crate::collide::scenery::Scenery;
use crate::{Snapshot, WorldSnapshot};

/// The part of a snapshot that is not packed, since it is shared with others.
#[derive(Debug)]
pub struct Obstacles(Scenery);

/// A snapshot that can be taken apart. The bytes are for this process alone.
pub trait Packed: Sized {
    /// Its state as bytes, and its obstacles.
    fn pack(self) -> Option<(Vec<u8>, Obstacles)>;

    /// There is none if the bytes are not from [`pack`](Self::pack).
    fn unpack(bytes: &[u8], obstacles: &Obstacles) -> Option<Self>;
}

// They are inline so that the package's boundary compiles them, which it does for size.
impl Packed for Snapshot {
    #[inline]
    fn pack(self) -> Option<(Vec<u8>, Obstacles)> {
        Some((postcard::to_allocvec(&self.0).ok()?, Obstacles(self.0.sim.method.scenery)))
    }

    #[inline]
    fn unpack(bytes: &[u8], Obstacles(scenery): &Obstacles) -> Option<Self> {
        let mut snapshot = Self(postcard::from_bytes(bytes).ok()?);
        snapshot.0.sim.method.scenery = scenery.clone();
        Some(snapshot)
    }
}

impl Packed for WorldSnapshot {
    #[inline]
    fn pack(self) -> Option<(Vec<u8>, Obstacles)> {
        Some((postcard::to_allocvec(&self.0).ok()?, Obstacles(self.0.scenery)))
    }

    #[inline]
    fn unpack(bytes: &[u8], Obstacles(scenery): &Obstacles) -> Option<Self> {
        let mut snapshot = Self(postcard::from_bytes(bytes).ok()?);
        snapshot.0.scenery = scenery.clone();
        Some(snapshot)
    }
}
