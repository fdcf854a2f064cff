//! A ceiling on energy. BDF2 can add some in a violent step, and giving a short link its length back
//! takes work. Both must come out of the motion.

use super::Run;
use crate::math::{Amount, NO_ROTATION, clamp, min, sqrt, turn_between};
use crate::state::body::{Body, BodyState};
use crate::state::history::Nearness;
use crate::state::strand::Strand;
use crate::state::tolerances::{AFTERMATH, RIPPLE, ROCKING};
use crate::terms::bend::Joint;

#[derive(Clone, Copy, Default)]
struct Energy {
    kinetic: f64,
    stored: f64,
}

impl Energy {
    /// What has been forced into a rigid rope is not to be given back, so that has no `compliance`.
    fn add_rope(&mut self, strand: &Strand, compliance: f64) {
        let (Strand { points, links, settings, .. }, acceleration) =
            (strand, strand.settings.acceleration());
        for point in points.iter().filter(|point| point.pin.is_none()) {
            self.kinetic += point.mass * point.motion.velocity.dot(point.motion.velocity) / 2.0;
            self.stored -= point.mass * acceleration.dot(point.position);
        }
        for runner in strand.runners.iter().filter(|runner| !runner.is_spool()) {
            let (point, speed) = (&points[runner.point], runner.motion.velocity);
            self.kinetic += point.motion.velocity.dot(strand.running_momentum(runner))
                + point.mass * speed * speed / 2.0;
        }
        if compliance > 0.0 {
            self.stored += links.iter().map(|it| it.tension * it.tension * it.rest).sum::<f64>()
                * compliance
                / 2.0;
        }
        if settings.bending > 0.0 {
            for (three, two) in points.windows(3).zip(links.windows(2)) {
                let joint = Joint::new([two[0].rest, two[1].rest], three[1].mass, settings);
                self.stored +=
                    joint.energy([three[0].position, three[1].position, three[2].position]);
            }
        }
    }

    fn add_body(&mut self, state @ BodyState { center, turn, .. }: &BodyState, body: &Body) {
        if body.axle.is_none() {
            self.kinetic += body.mass * center.motion.velocity.dot(center.motion.velocity) / 2.0;
            self.stored -= body.mass * center.acceleration.dot(center.position);
        }
        if body.lock.is_none() {
            let inertia = body.mass * body.gyration * body.gyration;
            self.kinetic += (turn.motion.velocity * inertia).dot(state.spin(body)) / 2.0;
            self.stored -=
                Amount::dot(turn.acceleration * inertia, turn_between(NO_ROTATION, turn.position));
        }
    }
}

impl Run<'_> {
    fn energy(&mut self) -> Energy {
        let mut energy = Energy::default();
        for (index, part) in self.system.parts.iter().enumerate() {
            energy.add_rope(
                self.things.rope(index).0,
                if part.step.is_rigid { 0.0 } else { part.step.compliance },
            );
        }
        for index in 0..self.system.bodies.len() {
            let (state, body) = self.things.body(index);
            energy.add_body(state, body);
        }
        energy
    }

    /// Tells whether the step that is about to be taken in must be kept from gaining energy.
    pub(super) fn watch_energy(&mut self) -> bool {
        let is_rough = self.history.strained || !self.is_bare || self.system.trial.is_rough;
        let was_watched = self.history.wary > 0 && self.history.least_energy < f64::INFINITY;
        self.history.wary = if is_rough { AFTERMATH } else { self.history.wary.saturating_sub(1) };
        // Slowing what nothing holds would take momentum that it should keep. A rope that is made
        // off its length has none yet.
        if self.is_driven() || !(self.is_held() || self.is_bare && self.history.strained) {
            self.history.least_energy = f64::INFINITY;
            return false;
        }
        if self.history.wary > 0 && !was_watched {
            let Energy { kinetic, stored } = self.energy();
            self.history.least_energy = min(self.history.least_energy, kinetic + stored);
        }
        self.history.wary > 0
    }

    /// Whether something may be giving it energy.
    fn is_driven(&mut self) -> bool {
        let ([ropes, bodies, ties], system) = (self.things.counts(), &*self.system);
        let things = &mut *self.things;
        (0..ropes).any(|it| things.rope(it).1.grab.is_some() || things.rope(it).1.are_moving())
            || (0..ropes)
                .any(|it| things.rope(it).0.runners.iter().any(|it| it.drive.pace() != 0.0))
            || (0..bodies)
                .any(|it| things.body(it).1.grab.is_some() || things.body(it).1.is_carried())
            || (0..ties).any(|it| !things.pull(it).is_closed)
            || !self.is_bare
                && (system.stops.iter().any(|stop| stop.force != 0.0)
                    || system.collider.carried(system.trial.interval.during) > 0.0
                    || system.collider.contacts().any(|contact| contact.memory.rebound > 0.0))
    }

    fn is_held(&mut self) -> bool {
        let [ropes, bodies, _] = self.things.counts();
        (0..ropes).any(|it| !self.things.rope(it).1.pins.is_empty())
            || (0..bodies).any(|it| self.things.body(it).1.axle.is_some())
            || self.history.nearness == Nearness::Touching && self.system.collider.is_near_scenery()
    }

    /// See [`ROCKING`].
    fn is_rocking(&self, kinetic: f64) -> bool {
        let speed = ROCKING * self.scale.swing_speed();
        !self.history.mends
            && self.history.nearness == Nearness::Touching
            && kinetic < self.scale.mass * speed * speed / 2.0
    }

    /// The share of its speed with which it has little more energy than the least that it has had.
    pub(super) fn speed_within_energy(&mut self, was_strained: bool) -> f64 {
        let Energy { kinetic, stored } = self.energy();
        // Putting links right is no ripple, and gains nothing.
        let ripple = if was_strained || self.is_rocking(kinetic) {
            0.0
        } else {
            RIPPLE * self.system.trial.weight * self.scale.length
        };
        let gain = kinetic + stored - self.history.least_energy - ripple;
        // What slowing cannot take back is not held against it for ever.
        let least = if gain > kinetic { stored } else { self.history.least_energy };
        self.history.least_energy = min(least, kinetic + stored);
        if gain > 0.0 { sqrt(clamp(1.0 - gain / kinetic, 0.0, 1.0)) } else { 1.0 }
    }

    pub(super) fn slow(&mut self, keep: f64) {
        let [ropes, bodies, _] = self.things.counts();
        (0..ropes).for_each(|rope| self.things.rope(rope).0.slow(keep));
        (0..bodies).for_each(|body| self.things.body(body).0.slow(keep));
    }
}
