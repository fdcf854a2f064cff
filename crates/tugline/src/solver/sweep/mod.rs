//! One Newton iteration for a chain, solved exactly in a sweep from its ends to its middle and one back
//! out. The two halves go side by side in two SIMD lanes, and "near" is the end of a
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

mod beyond;
mod pressed;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use wide::f64x2;

use self::beyond::{Beyond, Factor, Springs};
use super::trial::Trial;
use crate::math::lanes::Vec2x2;
use crate::math::min;
use crate::terms::Node;

/// Room for a sweep's working.
#[derive(Clone, Debug, Default)]
pub(super) struct Sweep(Vec<Factor>);

impl Sweep {
    pub fn new(links: usize) -> Self {
        Self(alloc::vec![Factor::default(); links.div_ceil(2)])
    }
}

/// Pairs off the links of a chain that has so many.
#[derive(Clone, Copy)]
struct Halves(usize);

impl Halves {
    /// The links of pair `k`, counted from the ends. The first one's far point is its second.
    #[inline(always)]
    fn links(self, k: usize) -> (usize, usize) {
        (self.0 - 1 - k, k.saturating_sub(self.0 % 2))
    }

    /// Of an odd number the second half has one fewer, and starts idle.
    #[inline(always)]
    fn is_second_idle(self, k: usize) -> bool {
        k < self.0 % 2
    }
}

#[inline(always)]
fn both(nodes: [&Node; 2], value: impl Fn(&Node) -> f64) -> f64x2 {
    f64x2::from_array([value(nodes[0]), value(nodes[1])])
}

impl Beyond {
    /// Adds the inertia of the next node of each half.
    #[inline(always)]
    fn with_nodes(self, [p, q]: [&Node; 2], share: f64, axis: Vec2x2) -> Self {
        let way = Vec2x2::new(p.target - p.at, q.target - q.at);
        self.with_point(both([p, q], |node| node.inertia * share), way, axis)
    }
}

impl Trial {
    /// One iteration on a chain that has no terms but inertia and links. Tells whether every link fits.
    pub fn sweep(&mut self) -> bool {
        let (nodes, Sweep(factors)) = (&mut self.nodes[..], &mut self.sweep);
        let halves = Halves(nodes.len() - 1);

        // The geometry has a loop of its own, which keeps its roots off the sweep's critical path.
        for (k, factor) in factors.iter_mut().enumerate() {
            let (i, j) = halves.links(k);
            measure(factor, &nodes[i..i + 2], &nodes[j..j + 2]);
        }

        let mut beyond = Beyond::nothing();
        for (k, factor) in factors.iter_mut().enumerate() {
            let (i, j) = halves.links(k);
            let links = [&nodes[i], &nodes[j]];
            let springs = Springs {
                give: both(links, |node| node.link.give),
                across: both(links, |node| node.link.tension).abs() / factor.length,
                excess: factor.length - both(links, |node| node.link.wanted),
            };
            beyond = beyond.with_nodes([&nodes[i + 1], &nodes[j]], 1.0, factor.axis);
            beyond = beyond.through_link(factor, springs);
            if halves.is_second_idle(k) {
                beyond = beyond.first_only();
            }
        }

        let middle = &mut nodes[halves.0 / 2];
        let mut delta =
            beyond.with_nodes([middle, middle], 0.5, beyond.first_axis()).joined().moved();
        middle.at += delta.split()[0];

        let (mut fits, mut least) = (!f64x2::ZERO, f64x2::ZERO);
        for (k, factor) in factors.iter().enumerate().rev() {
            let (i, j) = halves.links(k);
            let (links, near) = ([&nodes[i], &nodes[j]], delta.in_frame(factor.axis));
            let (rest, give) = (both(links, |it| it.link.wanted), both(links, |it| it.link.give));
            let (tension, far) = factor.answer(near, give, factor.length - rest);
            delta = far.out_of_frame(factor.axis);

            // The link now has the length that it should along its old axis, so all its error is from
            // how far it has turned. A move that is not finite makes that NaN, which does not fit.
            let turned = far.y - near.y + far.x * 0.0;
            let wanted = (rest + tension * give).fast_max(rest);
            let (error, scale) = (turned * turned, wanted * (wanted + wanted));
            let fit = error.simd_le(scale * self.tolerance)
                & (error * tension.abs()).simd_le(scale * self.allowed_work);

            nodes[i + 1].at += delta.split()[0];
            nodes[i].link.tension = tension.to_array()[0];
            if halves.is_second_idle(k) {
                fits &= fit | f64x2::from_array([0.0, 1.0]).simd_gt(f64x2::ZERO);
                break;
            }
            nodes[j].at += delta.split()[1];
            nodes[j].link.tension = tension.to_array()[1];
            (fits, least) = (fits & fit, least.fast_min(tension));
        }
        self.least_tension = min(least.to_array()[0], least.to_array()[1]);
        fits.all()
    }
}

/// Measures a link of each half, given its two ends in the rope's order.
#[inline(always)]
fn measure(factor: &mut Factor, first: &[Node], second: &[Node]) {
    let rest = both([&first[0], &second[0]], |node| node.link.wanted);
    let mut side = Vec2x2::new(first[0].at - first[1].at, second[1].at - second[0].at);
    // Ends that coincide have no direction, and are parted sideways.
    side.x += (rest.abs() * 1e-6 + 1e-30) & side.dot(side).simd_le(rest * rest * 1e-18);
    factor.length = side.dot(side).sqrt();
    factor.axis = side * (1.0 / factor.length);
}
