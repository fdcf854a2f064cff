//! Judges an iteration of Newton's method, and decides when to stop.

use crate::collide::contact::{Contact, Scales};
use crate::math::{Vec2, max, min};
use crate::model::tolerances::{PATIENCE, SETTLED, SETTLING_ITERATIONS, SOUND};
use crate::model::trial::Trial;

/// How well an iteration has left a step.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Fit {
    Poor,
    /// The links fit, and the solve was sound.
    Fair,
    /// So have the forces of contact settled.
    Settled,
}

/// Runs iterations on a step that may have contacts, and tells whether one was good enough.
pub(super) fn iterate(mut improve: impl FnMut() -> Fit) -> bool {
    (1..=PATIENCE + SETTLING_ITERATIONS).any(|iteration| {
        improve() >= if iteration < SETTLING_ITERATIONS { Fit::Settled } else { Fit::Fair }
    })
}

/// What a solve has made of all the contacts. Each is pressed, and then rubbed if that was sound.
#[derive(Default)]
pub(super) struct Tally {
    pulling: f64,
    total: f64,
    /// The force by which friction was wrong.
    wrong: f64,
    pub has_wrong_rate: bool,
}

impl Tally {
    pub fn press(&mut self, contact: &mut Contact, moved: Vec2, scales: &Scales) {
        let force = contact.press(moved);
        (self.pulling, self.total) = (self.pulling + max(-force, 0.0), self.total + force.abs());
        self.has_wrong_rate |= !contact.has_right_rate(scales);
    }

    /// Contacts that pull against each other have forces that mean nothing.
    pub fn is_sound(&self) -> bool {
        !(self.pulling > SOUND * self.total || self.has_wrong_rate)
    }

    pub fn rub(&mut self, contact: &mut Contact, moved: Vec2, scales: &Scales) {
        self.wrong += contact.rub(moved, scales.creep);
    }

    pub fn judge(&self, links_fit: bool) -> Fit {
        match (links_fit && self.is_sound(), self.pulling + self.wrong <= SETTLED * self.total) {
            (false, _) => Fit::Poor,
            (true, false) => Fit::Fair,
            (true, true) => Fit::Settled,
        }
    }
}

/// Whether every link fits within a `tolerance`, now that a solve has moved each one's far end by its
/// `swing` more than its near end.
pub(super) fn links_fit(
    trial: &mut Trial,
    tolerance: f64,
    swings: impl Iterator<Item = Vec2>,
) -> bool {
    let links = &trial.points[..trial.points.len() - 1];
    trial.note_least_tension(links.iter().map(|link| link.tension).fold(0.0, min));
    trial.points.windows(2).zip(swings).all(|(ends, swing)| {
        // The link now has the length that it should along its old axis, so all its error is
        // from how far it has turned. A move that is not finite makes that NaN.
        let link = &ends[0];
        let old_side = ends[1].position - link.position - swing;
        let (turned, wanted) = (old_side.cross(swing), link.rest + link.give * link.tension);
        let wanted = max(wanted, link.rest);
        let scale = max(old_side.dot(old_side), 1e-18 * wanted * wanted) * wanted * wanted;
        let strain = turned * turned / (2.0 * scale);
        strain <= tolerance && strain * link.tension.abs() <= trial.allowed_work
    })
}
