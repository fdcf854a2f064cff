//! Takes a solved step in.

use super::{Run, System};
use crate::math::Lerp;
use crate::math::{Vector, max, min, sqrt};
use crate::state::history::{Going, Nearness};
use crate::state::motion::Motion;
use crate::state::tolerances::{FORCED, JOLT, STRAIN};
use crate::terms::{Contact, Place};

impl Run<'_> {
    /// The sum of the sizes of the forces that hold the nodes off their free paths.
    fn load(&self) -> f64 {
        let free = self.system.trial.nodes.iter().filter(|node| !node.is_pinned());
        free.map(|node| (node.at - node.target).length() * node.inertia).sum()
    }

    /// Whether all the forces together have changed suddenly, or a body lands or bounces.
    pub(super) fn is_any_jolt(&mut self) -> bool {
        let [now, before] = [self.load(), self.history.load];
        let is_of_body =
            |it: &&Contact| it.places.iter().any(|at| matches!(at, Place::Body { .. }));
        let mut contacts = self.system.collider.contacts().filter(is_of_body);
        max(now, before) > JOLT * min(now, before) + self.system.trial.slight_force
            || contacts.any(|contact| contact.memory.rebound > 0.0 || self.is_landing(contact))
    }

    /// Whether a contact is new, and is stopping something.
    fn is_landing(&self, contact: &Contact) -> bool {
        contact.memory.age < 2
            && contact.is_pressed()
            && contact.closing(|node| self.system.details[node].velocity) > self.scale.still_speed()
    }

    /// Whether the step stretches a bare rigid rope by more than any load should.
    pub(super) fn overstretches(&mut self) -> bool {
        let (step, strand) = (self.system.parts[0].step, self.things.rope(0).0);
        let mut links = strand.links.iter().zip(&self.system.trial.nodes);
        step.is_rigid
            && links.any(|(link, node)| {
                node.link.tension - max(link.tension, 0.0) > FORCED / step.compliance
            })
    }

    /// One that `is_unsolved` is left with no speed.
    pub(super) fn take_in(&mut self, is_unsolved: bool) {
        let (was_strained, is_watched) = (self.history.strained, self.watch_energy());
        let is_under_way = was_strained && (self.history.mends || is_unsolved) && self.has_moved();
        self.commit_bodies();
        let recoils = self.commit_ropes();
        if !self.is_bare {
            self.commit_contacts();
        }
        if was_strained && self.history.mends && (self.is_bare || self.slack.is_some()) {
            self.fold_out();
        }
        let keep = match (recoils || is_unsolved, is_watched) {
            (true, _) => 0.0,
            (false, true) => self.speed_within_energy(was_strained),
            (false, false) => return,
        };
        if keep < 1.0 {
            self.slow(keep);
        }
        if keep == 0.0 && is_under_way {
            self.history.going = Going::Stalled;
        }
    }

    fn has_moved(&self) -> bool {
        let stillest = self.scale.still_speed() * self.system.trial.interval.seconds;
        self.system.trial.nodes.iter().any(|node| node.way().length() > stillest)
    }

    /// Tells whether a rope is taking back a stretch that was forced on it. That gives it no speed.
    fn commit_ropes(&mut self) -> bool {
        let (was_strained, mut recoils) = (core::mem::take(&mut self.history.strained), false);
        for index in 0..self.system.parts.len() {
            let (System { trial, parts, .. }, strand) = (&*self.system, self.things.rope(index).0);
            let part = &parts[index];
            let force = part.step.commit(strand, &trial.interval, &trial.nodes[part.nodes.clone()]);
            if !part.flows.is_empty() {
                self.commit_flows(index);
            }
            let (part, strand) = (&self.system.parts[index], self.things.rope(index).0);
            let step = &part.step;
            let may_stretch = step.is_rigid || part.compliance > step.compliance;
            if was_strained || (may_stretch && force * part.compliance > STRAIN) {
                let (is_strained, excess) = step.strain(strand);
                self.history.strained |= is_strained;
                recoils |= step.excess - excess > FORCED * step.length;
            }
        }
        recoils
    }

    fn commit_bodies(&mut self) {
        for index in 0..self.system.bodies.len() {
            let (bdf2, (state, body)) = (self.bdf2_of(index), self.things.body(index));
            let (rigid, nodes) = (&self.system.bodies[index], &mut self.system.trial.nodes);
            if let Some(axis) = body.locked_axis {
                let node = &mut nodes[rigid.node];
                node.at += axis * axis.dot(node.target - node.at);
            }
            let (center, turned) =
                (&nodes[rigid.node], rigid.chart.momentum(nodes[rigid.node + 1].way()));
            bdf2.record(&mut state.center.motion, center.way());
            bdf2.record(&mut state.turn.motion, turned);
            (state.center.position, state.turn.position) =
                (center.at, body.principal.turned(state.turn.position, turned));
        }
        let share = self.system.trial.interval.share_so_far();
        for index in 0..self.things.counts()[2] {
            let (pull, force) = (self.things.pull(index), self.system.springs[index].0.force);
            (pull.force, pull.mean) = (force, Lerp::lerp(pull.mean, force, share));
        }
    }

    fn commit_contacts(&mut self) {
        self.history.load = self.load();
        self.stop_what_lands();
        self.find_rebounds();
        let System { trial, bodies, collider, .. } = self.system;
        if let Some(all) = self.things.touches() {
            let touches = collider.touches(&trial.nodes, bodies, trial.interval.seconds);
            touches.for_each(|touch| touch.add_to(all));
        }
        self.history.nearness = if collider.contacts().any(Contact::is_pressed) {
            Nearness::Touching
        } else if collider.is_near_scenery() {
            Nearness::Near
        } else {
            Nearness::InOpenAir
        };
        collider.accept();
    }

    /// A little of a rope that lands on an obstacle is too light to jolt the rest. It stops by itself.
    fn stop_what_lands(&mut self) {
        for contact in self.system.collider.contacts() {
            let [place @ (Place::Point(_) | Place::Link { .. }), Place::Fixed] = contact.places
            else {
                continue;
            };
            if self.is_landing(contact) {
                let System { trial, parts, .. } = &*self.system;
                let rope = parts.partition_point(|part| part.nodes.end <= place.nodes().start);
                for node in place.nodes() {
                    let point =
                        &mut self.things.rope(rope).0.points[node - parts[rope].nodes.start];
                    point.motion = Motion::steady(trial.nodes[node].way(), trial.interval.seconds);
                }
            }
        }
    }

    /// A contact that has stopped something bouncy throws it back in the next step.
    fn find_rebounds(&mut self) {
        let System { trial, details, collider, .. } = self.system;
        let (nodes, seconds) = (&trial.nodes, trial.interval.seconds);
        for contact in collider.contacts_mut().filter(|it| it.bounce > 0.0 && it.hold.force > 0.0) {
            let closed = -contact.normal.dot(contact.way);
            let of_obstacle = (closed - contact.closing(|node| nodes[node].way())) / seconds;
            let speed = contact.closing(|node| details[node].velocity) + of_obstacle;
            let free = |node: usize| -> Vector { nodes[node].target - nodes[node].from };
            // What gravity adds to the speed in a step.
            let fall = contact.closing(free) / seconds + of_obstacle - speed;
            if speed * contact.bounce > 2.0 * fall.abs() + self.scale.still_speed() {
                // At the end of the next step it is to have the energy that it left with.
                let square = (speed * speed + 2.0 * fall * closed / seconds)
                    * contact.bounce
                    * contact.bounce;
                contact.rebound = sqrt(max(square, 0.0) + fall * fall) - fall;
            }
        }
    }
}
