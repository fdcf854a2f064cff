//! A world as bytes.
//!
//! They are [`MAGIC`], the version in two bytes, the world and then its obstacles in postcard's format,
//! and a CRC-32 of all that. The numbers at both ends have their low byte first.
//!
//! Every struct that derives `Serialize` is a part of the format. Once a version is released, a change to
//! one needs a new version, and a way to read the old.

mod check;
mod ids;

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::space::{MAGIC, SAVED};
use super::{Broken, Counts, Grouping, Host, Member, Sensed, Ties, World};
use crate::Error;
use crate::collide::scenery::Scenery;
use crate::state::obstacle::{Placed, serial_numbers};
use crate::state::settings::Settings;
use crate::time::Clock;

const VERSION: u16 = 1;
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// All of a world but its obstacles. `World` itself has no serde traits, which would skip the checks.
#[derive(Serialize, Deserialize)]
pub(crate) struct Fields(#[serde(with = "Remote")] pub World);

#[derive(Serialize, Deserialize)]
#[serde(remote = "World")]
struct Remote {
    settings: Settings,
    substeps: u32,
    is_solid: bool,
    members: Vec<Member>,
    counts: Counts,
    ties: Ties,
    winches: Vec<[usize; 2]>,
    #[serde(skip)]
    scenery: Scenery,
    host: Host,
    grouping: Grouping,
    clock: Clock,
    last_step: f64,
    breaks: Vec<Broken>,
    sensed: Sensed,
    is_ahead: bool,
    is_stirred: bool,
    serial: usize,
}

/// A world's rope is its simulation alone.
pub(super) mod rope {
    use alloc::boxed::Box;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::Rope;
    use crate::state::obstacle::serial_number;

    pub fn serialize<S: Serializer>(rope: &Rope, to: S) -> Result<S::Ok, S::Error> {
        rope.sim.serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Box<Rope>, D::Error> {
        Ok(Box::new(Rope::from_parts(Deserialize::deserialize(from)?, serial_number())))
    }
}

impl World {
    /// All of the world as bytes, for [`load`](Self::load). They carry a format version, and are the same
    /// for the same world in any process, and in JavaScript.
    ///
    #[doc = example!("save")]
    #[inline]
    pub fn save(&self) -> Vec<u8> {
        let mut parts = (Fields(self.clone()), self.scenery.all().cloned().collect::<Vec<_>>());
        ids::renumber(&mut parts.0.0, &mut parts.1, |_| 0);
        let mut bytes = [MAGIC, &VERSION.to_le_bytes()].concat();
        bytes.extend(postcard::to_allocvec(&parts).expect("a vector takes any number of bytes"));
        bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
        bytes
    }

    /// The world that was saved as these `bytes`. It goes on to the same bits. It has ids of its own, and
    /// its lists of them are in the same order.
    ///
    /// Bytes that are damaged, cut off or from a newer version are refused.
    #[inline]
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let refusal = |allowed| Error::out_of_range("bytes", allowed);
        let damaged = refusal("a whole saved world, and these are damaged or cut off");
        let rest = bytes.strip_prefix(MAGIC).ok_or(refusal(SAVED))?;
        let (&version, rest) = rest.split_first_chunk().ok_or(damaged)?;
        if u16::from_le_bytes(version) > VERSION {
            return Err(refusal(
                "saved by this version of Tugline or an older one, and these are from a newer",
            ));
        }
        let (body, &sum) = rest.split_last_chunk().ok_or(damaged)?;
        if u32::from_le_bytes(sum) != CHECKSUM.checksum(&bytes[..bytes.len() - sum.len()]) {
            return Err(damaged);
        }
        let (Fields(world), obstacles): (_, Vec<Placed>) =
            postcard::from_bytes(body).map_err(|_| damaged)?;
        world.restart(obstacles).ok_or(damaged)
    }

    /// Makes a world that has been read ready to run, unless it is not sound.
    fn restart(mut self, mut obstacles: Vec<Placed>) -> Option<Self> {
        ids::renumber(&mut self, &mut obstacles, serial_numbers);
        if !check::are_sound(&obstacles) || !self.is_sound() {
            return None;
        }
        obstacles.into_iter().for_each(|obstacle| self.scenery.add(obstacle));
        self.scenery.tidy();
        self.follow_ties();
        Some(self)
    }
}
