//! Buckling, where ties and contacts may be what pushes. The step is solved once more with the pushed
//! links limp, to see which are squeezed and by how much. It then starts again with those bowed.

use core::ops::Range;

use super::{Run, System};
use crate::math::max;
use crate::solver::chain::bow;
use crate::state::tolerances::{STRAIGHT, STRAIN};

/// A link is pushed, by more than rounding would, at this share of a point's weight.
const PUSHED: f64 = 0.1;

/// A push must also be this many times the tension of the step before.
const WAS_TAUT: f64 = 3.0;

/// A limp link has this many times its give.
const LIMP: f64 = 1e30;

/// The first links in a row, among these, that pass a test.
pub(super) fn run_of(
    mut links: Range<usize>,
    test: impl Fn(usize) -> bool,
) -> Option<Range<usize>> {
    let end = links.end;
    let start = links.find(|&link| test(link))?;
    Some(start..links.find(|&link| !test(link)).unwrap_or(end))
}

impl Run<'_> {
    /// Tells whether the solved step had a strut, and so now has a new guess.
    pub(super) fn buckle_among_contacts(&mut self) -> bool {
        if !(0..self.system.parts.len()).any(|part| self.has_strut(part)) {
            return false;
        }
        self.solve_limp();
        (0..self.system.parts.len()).for_each(|part| self.bow_squeezed_links(part));
        self.measure(false);
        true
    }

    /// Whether a rope has links in a row that are pushed, straight, and in the air.
    fn has_strut(&self, index: usize) -> bool {
        let System { trial, details, parts, collider, .. } = &*self.system;
        let (part, nodes) = (&parts[index], &trial.nodes);
        let least = PUSHED * trial.weight * self.sizes.lightest / self.scale.mass;
        // One that was taut a step ago may only be feeling the uneven pace of what is carried.
        let is_pushed =
            |i: usize| nodes[i].link.tension + WAS_TAUT * max(details[i].span.before, 0.0) < -least;
        let mut next = part.nodes.start;
        while let Some(run) = run_of(next..part.links().end, is_pushed) {
            next = run.end;
            let length: f64 = details[run.clone()].iter().map(|it| it.span.length).sum();
            let push = nodes[run.clone()].iter().fold(0.0, |most, it| max(most, -it.link.tension));
            // Euler's load, to within π².
            let gives = push * length * length > part.settings.bending;
            let is_straight =
                (nodes[run.end].at - nodes[run.start].at).length() > STRAIGHT * length;
            if run.len() > 1 && is_straight && gives && !collider.presses(run.start + 1..run.end) {
                return true;
            }
        }
        false
    }

    fn solve_limp(&mut self) {
        let System { trial, details, slack_links, .. } = self.system;
        for ((node, detail), own) in trial.nodes.iter_mut().zip(details).zip(slack_links) {
            own.tension = node.link.tension;
            if own.tension < 0.0 {
                (node.link.give, detail.span.across) = (node.link.give * LIMP, 0.0);
            }
        }
        self.solve(0.0);
        let System { trial, slack_links, .. } = self.system;
        for (node, _) in
            trial.nodes.iter_mut().zip(slack_links).filter(|(_, own)| own.tension < 0.0)
        {
            node.link.give /= LIMP;
        }
    }

    fn bow_squeezed_links(&mut self, index: usize) {
        let System { trial, details, parts, .. } = self.system;
        let (all, nodes) = (parts[index].links(), &mut trial.nodes);
        all.clone()
            .for_each(|i| details[i].span.measure(nodes[i + 1].at - nodes[i].at, &nodes[i].link));
        let mut next = all.start;
        let is_squeezed =
            |link: usize, wanted: f64| details[link].span.length < (1.0 - STRAIN * STRAIN) * wanted;
        while let Some(run) =
            run_of(next..all.end, |link| is_squeezed(link, nodes[link].link.wanted))
        {
            next = run.end;
            // One link cannot bow without the next.
            let end = run.end.max(run.start + 2).min(all.end);
            let links = run.start.min(end.saturating_sub(2)).max(all.start)..end;
            let spans: f64 = details[links.clone()].iter().map(|it| it.span.length).sum();
            let chord = nodes[links.end].at - nodes[links.start].at;
            bow(&mut nodes[links], chord, self.scale.settings.gravity, 0.0, |length| {
                max(length - spans, 0.0)
            });
        }
    }
}
