//! Springs between places on ropes and bodies, as terms of the matrix.

use crate::collide::contact::Contact;
use crate::math::Vec2;
use crate::math::block::Block;
use crate::math::sparse::Sparse;

/// A place whose move follows from those of two nodes: this `node` and the next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    Fixed,
    /// This `share` of the way along a link.
    Link {
        node: usize,
        share: f64,
    },
    /// The `lever` is from its centre, in radii of gyration.
    Body {
        node: usize,
        lever: Vec2,
    },
}

impl Place {
    /// How each node's move adds to the place's, `along` a vector.
    #[inline(always)]
    fn terms(self, along: Vec2) -> [(usize, Vec2); 2] {
        match self {
            Self::Fixed => [(0, Vec2::ZERO); 2],
            Self::Link { node, share } => {
                [(node, along * (1.0 - share)), (node + 1, along * share)]
            }
            Self::Body { node, lever } => {
                [(node, along), (node + 1, Vec2::new(lever.cross(along), 0.0))]
            }
        }
    }

    /// How far the last solve moved it.
    #[inline(always)]
    fn moved(self, matrix: &Sparse) -> Vec2 {
        match self {
            Self::Fixed => Vec2::ZERO,
            Self::Link { node, share: 0.0 } => matrix.solution(node),
            Self::Link { node, share } => {
                matrix.solution(node).lerp(matrix.solution(node + 1), share)
            }
            Self::Body { node, lever } => {
                matrix.solution(node) + lever.perpendicular() * matrix.solution(node + 1).x
            }
        }
    }
}

/// How far the last solve moved the first place, as the second sees it.
#[inline(always)]
pub(super) fn moved_apart([first, second]: [Place; 2], matrix: &Sparse) -> Vec2 {
    first.moved(matrix) - second.moved(matrix)
}

/// Adds a spring that acts `along` a unit vector, and now pulls the first place back with `force`.
pub(super) fn add_spring(
    matrix: &mut Sparse,
    places: [Place; 2],
    along: Vec2,
    rate: f64,
    force: f64,
) {
    let terms = [places[0].terms(along), places[1].terms(-along)];
    let mut terms = terms.as_flattened().iter().filter(|(_, term)| *term != Vec2::ZERO);
    while let Some(&(node, term)) = terms.next() {
        matrix.add(node, Block::outer(term * rate, term), term * -force);
        for &(other, other_term) in terms.clone() {
            matrix.add_between(node, other, Block::outer(term * rate, other_term));
        }
    }
}

/// Adds a spring between two points, which now pulls the first back with `force`.
#[inline(always)]
fn add_pair(matrix: &mut Sparse, [first, second]: [usize; 2], rate: Block, force: Vec2) {
    matrix.add(first, rate, -force);
    matrix.add(second, rate, force);
    matrix.add_between(first, second, -rate);
}

/// Adds a spring that is alike in every direction, and is now too long by `gap`. It last pulled
/// with the force `known`, here per radius of gyration, which resists a body's turning as a link's tension does the link's.
pub(super) fn add_bond(matrix: &mut Sparse, places: [Place; 2], rate: f64, gap: Vec2, known: Vec2) {
    if let [Place::Link { node: first, .. }, Place::Link { node: second, .. }] = places {
        return add_pair(matrix, [first, second], Block::uniform(rate), gap * rate);
    }
    add_spring(matrix, places, Vec2::new(1.0, 0.0), rate, rate * gap.x);
    add_spring(matrix, places, Vec2::DOWN, rate, rate * gap.y);
    for place in places {
        if let Place::Body { node, lever } = place {
            matrix.add(node + 1, Block::uniform(lever.dot(known).abs()), Vec2::ZERO);
        }
    }
}

pub(super) fn add_contact(matrix: &mut Sparse, places: [Place; 2], contact: &Contact, creep: f64) {
    let Contact { normal, rate, gap, .. } = *contact;
    add_spring(matrix, places, normal, rate, rate * gap);
    if contact.friction > 0.0 {
        let (drag, rate) = contact.drag(creep);
        add_spring(matrix, places, normal.perpendicular(), rate, drag);
    }
}
