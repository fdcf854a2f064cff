//! Sets a step up: where each node would go by itself, how stiff each term is, and a first guess.

use super::{Role, Run, System};
use crate::collide::Line;
use crate::math::sorted::sort_by_key;
use crate::math::{Vector, clamp, max, min, sqrt};
use crate::solver::bdf2::Bdf2;
use crate::solver::rope_step::RopeStep;
use crate::state::body::{Body, BodyState};
use crate::state::history::Nearness;
use crate::state::settings::Settings;
use crate::state::tolerances::{
    CONTACT_RATE, CRUSHING, DIGITS, DRAWING_FORCE, DRAWING_SPEED, LINK_RATE, LONGEST_MOVE, STRAIN,
    STRONGEST, YIELDING,
};
use crate::terms::hand::Hand;
use crate::terms::{Detail, End, Node, Spring, Stop};

/// The sizes that the terms of a step go by.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sizes {
    /// The mass of the lightest node, and the shortest mean link. They hold for a tick.
    pub lightest: f64,
    pub link: f64,
    /// That of all the nodes together, and the least that any has in the matrix.
    pub inertia: f64,
    pub least_inertia: f64,
    /// How far a unit of force sinks a contact.
    pub give: f64,
    /// The farthest that the caller carries a pin or a length.
    pub carried: f64,
    /// The most rope that a motor is to move.
    pub motored: f64,
    /// More than any load needs. A rope that bears this is being forced, and stretches.
    pub yield_force: f64,
    /// What is carried buries things that it cannot move with this force.
    pub crushing_force: f64,
    /// The farthest that an iteration moves a node.
    pub longest_move: f64,
    /// A blur that is too small to see.
    pub least_blur: f64,
}

impl Run<'_> {
    /// Finds what holds for the whole tick, and gives the collider the contacts that were kept.
    pub(super) fn begin_contacts(&mut self) {
        if core::mem::replace(&mut self.has_begun_contacts, true) {
            return;
        }
        self.system.springs.truncate(self.things.counts()[2]);
        self.system.make_room();
        let System { parts, bodies, springs, stops, collider, .. } = self.system;
        stops.clear();
        collider.clear();
        collider.anchors.clear();
        collider.is_clear = self.history.is_clear;
        (self.sizes.lightest, self.sizes.link) = (f64::MAX, self.scale.length);

        for (index, part) in parts.iter().enumerate() {
            let (id, first) = (self.things.id(index), part.nodes.start);
            let (strand, inputs) = self.things.rope(index);
            let (radius, link, nodes) =
                (strand.thickness(), strand.contact_size(), part.nodes.clone());
            let Settings { friction, is_solid, layers, .. } = strand.settings;
            collider.lines.push(Line { id, nodes, radius, link, friction, is_solid, layers });
            collider.recall(first, &strand.contacts);
            collider.anchors.extend(inputs.pins.iter().map(|pin| (first + pin.point, None)));
            let hand = |point: usize| Spring::new([End::Point(first + point), End::Origin]);
            springs.extend(inputs.grab.map(|grab| (hand(grab.point), Role::Hand(grab))));
            self.sizes.lightest =
                strand.points.iter().fold(self.sizes.lightest, |least, it| min(least, it.mass));
            self.sizes.link = min(self.sizes.link, link);
        }
        for (index, rigid) in bodies.iter().enumerate() {
            let (state, body) = self.things.body(index);
            collider.recall(rigid.node, &state.contacts);
            // Another engine moves a guest between ticks.
            collider.is_clear &= !body.is_guest;
            let hand = |place| Spring::new([End::Body(index, place), End::Origin]);
            springs.extend(body.grab.map(|(grab, place)| (hand(place), Role::Hand(grab))));
            stops.extend(body.restraints.stops.iter().map(|&it| Stop::new(it, index, bodies)));
            collider.add_guards(&body.restraints, index);
            self.sizes.lightest = min(self.sizes.lightest, body.mass);
        }
        self.find_anchors();
    }

    /// Adds to the pinned points those that a body holds, and all that are tied to either.
    fn find_anchors(&mut self) {
        let System { springs, knots, collider, .. } = self.system;
        let anchors = &mut collider.anchors;
        for (spring, _) in springs.iter() {
            if let [End::Point(point), End::Body(body, _)] = spring.ends {
                anchors.push((point, Some(body)));
                anchors.extend(self.things.body(body).1.axle.map(|_| (point, None)));
            }
        }
        sort_by_key(anchors, |anchor| anchor.0);
        let own = anchors.len();
        for knot in knots.chunk_by(|a, b| a[0] == b[0]) {
            for &[_, point] in knot {
                let first = anchors[..own].partition_point(|anchor| anchor.0 < point);
                for index in first..anchors[..own].partition_point(|anchor| anchor.0 <= point) {
                    let holder = anchors[index].1;
                    anchors
                        .extend(knot.iter().filter(|it| it[1] != point).map(|it| (it[1], holder)));
                }
            }
        }
    }

    /// The tick is over. Each rope and body keeps its own contacts.
    pub(super) fn end_contacts(&mut self) {
        let System { parts, bodies, collider, .. } = self.system;
        if self.has_begun_contacts {
            for (index, part) in parts.iter().enumerate() {
                collider.hand_over(part.nodes.clone(), &mut self.things.rope(index).0.contacts);
            }
            for (index, body) in bodies.iter().enumerate() {
                collider
                    .hand_over(body.node..body.node + 1, &mut self.things.body(index).0.contacts);
            }
        }
        self.history.is_clear = self.has_begun_contacts && collider.is_clear;
    }

    pub(super) fn predict_all(&mut self) {
        let (interval, scale) = (self.system.trial.interval, self.scale);
        let per_mass =
            Bdf2::new(interval.seconds, self.system.trial.last, scale.settings.damping).inertia();
        (self.sizes.inertia, self.sizes.carried) = (scale.mass * per_mass, 0.0);
        self.sizes.give = 1.0 / self.rate(CONTACT_RATE);
        self.sizes.least_inertia = self.rate(CONTACT_RATE) / (10.0 * DIGITS);
        let motion = (0..self.system.parts.len()).map(|rope| self.predict_rope(rope)).sum::<f64>()
            + (0..self.system.bodies.len()).map(|body| self.predict_body(body)).sum::<f64>();
        self.system.trial.set_limits(&scale, motion);
        self.sizes.motored = 0.0;
        if !self.system.flows.is_empty() {
            (0..self.system.parts.len()).for_each(|rope| self.predict_flows(rope));
        }

        let (System { trial, collider, parts, .. }, sizes) = (&*self.system, &mut self.sizes);
        let mut farthest = 0.0;
        for node in &trial.nodes {
            let way = node.target - node.from;
            farthest = max(farthest, way.dot(way));
            if node.is_pinned() {
                sizes.carried = max(sizes.carried, way.length());
            }
        }
        let way =
            trial.speed * interval.seconds + max(sizes.carried, collider.carried(interval.during));
        let excess: f64 = parts.iter().map(|part| part.step.excess).sum();
        sizes.longest_move =
            LONGEST_MOVE * (sizes.link + sqrt(farthest) + way + sizes.motored) + excess;
        // These must not change with the step, or a rope that is jammed would never be still. In open
        // air a short step may pull harder, so that a stretch is taken back at once.
        let size = if self.history.nearness == Nearness::InOpenAir { interval.size } else { 1.0 };
        let unit = scale.inertia(size * scale.settings.tick) * scale.length;
        sizes.yield_force = YIELDING * unit + STRONGEST * sizes.inertia * way;
        sizes.crushing_force = CRUSHING * unit + 2.0 * sizes.inertia * way;
        sizes.least_blur =
            sizes.lightest * per_mass * (STRAIN * sizes.link) * (STRAIN * sizes.link);

        for index in 0..self.system.parts.len() {
            self.soften(index, self.system.parts[index].step.overstrain / self.sizes.yield_force);
            self.shape_heap(index);
        }
        (0..self.system.springs.len()).for_each(|spring| self.set_spring(spring));
    }

    /// The rate that is `wanted`, in inertias of the whole. It is down to a hundredth of that if
    /// rounding would otherwise lose the lightest node.
    fn rate(&self, wanted: f64) -> f64 {
        self.sizes.inertia
            * clamp(DIGITS * self.sizes.lightest / self.scale.mass, wanted / 100.0, wanted)
    }

    /// Returns the sum of mass times the square of the free move, as does the next.
    fn predict_rope(&mut self, index: usize) -> f64 {
        let count = self.system.parts[index].links().len().max(1) as f64;
        let (rate, (strand, inputs)) = (self.rate(LINK_RATE * count), self.things.rope(index));
        let System { trial, parts, details, .. } = self.system;
        let (part, interval) = (&mut parts[index], &trial.interval);
        let nodes = &mut trial.nodes[part.nodes.clone()];

        part.step =
            RopeStep::new(strand, inputs, interval, trial.last, count / (rate * strand.length));
        part.compliance = part.step.compliance;
        let motion = part.step.predict(strand, inputs, interval, nodes);
        if interval.size < 1.0 || self.history.strained {
            part.step.carry_errors(strand, interval, nodes);
        }
        for (i, (detail, point)) in
            details[part.nodes.clone()].iter_mut().zip(&strand.points).enumerate()
        {
            (detail.mass, detail.velocity, detail.slips) =
                (point.mass, point.motion.velocity, false);
            if let (Some(link), Some([near, far])) = (strand.links.get(i), nodes.get(i..i + 2)) {
                (detail.span.rest, detail.span.before) = (link.rest, link.tension);
                let sum = near.inertia + far.inertia;
                detail.span.inertia = min(near.inertia * far.inertia / sum, rate);
            }
        }
        self.sizes.carried = max(self.sizes.carried, (part.step.length - strand.length).abs());
        self.sizes.least_inertia = max(self.sizes.least_inertia, rate / (10.0 * DIGITS));
        motion
    }

    fn predict_body(&mut self, index: usize) -> f64 {
        let (state, body) = self.things.body(index);
        let (interval, center, turn) = (self.system.trial.interval, state.center, state.turn);
        let (chart, guess) =
            (&mut self.system.bodies[index].chart, turn.motion.velocity * interval.seconds);
        let starts = [center.position, chart.begin(body.principal, turn.position, guess)];
        let velocities = [center.motion.velocity, chart.arc(turn.motion.velocity)];

        let ((ways, inertia), body) = (self.free_moves(index), self.things.body(index).1);
        let System { trial, bodies, details, .. } = self.system;
        let rigid = &mut bodies[index];
        let end = interval.during[1];
        let pins =
            [body.axle.map(|it| it.at(end)), body.lock.map(|it| rigid.chart.locked(it.at(end)))];
        for i in 0..2 {
            let from = starts[i];
            let (at, target) = (from + velocities[i] * interval.seconds, from + ways[i]);
            let node = &mut trial.nodes[rigid.node + i];
            *node = Node { from, at, target, inertia, ..Node::default() };
            pins[i].inspect(|&to| node.pin(to));
            details[rigid.node + i] =
                Detail { mass: body.mass, velocity: velocities[i], ..Detail::default() };
        }
        rigid.follow(&trial.nodes, true);
        body.mass * (ways[0].dot(ways[0]) + ways[1].dot(ways[1]))
    }

    /// A guest is in its host's air.
    pub(super) fn bdf2_of(&mut self, body: usize) -> Bdf2 {
        let Body { is_guest, .. } = self.things.body(body).1;
        let damping = if *is_guest { 0.0 } else { self.scale.settings.damping };
        Bdf2::new(self.system.trial.interval.seconds, self.system.trial.last, damping)
    }

    /// Gives each node the target of backward Euler. The solved step stays as the guess.
    pub(super) fn aim_afresh(&mut self) {
        self.system.trial.last = None;
        for index in 0..self.system.parts.len() {
            let (System { trial, parts, .. }, strand) =
                (&mut *self.system, self.things.rope(index).0);
            let (part, acceleration) = (&mut parts[index], strand.settings.acceleration());
            part.step.bdf2 = Bdf2::new(trial.interval.seconds, None, strand.settings.damping);
            for (node, point) in trial.nodes[part.nodes.clone()].iter_mut().zip(&strand.points) {
                let bdf2 = &part.step.bdf2;
                node.aim(bdf2.free_move(&point.motion, acceleration), point.mass * bdf2.inertia());
            }
        }
        for index in 0..self.system.bodies.len() {
            let (ways, inertia) = self.free_moves(index);
            let nodes = &mut self.system.trial.nodes[self.system.bodies[index].node..];
            nodes.iter_mut().zip(ways).for_each(|(node, way)| node.aim(way, inertia));
        }
    }

    /// How far a body's two nodes would go by themselves, and their inertia.
    fn free_moves(&mut self, index: usize) -> ([Vector; 2], f64) {
        let (bdf2, (BodyState { center, turn, .. }, body)) =
            (self.bdf2_of(index), self.things.body(index));
        let arc =
            self.system.bodies[index].chart.arc(bdf2.free_move(&turn.motion, turn.acceleration));
        ([bdf2.free_move(&center.motion, center.acceleration), arc], body.mass * bdf2.inertia())
    }

    /// Gives a rope this `compliance` for the step, if that is more than its own. Returns by what
    /// factor that has changed it.
    pub(super) fn soften(&mut self, part: usize, compliance: f64) -> f64 {
        let part = &mut self.system.parts[part];
        let factor = max(compliance, part.step.compliance) / part.compliance;
        if factor != 1.0 {
            part.compliance = max(compliance, part.step.compliance);
            self.system.trial.nodes[part.links()]
                .iter_mut()
                .for_each(|node| node.link.give *= factor);
        }
        factor
    }

    fn set_spring(&mut self, index: usize) {
        let (System { springs, trial, bodies, collider, .. }, scale) =
            (&mut *self.system, self.scale);
        let ((spring, role), interval) = (&mut springs[index], trial.interval);
        spring.measure(&trial.nodes, bodies);
        let gap =
            spring.ends[0].start(&trial.nodes, bodies) - spring.ends[1].start(&trial.nodes, bodies);
        let rope = match *role {
            Role::Tie(rope) => rope,
            Role::Hand(grab) => {
                let inertia = self.sizes.inertia / scale.mass;
                let Hand { aim, rate } =
                    Hand::new(grab, [gap, spring.gap], &interval, scale.mass, inertia);
                (spring.aim, spring.rate, spring.most) = (aim, rate, scale.mass * grab.strength);
                self.sizes.longest_move += 2.0 * (aim - spring.gap).length();
                self.sizes.crushing_force += 2.0 * spring.most;
                return spring.force = (aim - spring.gap) * rate;
            }
        };
        let (pull, apart) = (self.things.pull(index), gap.length());
        pull.is_closed |= apart <= STRAIN * collider.lines[rope].link;
        (spring.aim, spring.rate, spring.force) = (Vector::ZERO, 1.0 / self.sizes.give, pull.force);
        spring.most = f64::INFINITY;
        if !pull.is_closed {
            // It closes no faster than gravity could stop it.
            let fall = sqrt(apart * trial.weight / scale.mass);
            let closing =
                min(min(DRAWING_SPEED * scale.swing_speed(), fall) * interval.seconds, apart);
            spring.aim = gap * (1.0 - closing / apart);
            spring.most = DRAWING_FORCE * trial.weight;
            spring.rate =
                min(spring.rate, spring.most / max(closing, (spring.gap - spring.aim).length()));
        }
    }
}
