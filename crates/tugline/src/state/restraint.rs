//! What another engine does not let ropes do to its body. All of it holds for one step of that engine.

use alloc::vec::Vec;

use super::obstacle::Placed;
use crate::math::Vector;

#[derive(Clone, Debug, Default)]
pub(crate) struct Restraints {
    pub stops: Vec<Stop>,
    /// Its shapes, in its frame, each with a core that is small enough to sink as the other engine lets it.
    pub guards: Vec<Placed>,
    pub bars: Vec<Bar>,
}

/// Keeps a guard out of something.
#[derive(Clone, Debug)]
pub(crate) struct Bar {
    pub guard: usize,
    pub other: Barred,
    /// How far apart their cores are to keep.
    pub distance: f64,
    pub friction: f64,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant)]
pub(crate) enum Barred {
    /// A shape in the world, which nothing here can move.
    Wall(Placed),
    /// The id of a younger body, and the place of one of its guards.
    Guard(usize, usize),
}

/// Keeps a measure of a body, less that of another, to a level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub measure: Measure,
    /// The other's id, unless that is the world, which has a frame too.
    pub other: Option<usize>,
    /// When the step begins, and when it ends.
    pub levels: [f64; 2],
    pub hold: Hold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hold {
    Above,
    At,
    /// Near it, as a spring of this `rate` would, with at `most` this force.
    Near {
        rate: f64,
        most: f64,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    /// How far a place in each one's frame is along a direction in the world.
    Height { places: [Vector; 2], normal: Vector },
    /// The distance between a place in each one's frame, as a negative number.
    Nearness { places: [Vector; 2] },
    /// Each one's angle, times a length.
    #[cfg(not(dim3))]
    Arc { radius: f64 },
}

impl Restraints {
    /// The ids of the bodies that they are with.
    pub fn others(&self) -> impl Iterator<Item = usize> {
        let barred = self.bars.iter().filter_map(|bar| match bar.other {
            Barred::Guard(body, _) => Some(body),
            Barred::Wall(_) => None,
        });
        self.stops.iter().filter_map(|stop| stop.other).chain(barred)
    }
}
