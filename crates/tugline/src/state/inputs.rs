//! What the caller carries: pins, a grab and a length. Each is a path in the caller's time, which a
//! tick samples at its own end, so that a steady hand is steady at any frame rate.

use alloc::vec::Vec;

use crate::math::{Lerp, Vector};

/// An instant in a span, which is a tick or the part of one that has passed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    /// The share of the caller's step that has passed at the span's end.
    pub reached: f64,
    /// The share of the span that has passed.
    pub along: f64,
}

/// The time that a step covers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Interval {
    /// When it begins and ends.
    pub during: [Moment; 2],
    pub seconds: f64,
    /// Its length as a share of a whole substep.
    pub size: f64,
}

impl Interval {
    /// Its share of the time from the start of its span to its own end.
    pub fn share_so_far(&self) -> f64 {
        1.0 - self.during[0].along / self.during[1].along
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Carried<T> {
    /// At the start of the tick in progress.
    pub from: T,
    /// At the caller's time.
    pub now: T,
    /// At the end of the caller's next step.
    pub target: T,
}

impl<T: Lerp> Carried<T> {
    pub fn still(value: T) -> Self {
        Self { from: value, now: value, target: value }
    }

    pub fn at(&self, moment: Moment) -> T {
        self.from.lerp(self.now.lerp(self.target, moment.reached), moment.along)
    }

    pub fn is_moving(&self) -> bool {
        self.from != self.target || self.now != self.target
    }

    /// Has it arrive at the end of the tick that is beginning, however the caller's steps fall.
    pub fn send(&mut self, to: T) {
        (self.now, self.target) = (to, to);
    }

    pub fn advance(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::Tick { reached } => self.from = self.now.lerp(self.target, reached),
            Milestone::Step => self.now = self.target,
        }
    }

    pub fn map(&mut self, change: impl Fn(T) -> T) {
        *self =
            Self { from: change(self.from), now: change(self.now), target: change(self.target) };
    }
}

/// What has just ended.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Milestone {
    /// A tick, when this share of the caller's step had passed.
    Tick {
        reached: f64,
    },
    Step,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Pin {
    pub point: usize,
    pub place: Carried<Vector>,
}

/// A pull on one point.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Grab {
    pub point: usize,
    pub hand: Carried<Vector>,
    /// The most force that the direct solver applies, as an acceleration of the whole rope.
    pub strength: f64,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "save", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Inputs {
    /// In no order. A pinned point knows its place here.
    pub pins: Vec<Pin>,
    pub grab: Option<Grab>,
    /// The sum of the rest lengths.
    pub length: Carried<f64>,
    /// What a cord's switch adds to the first link.
    pub payout: Carried<f64>,
}

impl Inputs {
    pub fn new(pins: Vec<Pin>, length: f64) -> Self {
        let (length, payout) = (Carried::still(length), Carried::still(0.0));
        Self { pins, grab: None, length, payout }
    }

    pub fn places(&mut self) -> impl Iterator<Item = &mut Carried<Vector>> {
        let hand = self.grab.iter_mut().map(|grab| &mut grab.hand);
        self.pins.iter_mut().map(|pin| &mut pin.place).chain(hand)
    }

    pub fn are_moving(&self) -> bool {
        self.payout.is_moving()
            || self.length.is_moving()
            || self.grab.is_some_and(|grab| grab.hand.is_moving())
            || self.pins.iter().any(|pin| pin.place.is_moving())
    }

    pub fn advance(&mut self, milestone: Milestone) {
        self.places().for_each(|place| place.advance(milestone));
        self.length.advance(milestone);
        self.payout.advance(milestone);
    }
}
