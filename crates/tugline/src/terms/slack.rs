//! A link that only pulls: `|d| ≤ l`. With such links a backward Euler step is convex. It has one
//! answer, which is the nearest that the rope can get to its free path.
//!
//! The link has a tension `T > 0` and a slack `s = (l² − |d|²) / 2l > 0`, whose product is held at
//! the blur while that is brought toward 0. This is a primal-dual interior-point method. Linearised,
//! the link is a spring, so an ordinary [`Link`] stands in for it in each iteration.

use super::{Blur, Link};
use crate::math::{max, sqrt};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SlackLink {
    pub tension: f64,
    /// The distance between its ends, at the latest guess.
    pub length: f64,
}

/// Its new tension is `base + slope × δ`, where `δ` is what its length grows by.
struct Response {
    base: f64,
    slope: f64,
    /// The length that its tension allows, or its own if that is more, and the share of that which it has.
    reach: f64,
    share: f64,
}

impl SlackLink {
    fn response(self, rest: f64, compliance: f64, blur: Blur) -> Response {
        let (Self { tension, length }, give) = (self, rest * compliance);
        let (reach, slack) = (rest + give * tension, blur.before / tension);
        // One that is too long is measured by its plain length, which Newton's method follows better.
        let longer = max(reach, length);
        let excess = (length - reach) * (length + longer) / (2.0 * longer) + give * tension;
        let (softness, share, reach) = (give + slack / tension, length / longer, longer);
        let base = (excess + slack + blur.now / tension) / softness;
        Response { base, slope: share / softness, reach, share }
    }

    /// The spring that pulls as it does.
    pub fn stand_in(self, rest: f64, compliance: f64, blur: Blur) -> Link {
        let Response { base, slope, reach, share } = self.response(rest, compliance, blur);
        let give = 1.0 / (share * slope + self.tension / reach);
        Link { wanted: self.length - give * share * base, give, tension: share * self.tension }
    }

    /// Takes in that spring, once it is `solved`. Newton's method may ask for a negative tension or
    /// slack, so only their difference is taken from it, and their product is made right.
    pub fn take_in(&mut self, solved: &Link, rest: f64, compliance: f64, blur: Blur) {
        let Response { base, slope, reach, share } = self.response(rest, compliance, blur);
        let grown = -solved.error(self.length);
        // The first form loses its digits on a taut link, and the second on a collapsed one.
        let asked = if share < 0.5 {
            base + slope * grown
        } else {
            (solved.tension - self.tension * grown / reach) / share
        };
        let tightening = blur.now / blur.before;
        let difference = 2.0 * asked / self.tension - 1.0 - tightening;
        let larger = (difference.abs() + sqrt(difference * difference + 4.0 * tightening)) / 2.0;
        self.tension *= if difference > 0.0 { larger } else { tightening / larger };
    }

    /// The share by which it is longer than its tension allows.
    pub fn excess(self, rest: f64, compliance: f64) -> f64 {
        self.length / (rest * (1.0 + self.tension * compliance)) - 1.0
    }
}
