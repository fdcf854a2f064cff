//! One Newton iteration for a chain, solved exactly in a sweep from its ends to its middle and one back
//! out. The two halves go side by side in two SIMD lanes, and "near" is the end of a
//! link that is nearer the middle.

#[cfg_attr(not(dim3), path = "d2/mod.rs")]
#[cfg_attr(dim3, path = "d3/mod.rs")]
mod space;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use wide::f64x2;

use self::space::Factor;
use crate::math::lanes::Lanes;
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

/// Measures a link of each half, given its two ends in the rope's order. Gives the unit vector from its far
/// point to its near one, and its length.
#[inline(always)]
fn measure(first: &[Node], second: &[Node]) -> (Lanes, f64x2) {
    let rest = both([&first[0], &second[0]], |node| node.link.wanted);
    let mut side = Lanes::new(first[0].at - first[1].at, second[1].at - second[0].at);
    // Ends that coincide have no direction, and are parted sideways.
    side.x += (rest.abs() * 1e-6 + 1e-30) & side.dot(side).simd_le(rest * rest * 1e-18);
    let length = side.dot(side).sqrt();
    (side * (1.0 / length), length)
}

/// How well the links fit that a sweep has come back over.
struct Verdict {
    tolerance: f64,
    allowed_work: f64,
    fits: f64x2,
    least_tension: f64x2,
}

impl Verdict {
    #[inline(always)]
    fn new(tolerance: f64, allowed_work: f64) -> Self {
        Self { tolerance, allowed_work, fits: !f64x2::ZERO, least_tension: f64x2::ZERO }
    }

    /// Gives the links of pair `k` their tension, and their far points their move.
    ///
    /// A link now has the length that it should along its old axis, so all its error is from how far one
    /// end has gone aside. That has this `square`. A move that is not finite makes it NaN, which does not fit.
    #[inline(always)]
    fn take_in(
        &mut self,
        halves: Halves,
        k: usize,
        nodes: &mut [Node],
        (moved, tension): (Lanes, f64x2),
        square: f64x2,
    ) {
        let (i, j) = halves.links(k);
        let links = [&nodes[i], &nodes[j]];
        let (rest, give) = (both(links, |it| it.link.wanted), both(links, |it| it.link.give));
        let wanted = (rest + tension * give).fast_max(rest);
        let scale = wanted * (wanted + wanted);
        let fit = square.simd_le(scale * self.tolerance)
            & (square * tension.abs()).simd_le(scale * self.allowed_work);

        nodes[i + 1].at += moved.split()[0];
        nodes[i].link.tension = tension.to_array()[0];
        if halves.is_second_idle(k) {
            self.fits &= fit | f64x2::from_array([0.0, 1.0]).simd_gt(f64x2::ZERO);
        } else {
            nodes[j].at += moved.split()[1];
            nodes[j].link.tension = tension.to_array()[1];
            (self.fits, self.least_tension) =
                (self.fits & fit, self.least_tension.fast_min(tension));
        }
    }

    #[inline(always)]
    fn fits(&self) -> bool {
        self.fits.all()
    }

    #[inline(always)]
    fn least_tension(&self) -> f64 {
        min(self.least_tension.to_array()[0], self.least_tension.to_array()[1])
    }
}
