//! Lists in order.

use alloc::vec::Vec;

/// Puts an item in its place, unless it is there already.
pub(crate) fn include<T: Ord>(sorted: &mut Vec<T>, item: T) {
    if let Err(place) = sorted.binary_search(&item) {
        sorted.insert(place, item);
    }
}

/// Shell's sort, which is quick on lists that are short or nearly in order. That of `core` would add
/// 2 kB to the gzipped engine for each type that is sorted.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut gap = if items.is_sorted_by_key(&key) { 1 } else { items.len() };
    while gap > 1 {
        gap = (gap * 4 / 9).max(1);
        for mut place in gap..items.len() {
            while place >= gap && key(&items[place]) < key(&items[place - gap]) {
                items.swap(place, place - gap);
                place -= gap;
            }
        }
    }
}
