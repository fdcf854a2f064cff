//! Cuts a tick into substeps, and each of those into as many steps as it needs.

use core::ops::Range;

use super::newton::{Fit, newton};
use crate::state::history::History;
use crate::state::inputs::{Interval, Moment};
use crate::state::tolerances::PARTS;
use crate::terms::Blur;

/// What steps are taken of. A step that is not committed changes nothing.
pub(super) trait Problem {
    fn history(&mut self) -> &mut History;

    fn begin_substep(&mut self) {}

    /// Sets a step up, and guesses its end. `last` is the length of the one before, if it builds on that.
    fn predict(&mut self, interval: Interval, last: Option<f64>);

    /// How many iterations the step is worth.
    fn patience(&self) -> u32;

    /// One iteration: adds the terms, solves, moves the guess, and judges that.
    fn improve(&mut self, blur: Blur) -> Fit;

    /// If the solved step leaves a rope standing like a rod, guesses again with that bowed.
    fn buckle(&mut self) -> bool;

    /// Whether the forces have changed so suddenly that the steps before are no guide.
    fn is_jolt(&mut self) -> bool;

    /// Sets the same step up by backward Euler.
    fn forget_last_step(&mut self);

    /// Takes the solved step in, unless it finds fault with it.
    fn commit(&mut self, is_jolt: bool) -> Result<(), Failure>;

    /// Takes a step that could not be solved otherwise. It cannot fail.
    fn last_resort(&mut self, interval: Interval);
}

/// Why a step was not taken.
pub(super) enum Failure {
    /// A shorter one may do better.
    Unsolved,
    /// It has come near an obstacle that it did not reckon with.
    Unforeseen,
    /// It asks for more force than the links have.
    Hopeless,
}

/// The time that is to pass: a tick, or the first part of one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage {
    /// Its share of a tick.
    pub share: f64,
    /// The share of the caller's step that has passed at its end.
    pub reached: f64,
}

/// Runs a `passage` of a `tick` that has this many `substeps`.
pub(super) fn run(problem: &mut impl Problem, passage: Passage, tick: f64, substeps: u32) {
    let whole = passage.share * f64::from(substeps);
    let count = substeps.min(whole as u32 + 1);
    let (seconds, size) = (passage.share * tick / f64::from(count), whole / f64::from(count));
    problem.history().begin_tick();
    for index in 0..count {
        take_substep(problem, Substep { index, count, reached: passage.reached, seconds, size });
    }
}

/// Halves the step until it can be solved, and doubles it again when it can.
fn take_substep(problem: &mut impl Problem, substep: Substep) {
    problem.begin_substep();
    let mut done = 0;
    while done < PARTS && problem.patience() > 0 {
        let stride = problem.history().stride;
        match try_step(problem, substep.interval(done..done + stride)) {
            Ok(()) => {
                done += stride;
                if stride < PARTS && done.is_multiple_of(2 * stride) {
                    problem.history().stride *= 2;
                }
            }
            Err(Failure::Unforeseen) => {}
            Err(Failure::Unsolved) if stride > 1 => problem.history().stride /= 2,
            Err(Failure::Unsolved | Failure::Hopeless) => break,
        }
    }
    if done < PARTS {
        problem.last_resort(substep.interval(done..PARTS));
    }
}

fn try_step(problem: &mut impl Problem, interval: Interval) -> Result<(), Failure> {
    let last = problem.history().basis_for(interval.seconds);
    problem.predict(interval, last);
    solve(problem)?;
    // BDF2 would leave a jolt faster than it came. Backward Euler cannot.
    let is_jolt = problem.is_jolt();
    if is_jolt && last.is_some() {
        problem.forget_last_step();
        solve(problem)?;
    }
    problem.commit(is_jolt)?;
    problem.history().note_step((!is_jolt).then_some(interval.seconds));
    Ok(())
}

fn solve(problem: &mut impl Problem) -> Result<(), Failure> {
    let is_solved = newton(problem, 0.0) && (!problem.buckle() || newton(problem, 0.0));
    if is_solved { Ok(()) } else { Err(Failure::Unsolved) }
}

/// One of the `count` equal substeps of a passage.
#[derive(Clone, Copy)]
struct Substep {
    index: u32,
    count: u32,
    reached: f64,
    seconds: f64,
    /// Its share of a whole tick's substep.
    size: f64,
}

impl Substep {
    /// The step over these of its [`PARTS`].
    fn interval(self, parts: Range<u32>) -> Interval {
        let [from, to] = [parts.start, parts.end].map(|part| f64::from(part) / f64::from(PARTS));
        let along = |share| (f64::from(self.index) + share) / f64::from(self.count);
        Interval {
            during: [from, to].map(|share| Moment { reached: self.reached, along: along(share) }),
            seconds: self.seconds * (to - from),
            size: self.size * (to - from),
        }
    }
}
