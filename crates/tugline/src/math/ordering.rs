//! An order of elimination that keeps a sparse matrix sparse.
//!
//! The crates that do this (`amd`, `faer`, `sprs`) need `std`, or are larger than the whole engine.

use alloc::vec::Vec;

use super::sorted::include;

/// Gives each node its place, by minimum degree: the one with the fewest neighbours goes next, and
/// they become each other's. Those that are `late` go after all the rest.
///
/// Of equals, the one that has been left alone longest goes first. So one elimination seldom waits for
/// the last, and the processor can do several at once.
pub(crate) fn minimum_degree(late: &[bool], edges: &[[usize; 2]]) -> Vec<usize> {
    let mut neighbours = alloc::vec![Vec::new(); late.len()];
    for &[a, b] in edges {
        include(&mut neighbours[a], b);
        include(&mut neighbours[b], a);
    }
    let (mut places, mut next) = (alloc::vec![0; late.len()], 0);
    for is_late in [false, true] {
        let mut queue = Queue::new(late.len());
        for node in (0..late.len()).filter(|&node| late[node] == is_late) {
            queue.push(node, neighbours[node].len());
        }
        while let Some(node) = queue.pop() {
            (places[node], next) = (next, next + 1);
            let clique = core::mem::take(&mut neighbours[node]);
            for &each in &clique {
                let own = &mut neighbours[each];
                own.retain(|&other| other != node);
                clique
                    .iter()
                    .filter(|&&other| other != each)
                    .for_each(|&other| include(own, other));
                if late[each] == is_late {
                    queue.push(each, own.len());
                }
            }
        }
    }
    places
}

/// Nodes by their degree, and then in the order in which they were last pushed.
struct Queue {
    /// For each degree, the nodes, and how many of them have been looked at.
    lines: Vec<(Vec<usize>, usize)>,
    /// For each node, its latest degree and its place in that line.
    latest: Vec<[usize; 2]>,
    least: usize,
}

impl Queue {
    fn new(nodes: usize) -> Self {
        Self { lines: Vec::new(), latest: alloc::vec![[0; 2]; nodes], least: 0 }
    }

    fn push(&mut self, node: usize, degree: usize) {
        self.lines.resize_with(self.lines.len().max(degree + 1), Default::default);
        (self.latest[node], self.least) =
            ([degree, self.lines[degree].0.len()], self.least.min(degree));
        self.lines[degree].0.push(node);
    }

    fn pop(&mut self) -> Option<usize> {
        loop {
            let (line, next) = self.lines.get_mut(self.least)?;
            let Some(&node) = line.get(*next) else {
                self.least += 1;
                continue;
            };
            *next += 1;
            if self.latest[node] == [self.least, *next - 1] {
                return Some(node);
            }
        }
    }
}
