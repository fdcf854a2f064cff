//! Two parts of things that may touch.

use core::ops::Range;

use crate::math::{Vector, min};
use crate::state::contact::Key;
use crate::state::tolerances::{MOST_SLOP, SLOP};

/// The numbers are those of nodes, and of the collider's shapes.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sides {
    PointOnCore {
        point: usize,
        core: usize,
    },
    LinkOnRidge {
        link: usize,
        shape: usize,
        ridge: usize,
    },
    /// One or both of the shapes are of bodies.
    CornerOnCore {
        shape: usize,
        corner: usize,
        core: usize,
    },
    /// Of solid ropes.
    PointOnPoint {
        point: usize,
        other: usize,
    },
    LinkOnPoint {
        link: usize,
        other: usize,
    },
    /// They were apart along this unit `way` when they were paired.
    #[cfg(dim3)]
    LinkOnLink {
        link: usize,
        other: usize,
        way: Vector,
    },
    #[cfg(dim3)]
    EdgeOnRidge {
        shape: usize,
        edge: usize,
        core: usize,
        ridge: usize,
    },
}

/// What one side of a pair is a part of.
#[derive(Clone, Debug)]
pub(super) enum Owner {
    /// A rope, with the nodes that move that side.
    Nodes(Range<usize>),
    Shape(usize),
}

impl Sides {
    #[inline(always)]
    pub fn owners(self) -> [Owner; 2] {
        let (of_point, of_link) = (|it| Owner::Nodes(it..it + 1), |it| Owner::Nodes(it..it + 2));
        match self {
            Self::PointOnCore { point, core } => [of_point(point), Owner::Shape(core)],
            Self::LinkOnRidge { link, shape, .. } => [of_link(link), Owner::Shape(shape)],
            Self::CornerOnCore { shape, core, .. } => [Owner::Shape(shape), Owner::Shape(core)],
            Self::PointOnPoint { point, other } => [of_point(point), of_point(other)],
            Self::LinkOnPoint { link, other } => [of_link(link), of_point(other)],
            #[cfg(dim3)]
            Self::LinkOnLink { link, other, .. } => [of_link(link), of_link(other)],
            #[cfg(dim3)]
            Self::EdgeOnRidge { shape, core, .. } => [Owner::Shape(shape), Owner::Shape(core)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    /// Their cores are apart when the step begins, and so their nearest places give the normal.
    Apart,
    /// The vertex is to leave the core in this direction, which is in the core's frame.
    Buried(Vector),
    /// They do not meet in this step.
    Exempt,
}

/// What all the pairs between two things have in common.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surfaces {
    /// How far apart their cores are to keep, and by how much that may be off.
    pub radius: f64,
    pub slop: f64,
    /// The length that their tolerances go by.
    pub size: f64,
    pub friction: f64,
    pub bounce: f64,
    pub is_soft: bool,
}

impl Surfaces {
    pub fn new(radius: f64, size: f64, friction: f64, bounce: f64) -> Self {
        Self {
            radius,
            slop: min(SLOP * size, MOST_SLOP * radius),
            size,
            friction,
            bounce,
            is_soft: false,
        }
    }

    /// See [`SOFT_RATE`](crate::state::tolerances::SOFT_RATE).
    #[cfg(dim3)]
    pub fn soft(self) -> Self {
        use crate::state::tolerances::SOFT_SLOP;

        let slop = SOFT_SLOP * SLOP * min(self.size, self.radius);
        Self { slop, is_soft: true, ..self }
    }
}

/// What a pair is to do in a step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// How far apart they are when it begins.
    pub start: f64,
    /// The nearest that they may come, and the distance that they are eased out to.
    pub least: f64,
    pub goal: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub key: Key,
    pub sides: Sides,
    pub surfaces: Surfaces,
    pub mode: Mode,
    /// Most pairs never come near, and so have neither a plan nor a place among the contacts.
    pub plan: Option<Plan>,
    pub contact: Option<u32>,
}

impl Pair {
    pub fn new(key: Key, sides: Sides, surfaces: Surfaces) -> Self {
        Self { key, sides, surfaces, mode: Mode::Apart, plan: None, contact: None }
    }

    pub fn node(&self) -> usize {
        self.key.node as usize
    }

    /// The shape whose frame it is measured in. Two ropes have none.
    #[inline(always)]
    pub fn shape(&self) -> Option<usize> {
        if let [_, Owner::Shape(shape)] = self.sides.owners() { Some(shape) } else { None }
    }

    #[inline(always)]
    pub fn is_on_link(&self) -> bool {
        matches!(self.sides.owners(), [Owner::Nodes(nodes), _] if nodes.len() == 2)
    }
}
