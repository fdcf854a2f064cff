//! The sweep in the plane.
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

pub(super) use self::beyond::Factor;
use self::beyond::{Beyond, Springs};
use super::{Halves, Sweep, Verdict, both, measure};
use crate::math::lanes::Lanes;
use crate::solver::trial::Trial;
use crate::terms::Node;

impl Beyond {
    /// Adds the inertia of the next node of each half.
    #[inline(always)]
    fn with_nodes(self, [p, q]: [&Node; 2], share: f64, axis: Lanes) -> Self {
        let way = Lanes::new(p.target - p.at, q.target - q.at);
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
            (factor.axis, factor.length) = measure(&nodes[i..i + 2], &nodes[j..j + 2]);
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

        let mut verdict = Verdict::new(self.tolerance, self.allowed_work);
        for (k, factor) in factors.iter().enumerate().rev() {
            let (i, j) = halves.links(k);
            let (links, near) = ([&nodes[i], &nodes[j]], delta.in_frame(factor.axis));
            let (rest, give) = (both(links, |it| it.link.wanted), both(links, |it| it.link.give));
            let (tension, far) = factor.answer(near, give, factor.length - rest);
            delta = far.out_of_frame(factor.axis);
            let turned = far.y - near.y + far.x * 0.0;
            verdict.take_in(halves, k, nodes, (delta, tension), turned * turned);
        }
        self.least_tension = verdict.least_tension();
        verdict.fits()
    }
}
