//! LDLᵀ elimination of a sparse, positive definite matrix whose nodes have two unknowns each.

use core::ops::Range;

use wide::f64x2;

use super::block::Block;
use super::max;

/// A pivot keeps at least this share of its diagonal. Less would be rounding, and perhaps negative.
const LEAST_PIVOT: f64 = 1e-15;

#[derive(Clone, Debug, Default)]
pub(super) struct Column {
    pub diagonal: Block,
    /// The right-hand side, and then the solution.
    pub value: f64x2,
    /// The least pivots, and then one over the pivots.
    pivots: [f64; 2],
    /// What its first unknown's row is taken from its second's by.
    shear: f64,
    /// Its entries below the diagonal, by ascending row. They follow those of the column before.
    pub entries: Range<usize>,
}

/// Each entry has a row and a block. Leaves the solution in each column's `value`, and every block
/// zero. There must be an entry for all that elimination fills in.
pub(super) fn solve(columns: &mut [Column], rows: &[usize], blocks: &mut [Block]) {
    // With one length, one bounds check serves both.
    let blocks = &mut blocks[..rows.len()];
    for Column { diagonal: Block(first, second), pivots, .. } in columns.iter_mut() {
        *pivots = [first.to_array()[0] * LEAST_PIVOT, second.to_array()[1] * LEAST_PIVOT];
    }
    let mut ready = 0;
    for place in 0..columns.len() {
        if place == ready {
            ready = pivot_from(columns, place, rows);
        }
        eliminate(columns, place, rows, blocks);
    }
    for place in (0..columns.len()).rev() {
        substitute(columns, place, rows, blocks);
    }
}

/// Pivots each column from `place` on, up to the first that one of them will change, and returns that.
/// Their divisions then do not wait for each other.
#[inline(always)]
fn pivot_from(columns: &mut [Column], mut place: usize, rows: &[usize]) -> usize {
    let mut end = columns.len();
    while place < end {
        let column = &mut columns[place];
        pivot(column);
        end = rows[column.entries.clone()].first().map_or(end, |&row| end.min(row));
        place += 1;
    }
    end
}

/// One unknown goes after the other. Inverting the block would lose a light mass beside a stiff link.
#[inline(always)]
fn pivot(column: &mut Column) {
    let ([a, b], [_, c]) = (column.diagonal.0.to_array(), column.diagonal.1.to_array());
    let inverse = 1.0 / max(a, column.pivots[0]);
    let shear = b * inverse;
    let pivots = [inverse, 1.0 / max(c - shear * b, column.pivots[1])];
    let [x, y] = column.value.to_array();
    let value = f64x2::from_array([x, y - shear * x]);
    (column.value, column.pivots, column.shear) = (value, pivots, shear);
}

/// Takes a column that is pivoted out of those after it.
#[inline(always)]
fn eliminate(columns: &mut [Column], place: usize, rows: &[usize], blocks: &mut [Block]) {
    let Column { value, pivots, shear, entries: Range { start, end }, .. } = columns[place];
    // From the last, so that each entry finds those after it sheared already.
    for near in (start..end).rev() {
        let Block(first, second) = &mut blocks[near];
        *second -= *first * shear;
        let (block, target) = (blocks[near], &mut columns[rows[near]]);
        let factor = block.scaled(-f64x2::from(pivots));
        let mirror = factor.transposed();
        target.value += factor.times(value);
        target.diagonal += block.after(mirror);
        let mut theirs = target.entries.start;
        for far in near + 1..end {
            theirs = find_entry(rows, theirs, rows[far]);
            let update = blocks[far].after(mirror);
            blocks[theirs] += update;
            theirs += 1;
        }
    }
}

/// The first entry from this one on that is in `row`. Its column must have one.
#[inline(always)]
pub(super) fn find_entry(rows: &[usize], mut entry: usize, row: usize) -> usize {
    while rows[entry] != row {
        entry += 1;
    }
    entry
}

/// Solves a column, from those after it.
#[inline(always)]
fn substitute(columns: &mut [Column], place: usize, rows: &[usize], blocks: &mut [Block]) {
    let Column { mut value, pivots, shear, ref entries, .. } = columns[place];
    for (block, &row) in blocks[entries.clone()].iter_mut().zip(&rows[entries.clone()]) {
        value -= core::mem::take(block).transposed().times(columns[row].value);
    }
    let [x, y] = (value * f64x2::from(pivots)).to_array();
    columns[place].value = f64x2::from_array([x - shear * y, y]);
}
