//! The last resort, for a step that Newton's method cannot solve.
//!
//! What makes a step hard is that links push. If they only pull, `|d| ≤ l`, a backward Euler step
//! is convex: it has one answer, which is the nearest that the rope can get to its free path. The
//! rope's old place is among those allowed, so the answer has no more energy than it had.
//!
//! A primal-dual interior-point method finds it. Each link has a tension `T > 0` and a slack
//! `s = (l² − |d|²) / 2l > 0`, whose product is held at `f l` while the force `f` is brought toward
//! 0. Linearised, such a link is a spring, so each iteration is one of the ordinary solver's.

use super::mending::take_in;
use super::whole::{Part, Whole};
use crate::math::{clamp, max, min, sqrt};
use crate::model::strand::Strand;
use crate::model::tolerances::{RECOVERY_PATIENCE, STRAIN};
use crate::model::trial::{IMMOVABLE, Trial, TrialPoint};

/// The share of `f` that an iteration leaves, if no link is too long by more than [`NEAR`].
const TIGHTENING: f64 = 0.2;

/// As a share of its length. Tightening from farther off leaves Newton's method a link at a time.
const NEAR: f64 = 0.05;

/// While `f` waits for the links, contacts that pull are let go once in this many iterations. Two that
/// held a link's ends apart would keep it waiting for ever.
const STALL: u32 = 2;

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

/// Solves a predicted step, and takes it in. If that does not converge, it is still sound.
#[cold]
pub(super) fn recover(whole: &mut impl Whole) {
    whole.each(|Part { strand, trial, .. }| {
        trial.way = max(trial.way, trial.farthest_target(strand))
    });
    let solved = converge(whole, true);
    if !solved {
        // Obstacles that leave the rope no room can keep it from converging. It then takes the
        // nearest shape that its links allow, which may be inside one.
        aim_at_last_guess(whole);
        if !converge(whole, false) {
            aim_at_last_guess(whole);
        }
    }
    whole.each(|Part { step, strand, trial, .. }| {
        // No link keeps more tension than goes with its length in an ordinary step.
        for i in 0..strand.links.len() {
            let strain = max(span_of(trial, i) / step.rest(strand, i) - 1.0, 0.0) + STRAIN;
            trial.points[i].tension =
                clamp(trial.points[i].tension, 0.0, strain / trial.compliance);
        }
        strand.history.strained = true;
    });
    let history = &mut whole.gauge().history;
    (history.solved, history.last_step) = (history.solved && solved, None);
    take_in(whole, true);
}

/// No point has cause to move farther than this in the step. One that does was lost to rounding.
fn farthest_move(strand: &Strand, trial: &Trial, reach: f64) -> f64 {
    let spans = (0..strand.links.len()).map(|link| strand.span(link));
    2.0 * (max(spans.sum(), strand.length) + trial.way + reach)
}

fn is_sane(whole: &mut impl Whole) -> bool {
    let reach = whole.reach();
    !whole.any(|Part { strand, trial, .. }| {
        let farthest = farthest_move(strand, trial, reach);
        let mut moves = trial.points.iter().zip(&strand.points);
        !moves.all(|(to, from)| (to.position - from.position).length() <= farthest)
    })
}

/// Ties each free point to where it was last put, unless that is wild.
fn aim_at_last_guess(whole: &mut impl Whole) {
    let reach = whole.reach();
    whole.each(|Part { strand, trial, .. }| {
        let farthest = farthest_move(strand, trial, reach);
        for (guess, point) in trial.points.iter_mut().zip(&strand.points) {
            if point.pin.is_none() {
                let is_sane = (guess.position - point.position).length() < farthest;
                guess.target = if is_sane { guess.position } else { point.position };
            }
            guess.position = guess.target;
        }
    });
}

/// The forces `f` of the method.
#[derive(Clone, Copy)]
struct Forces {
    /// The first, which could move the whole rope as far as any of it wants to go.
    first: f64,
    /// The last, which moves the lightest point by the tolerance.
    least: f64,
    /// As it was when the tensions were found, and as it is to be.
    now: [f64; 2],
}

impl Forces {
    fn of(whole: &mut impl Whole) -> Self {
        let (mut first, mut least) = (0.0, f64::INFINITY);
        whole.each(|Part { strand, trial, .. }| {
            let (link, inertias) = (strand.mean_link(), trial.points.iter().map(|it| it.inertia));
            first = max(first, strand.inertia(trial.seconds) * max(trial.way, link));
            least = min(least, STRAIN * link * inertias.fold(IMMOVABLE, min));
        });
        Self { first, least: min(least, first), now: [first; 2] }
    }

    /// However hard a rigid rope is jerked, that must be within its strength.
    fn compliance(self, Part { strand, trial, .. }: &Part) -> f64 {
        let most = if strand.is_rigid() { STRAIN / 100.0 / self.first } else { f64::INFINITY };
        min(trial.compliance, most)
    }

    /// The strand's tensions are the method's working, and its spans are in the scratch.
    fn cable(self, part: &Part, link: usize, compliance: f64) -> Cable {
        let (rest, tension) = (part.step.rest(part.strand, link), part.strand.links[link].tension);
        let (give, products) = (rest * compliance, self.now.map(|force| force * rest));
        Cable { reach: rest + give * tension, span: part.scratch[link], tension, products, give }
    }

    fn stand_in(self, part: Part) {
        let compliance = self.compliance(&part);
        for i in 0..part.scratch.len() {
            self.cable(&part, i, compliance).stand_in(&mut part.trial.points[i]);
        }
    }

    /// Takes in an iteration, and returns the greatest share by which a link is too long.
    fn update(self, part: Part) -> f64 {
        let (compliance, mut most) = (self.compliance(&part), f64::MIN);
        for i in 0..part.scratch.len() {
            let tension = self.cable(&part, i, compliance).next_tension(&part.trial.points[i]);
            (part.scratch[i], part.strand.links[i].tension) = (span_of(part.trial, i), tension);
            let wanted = part.step.rest(part.strand, i) * (1.0 + tension * compliance);
            let excess = part.scratch[i] / wanted - 1.0;
            most = if excess.is_nan() { f64::INFINITY } else { max(most, excess) };
        }
        most
    }
}

fn converge(whole: &mut impl Whole, obstacles: bool) -> bool {
    let mut forces = Forces::of(whole);
    whole.each(|Part { strand, trial, scratch, .. }| {
        for (i, span) in scratch.iter_mut().enumerate() {
            (*span, strand.links[i].tension) = (span_of(trial, i), 2.0 * forces.first);
        }
    });

    let mut late = 0;
    for iteration in 1..=RECOVERY_PATIENCE {
        let Forces { now: [before, after], least, .. } = forces;
        whole.each(|part| forces.stand_in(part));
        // In the end the contacts only grow in number, so that they cannot go round in a circle.
        let lets_go = after < before
            || (before > least && iteration % STALL == 0)
            || LATE_RELEASES.contains(&late);
        let rest_fits = whole.relax(lets_go, obstacles);
        let mut excess = f64::MIN;
        whole.each(|part| excess = max(excess, forces.update(part)));
        if before == least {
            if rest_fits && excess < STRAIN / 4.0 {
                return is_sane(whole);
            }
            late += 1;
        }
        let tightening = if excess < NEAR { TIGHTENING } else { 1.0 };
        forces.now = [after, max(after * tightening, least)];
    }
    false
}

fn span_of(trial: &Trial, link: usize) -> f64 {
    (trial.points[link + 1].position - trial.points[link].position).length()
}
