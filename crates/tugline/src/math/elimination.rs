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

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub block: Block,
    pub row: usize,
}

/// Leaves the solution in each column's `value`, and every entry zero. There must be an entry for all
/// that elimination fills in.
pub(super) fn solve(columns: &mut [Column], entries: &mut [Entry]) {
    for Column { diagonal: Block(first, second), pivots, .. } in columns.iter_mut() {
        *pivots = [first.to_array()[0] * LEAST_PIVOT, second.to_array()[1] * LEAST_PIVOT];
    }
    let mut later = &mut *entries;
    for place in 0..columns.len() {
        let own;
        (own, later) = later.split_at_mut(columns[place].entries.len());
        eliminate(columns, place, own, later);
    }
    for place in (0..columns.len()).rev() {
        substitute(columns, place, entries);
    }
}

/// One unknown goes after the other. Inverting the block would lose a light mass beside a stiff link.
#[inline(always)]
fn eliminate(columns: &mut [Column], place: usize, own: &mut [Entry], later: &mut [Entry]) {
    let column = &mut columns[place];
    let ([a, b], [_, c]) = (column.diagonal.0.to_array(), column.diagonal.1.to_array());
    let inverse = 1.0 / max(a, column.pivots[0]);
    let shear = b * inverse;
    let pivots = [inverse, 1.0 / max(c - shear * b, column.pivots[1])];
    let [x, y] = column.value.to_array();
    let value = f64x2::from_array([x, y - shear * x]);
    (column.value, column.pivots, column.shear) = (value, pivots, shear);
    for Entry { block: Block(first, second), .. } in own.iter_mut() {
        *second -= *first * shear;
    }

    let (first_later, mut own) = (column.entries.end, &*own);
    while let [near, farther @ ..] = own {
        let (factor, target) = (near.block.scaled(-f64x2::from(pivots)), &mut columns[near.row]);
        let mirror = factor.transposed();
        target.value += factor.times(value);
        target.diagonal += near.block.after(mirror);
        if farther.is_empty() {
            break;
        }
        let mut theirs = later[target.entries.start - first_later..].iter_mut();
        for far in farther {
            if let Some(entry) = theirs.find(|entry| entry.row == far.row) {
                entry.block += far.block.after(mirror);
            }
        }
        own = farther;
    }
}

/// Solves a column, from those after it.
#[inline(always)]
fn substitute(columns: &mut [Column], place: usize, entries: &mut [Entry]) {
    let Column { mut value, pivots, shear, entries: ref own, .. } = columns[place];
    for Entry { block, row } in &mut entries[own.clone()] {
        value -= core::mem::take(block).transposed().times(columns[*row].value);
    }
    let [x, y] = (value * f64x2::from(pivots)).to_array();
    columns[place].value = f64x2::from_array([x - shear * y, y]);
}
