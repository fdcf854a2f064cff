//! One Newton iteration for a chain with bending or contacts, as a symmetric band matrix.
//!
//! The unknowns are each point's move and each link's tension, in the order
//! `x₀ y₀ · x₁ y₁ T₀ x₂ y₂ T₁ …`. A tension comes after both of its points, so its pivot is their
//! mobility and not the link's tiny compliance, and LDLᵀ needs no pivoting.

use alloc::vec::Vec;

use crate::Vec2;
use crate::math::{max, min};
use crate::solver::Trial;

/// How far from the diagonal a link reaches: from `xᵢ` to `Tᵢ`.
const LINK_BAND: usize = 5;

/// How far a joint that bends reaches: from `xᵢ` to `xᵢ₊₂`.
const BENDING_BAND: usize = 6;

/// A row from its diagonal rightward, and its right-hand side.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    entries: [f64; BENDING_BAND + 1],
    value: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Band {
    /// Ends in spare rows, so that elimination needs no special cases there.
    rows: Vec<Row>,
    bends: bool,
}

impl Band {
    pub fn resize(&mut self, points: usize) {
        self.rows.resize(3 * points + BENDING_BAND, Row::default());
    }

    /// Starts a system with the inertia of the points, and the links.
    pub fn begin(&mut self, trial: &Trial) {
        self.bends = false;
        self.rows.fill(Row::default());
        for (rows, point) in self.rows.chunks_exact_mut(3).zip(&trial.points) {
            let pull = (point.target - point.position) * point.inertia;
            (rows[0].entries[0], rows[0].value) = (point.inertia, pull.x);
            (rows[1].entries[0], rows[1].value) = (point.inertia, pull.y);
        }
        self.rows[2].entries[0] = -1.0;

        for (link, ends) in trial.points.windows(2).enumerate() {
            let (rest, side) = (ends[0].rest, ends[1].position - ends[0].position);
            let length = max(side.length(), 1e-9 * rest);
            let axis = side * (1.0 / length);
            let geometric = ends[0].tension.abs() / length;
            self.add_spring(link, [-1.0, 1.0], axis.perpendicular(), geometric, 0.0);

            let rows = &mut self.rows[3 * link..3 * link + 6];
            (rows[0].entries[5], rows[1].entries[4]) = (-axis.x, -axis.y);
            (rows[3].entries[2], rows[4].entries[1]) = (axis.x, axis.y);
            (rows[5].entries[0], rows[5].value) = (-rest * trial.compliance, rest - length);
        }
    }

    /// Adds a spring that acts `along` a unit vector on a weighted sum of a link's two ends, and
    /// now pulls back with `force`.
    #[inline(always)]
    pub fn add_spring(
        &mut self,
        link: usize,
        weights: [f64; 2],
        along: Vec2,
        rate: f64,
        force: f64,
    ) {
        let [first, second] = weights.map(|weight| along * weight);
        let terms = [(0, first.x), (1, first.y), (3, second.x), (4, second.y)];
        let rows = &mut self.rows[3 * link..3 * link + 5];
        for (i, &(row, term)) in terms.iter().enumerate() {
            for &(column, other) in &terms[i..] {
                rows[row].entries[column - row] += rate * term * other;
            }
            rows[row].value -= term * force;
        }
    }

    /// Adds the energy `EI / (l₁ + l₂) × |d₂ / l₂ − d₁ / l₁|²` of each joint between links `d₁` and
    /// `d₂`. On links that keep their length it is quadratic in the points.
    pub fn add_bending(&mut self, trial: &Trial, stiffness: f64) {
        self.bends = true;
        for (first, joint) in trial.points.windows(3).enumerate() {
            let (before, after) = (1.0 / joint[0].rest, 1.0 / joint[1].rest);
            let rate = 2.0 * stiffness / (joint[0].rest + joint[1].rest);
            let weights = [before, -before - after, after];
            let bend = (joint[2].position - joint[1].position) * after
                - (joint[1].position - joint[0].position) * before;
            for (i, weight) in weights.into_iter().enumerate() {
                for (axis, bend) in [bend.x, bend.y].into_iter().enumerate() {
                    let row = &mut self.rows[3 * (first + i) + axis];
                    row.value -= rate * weight * bend;
                    for (j, other) in weights[i..].iter().enumerate() {
                        row.entries[3 * j] += rate * weight * other;
                    }
                }
            }
        }
    }

    /// Solves the system, moves `trial` by the result, and tells whether every link now fits.
    pub fn solve(&mut self, trial: &mut Trial) -> bool {
        if self.bends {
            eliminate::<BENDING_BAND>(&mut self.rows);
        } else {
            eliminate::<LINK_BAND>(&mut self.rows);
        }
        for (i, point) in trial.points.iter_mut().enumerate() {
            point.position += self.moved(i);
            point.tension = self.rows[3 * i + 5].value;
        }

        let (mut fits, mut least) = (true, 0.0);
        for ends in trial.points.windows(2) {
            let (rest, side) = (ends[0].rest, ends[1].position - ends[0].position);
            let wanted = rest * (1.0 + ends[0].tension * trial.compliance);
            let allowed = 2.0 * trial.tolerance() * max(wanted * wanted, rest * rest);
            fits &= (side.dot(side) - wanted * wanted).abs() <= allowed;
            least = min(least, ends[0].tension);
        }
        trial.note_least_tension(least);
        fits
    }

    /// How far the last solve moved a point.
    #[inline(always)]
    pub fn moved(&self, point: usize) -> Vec2 {
        Vec2::new(self.rows[3 * point].value, self.rows[3 * point + 1].value)
    }
}

/// Leaves the solution in each row's `value`.
fn eliminate<const WIDTH: usize>(rows: &mut [Row]) {
    let unknowns = rows.len() - BENDING_BAND;
    for i in 0..unknowns {
        let window = &mut rows[i..=i + WIDTH];
        let Row { entries, value } = window[0];
        let inverse = 1.0 / entries[0];
        for below in 1..=WIDTH {
            let factor = entries[below] * inverse;
            for (entry, above) in window[below].entries.iter_mut().zip(&entries[below..WIDTH + 1]) {
                *entry -= factor * above;
            }
            window[below].value -= factor * value;
            window[0].entries[below] = factor;
        }
        window[0].value = value * inverse;
    }
    for i in (0..unknowns).rev() {
        let window = &mut rows[i..=i + WIDTH];
        // The nearest comes last, since it is the one that must be waited for.
        let mut value = window[0].value;
        for below in (1..=WIDTH).rev() {
            value -= window[0].entries[below] * window[below].value;
        }
        window[0].value = value;
    }
}
