//! What a contact keeps from one step to the next.

use alloc::vec::Vec;

use super::obstacle::ObstacleId;
use crate::math::{Spin, Vector};

/// Names a contact, whatever else comes and goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Key {
    /// That of the rope's point or link, or of the body's centre. The rope or body owns the contact.
    pub node: u32,
    /// Which of a body's shapes it is on.
    pub own_shape: u32,
    /// The other's shape, or the other rope.
    pub other: ObstacleId,
    /// Whether the vertex is the other's, and which corner or point it is.
    pub vertex: (bool, u32),
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Memory {
    pub force: f64,
    pub lift: f64,
    /// How far it has slid since it stuck, as the normal crossed with that way.
    pub slid: Spin,
    /// The speed at which it is to bounce open in the next step.
    pub rebound: f64,
    /// Toward its first place, if it is pressed or buried. Otherwise it is 0.
    pub normal: Vector,
    /// For how many steps it has been pressed, up to 255.
    pub age: u8,
}

/// A contact between two ticks. Its node counts from its owner's first.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Kept {
    pub key: Key,
    pub memory: Memory,
}

/// All the contacts between two things, over a tick.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Touch {
    /// Their ids. The first is the older rope or body.
    pub pair: [usize; 2],
    /// On the second.
    pub impulse: Vector,
    /// Of the hardest contact: its force, its place, and its normal toward the second.
    pub hardest: f64,
    pub at: Vector,
    pub normal: Vector,
}

impl Touch {
    /// Adds it to a list that is in the order of their pairs.
    pub fn add_to(self, all: &mut Vec<Self>) {
        match all.binary_search_by_key(&self.pair, |touch| touch.pair) {
            Ok(index) => {
                let (known, impulse) = (all[index], all[index].impulse + self.impulse);
                all[index] =
                    Self { impulse, ..if self.hardest > known.hardest { self } else { known } };
            }
            Err(index) => all.insert(index, self),
        }
    }

    /// The same, with its two things the other way round.
    pub fn reversed(self) -> Self {
        let Self { pair: [first, second], impulse, normal, .. } = self;
        Self { pair: [second, first], impulse: -impulse, normal: -normal, ..self }
    }
}
