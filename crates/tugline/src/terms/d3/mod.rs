//! How a body turns and a contact rubs, in space.
#![warn(dead_code)]

use core::ops::Div;

use crate::math::{Axes, Block, NO_ROTATION, PrincipalAxes, Rotation, Spin, Vector, sqrt};

/// What the second node of a body stands for: its turn in the step about each principal axis, as an arc at
/// the radius of gyration for that axis. So both nodes have the body's mass in every direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chart {
    /// The greatest radius, and each as a share of that.
    pub gyration: f64,
    radii: Vector,
    principal: PrincipalAxes,
    /// When the step begins.
    start: Rotation,
    /// Where the first guess leaves the principal axes. Forces act at the end of a step, and one that is
    /// square to a thin rod there must not spin it.
    axes: Axes,
}

impl Chart {
    pub fn new(gyration: f64) -> Self {
        let (principal, axes) = (PrincipalAxes::default(), Axes::new(NO_ROTATION));
        Self { gyration, radii: principal.shares, principal, start: NO_ROTATION, axes }
    }

    /// Begins a step from a `rotation`, and gives the node's value then. The `guess` is its momentum
    /// times the step.
    pub fn begin(&mut self, principal: PrincipalAxes, rotation: Rotation, guess: Spin) -> Vector {
        let (radii, axes) =
            (principal.shares.map(sqrt), principal.axes(principal.turned(rotation, guess)));
        *self = Self { radii, principal, start: rotation, axes, ..*self };
        Vector::ZERO
    }

    /// Its value for a body that is locked, which never turns.
    pub fn locked(&self, _: Rotation) -> Vector {
        Vector::ZERO
    }

    pub fn rotation(&self, arc: Vector) -> Rotation {
        self.principal.turned(self.start, self.momentum(arc))
    }

    /// How far the node goes for so much angular momentum times time, and the reverse.
    pub fn arc(&self, momentum: Spin) -> Vector {
        self.axes.unturn(momentum).zip(self.radii, f64::div) * self.gyration
    }

    pub fn momentum(&self, arc: Vector) -> Spin {
        self.axes.turn(arc.scaled(self.radii)) / self.gyration
    }

    /// The same for a turn in radians.
    pub fn arc_of_turn(&self, turn: Spin) -> Vector {
        self.axes.unturn(turn).scaled(self.radii) * self.gyration
    }

    pub fn turn(&self, arc: Vector) -> Spin {
        self.axes.turn(arc.zip(self.radii, f64::div)) / self.gyration
    }

    /// That of the place which is this `arm` from the centre.
    pub fn lever(&self, arm: Vector) -> Lever {
        let (arm, Axes(Block(x, y, z))) = (arm / self.gyration, self.axes);
        let gradient = Block(arm.swung(x), arm.swung(y), arm.swung(z));
        Lever { arm, gradient: gradient.scaled(self.radii.map(f64::recip)) }
    }
}

/// How a place on a body moves with the body's second node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lever {
    /// From the centre, in the greatest radius of gyration.
    pub arm: Vector,
    gradient: Block,
}

impl Lever {
    /// What a `force` at the place is to the node.
    pub fn moment(&self, force: Vector) -> Vector {
        self.gradient.transposed().times(force)
    }

    pub fn moved(&self, arc: Vector) -> Vector {
        self.gradient.times(arc)
    }

    /// The matrix that gives that move.
    #[inline(always)]
    pub fn gradient(&self) -> Block {
        self.gradient
    }

    /// The node's stiffness, if it resists at this `rate` every turn that moves the place.
    pub fn resistance(&self, rate: f64) -> Block {
        self.gradient.transposed().after(self.gradient) * (rate / (self.arm.dot(self.arm) + 1e-30))
    }
}

/// The spring that friction is like.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traction {
    across: f64,
    /// Its slide, and what its rate is more along that, over the square of that.
    slide: Spin,
    more: f64,
}

impl Traction {
    /// It has one rate along its `slide`, and another across that.
    #[inline(always)]
    pub fn new([along, across]: [f64; 2], slide: Spin) -> Self {
        Self {
            across,
            slide,
            more: if along == across { 0.0 } else { (along - across) / slide.dot(slide) },
        }
    }

    /// That of a contact which has this `rate` along its `normal`.
    #[inline(always)]
    pub fn stiffness(self, normal: Vector, rate: f64) -> Block {
        let (mut block, way) = (Block::spring(normal, rate, self.across), normal.swung(self.slide));
        block += Block::outer(way * self.more, way);
        block
    }

    /// The force for so much more `slide`.
    #[inline(always)]
    pub fn force(self, slide: Spin) -> Spin {
        slide * self.across + self.slide * (self.more * self.slide.dot(slide))
    }
}
