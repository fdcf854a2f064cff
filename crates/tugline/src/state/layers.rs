//! Which things meet.

/// Two things meet only if each one's `layer` has a bit of the other's `mask`.
///
#[doc = example!("layers")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub struct Layers {
    /// The layers that it is on, a bit for each. Default: 1.
    pub layer: u32,
    /// The layers that it meets. Default: all.
    pub mask: u32,
}

impl Layers {
    pub(crate) const DEFAULT: Self = Self::new(1, u32::MAX);
    pub(crate) const NONE: Self = Self::new(0, 0);

    /// Those of a thing that is on each `layer`, and meets those in the `mask`.
    pub const fn new(layer: u32, mask: u32) -> Self {
        Self { layer, mask }
    }

    /// Whether things with these layers meet things with the `other` ones.
    pub fn meets(self, other: Self) -> bool {
        self.layer & other.mask != 0 && other.layer & self.mask != 0
    }
}

impl Default for Layers {
    fn default() -> Self {
        Self::DEFAULT
    }
}
