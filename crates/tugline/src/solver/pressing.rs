//! One Newton iteration for a chain whose contacts are all on its points, which the sweep can take.

use alloc::vec::Vec;

use super::sweep::{Press, Sweep, improve_pressed};
use crate::collide::contact::Contact;
use crate::math::Vec2;
use crate::model::trial::Trial;

/// One for each point. Between solves none is pressed.
#[derive(Clone, Debug, Default)]
pub(super) struct Presses(Vec<Press>);

/// The point that a contact is on, unless it is part of the way along a link.
#[inline(always)]
fn point_of(contact: &Contact) -> usize {
    contact.key.point + usize::from(contact.share == 1.0)
}

impl Presses {
    pub fn can_take(contacts: &[Contact]) -> bool {
        contacts.iter().all(|contact| contact.share == 0.0 || contact.share == 1.0)
    }

    pub fn resize(&mut self, points: usize) {
        self.0.resize(points, Press::default());
    }

    /// Moves `trial` by an iteration, and tells whether every link now fits.
    pub fn solve(
        &mut self,
        trial: &mut Trial,
        sweep: &mut Sweep,
        contacts: &[Contact],
        creep: f64,
    ) -> bool {
        let last = trial.points.len() - 1;
        for contact in contacts {
            let Contact { normal, rate, gap, .. } = *contact;
            let (point, along, (drag, friction)) =
                (point_of(contact).min(last), normal.perpendicular(), contact.drag(creep));
            let press = &mut self.0[point];
            for (axis, rate) in [(normal, rate), (along, friction)] {
                press.rate[0] += axis * rate * axis.x;
                press.rate[1] += axis * rate * axis.y;
            }
            press.force -= normal * (rate * gap) + along * drag;
            (press.is_pressed, press.from) = (true, trial.points[point].position);
        }
        let fits = improve_pressed::<true>(trial, sweep, &self.0);
        for contact in contacts {
            let press = &mut self.0[point_of(contact).min(last)];
            *press = Press { from: press.from, ..Press::default() };
        }
        fits
    }

    /// How far the last solve moved the rope at a contact.
    #[inline(always)]
    pub fn moved_at(&self, contact: &Contact, trial: &Trial) -> Vec2 {
        let point = point_of(contact).min(trial.points.len() - 1);
        trial.points[point].position - self.0[point].from
    }
}
