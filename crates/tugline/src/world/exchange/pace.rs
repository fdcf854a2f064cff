//! Tells a leap from a move. A host's fixed things have no speed, so each change of place is one or the other.

/// What something that only the host moves has done of late.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Pace {
    /// It has not been through a step.
    #[default]
    New,
    Still,
    Moving,
}

impl Pace {
    pub fn of(is_moving: bool) -> Self {
        if is_moving { Self::Moving } else { Self::Still }
    }

    /// Whether something that is `size` across, and is now a `distance` away, has been put there and not
    /// carried. What has no size is always carried.
    pub fn leaps(self, distance: f64, size: f64) -> bool {
        match self {
            Self::New => true,
            Self::Still => size > 0.0 && distance > size,
            Self::Moving => false,
        }
    }
}
