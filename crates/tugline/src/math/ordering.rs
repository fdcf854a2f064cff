//! Orders the nodes of a graph so that eliminating them joins few that were apart: each time, one
//! with the fewest neighbours goes next. This is the minimum degree ordering.

use alloc::vec::Vec;

const NONE: u32 = u32::MAX;

/// A node's neighbours, in the pool.
#[derive(Clone, Copy, Debug, Default)]
struct List {
    start: usize,
    count: usize,
    room: usize,
    /// Its latest entry in the queues. Any earlier one is stale.
    ticket: u32,
    /// Equal to the current stamp, while it is in the list that is being added to.
    mark: usize,
}

/// Room for the work, which is kept from one ordering to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Ordering {
    lists: Vec<List>,
    pool: Vec<u32>,
    /// For each degree, the first and last ticket of a queue. Taking nodes in turn interleaves the
    /// chains of divisions that do not depend on each other, which a processor can then overlap.
    queues: Vec<[u32; 2]>,
    /// Each ticket's node, and the next in its queue.
    tickets: Vec<[u32; 2]>,
    least_degree: usize,
    stamp: usize,
}

impl Ordering {
    /// Visits each node in order, with the neighbours that it has when it is eliminated.
    pub fn run(&mut self, nodes: usize, edges: &[[u32; 2]], mut visit: impl FnMut(u32, &[u32])) {
        self.reset(nodes, edges);
        for _ in 0..nodes {
            let node = self.dequeue();
            let List { start, count, .. } = self.lists[node as usize];
            visit(node, &self.pool[start..start + count]);
            for place in start..start + count {
                self.take_over(self.pool[place], node);
            }
        }
    }

    /// Makes the room for a graph that is this many times as large as the last.
    pub fn make_room(&mut self, factor: usize) {
        self.pool.reserve(2 * factor * self.pool.len());
        self.tickets.reserve(factor * self.tickets.len());
    }

    /// An edge may be listed more than once.
    fn reset(&mut self, nodes: usize, edges: &[[u32; 2]]) {
        self.lists.clear();
        self.lists.resize(nodes, List::default());
        edges.iter().flatten().for_each(|&node| self.lists[node as usize].room += 1);
        let mut start = 0;
        for list in &mut self.lists {
            (list.start, start) = (start, start + list.room);
        }
        self.pool.clear();
        self.pool.resize(start, 0);
        for [node, other] in edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
            let list = &mut self.lists[node as usize];
            self.pool[list.start + list.count] = other;
            list.count += 1;
        }
        self.queues.clear();
        self.queues.resize(nodes, [NONE; 2]);
        self.tickets.clear();
        for node in 0..nodes as u32 {
            self.tidy(node, node);
            self.enqueue(node);
        }
    }

    /// Drops repeats, itself and one that is `gone` from a node's list, and marks the rest.
    fn tidy(&mut self, node: u32, gone: u32) {
        self.stamp += 1;
        self.lists[node as usize].mark = self.stamp;
        self.lists[gone as usize].mark = self.stamp;
        let List { start, count, .. } = self.lists[node as usize];
        self.lists[node as usize].count = 0;
        (start..start + count).for_each(|place| self.add(node, self.pool[place]));
    }

    fn add(&mut self, node: u32, other: u32) {
        if core::mem::replace(&mut self.lists[other as usize].mark, self.stamp) == self.stamp {
            return;
        }
        let list = &mut self.lists[node as usize];
        if list.count == list.room {
            let start = self.pool.len();
            self.pool.extend_from_within(list.start..list.start + list.count);
            (list.start, list.room) = (start, 2 * list.count + 1);
            self.pool.resize(start + list.room, 0);
        }
        self.pool[list.start + list.count] = other;
        list.count += 1;
    }

    /// Gives a node the other neighbours of one that is `gone`.
    fn take_over(&mut self, node: u32, gone: u32) {
        self.tidy(node, gone);
        let List { start, count, .. } = self.lists[gone as usize];
        (start..start + count).for_each(|place| self.add(node, self.pool[place]));
        self.enqueue(node);
    }

    fn enqueue(&mut self, node: u32) {
        let (ticket, list) = (self.tickets.len() as u32, &mut self.lists[node as usize]);
        self.tickets.push([node, NONE]);
        list.ticket = ticket;
        self.least_degree = self.least_degree.min(list.count);
        let [first, last] = &mut self.queues[list.count];
        if *first == NONE {
            *first = ticket;
        } else {
            self.tickets[*last as usize][1] = ticket;
        }
        *last = ticket;
    }

    fn dequeue(&mut self) -> u32 {
        loop {
            let ticket = self.queues[self.least_degree][0];
            if ticket == NONE {
                self.least_degree += 1;
                continue;
            }
            let [node, next] = self.tickets[ticket as usize];
            self.queues[self.least_degree][0] = next;
            if self.lists[node as usize].ticket == ticket {
                return node;
            }
        }
    }
}
