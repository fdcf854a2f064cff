//! Gives short links their length back, with no speed, by moving the joints between them sideways.

use super::{Run, System};
use crate::geometry::curves::joints;
use crate::math::{Vector, max, min};
use crate::state::strand::Point;
use crate::state::tolerances::STRAIN;

/// A point that is this many times as heavy as a neighbour is a load, and is left where it is.
const LOAD: f64 = 4.0;

impl Run<'_> {
    /// Follows a step that has been taken in. Every other joint is moved at a time, so that one that
    /// meets something can go back by itself.
    #[cold]
    pub(super) fn fold_out(&mut self) {
        let trial = &mut self.system.trial;
        trial.interval.during[0] = trial.interval.during[1];
        trial.nodes.iter_mut().for_each(|node| node.from = node.at);
        for (parity, side) in [(1, 0), (1, 1), (0, 0), (0, 1)] {
            if self.fold(parity, side) {
                // One that goes back may be in the way of another.
                while !self.is_bare && self.undo_folds_that_touch() {}
                self.keep_folds();
            }
        }
    }

    /// Tells whether any joint has moved.
    fn fold(&mut self, parity: usize, side: usize) -> bool {
        let (System { trial, parts, knots, .. }, mut has_moved) = (&mut *self.system, false);
        for (index, part) in parts.iter().enumerate().filter(|(_, part)| part.step.is_rigid) {
            let strand = self.things.rope(index).0;
            for joint in (2 - parity..strand.links.len()).step_by(2) {
                let is_short =
                    |link: usize| strand.span(link) < (1.0 - STRAIN) * strand.links[link].rest;
                if strand.points[joint].pin.is_none() && (is_short(joint - 1) || is_short(joint)) {
                    let rests = [strand.links[joint - 1].rest, strand.links[joint].rest];
                    let place = fold(&strand.points[joint - 1..joint + 2], rests, side);
                    place.inspect(|&place| trial.nodes[part.nodes.start + joint].at = place);
                    has_moved |= place.is_some();
                }
            }
        }
        knots.iter().for_each(|&[_, tied]| trial.nodes[tied].at = trial.nodes[tied].from);
        has_moved
    }

    /// Tells whether there were any.
    fn undo_folds_that_touch(&mut self) -> bool {
        let System { trial, bodies, .. } = self.system;
        bodies.iter_mut().for_each(|body| body.follow(&trial.nodes, true));
        self.is_blurred = false;
        self.measure_contacts(true);
        let (System { trial, collider, .. }, mut has_undone) = (&mut *self.system, false);
        for contact in collider.contacts().filter(|contact| contact.hold.gap < -contact.slop) {
            for node in contact.places.into_iter().flat_map(|place| place.nodes()) {
                let node = &mut trial.nodes[node];
                has_undone |= core::mem::replace(&mut node.at, node.from) != node.from;
            }
        }
        collider.is_clear = false;
        has_undone
    }

    fn keep_folds(&mut self) {
        let System { trial, parts, .. } = self.system;
        for (index, part) in parts.iter().enumerate() {
            let points = self.things.rope(index).0.points.iter_mut();
            for (point, node) in
                points.zip(&mut trial.nodes[part.nodes.clone()]).filter(|it| it.0.pin.is_none())
            {
                (point.position, node.from) = (node.at, node.at);
            }
        }
    }
}

/// The nearer (0) or the farther (1) place where the middle of `three` points gives its links their `rests`.
fn fold(three: &[Point], rests: [f64; 2], side: usize) -> Option<Vector> {
    let [before, at, after] = [0, 1, 2].map(|i| three[i].position);
    let lengths = [max((at - before).length(), rests[0]), max((after - at).length(), rests[1])];
    let places = joints(before, lengths[0], after, lengths[1], at - before);
    let place = places[side ^ usize::from((places[1] - at).length() < (places[0] - at).length())];
    let is_load = three[1].mass > LOAD * min(three[0].mass, three[2].mass);
    (!is_load && (place - after).length() < (1.0 + STRAIN) * lengths[1]).then_some(place)
}
