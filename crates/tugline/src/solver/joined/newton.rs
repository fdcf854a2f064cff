//! Newton's method on all that is joined: predict, and then find contacts and solve, repeated.

use alloc::vec::Vec;

use super::Joined;
use super::load::{Hull, Load};
use super::member::{Member, locate};
use super::springs::{Place, add_contact, moved_apart};
use crate::collide::contact::{Contact, Scales};
use crate::collide::scenery::Scenery;
use crate::collide::touching::Barrier;
use crate::math::{clamp, max};
use crate::model::tolerances::{LONGEST_TURN, PINCHED};
use crate::solver::fit::{Fit, Tally, iterate};
use crate::solver::step::Step;
use crate::solver::{Among, grab};

/// Finds the load that has a shape.
#[derive(Clone, Copy)]
pub(super) struct Owners<'a>(pub &'a Scenery, pub &'a [usize]);

impl Owners<'_> {
    pub fn of(self, contact: &Contact) -> Option<usize> {
        Some(self.1[self.0.find(contact.key.obstacle)?])
    }
}

impl Joined {
    /// Finds where everything would go on its own, and guesses where it will go.
    pub(super) fn predict(&mut self) {
        let Self { members, loads, gauge, last, .. } = self;
        let (mut motion, mut way) = (0.0, 0.0);
        for Member { strand, inputs, trial, load, .. } in members.iter_mut() {
            // A hand pulls on a body's grip, and not on its centre.
            let hand = inputs.grab.take_if(|_| load.is_some());
            motion += Step::new(strand, inputs, trial, *last).predict::<Among>(strand, trial);
            inputs.grab = inputs.grab.or(hand);
            way = max(way, trial.way + trial.farthest_target(strand));
        }
        for Member { trial, .. } in members.iter_mut() {
            trial.allow_for(motion, gauge);
            trial.way = way;
        }
        loads.iter_mut().for_each(|load| load.begin(members, gauge.settings));
        self.follow();
        let Self { members, loads, knots, gauge, .. } = self;
        knots.iter_mut().for_each(|knot| knot.begin(members, loads, gauge));
        for load in loads {
            let Member { strand, inputs, trial, .. } = &members[load.member];
            let path = load.frames.map(|frame| frame.to_world(load.body.grip));
            let inertia = gauge.inertia(trial.seconds) / gauge.mass;
            load.hand = inputs.grab.map(|hand| grab::spring(trial, strand, hand, path, inertia));
        }
    }

    /// Takes each body's frame and shape to where the latest trial has it.
    pub(super) fn follow(&mut self) {
        self.loads.iter_mut().for_each(|load| load.follow(&self.members));
        for (shape, &load) in self.shaped.iter().enumerate() {
            self.shapes.sweep(shape, self.loads[load].poses_of(&self.shapes.all[shape]));
        }
    }

    /// Finds how each rope and body overlaps what is near it, as a step begins.
    pub(super) fn prepare(&mut self) {
        let Self { members, loads, scenery, shapes, .. } = self;
        scenery.tidy();
        for Member { strand, inputs, among, trial, scales, attached, load, is_turn, .. } in members
        {
            let Among { touching, on_bodies, .. } = among;
            if let Some(load) = *load {
                if let Some(hull) = &mut loads[load].hull {
                    let Hull { strand, trial: outline, scales } = hull;
                    touching.obstacles.prepare(scenery, strand, &[], &[], outline);
                    outline.way =
                        trial.way + touching.obstacles.farthest_way(scenery, strand, outline);
                    *scales = Scales::new(strand, outline);
                }
            } else if !*is_turn {
                if !scenery.is_empty() {
                    touching.obstacles.prepare(scenery, strand, &inputs.pins, attached, trial);
                    trial.way += touching.obstacles.farthest_way(scenery, strand, trial);
                }
                if !shapes.is_empty() {
                    on_bodies.obstacles.prepare(shapes, strand, &inputs.pins, attached, trial);
                }
                *scales = Scales::new(strand, trial);
            }
        }
        self.forget_contacts();
    }

    pub(super) fn forget_contacts(&mut self) {
        self.contacts().for_each(Vec::clear);
    }

    pub(super) fn contacts(&mut self) -> impl Iterator<Item = &mut Vec<Contact>> {
        let each = self.members.iter_mut().map(|member| &mut member.among);
        each.flat_map(|among| [&mut among.touching.contacts, &mut among.on_bodies.contacts])
    }

    /// Runs Newton's method on a step that has been prepared, and tells whether it converged.
    pub(super) fn solve(&mut self) -> bool {
        if self.turns_too_far() {
            return false;
        }
        self.resume();
        let converges = iterate(|| {
            let (fits, tally) = self.improve(0.0);
            let outside = self.detect(Barrier::Surfaces);
            if outside { tally.judge(fits.links && fits.ties) } else { Fit::Poor }
        });
        converges || (self.trial().size <= PINCHED && self.steady())
    }

    /// Starts from the contacts of the last step.
    pub(super) fn resume(&mut self) {
        for Member { among, .. } in &mut self.members {
            among.touching.resume();
            among.on_bodies.resume();
        }
        self.detect(Barrier::Surfaces);
    }

    /// Whether anything with corners turns too far to be swept, with something near to meet.
    fn turns_too_far(&self) -> bool {
        let Self { members, loads, scenery, .. } = self;
        let has_company = |load: &Load| {
            members.len() > 2
                || members[load.member].among.touching.obstacles.near(scenery).next().is_some()
        };
        loads.iter().any(|load| load.turns_too_far() && has_company(load))
            || members.iter().any(|Member { among, strand, trial, .. }| {
                among.is_stirred && among.touching.obstacles.turn_too_far(scenery, strand, trial)
            })
    }

    /// Finds the contacts of the latest trial, and tells whether it keeps out of everything.
    pub(super) fn detect(&mut self, by: Barrier) -> bool {
        let Self { members, loads, scenery, shapes, .. } = self;
        let mut outside = true;
        for Member { strand, among, trial, scales, load, is_turn, .. } in members {
            let Among { touching, on_bodies, .. } = among;
            if let Some(load) = load.map(|load| &loads[load]) {
                if let Some(Hull { strand, trial, scales }) = &load.hull {
                    outside &= touching.detect(scenery, strand, trial, *scales, by);
                    touching.contacts.iter_mut().for_each(|contact| load.roughen(contact));
                }
            } else if !*is_turn {
                outside &= touching.detect(scenery, strand, trial, *scales, by);
                outside &= on_bodies.detect(shapes, strand, trial, *scales, by);
            }
        }
        outside
    }

    /// One Newton iteration. Each point is held where it is by a spring of this `steadying` rate.
    pub(super) fn improve(&mut self, steadying: f64) -> (Fits, Tally) {
        self.couple_contacts();
        let inertia = self.gauge.inertia(self.trial().seconds);
        let Self { members, loads, knots, matrix, shapes, shaped, .. } = self;
        let owners = Owners(shapes, shaped);
        members.iter_mut().for_each(|member| member.add_terms(matrix, steadying));
        knots.iter_mut().for_each(|knot| knot.add_to(matrix, members, loads));
        loads.iter_mut().for_each(|load| load.add_holds(matrix, members, inertia));
        let mut is_in_open_air = true;
        each_contact(members, loads, owners, |contact, places, scales| {
            is_in_open_air = false;
            add_contact(matrix, places, contact, scales.creep);
        });

        matrix.solve();

        let mut tally = Tally::default();
        if !is_in_open_air {
            each_contact(members, loads, owners, |contact, places, scales| {
                tally.press(contact, moved_apart(places, matrix), scales);
            });
        }
        if !is_in_open_air && tally.is_sound() {
            each_contact(members, loads, owners, |contact, places, scales| {
                tally.rub(contact, moved_apart(places, matrix), scales);
            });
        }
        members.iter_mut().for_each(|member| member.trial.is_in_open_air = is_in_open_air);
        (self.take_solution(), tally)
    }

    fn take_solution(&mut self) -> Fits {
        let Self { members, loads, matrix, .. } = self;
        let links = members.iter_mut().fold(true, |all, member| all & member.take_solution(matrix));
        for Load { member, body, poses, .. } in loads.iter() {
            let arc = &mut members[member + 1].trial.points[0].position.x;
            let [least, most] =
                [-1.0, 1.0].map(|way| (poses[1].angle + way * LONGEST_TURN) * body.gyration);
            *arc = clamp(*arc, least, most);
        }
        self.follow();
        let Self { members, loads, knots, matrix, .. } = self;
        let ties = knots.iter_mut().fold(true, |all, knot| all & knot.fits(matrix, members, loads));
        let buffers = loads.iter_mut().flat_map(|load| &mut load.buffers);
        Fits { links, ties: buffers.fold(ties, |all, buffer| all & buffer.fits(matrix)) }
    }

    /// Makes room in the matrix for each rope that presses on a body.
    fn couple_contacts(&mut self) {
        let Self { members, loads, matrix, shapes, shaped, .. } = self;
        let (owners, loads) = (Owners(shapes, shaped), &*loads);
        let edges = || {
            members.iter().flat_map(move |Member { among, node, trial, .. }| {
                among.on_bodies.contacts.iter().flat_map(move |contact| {
                    let point = contact.key.point;
                    let ends =
                        [point, (point + 1).min(trial.points.len() - 1)].map(|end| node + end);
                    let body = owners.of(contact).map(|load| loads[load].node);
                    body.into_iter().flat_map(move |body| {
                        ends.into_iter().flat_map(move |end| [[end, body], [end, body + 1]])
                    })
                })
            })
        };
        if !edges().all(|edge| matrix.couples(edge)) {
            matrix.couple(edges());
        }
    }
}

/// Which of them an iteration has left as they should be.
pub(super) struct Fits {
    pub links: bool,
    /// And stops.
    pub ties: bool,
}

/// Visits each contact, with the place that it pushes and the place that it pushes from.
fn each_contact(
    members: &mut [Member],
    loads: &[Load],
    owners: Owners,
    mut visit: impl FnMut(&mut Contact, [Place; 2], &Scales),
) {
    for Member { among, trial, node, scales, load, .. } in members {
        let load = load.map(|load| &loads[load]);
        let scales = load.and_then(|load| load.hull.as_ref()).map_or(&*scales, |hull| &hull.scales);
        for contact in &mut among.touching.contacts {
            let place =
                load.map_or_else(|| locate(contact, trial, *node).1, |it| it.at_contact(contact));
            visit(contact, [place, Place::Fixed], scales);
        }
        for contact in &mut among.on_bodies.contacts {
            let (at, place) = locate(contact, trial, *node);
            let Owners(shapes, shaped) = owners;
            let body = shapes.find(contact.key.obstacle).map_or(Place::Fixed, |shape| {
                loads[shaped[shape]].under(&shapes.all[shape], at, contact.normal)
            });
            visit(contact, [place, body], scales);
        }
    }
}
