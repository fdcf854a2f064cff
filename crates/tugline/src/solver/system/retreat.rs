//! Even the last resort has not converged. All goes only as far as is safe, and will stop there.

use super::{Run, System};
use crate::math::Vector;
use crate::terms::SlackLink;

impl Run<'_> {
    pub(super) fn retreat(&mut self) {
        self.hold_flows(false);
        self.system.slack_links.fill(SlackLink::default());
        self.system.springs.iter_mut().for_each(|(spring, _)| spring.force = Vector::ZERO);
        if self.is_bare {
            let farthest = self.slack.map_or(0.0, |progress| progress.farthest);
            for node in self.system.trial.nodes.iter_mut().filter(|it| !it.is_pinned()) {
                let is_lost = !(0.0..farthest).contains(&node.way().length());
                node.at = if is_lost { node.from } else { node.at };
            }
        } else if !self.follow_pins() {
            let System { trial, safe, .. } = self.system;
            trial.nodes.iter_mut().zip(safe).for_each(|(node, safe)| node.at = *safe);
            self.measure_without_force();
        }
    }

    /// If pins are being carried, moves all as one piece with them. Tells whether that is safe.
    fn follow_pins(&mut self) -> bool {
        let System { trial, bodies, .. } = self.system;
        let points = trial.nodes[..trial.nodes.len() - 2 * bodies.len()].iter();
        let ways = points.filter(|node| node.is_pinned()).map(|node| node.target - node.from);
        let sum = ways.clone().fold(Vector::ZERO, |sum, way| sum + way);
        if sum == Vector::ZERO {
            return false;
        }
        let way = sum * (1.0 / ways.count() as f64);
        trial.nodes.iter_mut().for_each(|node| node.at = node.from + way);
        for body in bodies.iter() {
            trial.nodes[body.node + 1].at = trial.nodes[body.node + 1].from;
        }
        self.measure_without_force();
        !self.tally(0.0).is_through
    }

    /// What is pinned goes where it must.
    fn measure_without_force(&mut self) {
        let System { trial, bodies, stops, .. } = self.system;
        trial.nodes.iter_mut().filter(|it| it.is_pinned()).for_each(|it| it.at = it.target);
        bodies.iter_mut().for_each(|body| body.follow(&trial.nodes, false));
        for stop in stops {
            stop.measure(&trial.nodes, bodies, trial.interval.during[1].along);
            stop.force = 0.0;
        }
        self.measure_contacts(false);
        let contacts = self.system.collider.contacts_mut();
        contacts.for_each(|it| (it.hold.force, it.lift.force) = (0.0, 0.0));
    }
}
