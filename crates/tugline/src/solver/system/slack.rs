//! The last resort. What makes a step hard is that links push, so this one is solved with links that
//! only pull. Any that it leaves short are folded out afterwards.

use super::iterate::Strain;
use super::{Run, System};
use crate::math::{Amount, clamp, max, min, sqrt};
use crate::solver::newton::{Fit, newton};
use crate::solver::step::{Failure, Problem};
use crate::state::history::Nearness;
use crate::state::inputs::Interval;
use crate::state::tolerances::{PARTS, STRAIN, TURN};
use crate::terms::{Blur, Detail, SlackLink, Tally};

/// The share of the blur that an iteration leaves, if no link is too long by more than [`NEAR`].
const TIGHTENING: f64 = 0.2;

/// As a share of its length. Tightening from farther off leaves Newton's method a link at a time.
const NEAR: f64 = 0.05;

/// How the last resort is tried.
#[derive(Clone, Copy)]
struct Approach {
    /// Its first blur, as a share of one that could move all of it as far as any of it wants to go.
    blur: f64,
    /// The most of a forced stretch that it takes back: as a share of the rope, and in links.
    recoil: [f64; 2],
}

/// In open air the step is convex, and all can be asked at once.
const BOLD: Approach = Approach { blur: 1.0, recoil: [f64::INFINITY; 2] };

/// Among contacts it is not. A blur throws apart all that is near, and a long move meets things that
/// it could not reckon with.
const CAREFUL: Approach = Approach { blur: 0.03, recoil: [0.05, f64::INFINITY] };

/// What fails in one of those ways seldom does in this.
const SLOW: Approach = Approach { blur: 1.0, recoil: [0.05, 0.5] };

#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    /// The blur whose force moves the lightest node by the tolerance. A short step needs less, or
    /// that would be a great speed.
    least_blur: f64,
    /// No node has cause to go farther than this in the step. One that does was lost to rounding.
    pub farthest: f64,
    /// No node goes farther than this in a safe guess. The blur may have thrown one round something.
    safe_way: f64,
    /// The share by which a link is too long, in the safest guess so far.
    safe_excess: f64,
}

/// The rope that has run into the link from a `node`. A bare chain may have no `details`.
fn added(details: &[Detail], node: usize) -> f64 {
    details.get(node).map_or(0.0, |detail| detail.added)
}

impl Run<'_> {
    /// It fails only if a bare chain comes near an obstacle.
    pub(super) fn take_slack_step(&mut self, interval: Interval) -> Result<(), Failure> {
        self.limit_spins(interval.seconds);
        let first = if self.history.nearness == Nearness::InOpenAir { BOLD } else { CAREFUL };
        let is_solved = [first, SLOW].into_iter().any(|approach| {
            self.predict(interval, None);
            self.hold_flows(true);
            let first_blur = self.slacken(approach);
            newton(self, first_blur) && !self.is_overturned()
        });
        if !is_solved {
            self.retreat();
        }
        self.keep_clear()?;
        self.tauten();
        self.history.strained = true;
        self.take_in(!is_solved);
        self.slack = None;
        if !self.is_bare {
            self.history.stride = PARTS;
        }
        self.history.note_step(None);
        Ok(())
    }

    /// Whether the guess has turned a free body so far that a corner may have passed a rope unseen.
    pub(super) fn is_overturned(&self) -> bool {
        let System { trial, bodies, collider, .. } = &*self.system;
        let turns = bodies.iter().map(|body| (body, &trial.nodes[body.node + 1]));
        let mut free = turns.filter(|(_, node)| !node.is_pinned());
        !self.is_bare
            && free.any(|(body, node)| body.chart.turn(node.way()).size() > TURN)
            && collider.turns_too_far()
    }

    /// Slows each body with corners until the ways to it can be taken as straight.
    fn limit_spins(&mut self, seconds: f64) {
        for index in 0..self.system.bodies.len() {
            let (state, body) = self.things.body(index);
            if body.shapes.iter().any(|shape| !shape.is_round()) {
                let spin = state.spin(body).size();
                state.turn.motion.scale(min(TURN / (2.0 * seconds * spin), 1.0));
            }
        }
    }

    /// Returns the first blur.
    fn slacken(&mut self, Approach { blur, recoil }: Approach) -> f64 {
        let System { trial, parts, slack_links, safe, collider, .. } = self.system;
        let (mut way, mut link) = (collider.carried(trial.interval.during), self.scale.length);
        let mut length = self.scale.length;
        for (index, part) in parts.iter().enumerate() {
            let strand = self.things.rope(index).0;
            (way, link) =
                (max(way, (part.step.length - strand.length).abs()), min(link, strand.mean_link()));
            length += (0..strand.links.len()).map(|link| strand.span(link)).sum::<f64>();
        }
        let ways = trial.nodes.iter().map(|node| node.target - node.from);
        let way = max(way, sqrt(ways.fold(0.0, |most, way| max(most, way.dot(way)))));
        let force = self.scale.inertia(trial.interval.seconds) * max(way, link);
        let first = blur * force;
        for (slack, ends) in slack_links.iter_mut().zip(trial.nodes.windows(2)) {
            *slack = SlackLink { tension: 2.0 * first, length: (ends[1].at - ends[0].at).length() };
        }
        for part in parts.iter_mut() {
            let recoil = min(recoil[0] * part.step.length, recoil[1] * link);
            part.step.kept =
                if part.step.excess > recoil { 1.0 - recoil / part.step.excess } else { 0.0 };
        }
        safe.iter_mut().zip(&trial.nodes).for_each(|(safe, node)| *safe = node.from);
        // However hard a bare rigid rope is jerked, that must be within its strength.
        if self.is_bare && parts[0].step.is_rigid {
            parts[0].compliance = min(parts[0].compliance, STRAIN / 100.0 / force);
        }

        let lightest = trial.nodes.iter().fold(f64::MAX, |least, node| min(least, node.inertia));
        let size = trial.interval.size;
        self.slack = Some(Progress {
            least_blur: min(STRAIN * link * lightest * size * size, first) * link,
            farthest: 2.0 * (length + way),
            safe_way: 2.0 * way + link + SLOW.recoil[0] * self.scale.length,
            safe_excess: way / link,
        });
        first * link
    }

    pub(super) fn improve_slack(&mut self, blur: Blur) -> Fit {
        self.stand_in(blur);
        let (strain, tally) = if self.is_bare {
            self.system.trial.sweep();
            (self.take_in_slack(blur), Tally::default())
        } else {
            self.solve(blur.now);
            let strain = self.take_in_slack(blur);
            (self.measure_others(false, strain), self.tally(blur.now))
        };
        let is_finite = self.is_finite();
        let (System { trial, safe, collider, .. }, Some(progress)) =
            (&mut *self.system, &mut self.slack)
        else {
            return Fit::of_links(false);
        };
        let is_within = |way: f64| trial.nodes.iter().all(|node| node.way().length() <= way);
        let is_whole = !tally.is_through && strain.error <= max(progress.safe_excess, STRAIN);
        if !self.is_bare && is_whole && is_within(progress.safe_way) && !collider.turns_too_far() {
            progress.safe_excess = strain.error;
            safe.iter_mut().zip(&trial.nodes).for_each(|(safe, node)| *safe = node.at);
        }
        let is_sharp = blur.before <= progress.least_blur && strain.is_steady && !tally.is_through;
        let next = min(tally.sharpened(blur.now, TIGHTENING), blur.now);
        let next = if strain.error < NEAR { next } else { blur.now };
        Fit {
            is_finite,
            holds: is_sharp && strain.error < STRAIN / 4.0 && is_within(progress.farthest),
            is_settled: true,
            next_blur: max(next, progress.least_blur),
        }
    }

    /// Makes each link the spring that pulls as its slack one does.
    fn stand_in(&mut self, blur: Blur) {
        let System { trial, parts, slack_links, details, .. } = self.system;
        for (index, part) in parts.iter().enumerate() {
            let strand = self.things.rope(index).0;
            for (link, node) in part.links().enumerate() {
                let (slack, rest) =
                    (slack_links[node], part.step.slack_rest(strand, link) + added(details, node));
                trial.nodes[node].link = slack.stand_in(rest, part.compliance, blur);
                if !self.is_bare {
                    let span = &mut details[node].span;
                    span.measure(
                        trial.nodes[node + 1].at - trial.nodes[node].at,
                        &trial.nodes[node].link,
                    );
                    span.across = slack.tension / max(rest, slack.length);
                }
            }
        }
    }

    /// Only a link that is too long counts as off.
    fn take_in_slack(&mut self, blur: Blur) -> Strain {
        let mut strain = Strain { error: 0.0, work: 0.0, is_steady: true, rattles: false };
        for index in 0..self.system.parts.len() {
            let (System { trial, parts, slack_links, details, .. }, strand) =
                (&mut *self.system, self.things.rope(index).0);
            let (part, mut tension) = (&parts[index], 0.0);
            for (link, node) in part.links().enumerate() {
                let (slack, rest) = (
                    &mut slack_links[node],
                    part.step.slack_rest(strand, link) + added(details, node),
                );
                slack.take_in(&trial.nodes[node].link, rest, part.compliance, blur);
                slack.length = (trial.nodes[node + 1].at - trial.nodes[node].at).length();
                strain.error = max(strain.error, slack.excess(rest, part.compliance));
                tension = max(tension, slack.tension);
            }
            if !self.is_bare
                && let Some(factor) = self.yield_to(index, tension)
            {
                let links = &mut self.system.slack_links[self.system.parts[index].links()];
                links.iter_mut().for_each(|link| link.tension *= factor);
                strain.is_steady = false;
            }
        }
        strain
    }

    /// Leaves no link more tension than goes with its length in an ordinary step.
    fn tauten(&mut self) {
        let System { trial, parts, slack_links, details, .. } = self.system;
        for (index, part) in parts.iter().enumerate() {
            let strand = self.things.rope(index).0;
            for (link, node) in part.links().enumerate() {
                let SlackLink { tension, length } = slack_links[node];
                let rest = part.step.rest(strand, link) + added(details, node);
                let strain = max(length / rest - 1.0, 0.0) + STRAIN;
                trial.nodes[node].link.tension = clamp(tension, 0.0, strain / part.step.compliance);
            }
        }
    }
}
