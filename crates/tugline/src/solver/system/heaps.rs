//! A chain of rods in a plane lands in a zigzag, and friction keeps its spikes standing. A real rope
//! does neither: its fibres rub as it bends, and what stands topples sideways. These stand in for that.

use super::buckling::run_of;
use super::{Run, System};
use crate::math::{Vector, max, min};
use crate::state::history::Nearness;
use crate::state::tolerances::RUBBING;
use crate::terms::Detail;

/// A rope that lands pushes with up to this many times its mass per length times the square of its
/// speed. Any more is from something else, and should buckle it at once.
const LANDING: f64 = 8.0;

/// A link is steep if it rises by this share of its length.
const STEEP: f64 = 0.15;

impl Run<'_> {
    pub(super) fn shape_heap(&mut self, index: usize) {
        let part = &mut self.system.parts[index];
        part.rubs = false;
        if !part.is_netted
            && !part.step.is_paying_out()
            && self.history.nearness == Nearness::Touching
        {
            let down = part.settings.gravity.direction_or(Vector::ZERO);
            self.find_rubbing(index, down);
            self.let_spikes_fall(index, down);
        }
    }

    /// Finds the joints that a landing pushes together by more than their weight.
    fn find_rubbing(&mut self, index: usize, down: Vector) {
        let System { trial, parts, details, .. } = self.system;
        let (part, gravity) = (&mut parts[index], trial.weight / self.scale.mass);
        let steps = RUBBING * self.scale.swing_time() / trial.interval.seconds;
        let speed = details[part.nodes.clone()]
            .iter()
            .fold(0.0, |most, it| max(most, it.velocity.dot(down)));
        for joint in part.joints() {
            let (first, second) = (&details[joint].span, &details[joint + 1]);
            let landing = LANDING * second.mass * speed * speed / first.rest;
            let push = min(-max(first.before, second.span.before), landing);
            let rubs = push > second.mass * gravity;
            details[joint].rubbing = if rubs { push * steps / first.rest } else { 0.0 };
            part.rubs |= rubs;
        }
    }

    /// Once a limp rope has landed, the links that an arch of it pushes on have no friction.
    fn let_spikes_fall(&mut self, index: usize, down: Vector) {
        let System { trial, parts, details, .. } = self.system;
        let (part, nodes) = (&parts[index], &trial.nodes);
        if part.rubs || part.bends() || part.settings.is_solid {
            return;
        }
        let (is_pushed, mut next) = (|it: &Detail| it.span.before < 0.0, part.nodes.start);
        while let Some(run) = run_of(next..part.links().end, |link| is_pushed(&details[link])) {
            next = run.end;
            let mut drops = run
                .clone()
                .map(|i| down.dot(nodes[i + 1].from - nodes[i].from) / details[i].span.rest);
            if drops.any(|drop| drop < -STEEP) && drops.any(|drop| drop > STEEP) {
                details[run.start..=run.end].iter_mut().for_each(|detail| detail.slips = true);
            }
        }
    }
}
