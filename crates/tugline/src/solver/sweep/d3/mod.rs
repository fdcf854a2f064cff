//! The sweep in space.
//!
//! Seen from a link, the whole chain beyond it is a spring on its far point. Add to that `g`, the rate at
//! which the link resists being turned, in every direction, and let `M` be the inverse. The link's rate
//! along its axis `a` is then one more unknown, a force `t`, and for a move `δ` of the near point
//!
//! ```text
//! far point's move = u + g M δ + v t         v = M a         w = a − g v
//!                t = (e + κ w·δ) / d         κ = 1 − g α     d = α + κ a·v      α = rest / EA
//! ```
//!
//! where `u` is that point's move with `δ` and `t` both 0, and `e` what the link is then too long by. The
//! near point feels the spring `g − g² M + κ w wᵀ / d`. Only the last part of that can be very stiff. So the
//! rest is inverted by cofactors, and that part is then added by Sherman and Morrison's formula, which
//! never divides by `d` alone. `docs/solver.md` has the derivation.
#![warn(dead_code)]

use wide::f64x2;

use super::{Halves, Sweep, Verdict, both, measure};
use crate::math::lanes::{Lanes, Symmetric, swapped};
use crate::solver::trial::Trial;
use crate::terms::Node;

/// A link of each half, in the letters above.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Factor {
    /// The unit vector from the far point to the near one.
    pub axis: Lanes,
    pub length: f64x2,
    g: f64x2,
    far: Answer,
    v: Lanes,
    rod: Rod,
}

/// How a point answers a force `f`: it moves by `u + M f`.
#[derive(Clone, Copy, Debug, Default)]
struct Answer {
    m: Symmetric,
    u: Lanes,
}

/// The stiff part of what a link does to its near point.
#[derive(Clone, Copy, Debug, Default)]
struct Rod {
    w: Lanes,
    e: f64x2,
    kappa: f64x2,
    d: f64x2,
}

impl Answer {
    /// That of a point which has a `spring` and a `force` beside its own inertia, a `rate` and a `way` to go.
    #[inline(always)]
    fn new((spring, force): (Symmetric, Lanes), nodes: [&Node; 2], rate: f64x2) -> Self {
        let ([p, q], inertia) = (nodes, both(nodes, |node| node.inertia));
        let m = spring.raised(inertia + rate).inverse(inertia + rate);
        Self { m, u: m.times(force + Lanes::new(p.target - p.at, q.target - q.at) * inertia) }
    }

    #[inline(always)]
    fn held_by(self, Rod { w, e, kappa, d }: Rod) -> Self {
        let z = self.m.times(w);
        let scale = 1.0 / (d + kappa * w.dot(z));
        let t = (e + kappa * w.dot(self.u)) * scale;
        Self { m: self.m.less_outer(z, kappa * scale), u: self.u - z * t }
    }
}

impl Rod {
    const NONE: Self = Self { w: Lanes::ZERO, e: f64x2::ZERO, kappa: f64x2::ZERO, d: f64x2::ONE };
}

impl Factor {
    /// The soft part of what the link does to its near point: a spring, and a force.
    #[inline(always)]
    fn soft_part(&self, share: f64x2) -> (Symmetric, Lanes) {
        let g = self.g * share;
        (self.far.m.scaled(-g * g).raised(g), self.far.u * g)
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
            factor.g = both([&nodes[i], &nodes[j]], |node| node.link.tension).abs() / factor.length;
        }

        let (mut soft, mut rod) = (Default::default(), Rod::NONE);
        for (k, factor) in factors.iter_mut().enumerate() {
            let (i, j) = halves.links(k);
            let (links, Factor { axis, g, .. }) = ([&nodes[i], &nodes[j]], *factor);
            let far = Answer::new(soft, [&nodes[i + 1], &nodes[j]], g).held_by(rod);
            let (v, alpha) = (far.m.times(axis), both(links, |node| node.link.give));
            let (kappa, excess) =
                (1.0 - g * alpha, factor.length - both(links, |node| node.link.wanted));
            let d = alpha + kappa * axis.dot(v).fast_max(f64x2::ZERO);
            rod = Rod { w: axis - v * g, e: excess - kappa * axis.dot(far.u), kappa, d };
            (factor.far, factor.v, factor.rod) = (far, v, rod);
            soft = factor.soft_part(f64x2::ONE);
            if halves.is_second_idle(k) {
                let first_only = f64x2::from_array([1.0, 0.0]);
                (soft, rod.w) = (factor.soft_part(first_only), rod.w * first_only);
            }
        }

        let middle = &mut nodes[halves.0 / 2];
        let mut delta = meet(soft, rod, middle);
        middle.at += delta.split()[0];

        let mut verdict = Verdict::new(self.tolerance, self.allowed_work);
        for (k, &Factor { axis, g, far, v, rod, .. }) in factors.iter().enumerate().rev() {
            let t = (rod.e + rod.kappa * rod.w.dot(delta)) / rod.d;
            let near = delta;
            delta = far.u + far.m.times(near) * g + v * t;
            let grown = axis.dot(near - delta);
            let turned = near - delta - axis * grown;
            verdict.take_in(halves, k, nodes, (delta, t + g * grown), turned.dot(turned));
        }
        self.least_tension = verdict.least_tension();
        verdict.fits()
    }
}

/// The move of the `middle` node, in both lanes, given what each half does to it.
fn meet((spring, force): (Symmetric, Lanes), rod: Rod, middle: &Node) -> Lanes {
    let Rod { w, e, kappa, d } = rod;
    let other = Rod { w: w.swapped(), e: swapped(e), kappa: swapped(kappa), d: swapped(d) };
    let free = Answer::new((spring.summed(), force + force.swapped()), [middle; 2], f64x2::ZERO);
    let moved = free.held_by(rod).held_by(other).u.split()[0];
    Lanes::new(moved, moved)
}
