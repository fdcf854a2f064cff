//! A list in order, as a set that keeps its room when it is emptied.

use alloc::vec::Vec;

/// Puts an item in its place, unless it is there already.
pub(crate) fn include<T: Ord>(sorted: &mut Vec<T>, item: T) {
    if let Err(place) = sorted.binary_search(&item) {
        sorted.insert(place, item);
    }
}
