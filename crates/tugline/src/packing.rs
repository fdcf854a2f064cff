//! Snapshots as bytes, and ids as numbers. JavaScript collects its own memory whenever it needs room, but
//! frees wasm's only now and then, and never inside a loop. So the npm package keeps both on its own side.

use alloc::vec::Vec;

use crate::collide::scenery::Scenery;
use crate::world::Fields;
use crate::{
    BodyId, ObstacleId, Rope, RopeId, SliderId, Snapshot, TieId, WinchId, World, WorldSnapshot,
};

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
        Some((
            postcard::to_allocvec(&(&self.0.sim, self.0.serial)).ok()?,
            Obstacles(self.0.sim.method.scenery),
        ))
    }

    #[inline]
    fn unpack(bytes: &[u8], Obstacles(scenery): &Obstacles) -> Option<Self> {
        let (sim, serial) = postcard::from_bytes(bytes).ok()?;
        let mut snapshot = Self(Rope::from_parts(sim, serial));
        snapshot.0.sim.method.scenery = scenery.clone();
        Some(snapshot)
    }
}

impl Packed for WorldSnapshot {
    #[inline]
    fn pack(self) -> Option<(Vec<u8>, Obstacles)> {
        let fields = Fields(self.0);
        Some((postcard::to_allocvec(&fields).ok()?, Obstacles(fields.0.scenery)))
    }

    #[inline]
    fn unpack(bytes: &[u8], Obstacles(scenery): &Obstacles) -> Option<Self> {
        let mut snapshot = Self(postcard::from_bytes::<Fields>(bytes).ok()?.0);
        snapshot.0.scenery = scenery.clone();
        snapshot.0.follow_ties();
        Some(snapshot)
    }
}

/// An id. No two in a process have the same number, whatever their kinds.
pub trait Numbered {
    /// Its number.
    fn number(self) -> usize;

    /// The `number` must be from one of its own kind.
    fn with_number(number: usize) -> Self;
}

macro_rules! numbered {
    ($($id:ty),*) => {$(
        impl Numbered for $id {
            fn number(self) -> usize {
                self.0
            }

            fn with_number(number: usize) -> Self {
                Self(number)
            }
        }
    )*};
}

numbered!(RopeId, BodyId, ObstacleId, TieId, WinchId, SliderId);
#[cfg(not(dim3))]
numbered!(crate::ColliderId);

impl World {
    /// Sorts the obstacles that have been added, as a step does, so that a ray need not try each.
    #[doc(hidden)]
    pub fn tidy(&mut self) {
        self.scenery.tidy();
    }
}
