//! An order of elimination that keeps a sparse matrix sparse.
//!
//! The crates that do this (`amd`, `faer`, `sprs`) need `std`, or are larger than the whole engine.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::sorted::include;

/// Gives each node its place, by minimum degree: the one with the fewest neighbours goes next, and
/// they become each other's. Those that are `late` go after all the rest.
pub(crate) fn minimum_degree(late: &[bool], edges: &[[usize; 2]]) -> Vec<usize> {
    let mut neighbours = alloc::vec![Vec::new(); late.len()];
    for &[a, b] in edges {
        include(&mut neighbours[a], b);
        include(&mut neighbours[b], a);
    }
    let rank = |node: usize, neighbours: &[usize]| Reverse((late[node], neighbours.len(), node));
    let mut queue: BinaryHeap<_> = (0..).zip(&neighbours).map(|(i, of)| rank(i, of)).collect();
    let (mut places, mut next) = (alloc::vec![usize::MAX; late.len()], 0);
    while let Some(Reverse((_, degree, node))) = queue.pop() {
        if places[node] != usize::MAX || degree != neighbours[node].len() {
            continue;
        }
        (places[node], next) = (next, next + 1);
        let clique = core::mem::take(&mut neighbours[node]);
        for &each in &clique {
            let own = &mut neighbours[each];
            own.retain(|&other| other != node);
            clique.iter().filter(|&&other| other != each).for_each(|&other| include(own, other));
            queue.push(rank(each, own));
        }
    }
    places
}
