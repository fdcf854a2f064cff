//! One of Newton's iterations: add every term and solve, measure them at the new guess, and judge it.

use super::{Role, Run, System};
use crate::collide::Scene;
use crate::math::Block;
use crate::math::{Amount, Vector, max, min, sqrt};
use crate::solver::newton::Fit;
use crate::state::tolerances::{
    BLUR, EXIT_FORCE, EXIT_SPEED, LONGEST_TURN, RATTLE, SETTLED, SHARPENING, STRAIGHT, STRAIN,
};
use crate::terms::bend::{Joint, add_rubbing};
use crate::terms::{Firmness, Place, Tally};

/// How well all terms but the contacts fit.
#[derive(Clone, Copy)]
pub(super) struct Strain {
    /// The greatest share of its length by which a link or a tie is off, and the most work of such an error.
    pub error: f64,
    pub work: f64,
    /// Whether no rope has had to yield, and no spring to stall.
    pub is_steady: bool,
    /// Whether the next step would be jerked by what is left of the error.
    pub rattles: bool,
}

impl Run<'_> {
    /// Adds the terms to the matrix, solves it, and moves the nodes.
    pub(super) fn solve(&mut self, blur: f64) {
        let firmness = self.firmness();
        let (System { matrix, springs, stops, collider, bodies, .. }, sizes) =
            (&mut *self.system, &self.sizes);
        matrix.clear();
        springs.iter().for_each(|(spring, _)| spring.add_to(bodies, matrix));
        stops.iter().for_each(|stop| stop.add_to(firmness, blur, bodies, matrix));
        collider.contacts().for_each(|contact| contact.add_to(sizes.give, blur, matrix));

        self.eliminate();

        let (System { matrix, springs, stops, collider, bodies, .. }, sizes) =
            (&mut *self.system, &self.sizes);
        springs.iter_mut().for_each(|(spring, _)| spring.take_in(matrix));
        stops.iter_mut().for_each(|stop| stop.take_in(firmness, blur, bodies, matrix));
        collider.contacts_mut().for_each(|contact| contact.take_in(sizes.give, blur, matrix));
        self.move_nodes();
    }

    fn eliminate(&mut self) {
        // The sweep in 3D keeps its digits only as long as links are all that is stiff.
        #[cfg(not(dim3))]
        if self.is_along_chain {
            let System { trial, details, matrix, .. } = self.system;
            return trial.sweep.solve(&mut trial.nodes, details, matrix);
        }
        self.solve_sparsely();
    }

    /// Adds what the sweep would add by itself, and what it cannot have.
    fn solve_sparsely(&mut self) {
        let System { trial, details, parts, bodies, flows, matrix, .. } = self.system;
        let (nodes, least) = (&mut trial.nodes[..], self.sizes.least_inertia);
        let inertias =
            nodes.iter().map(|it| (max(it.inertia, least), (it.target - it.at) * it.inertia));
        matrix.add_inertias(0, inertias);
        matrix.add_inertias(nodes.len(), flows.iter().map(|_| (least, Vector::ZERO)));
        for (index, flow) in flows.iter().enumerate() {
            flow.add_to(flows.get(index + 1), nodes, details, matrix);
        }
        for part in parts.iter() {
            for flow in &mut flows[part.flows.clone()] {
                let bdf2 = &part.step.bdf2;
                flow.add_inertia(
                    [bdf2.inertia(), bdf2.free_move(&flow.motion, 0.0)],
                    nodes,
                    details,
                    matrix,
                );
            }
            part.links().for_each(|i| nodes[i].link.add_to(i, &details[i].span, matrix));
            for i in part.joints().take_while(|_| part.rubs).filter(|&i| details[i].rubbing > 0.0) {
                let ways = [nodes[i].way(), nodes[i + 1].way(), nodes[i + 2].way()];
                add_rubbing(i, details[i].rubbing, ways, matrix);
            }
            for i in part.joints().take_while(|_| part.bends()) {
                let rests = [i, i + 1].map(|link| details[link].span.rest + details[link].added);
                let joint = Joint::new(rests, details[i + 1].mass, &part.settings);
                joint.add_to(i, [nodes[i].at, nodes[i + 1].at, nodes[i + 2].at], matrix);
            }
        }
        for (index, body) in bodies.iter().enumerate() {
            if let Some(axis) = self.things.body(index).1.locked_axis {
                let (node, rate) = (&nodes[body.node], 1.0 / self.sizes.give);
                let force = axis * (rate * axis.dot(node.target - node.at));
                matrix.add(body.node, Block::spring(axis, rate, 0.0), force);
            }
        }
        matrix.solve();
        flows.iter_mut().for_each(|flow| flow.take_in(nodes, details, matrix));
        for part in parts.iter() {
            part.links().for_each(|i| nodes[i].link.take_in(i, &details[i].span, matrix));
        }
    }

    fn move_nodes(&mut self) {
        let System { trial, matrix, bodies, .. } = self.system;
        // A move that is far beyond any in the step comes of a poor guess, and would meet everything.
        let moves = (0..trial.nodes.len()).map(|node| matrix.moved(node));
        let farthest = moves.fold(0.0, |most, moved| max(most, moved.dot(moved)));
        let share = min(self.sizes.longest_move / sqrt(farthest), 1.0);
        for (index, node) in trial.nodes.iter_mut().enumerate().filter(|it| !it.1.is_pinned()) {
            node.at += matrix.moved(index) * share;
        }
        // Beyond this a turn is far from linear.
        for body in bodies.iter() {
            let turned = body.chart.turn(matrix.moved(body.node + 1) * share);
            trial.nodes[body.node + 1].at -=
                body.chart.arc_of_turn(turned - turned.capped(LONGEST_TURN));
        }
    }

    /// Measures every term at the latest guess.
    pub(super) fn measure(&mut self, is_new_step: bool) -> Strain {
        let is_steady = is_new_step || self.settle_flows();
        let mut strain = Strain { error: 0.0, work: 0.0, is_steady, rattles: false };
        (0..self.system.parts.len()).for_each(|rope| self.measure_links(rope, &mut strain));
        self.measure_others(is_new_step, strain)
    }

    fn measure_links(&mut self, index: usize, strain: &mut Strain) {
        let System { trial, details, parts, .. } = self.system;
        let (nodes, details) =
            (&trial.nodes[parts[index].nodes.clone()], &mut details[parts[index].links()]);
        let (mut tension, mut surplus) = (0.0, 0.0);
        for (detail, ends) in details.iter_mut().zip(nodes.windows(2)) {
            let (span, link) = (&mut detail.span, &ends[0].link);
            // If the solve took it to resist turning far too little, it is now farther off than it was.
            strain.rattles |= link.tension > (2.0 * span.across + span.inertia) * span.rest;
            span.measure(ends[1].at - ends[0].at, link);
            let (error, share) = (link.error(span.length), span.strain(link));
            (tension, surplus) = (max(tension, link.tension), surplus + error);
            (strain.error, strain.work) =
                (max(strain.error, share), max(strain.work, share * link.tension.abs()));
        }
        // A straight rope can put its length right only by moving all that hangs on it.
        strain.rattles |= surplus * self.sizes.inertia > RATTLE * max(trial.weight, tension)
            && (nodes[nodes.len() - 1].at - nodes[0].at).length()
                > STRAIGHT * parts[index].out * parts[index].step.length;
        if let Some(factor) = self.yield_to(index, tension) {
            let nodes = &mut self.system.trial.nodes[self.system.parts[index].links()];
            nodes.iter_mut().for_each(|node| node.link.tension *= factor);
            strain.is_steady = false;
        }
    }

    /// A rope that is forced stretches, at about the yield force. Given its greatest `tension`, this
    /// makes it as soft as that takes. If it was not, returns the share of its tension that is left.
    pub(super) fn yield_to(&mut self, index: usize, tension: f64) -> Option<f64> {
        let (part, load) = (&self.system.parts[index], tension / self.sizes.yield_force);
        let is_right = load <= 2.0 && (part.compliance == part.step.compliance || load >= 0.25);
        let compliance = part.compliance * load;
        (!is_right).then(|| min(1.0 / self.soften(index, compliance), 1.0))
    }

    /// Adds all terms but the links to their `strain`.
    pub(super) fn measure_others(&mut self, is_new_step: bool, mut strain: Strain) -> Strain {
        let System { trial, bodies, springs, stops, collider, .. } = self.system;
        bodies.iter_mut().for_each(|body| body.follow(&trial.nodes, false));
        for (spring, role) in springs {
            spring.measure(&trial.nodes, bodies);
            strain.is_steady &= !spring.stall();
            if let (Role::Tie(rope), [_, Place::Body { .. }]) = (role, spring.places) {
                let error = spring.error();
                strain.error = max(strain.error, error / collider.lines[*rope].link);
                strain.work = max(strain.work, error * spring.force.length() / self.scale.length);
            }
        }
        let share = trial.interval.during[1].along;
        stops.iter_mut().for_each(|stop| stop.measure(&trial.nodes, bodies, share));
        self.measure_contacts(is_new_step);
        strain
    }

    pub(super) fn measure_contacts(&mut self, is_new_step: bool) {
        let (System { trial, details, bodies, collider, .. }, sizes) =
            (&mut *self.system, &self.sizes);
        let scene = &Scene {
            scenery: self.scenery,
            nodes: &trial.nodes,
            details,
            bodies,
            interval: trial.interval,
            is_blurred: self.is_blurred,
            // What is still jammed would be pushed at for ever.
            exit_speed: if self.history.mends {
                EXIT_SPEED * self.scale.swing_speed()
            } else {
                0.0
            },
            exit_force: EXIT_FORCE * trial.weight,
            give: sizes.give,
            yield_force: sizes.yield_force,
            crushing_force: sizes.crushing_force,
            carried: sizes.carried,
            inertia: sizes.inertia,
        };
        let is_any_new =
            if is_new_step { collider.begin_step(scene) } else { collider.update(scene, false) };
        if is_new_step || (is_any_new && !self.system.is_plain) {
            self.is_along_chain = self.system.fit_pattern() && self.system.is_chain;
        }
    }

    fn firmness(&self) -> Firmness {
        let sizes = &self.sizes;
        Firmness { give: sizes.give, slop: STRAIN * sizes.link, inertia: sizes.inertia }
    }

    /// How far the contacts and stops are from obeying their law.
    pub(super) fn tally(&self, blur: f64) -> Tally {
        let mut tally = Tally::default();
        self.system
            .collider
            .contacts()
            .for_each(|contact| contact.judge(self.sizes.give, blur, &mut tally));
        self.system.stops.iter().for_each(|stop| stop.judge(self.firmness(), blur, &mut tally));
        tally
    }

    pub(super) fn judge(&self, strain: Strain, blur: f64) -> Fit {
        let (trial, tally) = (&self.system.trial, self.tally(blur));
        let links_hold = strain.error <= trial.tolerance && strain.work <= trial.allowed_work;
        // What should be at rest by now may be kept going by errors that are far within the slop.
        let is_stirring =
            !self.history.mends && tally.work > trial.allowed_work * self.scale.length;
        Fit {
            is_finite: self.is_finite(),
            holds: links_hold
                && strain.is_steady
                && tally.misfits == 0
                && blur <= self.sizes.least_blur,
            is_settled: tally.wrong <= SETTLED * tally.load
                && !tally.is_thrown
                && !strain.rattles
                && !is_stirring,
            next_blur: if blur > 0.0 {
                tally.sharpened(blur, SHARPENING)
            } else if tally.misfits > 0 {
                BLUR * tally.worst
            } else {
                0.0
            },
        }
    }

    pub(super) fn is_finite(&self) -> bool {
        self.system
            .trial
            .nodes
            .iter()
            .fold(Vector::ZERO, |sum, node| sum + node.at)
            .length()
            .is_finite()
    }
}
