//! The one law for a force that has bounds:
//!
//! ```text
//! force = clamp(force − inertia × (gap + give × force), 0, most)
//! ```
//!
//! Between the bounds it says that the gap is closed, but for a little give. Newton's method on it
//! can go round in a circle over which forces are at their bounds. So the clamp's corners can be
//! rounded over a `blur`, which is then brought back to 0.

use crate::math::{max, min, sqrt};

/// An energy: the product of force and gap that the rounded law asks for. The true law has 0.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blur {
    /// As it was when the forces were found, and as it is to be.
    pub before: f64,
    pub now: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bound {
    /// By the latest solve.
    pub force: f64,
    pub most: f64,
    /// At the latest guess.
    pub gap: f64,
}

/// The spring that a bounded force is like, near the latest guess.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tangent {
    pub force: f64,
    pub rate: f64,
    /// How far the force is from obeying the law, as a length.
    pub error: f64,
}

/// `max(value, 0)` with its corner rounded over a `width`; its slope; and 1 − slope.
fn ramp(value: f64, width: f64) -> [f64; 3] {
    if value == f64::NEG_INFINITY {
        return [0.0, 0.0, 1.0];
    }
    // In this form none of the three loses digits.
    let large = (value.abs() + sqrt(value * value + 4.0 * width * width)) / 2.0;
    let small = width * width / large;
    let [up, down] = if value > 0.0 { [large, small] } else { [small, large] };
    [up, up / (up + down), down / (up + down)]
}

/// How a bounded force answers its gap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Law {
    /// What would resist the force, were its nodes joined to nothing.
    pub inertia: f64,
    /// How far a unit of force closes the gap: in truth, and more in one iteration. The second only
    /// slows the change of force, so that forces that contradict each other cannot explode.
    pub give: f64,
    pub caution: f64,
}

impl Bound {
    #[inline(always)]
    pub fn tangent(self, law: Law, blur: f64) -> Tangent {
        let (Self { force, most, gap }, Law { inertia, give, caution }) = (self, law);
        let overlap = -(gap + give * force);
        let wish = force + inertia * overlap;
        if blur > 0.0 {
            return self.blurred(wish, law, sqrt(inertia * blur));
        }
        if wish > 0.0 && wish < most {
            let rate = 1.0 / (give + caution);
            return Tangent { force: force + rate * overlap, rate, error: overlap.abs() };
        }
        let bound = if wish > 0.0 { most } else { 0.0 };
        Tangent { force: bound, rate: 0.0, error: (bound - force).abs() / inertia }
    }

    #[inline(never)]
    fn blurred(self, wish: f64, Law { inertia, give, caution }: Law, width: f64) -> Tangent {
        let [under, below_least, above_least] = ramp(-wish, width);
        let [over, above_most, below_most] = ramp(wish - self.most, width);
        let is_low = wish < self.most - wish;
        let free = if is_low { above_least - above_most } else { below_most - below_least };
        let change = under - over - inertia * (self.gap + give * self.force);
        let softness = below_least + above_most + free * inertia * (give + caution);
        let (force, rate) = (self.force + change / softness, free * inertia / softness);
        Tangent { force, rate, error: change.abs() / inertia }
    }
}

/// How far some bounded forces are from obeying their laws.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub count: u32,
    pub misfits: u32,
    /// As energies: the worst error, and the sum of the errors under the blur.
    pub worst: f64,
    pub blurred: f64,
    /// The most work that an error could do.
    pub work: f64,
    /// Whether any contact that began the step outside is deeper than a step may leave it.
    pub is_through: bool,
    /// The sum of the forces of contact, and of those by which they pull or friction is wrong.
    pub load: f64,
    pub wrong: f64,
    /// Whether friction has thrown any contact back the way that it came.
    pub is_thrown: bool,
}

impl Tally {
    /// The next `blur`: this `share` of it if the forces are following it, or more if they have lost it.
    pub fn sharpened(&self, blur: f64, share: f64) -> f64 {
        /// They are following it while their errors are within this many blurs.
        const FOLLOWED: f64 = 16.0;
        /// They have lost it when those are this many times greater still.
        const LOST: f64 = 1e4;

        let lag = self.blurred / (FOLLOWED * blur * f64::from(self.count.max(1)));
        blur * if lag <= 1.0 {
            share
        } else if lag > LOST {
            1.0 / share
        } else {
            1.0
        }
    }

    #[inline(always)]
    pub fn add_work(&mut self, force: f64, distance: f64) {
        self.work = max(self.work, force * distance);
    }

    /// A force fits within the `slop`, and no error counts for more than the `size`.
    #[inline(always)]
    pub fn add(&mut self, bound: Bound, law: Law, blur: f64, [slop, size]: [f64; 2]) {
        let (inertia, error) = (law.inertia, bound.tangent(law, 0.0).error);
        self.count += 1;
        self.misfits += u32::from(!(0.0..=slop).contains(&error));
        self.worst = max(self.worst, inertia * min(error, size) * min(error, size));
        self.add_work(bound.force.abs(), error);
        if blur > 0.0 {
            let error = bound.tangent(law, blur).error;
            self.blurred += inertia * error * error;
        }
    }
}
