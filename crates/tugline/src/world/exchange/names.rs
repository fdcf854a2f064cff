//! Gives each piece of a host's collider the id that it had in the step before, so that its contacts last.

use alloc::vec::Vec;

use crate::state::obstacle::serial_number;
use crate::{ObstacleId, Vec2};

/// A hash of each piece, and its id, in order.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Names(pub Vec<(u64, ObstacleId)>);

impl Names {
    /// The id of a piece of the collider that has this `key`. It is new, unless it is here or was `before`.
    pub(super) fn name(
        &mut self,
        before: &Self,
        key: u64,
        corners: &[Vec2],
        radius: f64,
    ) -> ObstacleId {
        let numbers = corners.iter().flat_map(|corner| [corner.x, corner.y]).chain([radius]);
        let hash = numbers.fold(mix(0, key), |hash, number| mix(hash, number.to_bits()));
        let find = |names: &Self| names.0.binary_search_by_key(&hash, |name| name.0);
        let place = find(self).unwrap_or_else(|place| {
            let id =
                find(before).map_or_else(|_| ObstacleId(serial_number()), |old| before.0[old].1);
            self.0.insert(place, (hash, id));
            place
        });
        self.0[place].1
    }
}

/// Multiplies and shifts, as SplitMix64 does.
fn mix(hash: u64, more: u64) -> u64 {
    let mixed = (hash ^ more ^ (more >> 32)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb).rotate_left(31)
}
