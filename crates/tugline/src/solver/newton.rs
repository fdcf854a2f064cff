//! Newton's method on a step.
//!
//! It can go round in a circle over which of the bounded forces are at their bounds. When that has
//! not settled in a few iterations, their law is blurred, and then sharpened again bit by bit.

use super::step::Problem;
use crate::state::tolerances::{SETTLING_ITERATIONS, SHARP_ITERATIONS};
use crate::terms::Blur;

/// How far a guess is from an answer.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub is_finite: bool,
    /// Whether every term is within its tolerance, and the blur too slight to see.
    pub holds: bool,
    /// Whether the forces are so nearly right that the next step will not be jerked.
    pub is_settled: bool,
    /// The blur for the next iteration, if this one had any. Otherwise, the one to begin with.
    pub next_blur: f64,
}

impl Fit {
    /// That of a chain with no bounded force.
    pub fn of_links(holds: bool) -> Self {
        Self { is_finite: true, holds, is_settled: true, next_blur: 0.0 }
    }
}

/// Tells whether it converged.
pub(super) fn newton(problem: &mut impl Problem, first_blur: f64) -> bool {
    let mut blur = Blur { before: first_blur, now: first_blur };
    for iteration in 1..=problem.patience() {
        let fit = problem.improve(blur);
        if !fit.is_finite {
            return false;
        }
        if fit.holds && (fit.is_settled || iteration >= SETTLING_ITERATIONS) {
            return true;
        }
        if blur.now > 0.0 || iteration >= SHARP_ITERATIONS {
            blur = Blur { before: blur.now, now: fit.next_blur };
        }
    }
    false
}
