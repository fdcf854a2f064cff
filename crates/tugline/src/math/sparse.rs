//! A sparse, positive definite matrix whose nodes have two unknowns each, laid out for elimination.

use alloc::vec::Vec;
use core::ops::Range;

use super::Vec2;
use super::block::{Block, pack};
use super::elimination::{Column, Entry, solve};
use super::ordering::minimum_degree;

const NONE: usize = usize::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Sparse {
    /// Each node's column. It is kept for the matrix's life.
    places: Vec<usize>,
    /// The pairs of columns that are coupled, earlier first. The first `lasting` always are.
    edges: Vec<[usize; 2]>,
    lasting: usize,
    columns: Vec<Column>,
    entries: Vec<Entry>,
    /// Room to lay the entries out: their rows, the edges in order, and each column's first child and
    /// sibling.
    rows: Vec<usize>,
    sorted: Vec<[usize; 2]>,
    family: Vec<[usize; 2]>,
}

impl Sparse {
    /// Nodes that may be coupled to others in passing are to be `late`.
    pub fn new(late: &[bool], edges: &[[usize; 2]]) -> Self {
        let mut matrix = Self {
            places: minimum_degree(late, edges),
            edges: Vec::new(),
            lasting: 0,
            columns: alloc::vec![Column::default(); late.len()],
            rows: Vec::new(),
            entries: Vec::new(),
            sorted: Vec::new(),
            family: alloc::vec![[NONE; 2]; late.len()],
        };
        matrix.couple(edges.iter().copied());
        matrix.lasting = matrix.edges.len();
        let spare = 4 * late.len() * late.iter().filter(|&&late| late).count().min(4);
        matrix.edges.reserve(spare);
        matrix.sorted.reserve(spare);
        matrix.rows.reserve(spare);
        matrix.entries.reserve(spare);
        matrix
    }

    /// Makes room for these pairs of nodes, in place of any others that were coupled in passing.
    pub fn couple(&mut self, edges: impl Iterator<Item = [usize; 2]>) {
        self.edges.truncate(self.lasting);
        let columns = edges.map(|edge| edge.map(|node| self.places[node]));
        self.edges.extend(columns.map(|[a, b]| [a.min(b), a.max(b)]));
        self.lay_out();
    }

    /// A column has entries for its own edges, and for what eliminating its children leaves it.
    fn lay_out(&mut self) {
        let Self { columns, rows, sorted, family, .. } = self;
        sorted.clone_from(&self.edges);
        sorted.sort_unstable();
        rows.clear();
        family.fill([NONE; 2]);
        let mut edges = sorted.iter().peekable();
        for column in 0..columns.len() {
            let start = rows.len();
            rows.extend(core::iter::from_fn(|| Some(edges.next_if(|it| it[0] == column)?[1])));
            let mut child = family[column][0];
            while child != NONE {
                let Range { start, end } = columns[child].entries;
                rows.extend_from_within(start + 1..end);
                child = family[child][1];
            }
            sort_once_each(rows, start);
            columns[column].entries = start..rows.len();
            if let Some(&parent) = rows.get(start) {
                family[column][1] = core::mem::replace(&mut family[parent][0], column);
            }
        }
        self.entries.clear();
        self.entries.extend(rows.iter().map(|&row| Entry { block: Block::default(), row }));
    }

    pub fn couples(&self, [a, b]: [usize; 2]) -> bool {
        let (a, b) = (self.places[a], self.places[b]);
        self.rows[self.columns[a.min(b)].entries.clone()].contains(&a.max(b))
    }

    /// In each system, every node is to be set before anything is added to it.
    #[inline(always)]
    pub fn set(&mut self, node: usize, diagonal: Block, value: Vec2) {
        let column = &mut self.columns[self.places[node]];
        (column.diagonal, column.value) = (diagonal, pack(value));
    }

    #[inline(always)]
    pub fn add(&mut self, node: usize, diagonal: Block, value: Vec2) {
        let column = &mut self.columns[self.places[node]];
        column.diagonal += diagonal;
        column.value += pack(value);
    }

    /// Adds a block between two nodes that are coupled, and its mirror.
    #[inline(always)]
    pub fn add_between(&mut self, row: usize, column: usize, block: Block) {
        let (a, b) = (self.places[row], self.places[column]);
        let mut entry = self.columns[a.min(b)].entries.start;
        while self.entries[entry].row != a.max(b) {
            entry += 1;
        }
        self.entries[entry].block += if a > b { block } else { block.transposed() };
    }

    /// Solves the system, and makes way for the next.
    pub fn solve(&mut self) {
        solve(&mut self.columns, &mut self.entries);
    }

    /// After [`solve`](Self::solve).
    #[inline(always)]
    pub fn solution(&self, node: usize) -> Vec2 {
        self.columns[self.places[node]].value.to_array().into()
    }
}

/// Sorts a list from `start` on, and leaves one of each number there.
fn sort_once_each(list: &mut Vec<usize>, start: usize) {
    list[start..].sort_unstable();
    let mut end = start;
    for i in start..list.len() {
        if end == start || list[end - 1] != list[i] {
            (list[end], end) = (list[i], end + 1);
        }
    }
    list.truncate(end);
}
