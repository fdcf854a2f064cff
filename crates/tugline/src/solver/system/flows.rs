//! Winches and sliders, in a step.

use super::{Run, System};
use crate::math::{clamp, max, min};
use crate::state::history::Going;
use crate::state::runner::Runner;
use crate::state::tolerances::{STARTING, STRAIN};
use crate::terms::Stairs;

impl Run<'_> {
    /// Tells each motor of a rope what it is to do.
    pub(super) fn predict_flows(&mut self, index: usize) {
        let (System { trial, parts, details, flows, .. }, scale) = (&mut *self.system, self.scale);
        let (part, strand, seconds) =
            (&mut parts[index], self.things.rope(index).0, trial.interval.seconds);
        let (flows, length) = (&mut flows[part.flows.clone()], part.step.length);
        part.out = 1.0 - strand.spool().map_or(0.0, |spool| spool.at);
        for (link, _) in flows.iter().flat_map(|flow| flow.links()) {
            (details[link].runs, details[link].added) = (true, 0.0);
        }
        for (flow, runner) in flows.iter_mut().zip(&strand.runners) {
            // Two that share a link may each take half of it.
            let room = |link: usize, other: usize| {
                let share = if strand.runner_at(other).is_some() { 0.5 } else { 1.0 };
                share * max(part.step.rest(strand, link) - runner.least * length, 0.0)
            };
            let Runner { point, at, drive, .. } = *runner;
            let back = if flow.is_spool { at * length } else { room(point - 1, point - 1) };
            let (ahead, pace) = (room(point, point + 1), drive.pace());
            let driven = clamp(pace * seconds - runner.slack * length, -back, ahead);
            // It brakes with all its force, but stalls before it could stretch the rope.
            let strongest = scale.hand_strength() + STARTING * pace.abs() / scale.settings.tick;
            let (brake, stall) = (drive.force, min(drive.force, scale.mass * strongest));
            let (middle, last) = match (driven > 0.0, flow.is_spool) {
                (true, true) => (stall, driven),
                (false, true) => (0.0, 0.0),
                (true, false) => (stall, ahead),
                (false, false) => (-stall, ahead),
            };
            let risers = [-back, min(driven, 0.0), max(driven, 0.0), last];
            let guess = if runner.slips { runner.motion.velocity * seconds } else { driven };
            (flow.density, flow.motion) = (runner.density / length, runner.motion);
            flow.begin(
                Stairs { risers, treads: [brake, middle, -brake] },
                guess,
                &mut trial.nodes,
                details,
            );
            self.sizes.motored = max(self.sizes.motored, driven.abs());
        }
    }

    /// Tells whether each is on the right part of its staircase.
    pub(super) fn settle_flows(&mut self) -> bool {
        let System { trial, details, parts, flows, .. } = self.system;
        let lightest = trial.weight * self.sizes.lightest / self.scale.mass;
        let (tolerances, mut is_right) =
            ([STRAIN * trial.tolerance * self.sizes.link, STRAIN * lightest], true);
        for part in parts.iter().filter(|part| !part.flows.is_empty()) {
            let flows = &mut flows[part.flows.clone()];
            flows
                .iter_mut()
                .for_each(|it| is_right &= it.settle(tolerances, &mut trial.nodes, details));
            // The rope that has run into a link stretches too.
            for (link, _) in
                flows.iter().flat_map(|flow| flow.links()).filter(|_| !part.step.is_rigid)
            {
                let rest =
                    max(details[link].span.rest + details[link].added, STRAIN * self.sizes.link);
                trial.nodes[link].link.give = rest * part.compliance;
            }
        }
        is_right
    }

    /// The last resort does not solve for them. Those that run free may keep their guess, and the rest stop.
    pub(super) fn hold_flows(&mut self, may_run: bool) {
        let System { trial, details, parts, flows, .. } = self.system;
        for (index, part) in parts.iter().enumerate() {
            let runners = &self.things.rope(index).0.runners;
            for (flow, runner) in flows[part.flows.clone()].iter_mut().zip(runners) {
                if !may_run || runner.drive.force > 0.0 {
                    flow.set(0.0, &mut trial.nodes, details);
                }
                flow.force = None;
            }
        }
    }

    /// The rope has been moved on.
    pub(super) fn commit_flows(&mut self, index: usize) {
        let (System { trial, parts, flows, .. }, strand) =
            (&*self.system, self.things.rope(index).0);
        let (part, seconds, length) = (&parts[index], trial.interval.seconds, strand.length);
        let flows = &flows[part.flows.clone()];
        for (flow, runner) in flows.iter().zip(&mut strand.runners) {
            // The rope that a spool pays out to a slider is no longer wound.
            let next = flows.get(1).filter(|next| flow.is_spool && next.node == flow.node + 1);
            let density = next.map_or(flow.density, |next| next.density);
            for (link, sign) in flow.links() {
                let (link, gained) = (link - part.nodes.start, sign * flow.amount);
                strand.links[link].rest += gained;
                strand.points[link].mass +=
                    density * if flow.is_spool { -gained } else { gained } / 2.0;
                strand.points[link + 1].mass += density * gained / 2.0;
            }
            let (before, asked) =
                (runner.at - runner.slack, runner.drive.pace() * seconds / length);
            runner.at = max(runner.at + flow.amount / length, 0.0);
            if flow.is_spool {
                let slack = if runner.slack > asked { runner.at - before - asked } else { 0.0 };
                runner.slack = clamp(slack, 0.0, runner.at);
            }
            part.step.bdf2.record(&mut runner.motion, flow.amount);
            runner.slips = flow.force.is_some() || runner.drive.force == 0.0;
            if asked != 0.0 && (runner.at - runner.slack - before) / asked > 0.5 {
                self.history.going = Going::Driven;
            }
        }
    }
}
