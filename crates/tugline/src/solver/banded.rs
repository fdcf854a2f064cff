//! One Newton iteration for a chain with bending, or contacts along its links, as a symmetric band matrix.
//!
//! The unknowns are each point's move and each link's tension, in the order
//! `x₀ y₀ · x₁ y₁ T₀ x₂ y₂ T₁ …`. A tension comes after both of its points, so its pivot is their
//! mobility and not the link's tiny compliance, and LDLᵀ needs no pivoting.

use alloc::vec::Vec;

use super::bending::Joint;
use super::fit::links_fit;
use crate::collide::contact::Contact;
use crate::math::Vec2;
use crate::math::band::{Row, WIDEST, eliminate};
use crate::model::strand::Strand;
use crate::model::trial::Trial;

/// How far from the diagonal a link reaches: from `xᵢ` to `Tᵢ`.
const LINK_BAND: usize = 5;

/// How far a joint that bends reaches: from `xᵢ` to `xᵢ₊₂`.
const BENDING_BAND: usize = WIDEST;

#[derive(Clone, Debug, Default)]
pub(super) struct Band {
    rows: Vec<Row>,
}

impl Band {
    pub fn resize(&mut self, points: usize) {
        self.rows.resize(3 * points + WIDEST, Row::default());
        self.rows.shrink_to_fit();
    }

    /// Starts a system with the inertia of the points, and the links.
    fn begin(&mut self, trial: &Trial) {
        self.rows.fill(Row::default());
        for (rows, point) in self.rows.chunks_exact_mut(3).zip(&trial.points) {
            let pull = (point.target - point.position) * point.inertia;
            (rows[0].entries[0], rows[0].value) = (point.inertia, pull.x);
            (rows[1].entries[0], rows[1].value) = (point.inertia, pull.y);
        }
        self.rows[2].entries[0] = -1.0;

        for (link, ends) in trial.points.windows(2).enumerate() {
            let (rest, (axis, length)) = (ends[0].rest, ends[0].axis_to(&ends[1]));
            let geometric = ends[0].tension.abs() / length;
            self.add_spring(link, [-1.0, 1.0], axis.perpendicular(), geometric, 0.0);

            let rows = &mut self.rows[3 * link..3 * link + 6];
            (rows[0].entries[5], rows[1].entries[4]) = (-axis.x, -axis.y);
            (rows[3].entries[2], rows[4].entries[1]) = (axis.x, axis.y);
            (rows[5].entries[0], rows[5].value) = (-ends[0].give, rest - length);
        }
    }

    /// Adds a spring that acts `along` a unit vector on a weighted sum of a link's two ends, and
    /// now pulls back with `force`.
    #[inline(always)]
    fn add_spring(&mut self, link: usize, weights: [f64; 2], along: Vec2, rate: f64, force: f64) {
        let [first, second] = weights.map(|weight| along * weight);
        let terms = [(0, first.x), (1, first.y), (3, second.x), (4, second.y)];
        let rows = &mut self.rows[3 * link..3 * link + 5];
        for (i, &(row, term)) in terms.iter().enumerate() {
            for &(column, other) in &terms[i..] {
                rows[row].entries[column - row] += rate * term * other;
            }
            rows[row].value -= term * force;
        }
    }

    fn add_contact(&mut self, contact: &Contact, creep: f64) {
        let Contact { key, normal, rate, gap, .. } = *contact;
        self.add_spring(key.point, contact.weights(), normal, rate, rate * gap);
        if contact.friction > 0.0 {
            let (drag, rate) = contact.drag(creep);
            self.add_spring(key.point, contact.weights(), normal.perpendicular(), rate, drag);
        }
    }

    /// Adds each joint's resistance to bending.
    fn add_bending(&mut self, strand: &Strand, trial: &Trial) {
        for (first, points) in trial.points.windows(3).enumerate() {
            let joint = Joint::new(strand, first);
            let (rate, weights) = (joint.rate, joint.weights());
            let bend = joint.bend([0, 1, 2].map(|i| points[i].position));
            for (i, weight) in weights.into_iter().enumerate() {
                for (axis, bend) in [bend.x, bend.y].into_iter().enumerate() {
                    let row = &mut self.rows[3 * (first + i) + axis];
                    row.value -= rate * weight * bend;
                    for (j, other) in weights[i..].iter().enumerate() {
                        row.entries[3 * j] += rate * weight * other;
                    }
                }
            }
        }
    }

    /// Moves `trial` by an iteration, and tells whether every link now fits.
    pub fn solve(
        &mut self,
        strand: &Strand,
        trial: &mut Trial,
        contacts: &[Contact],
        creep: f64,
    ) -> bool {
        self.begin(trial);
        contacts.iter().for_each(|contact| self.add_contact(contact, creep));
        if strand.settings.bending > 0.0 {
            self.add_bending(strand, trial);
            eliminate::<BENDING_BAND>(&mut self.rows);
        } else {
            eliminate::<LINK_BAND>(&mut self.rows);
        }
        for (i, point) in trial.points.iter_mut().enumerate() {
            point.position += self.moved(i);
            point.tension = self.rows[3 * i + 5].value;
        }
        let swings = (0..).map(|link| self.moved(link + 1) - self.moved(link));
        links_fit(trial, trial.tolerance(), swings)
    }

    /// How far the last solve moved the rope at a contact.
    pub fn moved_at(&self, contact: &Contact) -> Vec2 {
        self.moved(contact.key.point).lerp(self.moved(contact.key.point + 1), contact.share)
    }

    #[inline(always)]
    fn moved(&self, point: usize) -> Vec2 {
        Vec2::new(self.rows[3 * point].value, self.rows[3 * point + 1].value)
    }
}
