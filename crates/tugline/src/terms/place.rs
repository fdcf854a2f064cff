//! Where a force acts, and so which nodes it moves.

use core::ops::Range;

use super::{Lever, Node};
use crate::math::Block;
use crate::math::Vector;
use crate::math::sparse::Sparse;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Place {
    /// On an obstacle, or in the air.
    #[default]
    Fixed,
    Point(usize),
    /// A `share` of the way from a node to the next.
    Link {
        node: usize,
        share: f64,
    },
    /// On the body whose centre is this node.
    Body {
        node: usize,
        lever: Lever,
    },
}

impl Place {
    /// Visits each node, with its part of a `force` that acts here.
    #[inline(always)]
    pub fn spread(self, force: Vector, mut visit: impl FnMut(usize, Vector)) {
        let (node, first, second) = match self {
            Self::Fixed => return,
            Self::Point(node) => return visit(node, force),
            Self::Link { node, share } => (node, force * (1.0 - share), force * share),
            Self::Body { node, lever } => (node, force, lever.moment(force)),
        };
        visit(node, first);
        visit(node + 1, second);
    }

    /// How far it moves, to first order, when each node moves as `of` says.
    #[inline(always)]
    pub fn moved(self, of: impl Fn(usize) -> Vector) -> Vector {
        match self {
            Self::Fixed => Vector::ZERO,
            Self::Point(node) => of(node),
            Self::Link { node, share } => of(node).lerp(of(node + 1), share),
            Self::Body { node, lever } => of(node) + lever.moved(of(node + 1)),
        }
    }

    /// How far a unit force in a `direction` would move it, were its nodes joined to nothing.
    #[inline(always)]
    pub fn mobility(self, direction: Vector, nodes: &[Node]) -> f64 {
        let mut sum = 0.0;
        self.spread(direction, |node, part| sum += part.dot(part) / nodes[node].inertia);
        sum
    }

    /// Adds a spring between two `places`, with a `force` on the first.
    #[inline(always)]
    pub fn add_spring(places: [Self; 2], stiffness: Block, force: Vector, to: &mut Sparse) {
        match places {
            [Self::Point(node), Self::Fixed] => to.add(node, stiffness, force),
            [Self::Point(first), Self::Point(second)] => {
                to.add(first, stiffness, force);
                to.add(second, stiffness, -force);
                to.couple(first, second, -stiffness);
            }
            #[cfg(dim3)]
            [Self::Link { node, share }, Self::Link { node: other, share: theirs }] => {
                let parts = [
                    (node, 1.0 - share),
                    (node + 1, share),
                    (other, theirs - 1.0),
                    (other + 1, -theirs),
                ];
                add_weighted_spring(&parts, stiffness, force, to);
            }
            _ => add_any_spring(places, stiffness, force, to),
        }
    }

    /// The nodes that move it.
    pub fn nodes(self) -> Range<usize> {
        match self {
            Self::Fixed => 0..0,
            Self::Point(node) => node..node + 1,
            Self::Link { node, .. } | Self::Body { node, .. } => node..node + 2,
        }
    }

    /// For each of those, the matrix that gives its move from the node's.
    #[inline(always)]
    fn gradients(self) -> [Block; 2] {
        match self {
            Self::Link { share, .. } => [Block::uniform(1.0 - share), Block::uniform(share)],
            Self::Body { lever, .. } => [Block::uniform(1.0), lever.gradient()],
            Self::Fixed | Self::Point(_) => [Block::uniform(1.0); 2],
        }
    }

    /// A body that a `force` acts on here resists being turned, as its lever turns with it.
    #[inline(always)]
    pub fn add_leverage(self, force: Vector, gyration: f64, to: &mut Sparse) {
        if let Self::Body { node, lever } = self {
            let rate = lever.arm.dot(force).abs() / gyration;
            to.add(node + 1, lever.resistance(rate), Vector::ZERO);
        }
    }
}

fn add_any_spring([first, second]: [Place; 2], stiffness: Block, force: Vector, to: &mut Sparse) {
    let (mut parts, mut count) = ([(0, Block::default()); 4], 0);
    let seconds = second.nodes().zip(second.gradients().map(|it| -it));
    for part in first.nodes().zip(first.gradients()).chain(seconds) {
        (parts[count], count) = (part, count + 1);
    }
    for (index, &(node, gradient)) in parts[..count].iter().enumerate() {
        let row = gradient.transposed().after(stiffness);
        to.add(node, row.after(gradient), gradient.transposed().times(force));
        for &(other, theirs) in &parts[index + 1..count] {
            to.couple(node, other, row.after(theirs));
        }
    }
}

/// The same for a spring on a weighted sum of nodes, which needs no products of blocks.
#[cfg(dim3)]
fn add_weighted_spring(parts: &[(usize, f64)], stiffness: Block, force: Vector, to: &mut Sparse) {
    for (index, &(node, weight)) in parts.iter().enumerate() {
        to.add(node, stiffness * (weight * weight), force * weight);
        for &(other, theirs) in &parts[index + 1..] {
            to.couple(node, other, stiffness * (weight * theirs));
        }
    }
}
