//! LDLᵀ elimination of a sparse, positive definite matrix whose nodes have two unknowns each.

use alloc::vec::Vec;
use core::ops::{AddAssign, Range};

use super::ordering::minimum_degree;
use super::{Vec2, max};

/// A pivot keeps at least this share of its diagonal. Less would be rounding, and perhaps negative.
const LEAST_PIVOT: f64 = 1e-15;

const NONE: usize = usize::MAX;

/// A 2×2 matrix, by its columns.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block(pub Vec2, pub Vec2);

impl Block {
    #[inline(always)]
    pub fn outer(rows: Vec2, columns: Vec2) -> Self {
        Self(rows * columns.x, rows * columns.y)
    }

    #[inline(always)]
    pub fn uniform(value: f64) -> Self {
        Self(Vec2::new(value, 0.0), Vec2::new(0.0, value))
    }

    #[inline(always)]
    pub fn times(self, vector: Vec2) -> Vec2 {
        self.0 * vector.x + self.1 * vector.y
    }

    #[inline(always)]
    pub fn scaled(self, by: Vec2) -> Self {
        Self(self.0 * by.x, self.1 * by.y)
    }

    #[inline(always)]
    fn transposed(self) -> Self {
        Self(Vec2::new(self.0.x, self.1.x), Vec2::new(self.0.y, self.1.y))
    }

    #[inline(always)]
    fn after(self, other: Self) -> Self {
        Self(self.times(other.0), self.times(other.1))
    }
}

impl AddAssign for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

#[derive(Clone, Debug, Default)]
struct Column {
    diagonal: Block,
    /// The right-hand side, and then the solution.
    value: Vec2,
    /// The least pivots, and then one over the pivots.
    pivots: Vec2,
    /// What its first unknown's row is taken from its second's by.
    shear: f64,
    /// Its entries below the diagonal.
    entries: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Sparse {
    /// Each node's column. It is kept for the matrix's life.
    places: Vec<usize>,
    /// The pairs of columns that are coupled, earlier first. The first `lasting` always are.
    edges: Vec<[usize; 2]>,
    lasting: usize,
    columns: Vec<Column>,
    rows: Vec<usize>,
    entries: Vec<Block>,
    /// Room to lay the entries out: the edges in order, and each column's first child and sibling.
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
        self.entries.resize(rows.len(), Block::default());
    }

    pub fn couples(&self, [a, b]: [usize; 2]) -> bool {
        let (a, b) = (self.places[a], self.places[b]);
        self.rows[self.columns[a.min(b)].entries.clone()].contains(&a.max(b))
    }

    /// Starts a system. Each node is then to be [`set`](Self::set) before anything is added to it.
    pub fn clear(&mut self) {
        self.entries.fill(Block::default());
    }

    #[inline(always)]
    pub fn set(&mut self, node: usize, diagonal: Block, value: Vec2) {
        let column = &mut self.columns[self.places[node]];
        (column.diagonal, column.value) = (diagonal, value);
    }

    #[inline(always)]
    pub fn add(&mut self, node: usize, diagonal: Block, value: Vec2) {
        let column = &mut self.columns[self.places[node]];
        column.diagonal += diagonal;
        column.value += value;
    }

    /// Adds a block between two nodes that are coupled, and its mirror.
    #[inline(always)]
    pub fn add_between(&mut self, row: usize, column: usize, block: Block) {
        let (a, b) = (self.places[row], self.places[column]);
        let mut entry = self.columns[a.min(b)].entries.start;
        while self.rows[entry] != a.max(b) {
            entry += 1;
        }
        self.entries[entry] += if a > b { block } else { block.transposed() };
    }

    /// After [`solve`](Self::solve).
    #[inline(always)]
    pub fn solution(&self, node: usize) -> Vec2 {
        self.columns[self.places[node]].value
    }

    pub fn solve(&mut self) {
        for Column { diagonal, pivots, .. } in &mut self.columns {
            *pivots = Vec2::new(diagonal.0.x, diagonal.1.y) * LEAST_PIVOT;
        }
        (0..self.columns.len()).for_each(|column| self.eliminate(column));
        for column in (0..self.columns.len()).rev() {
            let Column { mut value, pivots, shear, ref entries, .. } = self.columns[column];
            for (&row, block) in
                self.rows[entries.clone()].iter().zip(&self.entries[entries.clone()])
            {
                value -= block.transposed().times(self.columns[row].value);
            }
            let y = value.y * pivots.y;
            self.columns[column].value = Vec2::new(value.x * pivots.x - shear * y, y);
        }
    }

    /// One unknown goes after the other. Inverting the block would lose a light mass beside a stiff link.
    #[inline(always)]
    fn eliminate(&mut self, place: usize) {
        let Self { columns, rows, entries, .. } = self;
        let column = &mut columns[place];
        let Block(first, second) = column.diagonal;
        let inverse = 1.0 / max(first.x, column.pivots.x);
        let shear = first.y * inverse;
        let pivots = Vec2::new(inverse, 1.0 / max(second.y - shear * first.y, column.pivots.y));
        column.value.y -= shear * column.value.x;
        (column.pivots, column.shear) = (pivots, shear);

        let (value, own) = (column.value, column.entries.clone());
        for Block(first, second) in &mut entries[own.clone()] {
            *second -= *first * shear;
        }
        for near in own.clone() {
            let (factor, target) = (entries[near].scaled(-pivots), &mut columns[rows[near]]);
            let mirror = factor.transposed();
            target.value += factor.times(value);
            target.diagonal += entries[near].after(mirror);
            let mut entry = target.entries.start;
            for far in near + 1..own.end {
                while rows[entry] != rows[far] {
                    entry += 1;
                }
                let change = entries[far].after(mirror);
                entries[entry] += change;
            }
        }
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
