//! Light rope that is pinched between heavy things is thrown about by each of Newton's iterations,
//! however short the step. So such a step is started again, with every point harder to move from one
//! iteration to the next, and no contact let go. It need only keep its lengths, ties and sides.

use super::Joined;
use crate::collide::contact::Contact;
use crate::collide::touching::Barrier;
use crate::math::Vec2;
use crate::model::tolerances::{STEADYING, STEADYING_PATIENCE};
use crate::solver::whole::Whole;

impl Joined {
    /// Tells whether it converged.
    #[cold]
    pub(super) fn steady(&mut self) -> bool {
        self.predict();
        self.resume();
        self.members.iter_mut().for_each(|member| member.trial.allowed_work = f64::INFINITY);
        let inertia = self.gauge.inertia(self.trial().seconds);
        let converges = (0..STEADYING_PATIENCE).any(|iteration| {
            let share = STEADYING[(iteration / 2).min(STEADYING.len() - 1)];
            let (fits, tally) = self.improve(share * inertia);
            if iteration > 0 {
                self.contacts().flatten().for_each(Contact::cling);
            }
            self.detect(Barrier::Surfaces) && fits.links && fits.ties && !tally.has_wrong_rate
        });
        let standing = self.standing();
        if converges && standing.keeps_momentum && !standing.is_driven {
            self.give_back_momentum();
        }
        converges
    }

    /// Steadying is a force from outside. This moves all alike, to where no such force would have.
    fn give_back_momentum(&mut self) {
        let points = self.members.iter().filter(|it| !it.is_turn).flat_map(|it| &it.trial.points);
        let (force, inertia) = points.fold((Vec2::ZERO, 0.0), |(force, inertia), point| {
            (force + (point.target - point.position) * point.inertia, inertia + point.inertia)
        });
        for member in self.members.iter_mut().filter(|it| !it.is_turn) {
            member.trial.points.iter_mut().for_each(|point| point.position += force / inertia);
        }
        self.follow();
    }
}
