//! How a body turns and a contact rubs, in the plane.

use crate::math::{Block, PrincipalAxes, Rotation, Spin, Vector};

/// What the second node of a body stands for. Its x is the body's angle, as an arc at the radius of
/// gyration, so that both nodes have the body's mass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chart {
    pub gyration: f64,
}

impl Chart {
    pub fn new(gyration: f64) -> Self {
        Self { gyration }
    }

    /// Begins a step from a `rotation`, and gives the node's value then.
    pub fn begin(&mut self, _: PrincipalAxes, rotation: Rotation, _guess: Spin) -> Vector {
        self.arc(rotation)
    }

    /// Its value for a body that is locked at a `rotation`.
    pub fn locked(&self, rotation: Rotation) -> Vector {
        self.arc(rotation)
    }

    pub fn rotation(&self, arc: Vector) -> Rotation {
        self.turn(arc)
    }

    /// How far the node goes for so much angular momentum times time, and the reverse.
    pub fn arc(&self, momentum: Spin) -> Vector {
        Vector::new(momentum * self.gyration, 0.0)
    }

    pub fn momentum(&self, arc: Vector) -> Spin {
        self.turn(arc)
    }

    /// The same for a turn in radians.
    pub fn arc_of_turn(&self, turn: Spin) -> Vector {
        self.arc(turn)
    }

    pub fn turn(&self, arc: Vector) -> Spin {
        arc.x / self.gyration
    }

    /// That of the place which is this `arm` from the centre.
    #[inline(always)]
    pub fn lever(&self, arm: Vector) -> Lever {
        Lever { arm: arm / self.gyration }
    }
}

/// How a place on a body moves with the body's second node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lever {
    /// From the centre, in radii of gyration.
    pub arm: Vector,
}

impl Lever {
    /// What a `force` at the place is to the node.
    #[inline(always)]
    pub fn moment(self, force: Vector) -> Vector {
        Vector::new(self.arm.cross(force), 0.0)
    }

    #[inline(always)]
    pub fn moved(self, arc: Vector) -> Vector {
        self.arm.perpendicular() * arc.x
    }

    /// The matrix that gives that move.
    #[inline(always)]
    pub fn gradient(self) -> Block {
        Block(self.arm.perpendicular(), Vector::ZERO)
    }

    /// The node's stiffness, if it resists at this `rate` every turn that moves the place.
    #[inline(always)]
    pub fn resistance(self, rate: f64) -> Block {
        Block(Vector::new(rate, 0.0), Vector::ZERO)
    }
}

/// The spring that friction is like.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traction(f64);

impl Traction {
    /// It has one rate along its `slide`, and would have another across that.
    #[inline(always)]
    pub fn new([along, _across]: [f64; 2], _slide: Spin) -> Self {
        Self(along)
    }

    /// That of a contact which has this `rate` along its `normal`.
    #[inline(always)]
    pub fn stiffness(self, normal: Vector, rate: f64) -> Block {
        Block::spring(normal, rate, self.0)
    }

    /// The force for so much more `slide`.
    #[inline(always)]
    pub fn force(self, slide: Spin) -> Spin {
        self.0 * slide
    }
}
