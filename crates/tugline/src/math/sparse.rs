//! A sparse, positive definite matrix whose nodes have two unknowns each, laid out for elimination.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Range;

use super::Vec2;
use super::block::{Block, pack};
use super::elimination::{Column, find_entry, solve};
use super::ordering::minimum_degree;

#[derive(Clone, Debug)]
pub(crate) struct Sparse {
    /// Each node's column. It is kept for the matrix's life.
    places: Vec<usize>,
    /// The first `lasting` are always there.
    edges: Vec<Edge>,
    lasting: usize,
    columns: Vec<Column>,
    /// The entries below the diagonal.
    rows: Vec<usize>,
    blocks: Vec<Block>,
    /// Room to lay those out, for each column.
    families: Vec<Family>,
}

/// It couples a column to a later one, its `row`.
#[derive(Clone, Copy, Debug)]
struct Edge {
    column: usize,
    row: usize,
    /// Another edge of the same column.
    next: Option<usize>,
}

/// A column's parent is the row of its first entry.
#[derive(Clone, Copy, Debug, Default)]
struct Family {
    first_edge: Option<usize>,
    first_child: Option<usize>,
    next_sibling: Option<usize>,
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
            blocks: Vec::new(),
            families: alloc::vec![Family::default(); late.len()],
        };
        matrix.couple(edges.iter().copied());
        matrix.lasting = matrix.edges.len();
        let spare = 4 * late.len() * late.iter().filter(|&&late| late).count().min(4);
        matrix.edges.reserve(spare);
        matrix.rows.reserve(spare);
        matrix.blocks.reserve(spare);
        matrix
    }

    /// Makes room for these pairs of nodes, in place of any others that were coupled in passing.
    pub fn couple(&mut self, edges: impl Iterator<Item = [usize; 2]>) {
        self.edges.truncate(self.lasting);
        let columns = edges.map(|edge| edge.map(|node| self.places[node]));
        self.edges.extend(columns.map(|[a, b]| Edge {
            column: a.min(b),
            row: a.max(b),
            next: None,
        }));
        self.lay_out();
    }

    /// A column has entries for its own edges, and for what eliminating its children leaves it.
    fn lay_out(&mut self) {
        let Self { edges, columns, rows, families, .. } = self;
        families.fill(Family::default());
        for (i, edge) in edges.iter_mut().enumerate() {
            edge.next = families[edge.column].first_edge.replace(i);
        }
        rows.clear();
        for column in 0..columns.len() {
            let (start, Family { first_edge, first_child, .. }) = (rows.len(), families[column]);
            rows.extend(successors(first_edge, |&it| edges[it].next).map(|it| edges[it].row));
            for child in successors(first_child, |&it| families[it].next_sibling) {
                let Range { start, end } = columns[child].entries;
                rows.extend_from_within(start + 1..end);
            }
            sort_once_each(rows, start);
            columns[column].entries = start..rows.len();
            if let Some(&parent) = rows.get(start) {
                families[column].next_sibling = families[parent].first_child.replace(column);
            }
        }
        self.blocks.clear();
        self.blocks.resize(rows.len(), Block::default());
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
        let entry = find_entry(&self.rows, self.columns[a.min(b)].entries.start, a.max(b));
        self.blocks[entry] += if a > b { block } else { block.transposed() };
    }

    /// Solves the system, and makes way for the next.
    pub fn solve(&mut self) {
        solve(&mut self.columns, &self.rows, &mut self.blocks);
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
