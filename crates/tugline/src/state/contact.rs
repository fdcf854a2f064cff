//! What a contact keeps from one step to the next.

use super::obstacle::ObstacleId;
use crate::math::Vector;

/// Names a contact, whatever else comes and goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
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
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Memory {
    pub force: f64,
    pub lift: f64,
    pub slid: f64,
    /// The speed at which it is to bounce open in the next step.
    pub rebound: f64,
    /// Toward its first place, if it is pressed or buried. Otherwise it is 0.
    pub normal: Vector,
    /// For how many steps it has been pressed, up to 255.
    pub age: u8,
}

/// A contact between two ticks. Its node counts from its owner's first.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "packing", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Kept {
    pub key: Key,
    pub memory: Memory,
}
