//! The last resort, for a step that Newton's method cannot solve.
//!
//! What makes a step hard is that links push. If they only pull, `|d| ≤ l`, a backward Euler step
//! is convex: it has one answer, which is the nearest that the rope can get to its free path. The
//! rope's old place is among those allowed, so the answer has no more energy than it had.
//!
//! A primal-dual interior-point method finds it. Each link has a tension `T > 0` and a slack
//! `s = (l² − |d|²) / 2l > 0`, whose product is held at `f l` while the force `f` is brought toward
//! 0. Linearised, such a link is a spring, so each iteration is one of the ordinary solver's.

use super::step::Step;
use super::surroundings::{OpenAir, Surroundings};
use super::sweep::Sweep;
use crate::math::{clamp, max, min, sqrt};
use crate::model::strand::Strand;
use crate::model::tolerances::{RECOVERY_PATIENCE, STRAIN};
use crate::model::trial::{IMMOVABLE, Trial, TrialPoint};

/// The share of `f` that an iteration leaves, if no link is too long by more than [`NEAR`].
const TIGHTENING: f64 = 0.2;

/// As a share of its length. Tightening from farther off leaves Newton's method a link at a time.
const NEAR: f64 = 0.05;

/// The iterations at the last `f` after which contacts that pull are still let go.
const LATE_RELEASES: [u32; 4] = [1, 3, 5, 7];

/// A link that only pulls, linearised about the latest iteration.
struct Cable {
    /// The length that its tension asks for.
    reach: f64,
    span: f64,
    tension: f64,
    /// `f l` as it was when the tension was found, and as it is to be.
    products: [f64; 2],
    /// `l / EA`.
    give: f64,
}

impl Cable {
    fn slack(&self) -> f64 {
        self.products[0] / self.tension
    }

    /// The new tension is `base + slope × δ`, where `δ` is what the span grows by.
    fn response(&self) -> (f64, f64) {
        let Self { reach, span, tension, products, give } = *self;
        let excess = (span - reach) * (span + reach) / (2.0 * reach) + give * tension;
        let softness = give + self.slack() / tension;
        ((excess + self.slack() + products[1] / tension) / softness, span / reach / softness)
    }

    /// Sets a link up as the spring that pulls as this does.
    fn stand_in(&self, link: &mut TrialPoint) {
        let ((base, slope), share) = (self.response(), self.span / self.reach);
        link.give = 1.0 / (share * slope + self.tension / self.reach);
        link.rest = self.span - link.give * share * base;
        link.tension = share * self.tension;
    }

    /// The tension after that spring was solved. Newton's method may ask for a negative tension or
    /// slack, so only their difference is taken from it, and their product is made right.
    fn next_tension(&self, link: &TrialPoint) -> f64 {
        let ((base, slope), share) = (self.response(), self.span / self.reach);
        let grown = link.rest + link.give * link.tension - self.span;
        // The first form loses its digits on a taut link, and the second on a collapsed one.
        let asked = if share < 0.5 {
            base + slope * grown
        } else {
            (link.tension - self.tension * grown / self.reach) / share
        };
        let tightening = self.products[1] / self.products[0];
        let difference = 2.0 * asked / self.tension - 1.0 - tightening;
        let larger = (difference.abs() + sqrt(difference * difference + 4.0 * tightening)) / 2.0;
        self.tension * if difference > 0.0 { larger } else { tightening / larger }
    }
}

/// Solves a predicted step, and tells whether that converged. If not, the trial is still sound.
#[cold]
pub(super) fn recover(
    step: &Step,
    strand: &mut Strand,
    trial: &mut Trial,
    sweep: &mut Sweep,
    spans: &mut [f64],
    surroundings: &mut impl Surroundings,
) -> bool {
    trial.way = max(trial.way, trial.farthest_target(strand));
    let solved = converge(step, strand, trial, sweep, spans, surroundings);
    if !solved {
        // Obstacles that leave the rope no room can keep it from converging. It then takes the
        // nearest shape that its links allow, which may be inside one.
        aim_at_last_guess(strand, trial);
        if !converge(step, strand, trial, sweep, spans, &mut OpenAir) {
            aim_at_last_guess(strand, trial);
        }
    }
    // No link keeps more tension than goes with its length in an ordinary step.
    for i in 0..strand.links.len() {
        let strain = max(span_of(trial, i) / step.rest(strand, i) - 1.0, 0.0) + STRAIN;
        trial.points[i].tension = clamp(trial.points[i].tension, 0.0, strain / trial.compliance);
    }
    solved
}

/// No point has cause to move farther than this in the step. One that does was lost to rounding.
fn farthest_move(strand: &Strand, trial: &Trial) -> f64 {
    let spans = (0..strand.links.len()).map(|link| strand.span(link));
    2.0 * (max(spans.sum(), strand.length) + trial.way)
}

/// Ties each free point to where it was last put, unless that is wild.
fn aim_at_last_guess(strand: &Strand, trial: &mut Trial) {
    let farthest = farthest_move(strand, trial);
    for (guess, point) in trial.points.iter_mut().zip(&strand.points) {
        if point.pin.is_none() {
            let is_sane = (guess.position - point.position).length() < farthest;
            guess.target = if is_sane { guess.position } else { point.position };
        }
        guess.position = guess.target;
    }
}

/// The strand's tensions are its working.
fn converge(
    step: &Step,
    strand: &mut Strand,
    trial: &mut Trial,
    sweep: &mut Sweep,
    spans: &mut [f64],
    surroundings: &mut impl Surroundings,
) -> bool {
    let (first, least) = forces(strand, trial);
    // However hard a rigid rope is jerked, that must be within its strength.
    let most = if strand.is_rigid() { STRAIN / 100.0 / first } else { f64::INFINITY };
    let compliance = min(trial.compliance, most);
    let mut forces = [first; 2];
    let cable = |strand: &Strand, i: usize, span: f64, forces: [f64; 2]| {
        let (rest, tension) = (step.rest(strand, i), strand.links[i].tension);
        let (give, products) = (rest * compliance, forces.map(|force| force * rest));
        Cable { reach: rest + give * tension, span, tension, products, give }
    };
    for (i, span) in spans.iter_mut().enumerate() {
        (*span, strand.links[i].tension) = (span_of(trial, i), 2.0 * first);
    }

    let mut late = 0;
    for _ in 0..RECOVERY_PATIENCE {
        for (i, &span) in spans.iter().enumerate() {
            cable(strand, i, span, forces).stand_in(&mut trial.points[i]);
        }
        // For each `f` the contacts only grow in number, so that they cannot go round in a circle.
        let lets_go = forces[1] < forces[0] || LATE_RELEASES.contains(&late);
        let is_outside = surroundings.relax(strand, trial, sweep, lets_go);
        let (mut is_near, mut fits) = (true, is_outside);
        for (i, span) in spans.iter_mut().enumerate() {
            let tension = cable(strand, i, *span, forces).next_tension(&trial.points[i]);
            (*span, strand.links[i].tension) = (span_of(trial, i), tension);
            let excess = *span / (step.rest(strand, i) * (1.0 + tension * compliance)) - 1.0;
            (is_near, fits) = (is_near && excess < NEAR, fits && excess < STRAIN / 4.0);
        }
        if forces[0] == least {
            if fits {
                let farthest = farthest_move(strand, trial);
                let mut moves = trial.points.iter().zip(&strand.points);
                return moves.all(|(to, from)| (to.position - from.position).length() <= farthest);
            }
            late += 1;
        }
        let tightening = if is_near { TIGHTENING } else { 1.0 };
        forces = [forces[1], max(forces[1] * tightening, least)];
    }
    false
}

/// The first `f`, which could move the whole rope as far as any of it wants to go, and the last,
/// which moves the lightest point by the tolerance.
fn forces(strand: &Strand, trial: &Trial) -> (f64, f64) {
    let link = strand.mean_link();
    let lightest = trial.points.iter().fold(IMMOVABLE, |least, point| min(least, point.inertia));
    let first = strand.inertia(trial.seconds) * max(trial.way, link);
    (first, min(STRAIN * link * lightest, first))
}

fn span_of(trial: &Trial, link: usize) -> f64 {
    (trial.points[link + 1].position - trial.points[link].position).length()
}
