//! One Newton iteration for a chain that is bare, or pressed only on its points, solved exactly in a sweep from its ends to its middle
//! and one back out. The two halves go side by side in two SIMD lanes, and "near" is the end of a
//! link that is nearer the middle.
//!
//! Seen from a link, the whole chain beyond it is a spring: to move its far point by `δ` takes the
//! force `D δ − r`, with `D` a symmetric 2×2 matrix. In the link's own frame, along and across,
//!
//! ```text
//! D = | a  b |      and the link is      K = | 1/α  0 |      α = rest / EA
//!     | b  c |                               |  0   g |      g = |tension| / length
//! ```
//!
//! `g` is the geometric stiffness: a taut link resists being turned. It is what keeps a heavy load
//! stable. The two springs in series give the near point `S = K (D + K)⁻¹ D`:
//!
//! ```text
//! S = | det D + a g          b g       | / Δ      Δ = α (det D + a g) + c + g
//!     |     b g        (α det D + c) g |          det S = g det D / Δ
//! ```
//!
//! Adding that point's own inertia gives the `D` of the next link. Carrying `det D` along makes
//! every term positive, so nothing cancels however stiff the links or uneven the masses.
//! `docs/solver.md` has the derivation.

use alloc::vec::Vec;

use wide::f64x2;

use crate::math::lanes::Vec2x2;
use crate::math::{Vec2, min};
use crate::model::trial::{Trial, TrialPoint};

/// Room for a sweep's working.
#[derive(Clone, Debug)]
pub(crate) struct Sweep(Vec<Factor>);

impl Sweep {
    pub fn new(links: usize) -> Self {
        Self(alloc::vec![Factor::default(); links.div_ceil(2)])
    }
}

/// Springs on one point: to move it by `δ` takes the force `rate δ − force`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Press {
    /// By its columns.
    pub rate: [Vec2; 2],
    pub force: Vec2,
    pub is_pressed: bool,
    /// Where the point was.
    pub from: Vec2,
}

/// A link of each half, and how it answers a move `δ` of its near point.
#[derive(Clone, Copy, Debug, Default)]
struct Factor {
    /// The unit vector from the far point to the near one. `δ` is in this frame.
    axis: Vec2x2,
    rest: f64x2,
    give: f64x2,
    /// Length less rest length.
    excess: f64x2,
    /// The geometric stiffness.
    g: f64x2,
    tension: Linear,
    /// The far point's move across the link.
    sway: Linear,
}

/// The function `δ ↦ base + slope · δ`.
#[derive(Clone, Copy, Debug, Default)]
struct Linear {
    base: f64x2,
    slope: Vec2x2,
}

impl Linear {
    #[inline(always)]
    fn at(&self, delta: Vec2x2) -> f64x2 {
        self.base + self.slope.dot(delta)
    }
}

/// The part of each half that has been swept, as a spring on its nearest point.
#[derive(Clone, Copy, Default)]
struct Beyond {
    /// The frame that the other fields are in.
    axis: Vec2x2,
    a: f64x2,
    b: f64x2,
    c: f64x2,
    det: f64x2,
    force: Vec2x2,
}

impl Beyond {
    /// Adds the nearest point, which is tied to a place `way` off, and turns to the frame of `axis`.
    #[inline(always)]
    fn with_point(self, inertia: f64x2, way: Vec2x2, axis: Vec2x2) -> Self {
        let Self { a, b, c, det, .. } = self;
        let turn = axis.in_frame(self.axis);
        let (cos2, sin2, both) = (turn.x * turn.x, turn.y * turn.y, turn.x * turn.y);
        let shear = (both + both) * b;
        Self {
            axis,
            a: (cos2 * a + inertia) + (sin2 * c + shear),
            b: both * (c - a) + (cos2 - sin2) * b,
            c: (sin2 * a + inertia) + (cos2 * c - shear),
            det: det + inertia * (a + c + inertia),
            force: self.force.in_frame(turn) + way.in_frame(axis) * inertia,
        }
    }

    /// Adds what presses on the nearest point of each half.
    #[inline(always)]
    fn pressed(self, first: &Press, second: &Press) -> Self {
        let Self { axis, a, b, c, det, force } = self;
        let (rate, other) = (&first.rate, &second.rate);
        let (x, y) = (Vec2x2::new(rate[0], other[0]), Vec2x2::new(rate[1], other[1]));
        let along = (x * axis.x + y * axis.y).in_frame(axis);
        let across = x.x + y.y - along.x;
        Self {
            axis,
            a: a + along.x,
            b: b + along.y,
            c: c + across,
            det: (det + (x.x * y.y - x.y * y.x)) + (a * across + c * along.x - (b + b) * along.y),
            force: force + Vec2x2::new(first.force, second.force).in_frame(axis),
        }
    }

    /// Puts a link in series, and fills in how it answers.
    #[inline(always)]
    fn through_link(self, link: &mut Factor) -> Self {
        let Self { axis, a, b, c, det, force } = self;
        let (alpha, g, excess) = (link.give, link.g, link.excess);
        let (along, across) = (det + a * g, c + g);
        let scale = 1.0 / (alpha * along + across);
        let (give, skew, g_scale) = ((1.0 + alpha * a) * scale, b * scale, g * scale);
        let pull = (across * force.x - b * force.y - along * excess) * scale;
        let sway = give * force.y - skew * (alpha * force.x + excess);
        let (a, b) = (along * scale, g * skew);
        link.tension = Linear { base: -pull, slope: Vec2x2 { x: a, y: b } };
        link.sway = Linear { base: sway, slope: Vec2x2 { x: -skew, y: g * give } };
        let force = Vec2x2 { x: pull, y: g * sway };
        Self { axis, a, b, c: (alpha * det + c) * g_scale, det: det * g_scale, force }
    }

    /// Forgets the second half.
    fn first_only(self) -> Self {
        let keep = f64x2::from_array([1.0, 0.0]);
        let Self { axis, a, b, c, det, force } = self;
        Self { axis, a: a * keep, b: b * keep, c: c * keep, det: det * keep, force: force * keep }
    }

    /// The move of the point at which the halves meet. Each takes half of its inertia.
    fn meet(self, middle: &TrialPoint, press: Option<&Press>) -> Vec2x2 {
        let both = |vector: Vec2| Vec2x2::new(vector, vector);
        let (way, axis) = (both(middle.target - middle.position), both(self.axis.split()[0]));
        let mut halves = self.with_point(f64x2::splat(middle.inertia / 2.0), way, axis);
        if let Some(press) = press {
            halves = halves.pressed(press, &Press::default());
        }
        let [a, b, c, det] = [halves.a, halves.b, halves.c, halves.det].map(f64x2::to_array);
        let det = det[0] + det[1] + a[0] * c[1] + c[0] * a[1] - 2.0 * b[0] * b[1];
        let (a, b, c) = (a[0] + a[1], b[0] + b[1], c[0] + c[1]);
        let force = halves.force.split()[0] + halves.force.split()[1];
        both(Vec2::new(c * force.x - b * force.y, a * force.y - b * force.x) / det)
            .out_of_frame(axis)
    }
}

/// Improves `trial` by one Newton iteration, and tells whether every link now fits.
pub(super) fn improve(trial: &mut Trial, sweep: &mut Sweep) -> bool {
    improve_pressed::<false>(trial, sweep, &[])
}

/// The same, with one of the `presses` on each point if it is `PRESSED`.
#[inline(always)]
pub(super) fn improve_pressed<const PRESSED: bool>(
    trial: &mut Trial,
    Sweep(factors): &mut Sweep,
    presses: &[Press],
) -> bool {
    let (tolerance, allowed_work) = (trial.tolerance(), trial.allowed_work);
    let points = &mut trial.points[..];
    let last = points.len() - 1;
    // The links of pair `k`. Of an odd number the second half has one fewer, and starts idle.
    let odd = last % 2;
    let links = |k: usize| (last - 1 - k, k.saturating_sub(odd));

    // The geometry has a loop of its own, which keeps its roots off the sweep's critical path.
    for (k, factor) in factors.iter_mut().enumerate() {
        let (i, j) = links(k);
        measure(factor, &points[i..i + 2], &points[j..j + 2]);
    }

    let mut beyond = Beyond { axis: Vec2x2::new(Vec2::DOWN, Vec2::DOWN), ..Beyond::default() };
    for (k, factor) in factors.iter_mut().enumerate() {
        let (i, j) = links(k);
        let (p, q) = (&points[i + 1], &points[j]);
        let way = Vec2x2::new(p.target - p.position, q.target - q.position);
        beyond = beyond.with_point(f64x2::from_array([p.inertia, q.inertia]), way, factor.axis);
        if PRESSED && (presses[i + 1].is_pressed | presses[j].is_pressed) {
            beyond = beyond.pressed(&presses[i + 1], &presses[j]);
        }
        beyond = beyond.through_link(factor);
        if k < odd {
            beyond = beyond.first_only();
        }
    }

    let middle = &mut points[last / 2];
    let mut delta = beyond.meet(middle, PRESSED.then(|| &presses[last / 2]));
    middle.position += delta.split()[0];

    let (mut fits, mut least) = (!f64x2::ZERO, f64x2::ZERO);
    for (k, factor) in factors.iter().enumerate().rev() {
        let (i, j) = links(k);
        let near = delta.in_frame(factor.axis);
        let tension = factor.tension.at(near);
        let stretch = tension * factor.give;
        let far = Vec2x2 { x: near.x + (factor.excess - stretch), y: factor.sway.at(near) };
        delta = far.out_of_frame(factor.axis);

        // The link now has the length that it should along its old axis, so all its error is from
        // how far it has turned. A move that is not finite makes that NaN, which does not fit.
        let turned = far.y - near.y + far.x * 0.0;
        let wanted = (factor.rest + stretch).fast_max(factor.rest);
        let (error, scale) = (turned * turned, wanted * (wanted + wanted));
        let fit = error.simd_le(scale * tolerance)
            & (error * tension.abs()).simd_le(scale * allowed_work);

        points[i + 1].position += delta.split()[0];
        points[i].tension = tension.to_array()[0];
        if k < odd {
            fits &= fit | f64x2::from_array([0.0, 1.0]).simd_gt(f64x2::ZERO);
            break;
        }
        points[j].position += delta.split()[1];
        points[j].tension = tension.to_array()[1];
        fits &= fit;
        least = least.fast_min(tension);
    }
    trial.note_least_tension(min(least.to_array()[0], least.to_array()[1]));
    fits.all()
}

/// Measures a link of each half, given its two ends in the rope's order.
#[inline(always)]
fn measure(factor: &mut Factor, first: &[TrialPoint], second: &[TrialPoint]) {
    let rest = f64x2::from_array([first[0].rest, second[0].rest]);
    let tension = f64x2::from_array([first[0].tension, second[0].tension]);
    let mut side =
        Vec2x2::new(first[0].position - first[1].position, second[1].position - second[0].position);
    // Ends that coincide have no direction, and are parted sideways.
    side.x += (rest.abs() * 1e-6 + 1e-30) & side.dot(side).simd_le(rest * rest * 1e-18);
    let length = side.dot(side).sqrt();
    let inverse = 1.0 / length;
    factor.axis = side * inverse;
    factor.rest = rest;
    factor.give = f64x2::from_array([first[0].give, second[0].give]);
    factor.excess = length - rest;
    factor.g = tension.abs() * inverse;
}
