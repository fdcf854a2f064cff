//! The sweep as the elimination of a chain that has other terms too, each on one point or one link.

use wide::f64x2;

use super::beyond::{Beyond, Springs};
use super::{Halves, Sweep, both};
use crate::math::Block;
use crate::math::Vector;
use crate::math::lanes::{Block2, Lanes};
use crate::math::sparse::Sparse;
use crate::terms::{Detail, Node};

const NOTHING: (Block, Vector) = (Block(Vector::ZERO, Vector::ZERO), Vector::ZERO);

impl Sweep {
    /// The `matrix` has all terms but inertia and links. It is given each node's move, and each link
    /// its new tension.
    pub fn solve(&mut self, nodes: &mut [Node], details: &[Detail], matrix: &mut Sparse) {
        let (halves, mut beyond) = (Halves(nodes.len() - 1), Beyond::nothing());
        for (k, factor) in self.0.iter_mut().enumerate() {
            let (i, j) = halves.links(k);
            let ([first, second], links) =
                ([&details[i].span, &details[j].span], [&nodes[i], &nodes[j]]);
            factor.axis = Lanes::new(-first.axis, second.axis);
            factor.length = f64x2::from_array([first.length, second.length]);
            let springs = Springs {
                give: both(links, |node| node.link.give),
                across: f64x2::from_array([first.across, second.across]),
                excess: factor.length - both(links, |node| node.link.wanted),
            };
            let (far, rows) = ([&nodes[i + 1], &nodes[j]], [matrix.row(i + 1), matrix.row(j)]);
            beyond = beyond.with_nodes(far, 1.0, factor.axis);
            beyond = if rows == [NOTHING; 2] {
                beyond.through_link(factor, springs)
            } else {
                let beyond = press(beyond, rows, both(far, |node| node.inertia));
                match [matrix.beside(i + 1, i), matrix.beside(j, j + 1)] {
                    blocks if blocks == [NOTHING.0; 2] => beyond.through_link(factor, springs),
                    [a, b] => beyond.through_coupled_link(factor, springs, Block2::new(a, b)),
                }
            };
            if halves.is_second_idle(k) {
                beyond = beyond.first_only();
            }
        }

        let middle = halves.0 / 2;
        let mut delta = meet(beyond, &nodes[middle], matrix.row(middle));
        matrix.set_moved(middle, delta.split()[0]);

        for (k, factor) in self.0.iter().enumerate().rev() {
            let (i, j) = halves.links(k);
            let links = [&nodes[i], &nodes[j]];
            let (rest, give) = (both(links, |it| it.link.wanted), both(links, |it| it.link.give));
            let (tension, far) =
                factor.answer(delta.in_frame(factor.axis), give, factor.length - rest);
            delta = far.out_of_frame(factor.axis);
            matrix.set_moved(i + 1, delta.split()[0]);
            nodes[i].link.tension = tension.to_array()[0];
            if !halves.is_second_idle(k) {
                matrix.set_moved(j, delta.split()[1]);
                nodes[j].link.tension = tension.to_array()[1];
            }
        }
    }
}

#[inline(always)]
fn press(beyond: Beyond, [first, second]: [(Block, Vector); 2], inertia: f64x2) -> Beyond {
    beyond.pressed(Block2::new(first.0, second.0), Lanes::new(first.1, second.1), inertia)
}

/// The move of the `middle` node, whose other terms are this `row`.
fn meet(beyond: Beyond, middle: &Node, row: (Block, Vector)) -> Lanes {
    let halves = beyond.with_nodes([middle, middle], 0.5, beyond.first_axis());
    halves
        .joined()
        .pressed(Block2::new(row.0, row.0), Lanes::new(row.1, row.1), f64x2::splat(middle.inertia))
        .moved()
}
