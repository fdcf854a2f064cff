//! One step of all that is joined, in the terms that it shares with a rope alone.

use core::ops::Range;

use super::Joined;
use super::member::{Member, Neighbours};
use super::newton::Owners;
use crate::collide::touching::Barrier;
use crate::math::{max, min};
use crate::model::strand::{History, Strand};
use crate::model::tolerances::{JOINED_TRIES, JOLT};
use crate::solver::buckling::{bow, find_strut};
use crate::solver::mending::take_in;
use crate::solver::recovery::recover;
use crate::solver::step::Step;
use crate::solver::substep::{Outcome, Stepper, Substep};
use crate::solver::whole::{Part, Standing, Whole};

impl Stepper for Joined {
    const TRIES: Option<u32> = Some(JOINED_TRIES);

    fn history(&mut self) -> &mut History {
        &mut self.gauge.history
    }

    fn frame(&mut self, substep: Substep, parts: Range<u32>) -> f64 {
        let trials = self.members.iter_mut().map(|member| &mut member.trial);
        trials.map(|trial| substep.frame(trial, parts.clone())).fold(0.0, max)
    }

    fn try_step(&mut self) -> Outcome {
        self.last = self.gauge.history.basis_for(self.trial().seconds);
        loop {
            if !self.newton() {
                return Outcome::Unsolved;
            }
            let is_blow = self.is_blow();
            let any = |test: fn(&Strand, &_) -> bool| {
                self.members.iter().any(|member| test(&member.strand, &member.trial))
            };
            let is_rough = any(Step::is_rough);
            let jolted = is_blow || (is_rough && any(Step::is_jolt));
            if jolted && any(Step::overstretches) {
                return Outcome::Hopeless;
            }
            if !jolted || self.last.take().is_none() {
                take_in(self, is_rough || self.is_touching());
                self.knots.iter_mut().for_each(|knot| knot.accept());
                return Outcome::Solved { jolted };
            }
        }
    }

    #[cold]
    fn last_resort(&mut self) {
        self.last = None;
        self.predict();
        self.prepare();
        recover(self);
        self.knots.iter_mut().for_each(|knot| knot.accept());
    }
}

impl Joined {
    /// Tells whether it converged. If that was on any struts, it starts again from bows.
    fn newton(&mut self) -> bool {
        self.predict();
        self.prepare();
        if !self.solve() {
            return false;
        }
        // One that ties brace stays a strut however it is bowed, and must be let rest at last.
        let may_bow = self.gauge.history.mends;
        for Member { trial, strut, .. } in &mut self.members {
            *strut = (may_bow && trial.compressed).then(|| find_strut(trial)).flatten();
        }
        if self.members.iter().all(|member| member.strut.is_none()) {
            return true;
        }
        let Standing { is_held, .. } = self.standing();
        self.predict();
        for Member { strand, trial, strut, .. } in &mut self.members {
            if let Some(strut) = strut.take() {
                bow(trial, strut, strand.settings.gravity, is_held);
            }
        }
        (0..3).all(|_| self.solve())
    }

    /// Whether what presses on some body has come or gone suddenly. BDF2 would bounce it.
    fn is_blow(&mut self) -> bool {
        let Self { members, loads, shapes, shaped, gauge, .. } = self;
        loads.iter_mut().for_each(|load| load.pressed = [0.0; 2]);
        for Member { among, load, .. } in members.iter() {
            let touching = if load.is_some() { &among.touching } else { &among.on_bodies };
            for (when, contacts) in [&touching.accepted, &touching.contacts].into_iter().enumerate()
            {
                for contact in contacts {
                    if let Some(load) = load.or_else(|| Owners(shapes, shaped).of(contact)) {
                        loads[load].pressed[when] += max(contact.bearing.force, 0.0);
                    }
                }
            }
        }
        loads.iter().any(|load| {
            let (Member { trial, own_mass, .. }, [before, now]) =
                (&members[load.member], load.pressed);
            max(before, now) > JOLT * min(before, now) + trial.slight_force * own_mass / gauge.mass
        })
    }
}

impl Whole for Joined {
    fn gauge(&mut self) -> &mut Strand {
        &mut self.gauge
    }

    fn each(&mut self, mut visit: impl FnMut(Part)) {
        let Self { members, scenery, shapes, last, .. } = self;
        for Member { strand, inputs, among, trial, means, is_tied, load, .. } in members {
            let step = &Step::new(strand, inputs, trial, *last);
            let around =
                &mut Neighbours { among, scenery, shapes, is_tied, is_body: load.is_some() };
            visit(Part { step, strand, trial, scratch: means, around });
        }
    }

    fn standing(&self) -> Standing {
        let is_driven = |Member { inputs, among, .. }: &Member| {
            inputs.grab.is_some() || inputs.are_moving() || among.is_stirred
        };
        let is_pinned = self.members.iter().any(|member| !member.inputs.pins.is_empty());
        let is_on_obstacle = self.members.iter().any(|it| !it.among.touching.contacts.is_empty())
            || self.loads.iter().flat_map(|load| &load.buffers).any(|buffer| buffer.is_pressed);
        Standing {
            is_driven: self.members.iter().any(is_driven)
                || self.knots.iter().any(|it| !it.pull.is_closed),
            starts_afresh: false,
            is_held: is_pinned || is_on_obstacle,
            keeps_momentum: !is_pinned && !is_on_obstacle,
        }
    }

    fn reach(&self) -> f64 {
        self.members.iter().map(|member| member.strand.length).sum()
    }

    fn relax(&mut self, lets_go: bool, obstacles: bool) -> bool {
        self.follow();
        if !obstacles {
            self.forget_contacts();
        }
        let (fits, tally) = self.improve(0.0);
        let outside = !obstacles || self.detect(Barrier::Walls { lets_go });
        fits.ties && outside && !tally.has_wrong_rate
    }
}
